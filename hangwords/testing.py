"""For plugin authors: check a plugin from pytest."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.words.clean import clean
from hangwords.words.discovery import installed
from hangwords.words.languages import language_code
from hangwords.words.model import Word, WordList
from hangwords.words.plugin import Plugin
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
    `hangwords_read_file`, and is in the result under its file name. Raises AssertionError for
    what would fail in the game, and warns of entries that would be skipped as unplayable.
    """
    name = plugin if isinstance(plugin, str) else getattr(plugin, "__name__", "plugin")
    host = Plugin(name, str, settings or {})
    host.start(lambda: _installed(plugin) if isinstance(plugin, str) else plugin)
    if host.faults:
        raise AssertionError(f"{name}: {host.faults[0].cause}") from host.faults[0].error
    names = [found.name.lower() for found in (*builtin.hangwords_word_lists(), *host.lists)]
    if taken := {name for name in names if names.count(name) > 1}:
        raise AssertionError(f"{name}: list names already used: {', '.join(sorted(taken))}")
    try:
        words = {found.name: _playable(host, found) for found in host.lists}
        for path in map(Path, files):
            found = host.read_file(path, column=column)
            if found is None:
                raise AssertionError(f"{name} does not read {path.name}")
            words[path.name] = _playable(host, found)
    except HangwordsError as error:
        raise AssertionError(str(error)) from error
    return words


def _installed(name: str) -> object:
    for found, _, import_it in installed():
        if found == name:
            return import_it()
    raise LookupError("no installed distribution has an entry point of that name")


def _playable(host: Plugin, found: WordList) -> list[Word]:
    vocabulary = clean(found.name, host.load(found), language_code(found.language or ""))
    if not vocabulary.texts:
        raise AssertionError(f"'{found.name}' has no playable words")
    for doubt in vocabulary.reading.doubts:
        warnings.warn(f"{found.name}: {doubt}", stacklevel=3)
    return [vocabulary.word(key) for key in vocabulary.texts]
