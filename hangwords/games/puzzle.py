"""The setup of a word game."""

from collections.abc import Iterable
from dataclasses import dataclass

from hangwords.core.letters import FIRST_RULES, NEWEST_RULES, Alphabet
from hangwords.core.levels import MAX_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.core.sources import ReadOptions, Source
from hangwords.games.spoilers import blanked


@dataclass(frozen=True)
class Puzzle:
    text: str
    chances: int | None
    hint: str | None = None
    category: str | None = None
    language: str | None = None
    lists: tuple[str | Source, ...] | None = None  # Where it came from, for the coach.
    options: ReadOptions | None = None  # How those lists were read.
    more_hints: tuple[str, ...] = ()
    note: str | None = None
    alternatives: tuple[str, ...] = ()
    decoys: str = ""  # Letters of other words in its list, where no keyboard has its own.

    def __post_init__(self) -> None:
        """Raises ValueError for impossible chances, which a damaged or imported game may hold."""
        if self.chances and not 1 <= self.chances <= MAX_CHANCES:
            raise ValueError(self.chances)

    @property
    def key(self) -> str:
        return Alphabet(self.language).lower(self.text)

    @property
    def clues(self) -> list[str]:
        """In the order that they are given, with the word blanked."""
        hints = (self.hint, *self.more_hints) if self.hint else ()
        return [blanked(hint, (self.text, *self.alternatives)) for hint in hints]

    @property
    def topic(self) -> str | None:
        """The category, unless it would give the word away."""
        category = self.category or ""
        return self.category if blanked(category, [self.text], False) == category else None


@dataclass(frozen=True)
class WordSetup:
    puzzles: tuple[Puzzle, ...]
    strict: bool = False  # Whether accents must be typed.
    # A stored game keeps the rules that it was dealt with. From 2, slips are free.
    rules: int = FIRST_RULES

    def __post_init__(self) -> None:
        if not FIRST_RULES <= self.rules <= NEWEST_RULES:
            raise ValueError(self.rules)

    @classmethod
    def new(cls, puzzles: Iterable[Puzzle], strict: bool) -> "WordSetup":
        return cls(tuple(puzzles), strict, NEWEST_RULES)

    def secret(self, puzzle: Puzzle) -> SecretWord:
        return SecretWord._under(Alphabet(puzzle.language, self.strict, self.rules), puzzle.text)


@dataclass(frozen=True)
class Encounter:
    """How a player did on one word."""

    puzzle: Puzzle
    known: bool | None  # None while it is in play.
