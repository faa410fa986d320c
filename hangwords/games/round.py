"""One word of a word game, while it is played and afterwards."""

from dataclasses import dataclass, field

from hangwords.core.secret_word import SecretWord
from hangwords.games.moves import Mark
from hangwords.words.puzzle import Puzzle


@dataclass(eq=False)
class Round:
    number: int  # The first word of a game has 1.
    puzzle: Puzzle
    word: SecretWord
    marks: list[Mark] = field(default_factory=list)  # How each guess went, in order.
    clues_asked: int = 0

    @property
    def chances_left(self) -> int | None:
        """How many more misses would end the round, or None if there is no limit."""
        if self.puzzle.chances is None:
            return None
        return max(0, self.puzzle.chances - self.word.misses)

    @property
    def is_solved(self) -> bool:
        return not self.word.has_letters_remaining()

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.chances_left == 0

    @property
    def clue(self) -> str | None:
        """The clue on show. Each request shows the next one, and after the last the first."""
        if not self.clues_asked:
            return None
        clues = self.puzzle.clues
        return clues[(self.clues_asked - 1) % len(clues)] if clues else None
