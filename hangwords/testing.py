"""For plugin authors: check a plugin from pytest."""

import warnings
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hangwords.config.settings import MAX_LESSON
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.sources import ReadOptions
from hangwords.games.lesson import LessonMatch
from hangwords.games.puzzle import WordSetup
from hangwords.play.dealer import puzzle_for
from hangwords.play.session import Logbook, as_left
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.words.clean import clean
from hangwords.words.doubts import doubts_about, losses_in
from hangwords.words.languages import language_code
from hangwords.words.model import Word
from hangwords.words.plugins.answers import ProvidedList
from hangwords.words.plugins.discovery import installed
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.pool import WordPool
from hangwords.words.providers import builtin

__all__ = ["check_plugin"]


def check_plugin(
    plugin: object,
    *,
    files: Iterable[str | Path] = (),
    column: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> dict[str, list[Word]]:
    """Run a plugin as the game would, and return the playable words of each list and file.

    `plugin` is a module, or the name of an installed plugin. Each of `files` is given to its
    `hangwords_read_file`, and is in the result under its file name. A lesson is dealt from
    each list and saved, in a temporary folder. Raises AssertionError for what would fail in the
    game, and warns of entries that would be skipped as unplayable.
    """
    name = plugin if isinstance(plugin, str) else getattr(plugin, "__name__", "plugin")
    tested = Plugin(name, "", lambda: _installed(plugin) if isinstance(plugin, str) else plugin)
    plugins = [Plugin("builtin", "", lambda: builtin), tested]
    host = PluginHost(plugins, {name: {**(settings or {}), "enabled": True}}, notify=lambda _: None)
    try:
        lists = {found.name: found for found in host.lists.values() if found.plugin is tested}
        read = {
            Path(path).name: host.read_file(Path(path), ReadOptions(column=column))
            for path in files
        }
        for cause, error in tested.faults.items():
            raise AssertionError(f"{name}: {cause}") from error
        return {title: _playable(name, title, found) for title, found in (lists | read).items()}
    except HangwordsError as error:
        raise AssertionError(str(error)) from error


def _installed(name: str) -> object:
    for plugin in installed():
        if plugin.name == name:
            return plugin.import_it()
    raise LookupError("no installed distribution has an entry point of that name")


def _playable(plugin: str, title: str, found: ProvidedList | None) -> list[Word]:
    if found is None:
        raise AssertionError(f"{plugin} does not read {title}")
    cleaned = clean(found.name, found.read(), language_code(found.language or ""))
    if not cleaned.texts:
        raise AssertionError(f"'{found.name}' has no playable words")
    for doubt in (*doubts_about(cleaned), *losses_in(cleaned)):
        warnings.warn(doubt, stacklevel=3)
    try:
        _deal_and_save(WordPool([cleaned], category=None, max_length=None), found.name)
    except Exception as error:
        raise AssertionError(f"'{found.name}' cannot be dealt and saved: {error}") from error
    return [cleaned.word(key) for key in cleaned.texts]


def _deal_and_save(pool: WordPool, name: str) -> None:
    """A lesson, since it is the game that deals the most words."""
    keys = Dice(name).sample(list(pool.texts), MAX_LESSON)
    puzzles = [puzzle_for(pool, key, DEFAULT_CHANCES, lists=(name,)) for key in keys]
    match = LessonMatch(WordSetup.new(puzzles, strict=False))
    with TemporaryDirectory() as folder:
        store = Store(Database(Path(folder, "check.db"), notify=warnings.warn))
        try:
            Logbook(store, datetime.now().astimezone, debug=False).begin(match, "Check")
            [saved] = store.unfinished("Check")
        finally:
            store.database.close()
    if as_left(saved).setup != match.setup:
        raise ValueError("its words were not the same when the game was opened again")
