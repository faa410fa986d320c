"""The settings, and how a flag or a choice in a menu overrides them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from hangwords.core.levels import DEFAULT_CHANCES, MAX_CHANCES, MAX_LEVELS
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.core.sources import ReadOptions, Source
from hangwords.core.wording import LANGUAGES

THEMES = ("color", "green", "amber", "mono", "light")
ARTS = ("gallows", "snowman")
ACCENTS = ("fold", "strict")
CLUES = ("ask", "always", "never")
MAX_LESSON = 200
NO_LIMIT = 0  # As a choice of chances.
ALL_WORDS = ""  # As a choice of category.
BY_LOCALE = ""  # As a choice of the interface's language.
NONE_AS_A_CHOICE = {"category": ALL_WORDS, "classic_chances": NO_LIMIT, "ui_language": BY_LOCALE}

_ALLOWED: dict[str, Container[object]] = {
    "chances": range(1, MAX_CHANCES + 1),
    "classic_chances": range(MAX_CHANCES + 1),
    "levels": range(1, MAX_LEVELS + 1),
    "accents": ACCENTS,
    "theme": THEMES,
    "art": ARTS,
    "clues": CLUES,
    "ui_language": (BY_LOCALE, *LANGUAGES),
}


@dataclass(frozen=True)
class LevelRules:
    """What one level does differently. None follows the general setting."""

    chances: int | None = None
    words: tuple[str | Source, ...] | None = None
    category: str | None = None
    max_length: int | None = None


@dataclass(frozen=True)
class Settings:
    chances: int = DEFAULT_CHANCES
    levels: tuple[LevelRules, ...] = (LevelRules(),) * 3
    words: tuple[str | Source, ...] = ("english",)
    words_replaced: bool = False  # Whether these are not the words that the levels were meant for.
    category: str | None = None
    reading: ReadOptions = field(default_factory=ReadOptions)
    exclude: tuple[str, ...] = ()
    accents: str = "fold"
    classic_chances: int | None = None
    difficulty: DifficultyLevel = PRESETS["rookie"]
    lesson_size: int = 30
    clues: str = "ask"
    ui_language: str | None = None
    theme: str = "color"
    art: str = "gallows"
    animation: bool = True
    mouse: bool = True
    plugins: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def strict_accents(self) -> bool:
        return self.accents == "strict"


@dataclass(frozen=True)
class Choices:
    """Settings given by flags or in the menus. None is not chosen."""

    words: tuple[str, ...] | None = None
    category: str | None = None
    reading: ReadOptions | None = None
    chances: int | None = None
    levels: int | None = None
    classic_chances: int | None = None
    accents: str | None = None
    difficulty: DifficultyLevel | None = None
    theme: str | None = None
    art: str | None = None
    animation: bool | None = None
    mouse: bool | None = None
    clues: str | None = None
    ui_language: str | None = None

    def __post_init__(self) -> None:
        """A stored choice may be damaged."""
        for name, value in self.made().items():
            if value == () or value not in _ALLOWED.get(name, [value]):
                raise ValueError(name)
        if self.difficulty:
            DifficultyLevel(*self.difficulty)

    def made(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    def over(self, settings: Settings) -> Settings:
        """A choice also beats what single levels say about the same setting."""
        changes = self.made()
        changes |= {
            name: None for name, nothing in NONE_AS_A_CHOICE.items() if changes.get(name) == nothing
        }
        levels = settings.levels
        if self.words:  # Other words have other categories and columns.
            replaced = settings.words_replaced or self.words != settings.words
            settings = replace(
                settings, words_replaced=replaced, category=None, reading=ReadOptions()
            )
        if self.reading:
            changes["reading"] = settings.reading | self.reading
        if self.levels:
            levels = (levels + (LevelRules(),) * self.levels)[: self.levels]
        overruled = dict.fromkeys(changes.keys() & vars(LevelRules()))
        changes["levels"] = tuple(replace(level, **overruled) for level in levels)
        return replace(settings, **changes)
