"""A series of levels, which is the three-level word game."""

from collections.abc import Iterable

from hangwords.core.level import Level
from hangwords.errors import HangwordsError

MAX_LEVELS = 20


class Game:
    """Levels played in order, until all are passed or one is failed."""

    def __init__(self, levels: Iterable[Level]) -> None:
        """Start a game.

        Pre: there is at least one level.
        Post: the first level is in play.
        """
        self._levels = tuple(levels)
        if not self._levels:
            raise HangwordsError("A game needs at least one level.")

    @property
    def level(self) -> Level:
        """The level in play, or the one on which the game ended."""
        for level in self._levels:
            if not level.is_word_guessed():
                return level
        return self._levels[-1]

    @property
    def won(self) -> bool:
        """Whether every level has been passed."""
        return all(level.is_word_guessed() for level in self._levels)

    @property
    def is_over(self) -> bool:
        return self.level.is_over

    @property
    def points(self) -> int:
        """The chances left, summed over the levels passed."""
        return sum(level.chances_remaining for level in self._levels if level.is_word_guessed())

    def guess(self, letter: str) -> bool:
        """Guess a letter on the level in play, and return whether its word has it.

        Pre: none.
        Post: a new wrong letter has cost a chance. If the word is complete, the next level is in
        play. A game that is over ignores the guess and returns False.
        """
        return self.level.check_guess(letter)

    def guess_word(self, word: str) -> bool:
        """Guess the whole word of the level in play, and return whether it is right.

        Pre: none.
        Post: a new wrong word has cost a chance. After a right one, the next level is in play.
        A game that is over ignores the guess and returns False.
        """
        return self.level.check_word(word)
