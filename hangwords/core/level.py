"""One secret word and its chances. Every word game counts its chances here."""

import sys

from hangwords.core.secret_word import SecretWord
from hangwords.errors import HangwordsError

DEFAULT_CHANCES = 7
MAX_CHANCES = 99
ENDLESS = sys.maxsize  # So many chances never run out.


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
    def is_over(self) -> bool:
        """Whether the word is found, or the last chance is used."""
        return self.is_word_guessed() or self.chances_remaining == 0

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
        Post: a new wrong letter has cost a chance. A slip, such as a letter of another alphabet,
        has changed nothing. A level that is over ignores the guess and returns False.
        """
        if self.is_over or self._secret_word.slip_in(letter, is_whole_word=False):
            return False
        return self._secret_word.contains_letter(letter)

    def check_word(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right.

        Pre: none.
        Post: a new wrong word has cost a chance. A slip, such as a word that does not fit the
        letters on show, has changed nothing. A level that is over ignores the guess and returns
        False.
        """
        word = self._secret_word.with_capitals_mended(word)
        if self.is_over or self._secret_word.slip_in(word, is_whole_word=True):
            return False
        return self._secret_word.matches(word)

    def spend_chance(self) -> None:
        """Pay a chance for something that is no guess at this word, such as a clue.

        Pre: the level is not over.
        Post: one chance fewer remains.
        """
        self._misses_allowed -= 1

    def is_word_guessed(self) -> bool:
        """Return whether every letter has been found.

        Pre: none.
        Post: nothing has changed.
        """
        return not self._secret_word.has_letters_remaining()

    def __str__(self) -> str:
        text = (
            f"Level {self._level_number}, Chances Remaining: {self.chances_remaining}, "
            f"Secret Word: {self._secret_word}"
        )
        if self._debug_on:
            text += f", Actual Word: {self._secret_word.actual_word}"
        return text
