"""For plugin authors: check a plugin from pytest."""

import warnings
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from hangwords.app import find_folders
from hangwords.config.settings import MAX_LESSON, Settings
from hangwords.config.sources import ReadOptions
from hangwords.core.level import DEFAULT_CHANCES
from hangwords.dice import Dice
from hangwords.errors import HangwordsError
from hangwords.games.levels import LevelsMatch
from hangwords.language.codes import language_code
from hangwords.play.session import Logbook, as_left
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.words.clean import clean
from hangwords.words.first_use.messages import doubts_about, unplayable_notices
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.model import Word
from hangwords.words.plugins.discovery import find_plugins, installed
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.lists import ProvidedList
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.pool import WordPool
from hangwords.words.providers import builtin

__all__ = ["check_plugin"]


def check_plugin(
    plugin: object,
    *,
    files: Iterable[str | Path] = (),
    column: str | None = None,
    settings: Mapping[str, object] | None = None,
) -> dict[str, list[Word]]:
    """Run a plugin as the game would, and return the playable words of each list and file.

    `plugin` is a module, or the name of an installed plugin. Each of `files` is given to its
    `hangwords_read_file`, and is in the result under its file name. A game is dealt from
    each list and saved, in a temporary folder. Raises AssertionError for what would fail in the
    game, and warns of entries that would be skipped as unplayable.
    """
    if isinstance(plugin, str):
        tested = Plugin(plugin, "", lambda: _installed(plugin))
    else:
        tested = Plugin(getattr(plugin, "__name__", "plugin"), "", lambda: plugin)
    # The built-in lists are there too, so that a clash with one of their names is found.
    plugins = [Plugin("builtin", "", lambda: builtin), tested]
    section = {**(settings or {}), "enabled": True}
    host = PluginHost(plugins, {tested.name: section}, notify=lambda _: None)
    try:
        lists = _lists_of(tested, host, files, column)
        words = {}
        for title, provided in lists.items():
            if provided is None:
                raise AssertionError(f"{tested.name} does not read {title}")
            words[title] = _playable_words(provided)
        return words
    except HangwordsError as error:
        raise AssertionError(str(error)) from error


def _lists_of(
    plugin: Plugin, host: PluginHost, files: Iterable[str | Path], column: str | None
) -> dict[str, ProvidedList | None]:
    """The plugin's named lists, and its answer for each file. Fails if the plugin has failed."""
    lists: dict[str, ProvidedList | None] = {}
    for provided in host.lists.values():
        if provided.plugin is plugin:
            lists[provided.name] = provided
    for path in map(Path, files):
        lists[path.name] = host.read_file(path, ReadOptions(column=column))
    if plugin.faults:
        first_cause, *_ = plugin.faults
        raise AssertionError(f"{plugin.name}: {first_cause}") from plugin.faults[first_cause]
    return lists


def _installed(name: str) -> object:
    """Import the installed plugin that has this name. One in this Python comes first."""
    for plugin in [*installed(), *find_plugins(find_folders())]:
        if plugin.name == name:
            return plugin.load_module()
    raise LookupError("no installed distribution has an entry point of that name")


def _playable_words(provided: ProvidedList) -> list[Word]:
    """Load a list as the game does, and check that a game can be made of it."""
    cleaned = clean(provided.name, provided.read(), language_code(provided.language or ""))
    if not cleaned.texts:
        raise AssertionError(f"'{provided.name}' has no playable words")
    for doubt in (*doubts_about(cleaned), *unplayable_notices(cleaned)):
        warnings.warn(doubt, stacklevel=3)
    try:
        _deal_and_save(WordPool([cleaned]), provided.name)
    except Exception as error:
        raise AssertionError(f"'{provided.name}' cannot be dealt and saved: {error}") from error
    return [cleaned.word(key) for key in cleaned.texts]


def _deal_and_save(pool: WordPool, name: str) -> None:
    """Deal as many words as the longest game has, save them, and check that they open again."""
    keys = Dice(name).sample(list(pool.texts), MAX_LESSON)
    puzzles = [puzzle_for(pool, key, DEFAULT_CHANCES, lists=(name,)) for key in keys]
    match = LevelsMatch.of(puzzles, Settings())
    with TemporaryDirectory() as folder:
        store = Store(Database(Path(folder, "check.db"), notify=warnings.warn), lambda: "check")
        try:
            logbook = Logbook(store, datetime.now().astimezone, debug=False)
            logbook.open(match, store.new_record(match.name, "Check", match.setup), Settings())
            [saved] = store.unfinished("Check")
        finally:
            store.database.close()
    if as_left(saved).setup != match.setup:
        raise ValueError("its words were not the same when the game was opened again")
