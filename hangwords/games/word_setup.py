"""The setup of a word game. It is stored as JSON, so no field may be renamed or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar, TypeVar

from hangwords.config.settings import MAX_LESSON
from hangwords.core.secret_word import SecretWord
from hangwords.language.alphabet import Alphabet
from hangwords.language.earlier_rules import FIRST_RULES, NEWEST_RULES, alphabet_for
from hangwords.words.pool import Lengths
from hangwords.words.puzzle import Puzzle

Setup = TypeVar("Setup", bound="WordSetup")


@dataclass(frozen=True)
class WordSetup:
    """The words of one game, and the rules under which they are played."""

    asks_for_numbers: ClassVar[bool] = False  # Whether a secret may have digits and no letter.

    puzzles: tuple[Puzzle, ...]
    strict: bool = False  # Whether accents must be typed.
    # The first release stored no such number, so the default here must stay its rules.
    rules: int = FIRST_RULES
    # The limits that the words were dealt under. Long words are easier, so these are ranked apart.
    lengths: tuple[Lengths, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if not FIRST_RULES <= self.rules <= NEWEST_RULES:
            raise ValueError(self.rules)

    @classmethod
    def new(
        cls: type[Setup], puzzles: Iterable[Puzzle], strict: bool, lengths: tuple[Lengths, ...] = ()
    ) -> Setup:
        """A setup under today's rules."""
        return cls(tuple(puzzles), strict, NEWEST_RULES, lengths=lengths)

    def alphabet_of(self, puzzle: Puzzle) -> Alphabet:
        return alphabet_for(self.rules, puzzle.language, self.strict)

    def secret(self, puzzle: Puzzle) -> SecretWord:
        """The puzzle's word with all its letters hidden, ready to be guessed."""
        alphabet = self.alphabet_of(puzzle)
        return SecretWord(puzzle.text, alternatives=puzzle.alternatives, alphabet=alphabet)

    def for_export(self) -> "WordSetup":
        """The setup without paths. Raises ValueError for one that no real game could have."""
        if len(self.puzzles) > MAX_LESSON:  # No game is longer than the longest lesson.
            raise ValueError(len(self.puzzles))
        puzzles = [puzzle.for_export(self.asks_for_numbers) for puzzle in self.puzzles]
        return replace(self, puzzles=tuple(puzzles))
