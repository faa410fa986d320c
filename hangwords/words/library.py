"""Every word list on offer, opened by name or by path.

A "source" is what the player gives to choose words: the name of a plugin's list, or the path of
a file or a folder.
"""

import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hangwords.config.sources import EVERY_COLUMN, ReadOptions, Source, file_of
from hangwords.errors import HangwordsError
from hangwords.formats.decode import check_size, stamp_of
from hangwords.language.translation import spoken, tr
from hangwords.words.clean import MAX_CATEGORY, CleanList, excluded_keys, safe_label
from hangwords.words.first_use.answers import Answers
from hangwords.words.first_use.telling import Teller
from hangwords.words.folders import lists_anywhere_in, lists_directly_in
from hangwords.words.list_cache import ListCache
from hangwords.words.loading import load_and_clean, with_language_code
from hangwords.words.missing_list import missing_list_error, not_started
from hangwords.words.model import MAX_LIST_BYTES, Skipped
from hangwords.words.opened_file import OpenedFile, edition_of
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.lists import ProvidedList
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle

MAX_TITLE_LENGTH = 60  # Characters of a list's title in the catalogue.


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
        teller: Teller,
        show_loading: Callable[[str], None],
        stoppable: Callable[[], AbstractContextManager[None]],
        has_no_plugins: bool,
    ) -> None:
        """`start_plugins` is not called until words are needed.

        `show_loading` is called before slow work, with the list's name, or "" for the plugins.
        That work is done inside `stoppable`, where the player may cut it short.
        `has_no_plugins` says that --no-plugins was given.
        """
        self.notify = teller.notify
        self._start_plugins = start_plugins
        self._words_folder = words_folder
        self._config_folder = config_folder
        self._teller = teller
        self.answers = Answers(
            teller.memory, lambda path, options: self._open(path, options, excluded_words=()).raw
        )
        self._show_loading = show_loading
        self._stoppable = stoppable
        self._has_no_plugins = has_no_plugins
        self._plugins_not_started: list[Plugin] = []  # They have failed, or are turned off.
        self._cache = ListCache()

    @cached_property
    def host(self) -> PluginHost:
        self._show_loading("")
        with self._stoppable():
            host = self._start_plugins()
        # This is noted now, since a plugin that fails later has offered all its lists.
        self._plugins_not_started = not_started(host.plugins)
        return host

    def catalogue(self) -> list[CatalogueEntry]:
        """The game's main lists, the player's own files, and the other lists. None is loaded."""
        files = [
            CatalogueEntry(path.name, "Your own file", None, "words folder", is_file=True)
            for path in self._own_files()
        ]
        lists_per_plugin = Counter(provided.plugin.name for provided in self.host.lists.values())
        main_lists = []
        other_lists = []
        for provided in self.host.lists.values():
            title = safe_label(provided.title or "", MAX_TITLE_LENGTH)
            entry = CatalogueEntry(provided.name, title, provided.language, provided.plugin.name)
            if provided.privileges.comes_first:
                main_lists.append(entry)
            else:
                other_lists.append(entry)
        # Plugins with fewer lists come first, so that one with hundreds does not hide theirs.
        other_lists.sort(key=lambda entry: lists_per_plugin[entry.provider])
        return [*main_lists, *files, *other_lists]

    def categories_of(self, name: str) -> list[str]:
        """A list's categories, each once, for a preview. A list that might be slow shows none."""
        provided = self._named_list(name)
        if provided is None or not provided.privileges.is_quick_to_load:
            return []
        return list(dict.fromkeys(word.category for word in provided.read() if word.category))

    def tell_doubts(self, pool: WordPool, secrets: Collection[str] = ()) -> None:
        """Give notices of how the lists were read, without quoting `secrets`.

        Raises OpenChoiceError instead, if the player should first be shown a file's preview.
        """
        self._teller.tell(pool, secrets)

    def locate_source(self, source: str | Source) -> str | Source:
        """Do as `locate` does, for a source that may have options of its own. They are kept."""
        if isinstance(source, Source):
            return replace(source, file=self.locate(source.file))
        return self.locate(source)

    def locate(self, source: str) -> str:
        """Return a list's name or an absolute path, which means the same in any current folder.

        A path is looked for in the current folder, in the words folder, and beside config.yaml.
        Raises HangwordsError if there is no such list, file or folder.
        """
        named_list = self._named_list(source)
        if named_list is not None:
            return named_list.name
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib's raises for ~nobody)
        own_files = [file for file in self._own_files() if source in (file.name, file.stem)]
        for place in (path, *own_files, self._config_folder / path):
            if source and os.path.exists(place):  # noqa: PTH110 (pathlib's raises for odd names)
                return str(place.absolute())
        names = [entry.name for entry in self.catalogue()]
        raise missing_list_error(source, names, self._plugins_not_started, self._has_no_plugins)

    def pool(
        self,
        sources: Sequence[str | Source],
        options: ReadOptions | None = None,
        exclude: Sequence[str] = (),
        category: str | None = None,
    ) -> WordPool:
        """Open the sources and merge their words. `options` override each source's own.

        `exclude` holds words to leave out, and absolute paths of files of such words.
        """
        excluded_words = tuple(self.excluded_words(exclude))
        lists: list[CleanList] = []
        unread: list[Skipped] = []
        locations = [self.locate(file_of(source)) for source in sources]
        for source, location in zip(sources, locations, strict=True):
            given = ReadOptions() if isinstance(source, str) else source.options
            given = given.overridden_by(options or ReadOptions())
            reading = self.answers.options_for(location).corrected_by(given)
            if self._is_folder(location):
                opened, failed = self._open_folder(Path(location), reading, excluded_words)
                lists += opened
                unread += failed
            else:
                lists.append(self._open(location, reading, excluded_words))
        return WordPool(lists, category, unread, locations)

    def trial(self, location: str, options: ReadOptions, exclude: Sequence[str]) -> WordPool:
        """Open one list, file or folder with just these options, whatever is remembered for it."""
        excluded_words = tuple(self.excluded_words(exclude))
        if self._is_folder(location):
            lists, unread = self._open_folder(Path(location), options, excluded_words)
            return WordPool(lists, unread=unread)
        return WordPool([self._open(location, options, excluded_words)])

    def excluded_words(self, exclude: Sequence[str]) -> list[str]:
        """The words of the setting `exclude`, with each file in it replaced by its words."""
        words: list[str] = []
        for entry in exclude:
            if not Path(entry).is_absolute():
                words.append(entry)
                continue
            try:
                words += self._words_to_exclude_in(entry)
            except HangwordsError as error:
                raise HangwordsError(f"In config.yaml, `exclude` names a file: {error}") from error
        return words

    def _words_to_exclude_in(self, path: str) -> list[str]:
        """Unless a header says what the columns hold, `spider, cobra` is two words and no clue."""
        pool = self.pool([path])
        words = list(pool.texts.values())
        tables = [use for word_list in pool.lists for use in word_list.raw.columns]
        if any(not any(use.names) for use in tables):
            words += self.pool([path], ReadOptions(column=EVERY_COLUMN)).texts.values()
        return list(dict.fromkeys(words))

    def excluded_among(self, puzzles: Sequence[Puzzle], exclude: Sequence[str]) -> set[Puzzle]:
        """The puzzles whose words the setting `exclude` would have taken out of a list."""
        words = self.excluded_words(exclude)
        if not words:
            return set()
        languages = {puzzle.language for puzzle in puzzles}
        keys = {language: excluded_keys(words, language) for language in languages}
        return {puzzle for puzzle in puzzles if puzzle.key in keys[puzzle.language]}

    def _named_list(self, source: str) -> ProvidedList | None:
        """The plugin's list that a source means, or None if it can only mean a file or folder."""
        if "." in source and os.path.isfile(source):  # noqa: PTH113 (pathlib's may raise)
            return None  # A file such as words.txt wins over a plugin's list of that name.
        provided = self.host.lists.get(source.lower())
        if provided is not None and provided.privileges.gives_way and self._has_file(source):
            return None
        return provided

    def _is_folder(self, location: str) -> bool:
        return self._named_list(location) is None and Path(location).is_dir()

    def _has_file(self, name: str) -> bool:
        """Whether the current folder or the words folder has a file that goes by this name."""
        if os.path.exists(name):  # noqa: PTH110 (pathlib's raises for odd names)
            return True
        return any(file.stem == name for file in self._own_files())

    def _own_files(self) -> list[Path]:
        """The lists that the player has put in the words folder."""
        return lists_directly_in(self._words_folder)

    def _open_folder(
        self, folder: Path, options: ReadOptions, excluded_words: tuple[str, ...]
    ) -> tuple[list[CleanList], list[Skipped]]:
        """Return the lists in a folder, and the files that could not be read as lists.

        Each such file is a `Skipped` whose text is its name. Its line is 0, since it has none.
        """
        lists = []
        unread = []
        for file in lists_anywhere_in(folder):
            try:
                reading = self.answers.options_for(str(file)).corrected_by(options)
                lists.append(self._open(str(file), reading, excluded_words, in_folder=True))
            except HangwordsError as error:
                unread.append(Skipped(line=0, text=file.name, reason=str(error)))
        if not lists:
            why = unread[-1].reason if unread else tr("Put a text or CSV file in it.")
            raise HangwordsError(
                tr("There is no word list in the folder {path}. {why}", path=folder, why=why)
            )
        return lists, unread

    def _open(
        self,
        location: str,
        options: ReadOptions,
        excluded_words: tuple[str, ...],
        in_folder: bool = False,
    ) -> CleanList:
        """Load one named list or file, unless it has been loaded in the same way before.

        `in_folder` says that the player chose the file's folder. Then the file's name is the
        category of words that have none.
        """
        named_list = self._named_list(location)
        options = with_language_code(options)
        file = None
        file_stamp = None
        if named_list is None:
            check_size(Path(location), MAX_LIST_BYTES)
            file_stamp = stamp_of(Path(location))  # A teacher may edit it while the game runs.
            file = OpenedFile(location, edition_of(Path(location)), options)
        default_category = safe_label(Path(location).stem, MAX_CATEGORY) if in_folder else ""

        def load() -> CleanList:
            self._show_loading(Path(location).name)
            with self._stoppable():
                provided = named_list or self._read_file(location, options)
                cleaned = load_and_clean(provided, options, excluded_words, default_category)
            cleaned.file = file
            return cleaned

        return self._cache.get(
            # A file of excluded words may be read in two ways, and both are kept.
            key=(location, in_folder, excluded_words, options.column == EVERY_COLUMN),
            # A list's clues may be in the language of the interface, which is `spoken()`.
            version=(file_stamp, spoken(), options),
            load=load,
            # A folder's unreadable file is not read again until it is edited. A file that the
            # player names is always tried again, since what it needs may have been put right.
            remember_error=in_folder,
        )

    def _read_file(self, location: str, options: ReadOptions) -> ProvidedList:
        provided = self.host.read_file(Path(location), options)
        if provided is None:
            raise HangwordsError(f"No plugin reads {location}. See `hangwords plugins`.")
        return replace(provided, path=location)
