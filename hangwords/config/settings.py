"""The settings, and how one choice overrides them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.mastermind import PRESETS, DifficultyLevel

THEMES = ("color", "green", "amber", "mono")
ARTS = ("gallows", "snowman")
ACCENTS = ("fold", "strict")


class LevelRules(NamedTuple):
    """What one level does differently. None follows the general setting."""

    chances: int | None = None
    words: tuple[str, ...] | None = None
    category: str | None = None
    max_length: int | None = None


class Settings(NamedTuple):
    chances: int = DEFAULT_CHANCES
    levels: tuple[LevelRules, ...] = (LevelRules(),) * 3
    words: tuple[str, ...] = ("english",)
    category: str | None = None
    reading: Mapping[str, str] = MappingProxyType({})  # The options that `words` were chosen with.
    exclude: tuple[str, ...] = ()
    accents: str = "fold"
    classic_chances: int | None = None
    difficulty: DifficultyLevel = PRESETS["rookie"]
    theme: str = "color"
    art: str = "gallows"
    plugins: Mapping[str, Mapping[str, Any]] = MappingProxyType({})

    @property
    def strict_accents(self) -> bool:
        return self.accents == "strict"

    def choose(self, name: str, value: Any) -> "Settings":
        """Apply a flag or a menu choice, given as JSON data. It overrides every level too."""
        if name == "levels":
            return self._replace(levels=(self.levels + (LevelRules(),) * value)[:value])
        if name == "difficulty":
            return self._replace(difficulty=DifficultyLevel(*value))
        changes = {name: value}
        if name == "words":
            changes = {"words": tuple(value), "category": None, "reading": {}}
        levels = self.levels
        if name in LevelRules._fields:
            levels = tuple(level._replace(**{name: None}) for level in levels)
        return self._replace(levels=levels, **changes)
