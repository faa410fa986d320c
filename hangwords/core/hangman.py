"""Classic hangman."""

from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.errors import HangwordsError
from hangwords.language.alphabet import Alphabet


def points_for(word: SecretWord, chances: int | None) -> int:
    """A word scores the chances that are left when it is found, and nothing until then.

    A game with no limit on misses is scored as if it had the default number of chances.
    """
    if word.has_letters_remaining():
        return 0
    chances_left = (chances or DEFAULT_CHANCES) - word.misses
    return max(0, chances_left)


class Hangman:
    """One word in lower case, played until it is found or the chances, if limited, run out."""

    def __init__(
        self,
        word: str,
        chances: int | None = None,
        *,
        language: str | None = None,
        strict: bool = False,
    ) -> None:
        """Start a game. `chances` is the number of misses that ends it, or None for no limit.

        Pre: `word` has at least one letter, and `chances` is None or at least 1.
        Post: nothing has been guessed.
        """
        if chances is not None and chances < 1:
            raise HangwordsError("Chances must be at least 1, or None for no limit.")
        self._secret_word = Alphabet(language).lower(word)
        self._word = SecretWord(self._secret_word, language=language, strict=strict)
        self._chances = chances

    @property
    def secret_word(self) -> str:
        """The secret, in lower case."""
        return self._secret_word

    @property
    def disguised_word(self) -> str:
        """The word with a `?` for each unknown letter."""
        return "".join(tile or "?" for tile in self._word.shown)

    @property
    def guess_count(self) -> int:
        """How many guesses were made, right or wrong. Repeats and non-letters do not count."""
        return self._word.guesses

    @property
    def incorrect_count(self) -> int:
        """How many different guesses were wrong."""
        return self._word.misses

    @property
    def is_over(self) -> bool:
        """Whether the word is found, or the last chance is used."""
        if self.is_found():
            return True
        return self._chances is not None and self.incorrect_count == self._chances

    @property
    def points(self) -> int:
        """The chances left once the word is found. A game with no limit counts down from 7."""
        return points_for(self._word, self._chances)

    def make_guess(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none.
        Post: a new letter is counted, and is shown if it is right. A game that is over ignores
        the guess and returns False.
        """
        if self.is_over:
            return False
        return self._word.contains_letter(letter)

    def guess_word(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right.

        Pre: none.
        Post: a new guess is counted, and a right one shows the word. A game that is over ignores
        the guess and returns False.
        """
        if self.is_over:
            return False
        return self._word.matches(word)

    def is_found(self) -> bool:
        """Return whether every letter is known.

        Pre: none.
        Post: nothing has changed.
        """
        return not self._word.has_letters_remaining()
