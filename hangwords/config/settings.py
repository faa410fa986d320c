"""Every setting, declared once, and the choices that override settings.

To add a setting, declare it in `Settings`, and add it with a comment to default.yaml and to the
copy of that file at the top of the project, config.yaml. Reading the file, checking stored
choices, `hangwords config` and the Settings menu all follow from the declaration.
"""

# ruff: noqa: RUF009 (it does not know that `setting` returns a dataclass field)

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from hangwords.config.declaration import Declaration, MenuRow, setting
from hangwords.config.kinds import (
    CLUES,
    DEFAULT_BOARD,
    PLAIN_LEVEL,
    Category,
    Chances,
    Exclusions,
    Language,
    Length,
    LevelRules,
    Levels,
    MastermindBoard,
    Number,
    NumberOrNoLimit,
    OneOf,
    OnOff,
    Plugins,
    PluginSettings,
    Reading,
    Sources,
    WordLists,
)
from hangwords.config.sources import ReadOptions
from hangwords.core.game import MAX_LEVELS
from hangwords.core.level import DEFAULT_CHANCES, MAX_CHANCES
from hangwords.core.mastermind import DifficultyLevel
from hangwords.language.translation import phrase

MAX_LESSON = 200  # In words.
DIRECTIONS = {
    "forward": phrase("type the word"),
    "reverse": phrase("type its meaning"),
    "both": phrase("both ways"),
    "spell": phrase("hear it and spell it"),
}


@dataclass(frozen=True)
class Settings:
    """The value of every setting. They are declared in the order that config.yaml has."""

    chances: int | tuple[int, ...] = setting(
        place="chances",
        default=DEFAULT_CHANCES,
        kind=Chances(),
        menu=MenuRow(
            "4", phrase("Chances"), phrase("How many wrong guesses make you lose a word.")
        ),
    )
    levels: tuple[LevelRules, ...] = setting(
        place="levels",
        default=(PLAIN_LEVEL,) * 3,
        kind=Levels(1, MAX_LEVELS),
        menu=MenuRow("5", phrase("Levels"), phrase("How many levels (one word each) a game has.")),
    )
    words: Sources = setting(place="words", default=("english",), kind=WordLists())
    category: str | None = setting(place="category", default=None, kind=Category())
    min_length: int | None = setting(place="min_length", default=None, kind=Length())
    max_length: int | None = setting(place="max_length", default=None, kind=Length())
    reading: ReadOptions = setting(place=None, default=ReadOptions(), kind=Reading())
    exclude: tuple[str, ...] = setting(place="exclude", default=(), kind=Exclusions())
    accents: str = setting(
        place="accents",
        default="fold",
        kind=OneOf({"fold": phrase("optional"), "strict": phrase("required")}),
        menu=MenuRow(
            "7", phrase("Accents"), phrase("If accents are optional, guessing E also guesses É.")
        ),
    )
    classic_chances: int | None = setting(
        place="classic.chances",
        default=None,
        kind=NumberOrNoLimit(MAX_CHANCES),
        menu=MenuRow(
            "6",
            phrase("Classic chances"),
            phrase("How many wrong guesses end a game of Classic Hangman. 0 means no limit."),
        ),
    )
    difficulty: DifficultyLevel = setting(
        place="mastermind", default=DEFAULT_BOARD, kind=MastermindBoard()
    )
    survival_lives: int = setting(place="survival.lives", default=10, kind=Number(1, MAX_CHANCES))
    thread_lives: int = setting(place="thread.lives", default=12, kind=Number(1, MAX_CHANCES))
    lesson_size: int = setting(place="lesson.size", default=30, kind=Number(1, MAX_LESSON))
    lesson_new: int = setting(place="lesson.new", default=10, kind=Number(0, MAX_LESSON))
    lesson_order: str = setting(
        place="lesson.order",
        default="random",
        kind=OneOf({"random": phrase("shuffled"), "list": phrase("as in the list")}),
    )
    lesson_direction: str = setting(
        place="lesson.direction", default="forward", kind=OneOf(DIRECTIONS)
    )
    clues: str = setting(
        place="clues",
        default="ask",
        kind=CLUES,
        menu=MenuRow("1", phrase("Clues"), phrase("Show clues when you ask, always or never.")),
    )
    ui_language: str | None = setting(
        place="ui_language",
        default=None,
        kind=Language(),
        menu=MenuRow("L", phrase("Language"), phrase("The language of these menus.")),
    )
    theme: str = setting(
        place="theme",
        default="color",
        kind=OneOf(
            {
                "color": phrase("full colour"),
                "green": phrase("green"),
                "amber": phrase("amber"),
                "mono": phrase("no colour"),
                "light": phrase("light background"),
            }
        ),
        menu=MenuRow("2", phrase("Theme"), phrase("The colours of the screen.")),
    )
    art: str = setting(
        place="art",
        default="gallows",
        kind=OneOf({"gallows": phrase("gallows"), "snowman": phrase("snowman")}),
        menu=MenuRow(
            "3", phrase("Picture"), phrase("The picture that grows with each wrong guess.")
        ),
    )
    animation: bool = setting(
        place="animation",
        default=True,
        kind=OnOff(),
        menu=MenuRow(
            "8", phrase("Animation"), phrase("Letters flip over, and confetti falls if you win.")
        ),
    )
    mouse: bool = setting(
        place="mouse",
        default=True,
        kind=OnOff(),
        menu=MenuRow(
            "9", phrase("Mouse"), phrase("Play by clicking. Turn this off to select and copy text.")
        ),
    )
    speech: bool = setting(
        place="speech",
        default=True,
        kind=OnOff(),
        menu=MenuRow(
            "S",
            phrase("Speech"),
            phrase("Lessons say their words. Without speech, you see each word to spell."),
        ),
    )
    plugins: PluginSettings = setting(place="plugins", default={}, kind=Plugins())

    # This is no setting. It says whether a flag or a menu has replaced config.yaml's word lists,
    # in which case the new lists may lack a category that one of the file's levels names.
    words_replaced: bool = False
    # Nor is this. A game with words of its own must tell `--words english` from the default.
    words_are_from_a_flag: bool = False
    # The line of each setting that comes from config.yaml, by the setting's name, for errors.
    where: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def general_chances(self) -> tuple[int, ...]:
        """The numbers of the setting `chances`, whether it has one or several."""
        return self.chances if isinstance(self.chances, tuple) else (self.chances,)

    @property
    def levels_with_chances(self) -> list[LevelRules]:
        """The levels, each with its own chances or else the general ones.

        If there are more levels than numbers, the last number holds for the rest.
        """
        general = self.general_chances
        levels = []
        for index, level in enumerate(self.levels):
            chances = level.chances or general[min(index, len(general) - 1)]
            levels.append(replace(level, chances=chances))
        return levels

    def category_of(self, level: LevelRules) -> str | None:
        # The general category belongs to the general lists.
        has_its_own = level.words or level.category is not None
        return (level.category if has_its_own else self.category) or None

    def levels_have_their_own(self, name: str) -> bool:
        """Whether any level has a rule of its own in place of this setting."""
        return any(getattr(level, name, None) is not None for level in self.levels)

    @property
    def strict_accents(self) -> bool:
        return self.accents == "strict"

    def value_of(self, name: str) -> object:
        """Return the value of the setting with this name, for code that handles all alike."""
        return getattr(self, name)

    def with_values(self, values: Mapping[str, Any]) -> "Settings":
        """Return a copy that has these values, which are given by the settings' names."""
        return replace(self, **values)


# Each setting's declaration, by the setting's name. Any, because their types of value differ.
DECLARATIONS: dict[str, Declaration[Any]] = {
    each.name: each.metadata["declaration"]
    for each in fields(Settings)
    if "declaration" in each.metadata
}


class Choices:
    """Values that flags or menus give to some settings, as in `Choices(theme="amber")`.

    A value of None is left out, as it means that nothing was chosen. `levels` is a number.
    """

    def __init__(self, **given: object) -> None:
        self.values = {name: value for name, value in given.items() if value is not None}

    @property
    def reading(self) -> ReadOptions:
        """The chosen options for reading word files, which are empty if none were chosen."""
        options = self.values.get("reading")
        return options if isinstance(options, ReadOptions) else ReadOptions()

    def over(self, settings: Settings) -> Settings:
        """Return the settings with these choices laid over them."""
        changes: dict[str, object] = {}
        for name, value in self.values.items():
            stands_for_none = value == DECLARATIONS[name].kind.choice_for_none
            changes[name] = None if stands_for_none else value

        if "words" in self.values:
            # Other words have other categories and columns, so the earlier ones are dropped.
            settings = replace(settings, category=None, reading=ReadOptions())
            if self.values["words"] != settings.words:
                changes["words_replaced"] = True
        if "reading" in self.values:
            changes["reading"] = settings.reading.overridden_by(self.reading)
        changes["levels"] = self._over_levels(settings.levels)
        changes["where"] = {
            name: line for name, line in settings.where.items() if name not in self.values
        }
        return settings.with_values(changes)

    def _over_levels(self, levels: tuple[LevelRules, ...]) -> tuple[LevelRules, ...]:
        """Return as many levels as were chosen, without the rules that a choice overrides."""
        count = self.values.get("levels")
        if not isinstance(count, int):  # The number of levels was not chosen.
            count = len(levels)
        kept = list(levels[:count])
        while len(kept) < count:
            kept.append(PLAIN_LEVEL)
        return tuple(self._over_level(level) for level in kept)

    def _over_level(self, level: LevelRules) -> LevelRules:
        """A choice also beats what a single level says about the same setting."""
        if "chances" in self.values:
            level = replace(level, chances=None)
        if "words" in self.values:
            level = replace(level, words=None)
        if "category" in self.values:
            level = replace(level, category=None)
        if "clues" in self.values:
            level = replace(level, clues=None)
        return level


def new_words_for(lesson_size: int) -> int:
    """How many new words a lesson promises, unless that is set. A short one must fit reviews."""
    return min(Settings().lesson_new, lesson_size // 3)
