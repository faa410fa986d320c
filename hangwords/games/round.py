"""What a match notes about one `Level`: where its word came from, and how each guess went."""

from dataclasses import dataclass, field

from hangwords.core.level import Level
from hangwords.core.secret_word import SecretWord
from hangwords.games.moves import Mark
from hangwords.words.puzzle import Puzzle


@dataclass(eq=False)
class Round:
    puzzle: Puzzle
    level: Level
    marks: list[Mark] = field(default_factory=list)  # How each guess went, in order.
    clues_asked: int = 0

    @property
    def number(self) -> int:
        return self.level.level_number

    @property
    def word(self) -> SecretWord:
        return self.level.secret_word

    @property
    def chances_left(self) -> int | None:
        """The level's chances, or None if this word has no limit of its own."""
        return None if self.puzzle.chances is None else self.level.chances_remaining

    @property
    def is_solved(self) -> bool:
        return self.level.is_word_guessed()

    @property
    def is_over(self) -> bool:
        return self.level.is_over

    @property
    def clue(self) -> str | None:
        """The clue on show. Each request shows the next one, and after the last the first."""
        if not self.clues_asked:
            return None
        clues = self.puzzle.clues
        return clues[(self.clues_asked - 1) % len(clues)] if clues else None
