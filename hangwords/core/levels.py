"""The three-level word game."""

from collections.abc import Iterable

from hangwords.core.secret_word import SecretWord
from hangwords.errors import HangwordsError

DEFAULT_CHANCES = 7
MAX_CHANCES = 99
MAX_LEVELS = 20


class Level:
    """One secret word, and the chances to find it."""

    def __init__(
        self,
        level_number: int,
        secret_word: SecretWord,
        chances: int = DEFAULT_CHANCES,
        debug_on: bool = False,
    ) -> None:
        """Start a level. With `debug_on`, `str()` of the level shows the secret.

        Pre: `level_number` and `chances` are at least 1.
        Post: every chance remains.
        """
        if level_number < 1 or chances < 1:
            raise HangwordsError("A level's number and its chances must be at least 1.")
        self._level_number = level_number
        self._secret_word = secret_word
        # Misses that the word had before this level began cost no chances.
        self._misses_allowed = secret_word.misses + chances
        self._debug_on = debug_on

    @property
    def level_number(self) -> int:
        return self._level_number

    @property
    def secret_word(self) -> SecretWord:
        return self._secret_word

    @property
    def chances_remaining(self) -> int:
        return max(0, self._misses_allowed - self._secret_word.misses)

    @property
    def debug_on(self) -> bool:
        """Whether `str()` gives the secret away."""
        return self._debug_on

    @debug_on.setter
    def debug_on(self, value: bool) -> None:
        self._debug_on = value

    def check_guess(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none.
        Post: a new wrong letter has cost a chance. A level that is over ignores the guess and
        returns False.
        """
        if self._is_over():
            return False
        return self._secret_word.contains_letter(letter)

    def check_word(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right.

        Pre: none.
        Post: a new wrong word has cost a chance. A level that is over ignores the guess and
        returns False.
        """
        if self._is_over():
            return False
        return self._secret_word.matches(word)

    def is_word_guessed(self) -> bool:
        """Return whether every letter has been found.

        Pre: none.
        Post: nothing has changed.
        """
        return not self._secret_word.has_letters_remaining()

    def _is_over(self) -> bool:
        return self.chances_remaining == 0 or self.is_word_guessed()

    def __str__(self) -> str:
        text = (
            f"Level {self._level_number}, Chances Remaining: {self.chances_remaining}, "
            f"Secret Word: {self._secret_word}"
        )
        if self._debug_on:
            text += f", Actual Word: {self._secret_word.actual_word}"
        return text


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
        return self.won or self.level.chances_remaining == 0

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
