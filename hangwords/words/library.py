"""Every word list on offer, opened by name or by path."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import MAX_ENTRY
from hangwords.core.notices import Notify
from hangwords.core.sources import ReadOptions
from hangwords.formats.decode import MEGABYTE, check_size
from hangwords.words.clean import MAX_CATEGORY, CleanList, clean, label
from hangwords.words.languages import language_code
from hangwords.words.model import MAX_LIST_BYTES, Skipped
from hangwords.words.plugins.answers import ProvidedList
from hangwords.words.plugins.host import PluginHost
from hangwords.words.pool import WordPool

MAX_FILES = 1_000
_NOT_LISTS = ("readme", "license", "licence", "copying", "config", "desktop", "thumbs")


class CatalogueEntry(NamedTuple):
    name: str
    title: str
    language: str | None
    provider: str
    is_file: bool = False


class Library:
    def __init__(
        self,
        start_plugins: Callable[[], PluginHost],
        words_folder: Path,
        config_folder: Path,
        notify: Notify,
        on_load: Callable[[], None],
    ) -> None:
        """`on_load` is called before slow work. Plugins start only once words are needed."""
        self.notify = notify
        self._start_plugins = start_plugins
        self._words_folder = words_folder
        self._config_folder = config_folder
        self._on_load = on_load
        self._opened: dict[object, list[CleanList]] = {}

    @cached_property
    def host(self) -> PluginHost:
        self._on_load()
        return self._start_plugins()

    def catalogue(self) -> list[CatalogueEntry]:
        """The named lists and the user's own files. Nothing is loaded."""
        files = [
            CatalogueEntry(path.name, "Your own file", None, "words folder", True)
            for path in self._files()
        ]
        lists = [
            CatalogueEntry(
                found.name, label(found.title or "", 60), found.language, found.plugin.name
            )
            for found in self.host.lists.values()
        ]
        # Ours first, and a plugin with hundreds of lists last, where it buries no other.
        sizes = Counter(entry.provider for entry in lists)
        return sorted(files + lists, key=lambda e: (e.provider != "builtin", sizes[e.provider]))

    def tell_doubts(self, pool: WordPool, secrets: Collection[str] = ()) -> None:
        for cleaned in pool.lists:
            for notice in cleaned.notices(secrets):
                self.notify(notice)

    def locate(self, source: str) -> str:
        """A list's name or an absolute path: a source that means the same in any folder."""
        if named := self._named(source):
            return named.name
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib's raises for ~nobody)
        places = [path, *(file for file in self._files() if source in (file.name, file.stem))]
        for place in (*places, self._config_folder / path):
            if source and os.path.exists(place):  # noqa: PTH110 (pathlib's raises for odd names)
                return str(place.absolute())
        names = [entry.name for entry in self.catalogue()]
        failed = [plugin for plugin in self.host.plugins if plugin.faults]
        raise HangwordsError(
            f"Cannot find the word list or file '{source}'.{did_you_mean(source, names)} "
            + (
                f"The plugin '{failed[0].name}' failed to start; `hangwords plugins` says why."
                if failed
                else "Check the path, or see the lists with `hangwords words`."
            )
        )

    def pool(
        self,
        sources: Sequence[str],
        options: ReadOptions | None = None,
        exclude: Sequence[str] = (),
        category: str | None = None,
        max_length: int | None = None,
    ) -> WordPool:
        """`exclude` holds words, and absolute paths of files of words."""
        excluded, options = tuple(self.excluded(exclude)), _checked(options or ReadOptions())
        lists = [found for source in sources for found in self._open(source, options, excluded)]
        return WordPool(lists, category, max_length)

    def excluded(self, exclude: Sequence[str]) -> list[str]:
        words: list[str] = []
        for entry in exclude:
            try:
                is_file = Path(entry).is_absolute()
                words += self.pool([entry]).texts.values() if is_file else [entry]
            except HangwordsError as error:
                raise HangwordsError(f"In config.yaml, `exclude` names a file: {error}") from error
        return words

    def _open(self, source: str, options: ReadOptions, exclude: tuple[str, ...]) -> list[CleanList]:
        source = self.locate(source)
        named = self._named(source)
        # A teacher may mend a file while the game is running.
        edited = None if named else Path(source).stat().st_mtime_ns
        key = (source, edited, options, exclude)
        if key not in self._opened:
            self._on_load()
            if named:
                lists = [self._load(named, options, exclude)]
            elif Path(source).is_dir():
                lists = self._open_folder(Path(source), options, exclude)
            else:
                lists = [self._open_file(Path(source), options, exclude)]
            self._opened[key] = lists
        return self._opened[key]

    def _named(self, source: str) -> ProvidedList | None:
        if "." in source and os.path.isfile(source):  # noqa: PTH113 (pathlib's may raise)
            return None  # No plugin's list can stand in for the player's file.
        return self.host.lists.get(source.lower())

    def _files(self) -> list[Path]:
        return sorted(filter(_may_be_list, self._words_folder.glob("*")))

    def _open_file(self, path: Path, options: ReadOptions, exclude: Sequence[str]) -> CleanList:
        check_size(path, MAX_LIST_BYTES)
        if found := self.host.read_file(path, options):
            return self._load(found, options, exclude)
        raise HangwordsError(f"No plugin reads {path}. See `hangwords plugins`.")

    def _open_folder(
        self, path: Path, options: ReadOptions, exclude: Sequence[str]
    ) -> list[CleanList]:
        inside = (file for file in path.rglob("*") if file.is_file())
        listed = (file for file in inside if all(map(_may_be_list, _below(path, file))))
        files = sorted(islice(listed, MAX_FILES + 1), key=lambda file: file.parts)
        if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_LIST_BYTES:
            raise HangwordsError(
                f"{path} is too large: a folder may hold {MAX_FILES:,} files and "
                f"{MAX_LIST_BYTES // MEGABYTE} MB. Choose a smaller folder, or one file."
            )
        lists, unread = [], []
        for file in files:
            try:
                lists.append(cleaned := self._open_file(file, options, exclude))
            except HangwordsError as error:
                unread.append(Skipped(0, file.name, str(error)))
                continue
            for key in cleaned.texts:
                cleaned.categories.setdefault(key, [label(file.stem, MAX_CATEGORY)])
        if not lists:
            why = unread[0].reason if unread else "Put a text or CSV file in it."
            raise HangwordsError(f"There is no word list in the folder {path}. {why}")
        lists[0].reading.skipped += unread
        lists[0].unread = [entry.text for entry in unread]
        return lists

    def _load(self, found: ProvidedList, options: ReadOptions, exclude: Sequence[str]) -> CleanList:
        reading = found.read()
        language = options.language or language_code(found.language or reading.language or "")
        cleaned = clean(found.name, reading, language, exclude)
        if not cleaned.texts:
            example = ""
            if reading.skipped:
                line, text, reason = reading.skipped[-1]
                example = f" Line {line}, '{label(text, 30)}', is skipped: {reason}."
            raise HangwordsError(
                f"{found.name} has no playable words.{example} "
                f"Add words of 2 to {MAX_ENTRY} letters, one on each line."
            )
        return cleaned


def _checked(options: ReadOptions) -> ReadOptions:
    if not options.language:
        return options
    if code := language_code(options.language):
        return replace(options, language=code)
    raise HangwordsError(
        f"'{options.language}' is not a language that Hangwords knows by name. "
        "Give --language a code such as es, sv or tr."
    )


def _below(folder: Path, file: Path) -> list[Path]:
    return [Path(part) for part in file.relative_to(folder).parts]


def _may_be_list(path: Path) -> bool:
    """Not hidden, not an editor's lock or backup, and not a folder's own paperwork."""
    leftover = path.name.startswith((".", "~$")) or path.name.endswith(("~", ".aff"))
    return not leftover and path.stem.lower() not in _NOT_LISTS
