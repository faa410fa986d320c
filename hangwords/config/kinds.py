"""The kinds of setting. Each says how it is read from config.yaml, checked and shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from hangwords.config.sources import LAYOUTS, ReadOptions, Source
from hangwords.config.values import Value
from hangwords.core.game import MAX_LEVELS
from hangwords.core.level import MAX_CHANCES
from hangwords.core.mastermind import LIMITS, PRESETS, DifficultyLevel
from hangwords.core.playable import MAX_ENTRY
from hangwords.errors import HangwordsError
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.translation import LANGUAGES, phrase, tr

T = TypeVar("T")

NO_LIMIT = 0  # The number that a player types in the menu to have no limit.
SYSTEM_LANGUAGE = ""  # The choice of whichever language the system uses.
ALL_WORDS = ""  # The choice of no category.
DEFAULT_BOARD = PRESETS["rookie"]
_SHORTEST_WORD = 2  # In letters.
Sources = tuple[str | Source, ...]
PluginSettings = Mapping[str, Mapping[str, object]]  # By the plugin's name, and then by key.


class Kind(Generic[T]):
    """The values that a setting allows, and how they are read and shown. T is their type.

    A kind overrides only the methods for the places where its settings appear: config.yaml,
    the choices that are stored for the next run, and the Settings menu.
    """

    # In `Choices`, None means "not chosen". So a kind that allows None names another value by
    # which it is chosen. For example, choosing 0 chances sets the chances to None, for no limit.
    choice_for_none: int | str | None = None

    def read(self, value: Value) -> T:
        """Return the setting that config.yaml gives, or raise an error that names the line."""
        raise NotImplementedError

    def write(self, setting: T) -> object:
        """Return the setting as plain data for config.yaml. This is the reverse of `read`."""
        return setting

    def restore(self, stored: object) -> object:
        """Return the choice that was stored as this plain data. Raise ValueError if damaged."""
        raise ValueError("This kind of setting cannot be chosen in a menu.")

    def show(self, setting: T) -> str:
        """Return the text that stands beside the setting's label in the Settings menu."""
        return str(setting)


class NumberKind(Kind[T]):
    """The base of the kinds that a player chooses by typing a number from `low` to `high`."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def restore(self, stored: object) -> int:
        number = msgspec.convert(stored, int)
        if not self.low <= number <= self.high:
            raise ValueError(f"{number} is out of range.")
        return number


class Number(NumberKind[int]):
    """A whole number."""

    def read(self, value: Value) -> int:
        return value.number(self.low, self.high)


class NumberOrNoLimit(NumberKind[int | None]):
    """A limit from 1 to `high`, or None for no limit, which is `null` in config.yaml."""

    choice_for_none = NO_LIMIT

    def __init__(self, high: int) -> None:
        super().__init__(NO_LIMIT, high)

    def read(self, value: Value) -> int | None:
        if value.is_null or str(value.data()).lower() == "none":
            return None
        return value.number(1, self.high, alternative="null for no limit")

    def show(self, setting: int | None) -> str:
        return tr("no limit") if setting is None else str(setting)


class OneOf(Kind[str]):
    """One of a few names. `labels` gives the text that the menu shows for each name."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels

    def read(self, value: Value) -> str:
        return value.one_of(self.labels)

    def restore(self, stored: object) -> str:
        name = msgspec.convert(stored, str)
        if name not in self.labels:
            raise ValueError(f"{name!r} is not allowed.")
        return name

    def show(self, setting: str) -> str:
        return tr(self.labels[setting])

    def name_after(self, name: str) -> str:
        """Return the next name in order. After the last comes the first."""
        names = list(self.labels)
        return names[(names.index(name) + 1) % len(names)]


class OnOff(Kind[bool]):
    """True or false, which the menu calls on or off."""

    def read(self, value: Value) -> bool:
        return value.boolean()

    def restore(self, stored: object) -> bool:
        return msgspec.convert(stored, bool)

    def show(self, setting: bool) -> str:
        return tr("on") if setting else tr("off")


class Language(Kind[str | None]):
    """The code of a language that the game is translated into, or None for the system's."""

    choice_for_none = SYSTEM_LANGUAGE
    codes = (SYSTEM_LANGUAGE, *LANGUAGES)

    def read(self, value: Value) -> str | None:
        return None if value.is_null else value.one_of(LANGUAGES)

    def restore(self, stored: object) -> str:
        code = msgspec.convert(stored, str)
        if code not in self.codes:
            raise ValueError(f"There is no translation for {code!r}.")
        return code

    def show(self, setting: str | None) -> str:
        if not setting:
            return tr("same as the computer")
        return LANGUAGE_NAMES.get(setting, setting)


class Length(Kind[int | None]):
    """A limit on the letters of a word, or None for no limit."""

    choice_for_none = NO_LIMIT

    def read(self, value: Value) -> int | None:
        if value.is_null:
            return None
        return value.number(_SHORTEST_WORD, MAX_ENTRY, alternative="null for no limit")


CLUES = OneOf({"ask": phrase("when I ask"), "always": phrase("always"), "never": phrase("never")})


# Each of the kinds below serves one setting.


class Chances(Kind[int | tuple[int, ...]]):
    """One number for all levels, or a number for each."""

    def read(self, value: Value) -> int | tuple[int, ...]:
        items = value.items()
        if not value.is_list and len(items) <= 1:
            return value.number(1, MAX_CHANCES, alternative="one for each level, as in [9, 7, 5]")
        if not 1 <= len(items) <= MAX_LEVELS:
            raise value.error(f"expected 1 to {MAX_LEVELS} numbers, but found {len(items)}.")
        return tuple(item.number(1, MAX_CHANCES) for item in items)

    def restore(self, stored: object) -> int | tuple[int, ...]:
        each = Number(1, MAX_CHANCES)
        if not isinstance(stored, list):
            return each.restore(stored)
        if not 1 < len(stored) <= MAX_LEVELS:
            raise ValueError(f"There cannot be {len(stored)} levels.")
        return tuple(each.restore(number) for number in stored)


@dataclass(frozen=True)
class LevelRules:
    """What one level does differently. Where a rule is None, the general setting applies.

    ALL_WORDS and NO_LIMIT free the level from the general category or length.
    """

    chances: int | None = None
    words: Sources | None = None
    category: str | None = None
    max_length: int | None = None
    min_length: int | None = None
    clues: str | None = None
    where: str = field(default="", compare=False)  # Its line of config.yaml, for errors.


PLAIN_LEVEL = LevelRules()  # It has no rules of its own, so it follows the general settings.


class WordLists(Kind[Sources]):
    """List names, files and folders, as in `[english, {file: week4.csv, column: 2}]`."""

    def read(self, value: Value) -> Sources:
        items = value.items()
        if not items:
            raise value.error("expected at least one list name, file or folder, such as [english].")
        return tuple(_read_source(item) for item in items)

    def write(self, setting: Sources) -> object:
        return [_write_source(source) for source in setting]

    def restore(self, stored: object) -> tuple[str, ...]:
        names = msgspec.convert(stored, tuple[str, ...])
        if not names:
            raise ValueError("No word list is named.")
        return names


def _read_source(value: Value) -> str | Source:
    """Read a name, a path, or a file with the options for reading it."""
    if not value.is_mapping:
        return value.name_or_path()
    given = value.fields_with_values(["file", *ReadOptions().settable])
    if "file" not in given:
        raise value.error(
            "the name of the file is missing. Give it as in {file: week4.csv, column: 2}."
        )
    file = given.pop("file").name_or_path()
    options = {}
    for name, option in given.items():
        options[name] = option.one_of(LAYOUTS) if name == "layout" else option.exact_text()
    return Source(file, msgspec.convert(options, ReadOptions))  # From a dict to the dataclass.


def _write_source(source: str | Source) -> object:
    if isinstance(source, str):
        return source
    options = {name: text for name, text in source.options.settable.items() if text}
    return {"file": source.file, **options}


class Category(Kind[str | None]):
    """The category to take words from, or None for all words."""

    choice_for_none = ALL_WORDS

    def read(self, value: Value) -> str | None:
        return None if value.is_null else value.text("the name of one category")

    def restore(self, stored: object) -> str:
        return msgspec.convert(stored, str)


class Reading(Kind[ReadOptions]):
    """The options for reading the chosen word files."""

    def restore(self, stored: object) -> ReadOptions:
        return msgspec.convert(stored, ReadOptions)


class Exclusions(Kind[tuple[str, ...]]):
    """Words, and files of words, as in `[spider, unsuitable.txt]`."""

    def read(self, value: Value) -> tuple[str, ...]:
        return tuple(item.name_or_path() for item in value.items())


class Levels(NumberKind[tuple[LevelRules, ...]]):
    """The rules of each level. config.yaml gives a list of rules, or just a number of levels."""

    def read(self, value: Value) -> tuple[LevelRules, ...]:
        if not value.is_list:
            count = value.number(
                self.low, self.high, alternative="a list with one entry for each level"
            )
            return (PLAIN_LEVEL,) * count
        items = value.items()
        if not self.low <= len(items) <= self.high:
            raise value.error(f"expected {self.low} to {self.high} levels, but found {len(items)}.")
        return tuple(_read_level(item) for item in items)

    def write(self, setting: tuple[LevelRules, ...]) -> object:
        if all(level == PLAIN_LEVEL for level in setting):
            return len(setting)
        return [_write_level(level) for level in setting]

    def show(self, setting: tuple[LevelRules, ...]) -> str:
        return str(len(setting))


# The settings that a level can have for itself, by their names in `LevelRules` and config.yaml.
_LEVEL_KINDS: dict[str, Kind[Any]] = {
    "chances": Number(1, MAX_CHANCES),
    "words": WordLists(),
    "category": Category(),
    "min_length": Length(),
    "max_length": Length(),
    "clues": CLUES,
}


def _read_level(value: Value) -> LevelRules:
    rules: dict[str, Any] = {}
    for name, rule in value.fields(_LEVEL_KINDS).items():
        kind = _LEVEL_KINDS[name]
        # Where null means "any", it lifts the general setting. Elsewhere it says nothing.
        rules[name] = kind.choice_for_none if rule.is_null else kind.read(rule)
    return LevelRules(**rules, where=value.where)


def _write_level(level: LevelRules) -> dict[str, object]:
    written = {}
    for name, kind in _LEVEL_KINDS.items():
        rule = getattr(level, name)
        if rule is not None:
            written[name] = None if rule == kind.choice_for_none else kind.write(rule)
    return written


class MastermindBoard(Kind[DifficultyLevel]):
    """The size of the board. It takes a whole section, which may have any of these forms:

    {difficulty: pro}
    {difficulty: pro, guesses: 15}
    {difficulty: {pegs: 5, colors: 7, guesses: 10}}
    {pegs: 5}
    """

    def read(self, value: Value) -> DifficultyLevel:
        sizes = value.fields(["difficulty", *LIMITS])
        difficulty = sizes.pop("difficulty", None)
        preset = DEFAULT_BOARD
        if difficulty and difficulty.is_mapping:
            sizes.update(difficulty.fields(LIMITS))
        elif difficulty:
            own_board = "{pegs: 5, colors: 7, guesses: 10}"
            preset = PRESETS[difficulty.one_of(PRESETS, alternative=own_board)]

        numbers = preset._asdict()
        for name, (low, high) in LIMITS.items():
            if name in sizes:
                numbers[name] = sizes[name].number(low, high)
        try:
            return DifficultyLevel(**numbers)
        except HangwordsError as error:  # The pegs and colours make too many codes.
            raise value.error(str(error)) from error

    def write(self, setting: DifficultyLevel) -> object:
        if setting in PRESETS.values():
            return {"difficulty": setting.name.lower()}
        return {"difficulty": setting._asdict()}

    def show(self, setting: DifficultyLevel) -> str:
        return setting.name.lower() if setting in PRESETS.values() else str(setting._asdict())

    def restore(self, stored: object) -> DifficultyLevel:
        pegs, colors, guesses = msgspec.convert(stored, tuple[int, int, int])
        return DifficultyLevel(pegs, colors, guesses)


class Plugins(Kind[PluginSettings]):
    """Each plugin's own settings, as in `{planets: {enabled: false}}`."""

    def read(self, value: Value) -> PluginSettings:
        if value.is_list and not value.items():  # `[]` is an easy slip for `{}`.
            return {}
        return {name: _read_plugin(section) for name, section in value.fields().items()}


def _read_plugin(section: Value) -> dict[str, object]:
    """Read one plugin's settings. Only `enabled` is checked, as the rest are the plugin's own."""
    settings: dict[str, object] = {}
    for key, value in section.fields().items():
        settings[key] = value.boolean() if key == "enabled" else value.data()
    return settings
