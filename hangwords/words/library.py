"""Every word list on offer, opened by name or by path."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import MAX_ENTRY
from hangwords.formats.decode import MEGABYTE, check_size
from hangwords.words.clean import MAX_CATEGORY, SEE_THE_REPORT, Vocabulary, clean, label
from hangwords.words.discovery import OWN, start_plugins
from hangwords.words.languages import language_code
from hangwords.words.model import MAX_LIST_BYTES, Skipped, WordList
from hangwords.words.plugin import Plugin, PluginError
from hangwords.words.pool import Pool

MAX_FILES = 1_000
_NOT_LISTS = ("readme", "license", "licence", "copying", "config", "desktop", "thumbs")

Options = Mapping[str, str]  # Any of `language`, `encoding` and `column`.


class Offer(NamedTuple):
    name: str
    title: str
    language: str | None
    provider: str
    is_file: bool = False


class Shelves(NamedTuple):
    """Where to look."""

    words: Path
    plugins: Path | None  # None leaves only our own providers.
    config: Path


class Library:
    def __init__(
        self,
        shelves: Shelves,
        plugin_settings: Mapping[str, Mapping[str, Any]],
        notify: Callable[[str], None],
        on_load: Callable[[], None],
    ) -> None:
        """`notify` gets one-line notices for the player. `on_load` is called before slow work."""
        self._shelves = shelves
        self._plugin_settings = plugin_settings
        self._notify = notify
        self._on_load = on_load
        self._opened: dict[object, list[Vocabulary]] = {}

    @cached_property
    def plugins(self) -> list[Plugin]:
        self._on_load()
        plugins = start_plugins(self._shelves.plugins, self._plugin_settings)
        if failed := [f"'{plugin.name}'" for plugin in plugins if plugin.faults]:
            self._notify(f"Plugin {', '.join(failed)} failed; `hangwords plugins` says why.")
        return plugins

    def offers(self) -> list[Offer]:
        """The named lists and the user's own files. Nothing is loaded."""
        # Ours first, and a plugin with hundreds of lists last, where it buries no other.
        others = sorted(self.plugins[len(OWN) :], key=lambda plugin: len(plugin.lists))
        offers = [
            Offer(found.name, label(found.title or "", 60), found.language, plugin.name)
            for plugin in (*self.plugins[: len(OWN)], *others)
            for found in plugin.lists
        ]
        own = sum(len(plugin.lists) for plugin in self.plugins[: len(OWN)])
        files = [
            Offer(path.name, "Your own file", None, "words folder", True) for path in self._files()
        ]
        return offers[:own] + files + offers[own:]

    def locate(self, source: str) -> str:
        """A list's name or an absolute path: a source that means the same in any folder."""
        if named := self._named(source):
            return named[1].name
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib's raises for ~nobody)
        places = [path, *(file for file in self._files() if source in (file.name, file.stem))]
        for place in (*places, self._shelves.config / path):
            if source and os.path.exists(place):  # noqa: PTH110 (pathlib's raises for odd names)
                return str(place.absolute())
        names = [offer.name for offer in self.offers()]
        failed = [plugin for plugin in self.plugins if plugin.faults]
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
        options: Options,
        exclude: Sequence[str] = (),
        category: str | None = None,
        max_length: int | None = None,
    ) -> Pool:
        """`exclude` holds words, and absolute paths of files of words."""
        excluded = tuple(self.excluded(exclude))
        lists = [found for source in sources for found in self._open(source, options, excluded)]
        return Pool(lists, category, max_length)

    def excluded(self, exclude: Sequence[str]) -> list[str]:
        words: list[str] = []
        for entry in exclude:
            try:
                is_file = Path(entry).is_absolute()
                words += self.pool([entry], {}).texts.values() if is_file else [entry]
            except HangwordsError as error:
                raise HangwordsError(f"In config.yaml, `exclude` names a file: {error}") from error
        return words

    def _open(self, source: str, options: Options, exclude: tuple[str, ...]) -> list[Vocabulary]:
        source = self.locate(source)
        named = self._named(source)
        # A teacher may mend a file while the game is running.
        edited = None if named else Path(source).stat().st_mtime_ns
        key = (source, edited, tuple(options.items()), exclude)
        if key not in self._opened:
            self._on_load()
            if named:
                lists = [self._load(*named, options, exclude)]
            elif Path(source).is_dir():
                lists = self._open_folder(Path(source), options, exclude)
            else:
                lists = [self._open_file(Path(source), options, exclude)]
            for vocabulary in lists:
                for doubt in vocabulary.reading.doubts:
                    self._notify(f"{vocabulary.name}: {doubt}")
            self._opened[key] = lists
        return self._opened[key]

    def _named(self, source: str) -> tuple[Plugin, WordList] | None:
        if "." in source and os.path.isfile(source):  # noqa: PTH113 (pathlib's may raise)
            return None  # No plugin's list can stand in for the player's file.
        pairs = ((plugin, found) for plugin in self.plugins for found in plugin.lists)
        return next((pair for pair in pairs if pair[1].name.lower() == source.lower()), None)

    def _files(self) -> list[Path]:
        return sorted(filter(_may_be_list, self._shelves.words.glob("*")))

    def _open_file(self, path: Path, options: Options, exclude: Sequence[str]) -> Vocabulary:
        check_size(path, MAX_LIST_BYTES)
        asked = {**options, "language": _language(options)}
        # Others before ours, so that the text provider gets only what is left.
        for plugin in (*self.plugins[len(OWN) :], *self.plugins[: len(OWN)]):
            try:
                found = plugin.read_file(path, **asked)
            except PluginError as error:
                self._notify(str(error))
                continue
            if found:
                return self._load(plugin, found, options, exclude)
        raise HangwordsError(f"No plugin reads {path}. See `hangwords plugins`.")

    def _open_folder(
        self, path: Path, options: Options, exclude: Sequence[str]
    ) -> list[Vocabulary]:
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
                lists.append(vocabulary := self._open_file(file, options, exclude))
            except HangwordsError as error:
                unread.append(Skipped(0, file.name, str(error)))
                continue
            for key in vocabulary.texts:
                vocabulary.categories.setdefault(key, [label(file.stem, MAX_CATEGORY)])
        if not lists:
            why = unread[0].reason if unread else "Put a text or CSV file in it."
            raise HangwordsError(f"There is no word list in the folder {path}. {why}")
        lists[0].reading.skipped += unread
        if unread:
            self._notify(f"{path.name}: {unread[0].text} was left out; {SEE_THE_REPORT}")
        return lists

    def _load(
        self, plugin: Plugin, found: WordList, options: Options, exclude: Sequence[str]
    ) -> Vocabulary:
        reading = plugin.load(found)
        language = _language(options) or language_code(found.language or reading.language or "")
        vocabulary = clean(found.name, reading, language, exclude)
        if not vocabulary.texts:
            example = ""
            if reading.skipped:
                line, text, reason = reading.skipped[-1]
                example = f" Line {line}, '{label(text, 30)}', is skipped: {reason}."
            raise HangwordsError(
                f"{found.name} has no playable words.{example} "
                f"Add words of 2 to {MAX_ENTRY} letters, one on each line."
            )
        return vocabulary


def _language(options: Options) -> str | None:
    if "language" not in options:
        return None
    if code := language_code(options["language"]):
        return code
    raise HangwordsError(
        f"'{options['language']}' is not a language that Hangwords knows by name. "
        "Give --language a code such as es, sv or tr."
    )


def _below(folder: Path, file: Path) -> list[Path]:
    return [Path(part) for part in file.relative_to(folder).parts]


def _may_be_list(path: Path) -> bool:
    """Not hidden, not an editor's lock or backup, and not a folder's own paperwork."""
    leftover = path.name.startswith((".", "~$")) or path.name.endswith(("~", ".aff"))
    return not leftover and path.stem.lower() not in _NOT_LISTS
