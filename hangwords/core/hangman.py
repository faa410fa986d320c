"""Classic hangman."""

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import Alphabet
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord


def points_for(word: SecretWord, chances: int | None) -> int:
    left = (chances or DEFAULT_CHANCES) - word.misses
    return 0 if word.has_letters_remaining() else max(0, left)


class Hangman:
    """One word in lower case, played until it is found or an optional limit is reached."""

    def __init__(
        self,
        word: str,
        chances: int | None = None,
        *,
        language: str | None = None,
        strict: bool = False,
    ) -> None:
        """Pre: `word` has a letter; `chances` is None or at least 1. Post: nothing is guessed."""
        if chances is not None and chances < 1:
            raise HangwordsError("Chances must be at least 1, or None for no limit.")
        self._secret_word = Alphabet(language).lower(word)
        self._word = SecretWord(self._secret_word, language=language, strict=strict)
        self._chances = chances

    @property
    def secret_word(self) -> str:
        return self._secret_word

    @property
    def disguised_word(self) -> str:
        """The word with a `?` for each unknown letter."""
        return "".join(tile or "?" for tile in self._word.shown)

    @property
    def guess_count(self) -> int:
        """Right and wrong guesses. Repeats and non-letters are neither."""
        return self._word.guesses

    @property
    def incorrect_count(self) -> int:
        return self._word.misses

    @property
    def is_over(self) -> bool:
        return self.is_found() or self.incorrect_count == self._chances

    @property
    def points(self) -> int:
        """For a found word, the chances left; with no limit, as if there had been 7."""
        return points_for(self._word, self._chances)

    def make_guess(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none. Post: a new letter is counted, and shown if right. A game that is over
        ignores the guess and returns False.
        """
        return not self.is_over and self._word.contains_letter(letter)

    def guess_word(self, word: str) -> bool:
        """Guess the whole word. Pre and post: as for `make_guess`."""
        return not self.is_over and self._word.matches(word)

    def is_found(self) -> bool:
        """Pre: none. Post: nothing changes; true once every letter is known."""
        return not self._word.has_letters_remaining()
