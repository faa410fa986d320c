"""The text of config.yaml, checked and turned into settings."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from hangwords.config.settings import ACCENTS, ARTS, CLUES, MAX_LESSON, THEMES, LevelRules, Settings
from hangwords.config.values import Value
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import MAX_ENTRY
from hangwords.core.levels import MAX_CHANCES, MAX_LEVELS
from hangwords.core.mastermind import LIMITS, PRESETS, DifficultyLevel
from hangwords.core.sources import LAYOUTS, ReadOptions, Source
from hangwords.core.wording import LANGUAGES
from hangwords.formats.tree import Items, Pairs, TreeError, parse_yaml

FORMAT = 1
_SETTING_UNDER = {"classic": "classic_chances", "mastermind": "difficulty", "lesson": "lesson_size"}


def parse_config(text: str, path: Path) -> tuple[Settings, dict[str, Any]]:
    """The settings, and each of them as it is written."""
    readers: dict[str, Callable[[Value], Any]] = {
        "hangwords": _version,
        "chances": _chances,
        "levels": lambda value: _levels(value, path.parent),
        "words": lambda value: _words(value, path.parent),
        "exclude": lambda value: tuple(item.source(path.parent) for item in value.items()),
        "accents": lambda value: value.choice(ACCENTS),
        "classic": _classic_chances,
        "mastermind": _difficulty,
        "lesson": _lesson_size,
        "clues": lambda value: value.choice(CLUES),
        "ui_language": lambda value: None if value.is_null else value.choice(LANGUAGES),
        "theme": lambda value: value.choice(THEMES),
        "art": lambda value: value.choice(ARTS),
        "animation": Value.truth,
        "mouse": Value.truth,
        "plugins": _plugins,
    }
    try:
        documents = [doc for node in parse_yaml(text) if not (doc := Value("", node)).is_null]
        if len(documents) > 1:
            raise documents[1].error("a second document starts here. Remove the --- above it.")
        # The version first: a newer file's new keys are no mistake of the reader's.
        if documents and (version := documents[0].fields().get("hangwords")):
            _version(version)
        fields = documents[0].fields(readers) if documents else {}
        values, written = {}, {}
        for key, value in fields.items():
            if key != "hangwords":
                name = _SETTING_UNDER.get(key, key)
                values[name], written[name] = readers[key](value), value.data()
    except TreeError as error:
        raise HangwordsError(f"{path}, {error}") from error
    return Settings(**values), written


def _version(value: Value) -> None:
    if not value.is_null and value.number(1, 999) > FORMAT:
        raise value.error(f"this version reads format {FORMAT}. Upgrade Hangwords to use the file.")


def _chances(value: Value, also: str = "") -> int:
    return value.number(1, MAX_CHANCES, also)


def _words(value: Value, folder: Path) -> tuple[str | Source, ...]:
    if not value.items():
        raise value.error("expected at least one list name, file or folder, such as [english].")
    return tuple(_source(item, folder) for item in value.items())


def _source(value: Value, folder: Path) -> str | Source:
    if not isinstance(value.node, Pairs):
        return value.source(folder)
    given = {
        k: v for k, v in value.fields(["file", *ReadOptions().settable]).items() if not v.is_null
    }
    if "file" not in given:
        raise value.error("expected a file too, as in {file: week4.csv, column: 2}.")
    file = given.pop("file").source(folder)
    options: dict[str, Any] = {
        name: setting.choice(LAYOUTS) if name == "layout" else setting.exact_text()
        for name, setting in given.items()
    }
    return Source(file, ReadOptions(**options))


def _levels(value: Value, folder: Path) -> tuple[LevelRules, ...]:
    if not isinstance(value.node, Items):
        return (LevelRules(),) * value.number(1, MAX_LEVELS, ", or a list with an entry a level")
    if not 1 <= len(value.items()) <= MAX_LEVELS:
        raise value.error(f"expected 1 to {MAX_LEVELS} levels, but found {len(value.items())}.")
    return tuple(_level(item, folder) for item in value.items())


def _level(value: Value, folder: Path) -> LevelRules:
    given = {key: v for key, v in value.fields(vars(LevelRules())).items() if not v.is_null}
    return LevelRules(
        _chances(given["chances"]) if "chances" in given else None,
        _words(given["words"], folder) if "words" in given else None,
        given["category"].text() if "category" in given else None,
        given["max_length"].number(2, MAX_ENTRY) if "max_length" in given else None,
    )


def _classic_chances(value: Value) -> int | None:
    chances = value.fields(["chances"]).get("chances")
    if chances is None or chances.is_null or str(chances.data()).lower() == "none":
        return None
    return _chances(chances, ", or null for no limit")


def _lesson_size(value: Value) -> int:
    size = value.fields(["size"]).get("size")
    return size.number(1, MAX_LESSON) if size else Settings().lesson_size


def _difficulty(value: Value) -> DifficultyLevel:
    """A preset, whose sizes may be changed beside its name or given in its place."""
    sizes = value.fields(["difficulty", *LIMITS])
    board = PRESETS["rookie"]
    if difficulty := sizes.pop("difficulty", None):
        if isinstance(difficulty.node, Pairs):
            sizes |= difficulty.fields(LIMITS)
        else:
            board = PRESETS[difficulty.choice(PRESETS, ", or {pegs: 5, colors: 7, guesses: 10}")]
    numbers = [
        sizes[name].number(*limits) if name in sizes else getattr(board, name)
        for name, limits in LIMITS.items()
    ]
    try:
        return DifficultyLevel(*numbers)
    except HangwordsError as error:
        raise value.error(str(error)) from error


def _plugins(value: Value) -> dict[str, dict[str, Any]]:
    if isinstance(value.node, Items) and not value.items():
        return {}
    return {
        name: {
            key: setting.truth() if key == "enabled" else setting.data()
            for key, setting in section.fields().items()
        }
        for name, section in value.fields().items()
    }
