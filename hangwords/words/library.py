"""Every word list on offer, opened by name or by path."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import MAX_ENTRY
from hangwords.core.notices import Notify
from hangwords.core.sources import ReadOptions, Source, file_of
from hangwords.core.wording import figure, spoken, tr
from hangwords.formats.decode import MEGABYTE, check_size
from hangwords.words.clean import MAX_CATEGORY, CleanList, clean, label
from hangwords.words.doubts import doubts_about, losses_in
from hangwords.words.languages import language_code
from hangwords.words.model import MAX_LIST_BYTES, Skipped
from hangwords.words.plugins.answers import ProvidedList
from hangwords.words.plugins.host import PluginHost
from hangwords.words.pool import WordPool
from hangwords.words.providers import builtin, things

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
        settled: Callable[[str], ReadOptions],
        notify: Notify,
        on_load: Callable[[str], None],
        shows_pictures: bool = False,
    ) -> None:
        """Plugins start only once words are needed.

        `settled` gives what the player once chose for a path. `on_load` precedes slow work.
        """
        self._settled = settled
        self.notify = notify
        self._start_plugins = start_plugins
        self._words_folder = words_folder
        self._config_folder = config_folder
        self._on_load = on_load
        self._shows_pictures = shows_pictures
        # Each with how it was read. A folder's unreadable file has its error, until it is edited.
        self._opened: dict[object, tuple[object, CleanList | HangwordsError]] = {}

    @cached_property
    def host(self) -> PluginHost:
        self._on_load("")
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
        return sorted(files + lists, key=lambda e: (e.name not in builtin.FIRST, sizes[e.provider]))

    def categories_of(self, name: str) -> list[str]:
        """Of one of our own lists. Any other might be slow, and shows none until it is chosen."""
        found = self._named(name)
        if not found or found.plugin.name not in ("builtin", "more"):
            return []
        return list(dict.fromkeys(found.read().categories.values()))

    def tell_doubts(self, pool: WordPool, secrets: Collection[str] = ()) -> None:
        for found in pool.lists:
            for notice in (*doubts_about(found, secrets), *losses_in(found)):
                self.notify(notice)
        for file in pool.unread[:1]:
            self.notify(
                tr(
                    "{name} was left out; `hangwords words` with the folder says why.",
                    name=file.text,
                )
            )

    def fix(self, source: str | Source) -> str | Source:
        """The same source, such that it means the same in any folder."""
        if isinstance(source, Source):
            return replace(source, file=self.locate(source.file))
        return self.locate(source)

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
        missing = tr("Cannot find the word list or file '{name}'.", name=source)
        advice = tr("Check the path, or see the lists with `hangwords words`.")
        if failed:
            advice = tr(
                "The plugin '{name}' failed to start; `hangwords plugins` says why.",
                name=failed[0].name,
            )
        raise HangwordsError(f"{missing}{did_you_mean(source, names)} {advice}")

    def pool(
        self,
        sources: Sequence[str | Source],
        options: ReadOptions | None = None,
        exclude: Sequence[str] = (),
        category: str | None = None,
        max_length: int | None = None,
    ) -> WordPool:
        """`exclude` holds words, and absolute paths of files of words."""
        excluded, lists, unread = tuple(self.excluded(exclude)), [], list[Skipped]()
        for source in sources:
            file = self.locate(file_of(source))
            own = self._settled(file) if isinstance(source, str) else source.options
            given = own | (options or ReadOptions())
            if not self._named(file) and Path(file).is_dir():
                lists += self._open_folder(Path(file), given, excluded, unread)
            else:
                lists.append(self._open(file, given, excluded))
        return WordPool(lists, category, max_length, unread)

    def excluded(self, exclude: Sequence[str]) -> list[str]:
        words: list[str] = []
        for entry in exclude:
            try:
                is_file = Path(entry).is_absolute()
                words += self.pool([entry]).texts.values() if is_file else [entry]
            except HangwordsError as error:
                raise HangwordsError(f"In config.yaml, `exclude` names a file: {error}") from error
        return words

    def _open(
        self, source: str, options: ReadOptions, exclude: Sequence[str], topic: str = ""
    ) -> CleanList:
        """A file in a folder has a `topic`, which is the category of words that have none."""
        named, edited = self._named(source), None
        if not named:
            check_size(Path(source), MAX_LIST_BYTES)
            status = Path(source).stat()  # A teacher may mend a file while the game is running.
            edited = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        elif named.plugin.gives_way and (language := things.LANGUAGE_OF.get(named.name)):
            load = partial(things.load, language, options.clue_language, self._shows_pictures)
            named = replace(named, load=load)
        key, how = (source, topic, exclude), (edited, spoken(), options := _checked(options))
        if key not in self._opened or self._opened[key][0] != how:
            self._on_load(Path(source).name)
            try:
                found = named or self._read_file(source, options)
                self._opened[key] = how, _load(found, options, exclude, topic)
            except HangwordsError as error:
                is_in_a_folder = bool(topic)
                if not is_in_a_folder:  # Whoever names it again may have mended what it needs.
                    raise
                self._opened[key] = how, HangwordsError(str(error))  # Its traceback holds the text.
        opened = self._opened[key][1]
        if isinstance(opened, HangwordsError):
            raise opened
        return opened

    def _read_file(self, source: str, options: ReadOptions) -> ProvidedList:
        found = self.host.read_file(Path(source), options)
        if found is None:
            raise HangwordsError(f"No plugin reads {source}. See `hangwords plugins`.")
        return found

    def _named(self, source: str) -> ProvidedList | None:
        if "." in source and os.path.isfile(source):  # noqa: PTH113 (pathlib's may raise)
            return None  # No plugin's list can stand in for the player's file.
        found = self.host.lists.get(source.lower())
        if found and found.plugin.gives_way:
            is_here = os.path.exists(source)  # noqa: PTH110
            return None if is_here or source in (file.stem for file in self._files()) else found
        return found

    def _files(self) -> list[Path]:
        return sorted(filter(_may_be_list, self._words_folder.glob("*")))

    def _open_folder(
        self, path: Path, options: ReadOptions, exclude: Sequence[str], unread: list[Skipped]
    ) -> list[CleanList]:
        inside = (file for file in path.rglob("*") if file.is_file())
        listed = (file for file in inside if all(map(_may_be_list, _below(path, file))))
        files = sorted(islice(listed, MAX_FILES + 1), key=lambda file: file.parts)
        if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_LIST_BYTES:
            raise HangwordsError(
                tr(
                    "{path} is too large: a folder may hold {files} files and {size} MB. "
                    "Choose a smaller folder, or one file.",
                    path=path,
                    files=figure(MAX_FILES),
                    size=MAX_LIST_BYTES // MEGABYTE,
                )
            )
        lists = []
        for file in files:
            try:
                own = self._settled(str(file)) | options
                lists.append(self._open(str(file), own, exclude, label(file.stem, MAX_CATEGORY)))
            except HangwordsError as error:
                unread.append(Skipped(0, file.name, str(error)))
        if not lists:
            why = unread[-1].reason if files else tr("Put a text or CSV file in it.")
            raise HangwordsError(
                tr("There is no word list in the folder {path}. {why}", path=path, why=why)
            )
        return lists


def _load(
    found: ProvidedList, options: ReadOptions, exclude: Sequence[str], topic: str
) -> CleanList:
    raw = found.read()
    language = options.language or language_code(found.language or raw.language or "")
    cleaned = clean(found.name, raw, language, exclude)
    if not cleaned.texts:
        sentences = [tr("{name} has no playable words.", name=found.name)]
        for line, text, why in raw.skipped[-1:]:
            sentences.append(
                tr(
                    "Line {line}, '{text}', is skipped: {why}.",
                    line=line,
                    text=label(text, 30),
                    why=tr(why),
                )
            )
        sentences.append(tr("Add words of 2 to {most} letters, one on each line.", most=MAX_ENTRY))
        raise HangwordsError(" ".join(sentences))
    if options.accepted:
        raw.doubts.clear()
    for key in cleaned.texts if topic else ():
        cleaned.categories.setdefault(key, [topic])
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
