"""Classic hangman."""

from collections.abc import Sequence

from hangwords.core.level import DEFAULT_CHANCES, ENDLESS, Level
from hangwords.core.secret_word import SecretWord
from hangwords.errors import HangwordsError
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles


class Hangman:
    """One word in lower case, played until it is found or the chances, if limited, run out."""

    def __init__(
        self,
        word: str,
        chances: int | None = None,
        *,
        language: str | None = None,
        strict: bool = False,
        alternatives: Sequence[str] = (),
        alphabet: Alphabet | None = None,
    ) -> None:
        """Start a game. `chances` is the number of misses that ends it, or None for no limit.

        The other arguments are those of `SecretWord`.

        Pre: `word` has at least one letter, and `chances` is None or at least 1.
        Post: nothing has been guessed.
        """
        if chances is not None and chances < 1:
            raise HangwordsError("Chances must be at least 1, or None for no limit.")
        self._word = SecretWord(
            word, language=language, strict=strict, alternatives=alternatives, alphabet=alphabet
        )
        self._level = Level(1, self._word, chances or ENDLESS)
        self._lower_case = self._word.alphabet.lower(word)
        self._most_points = chances or DEFAULT_CHANCES

    @property
    def level(self) -> Level:
        """The game's only level, which counts its chances."""
        return self._level

    @property
    def secret_word(self) -> str:
        """The secret, in lower case."""
        return self._lower_case

    @property
    def disguised_word(self) -> str:
        """The word with a `?` for each unknown letter."""
        pairs = zip(tiles(self._lower_case), self._word.shown, strict=True)
        return "".join(tile if shown else "?" for tile, shown in pairs)

    @property
    def guess_count(self) -> int:
        """How many guesses were made, right or wrong. Repeats and slips do not count."""
        return self._word.guesses

    @property
    def incorrect_count(self) -> int:
        """How many different guesses were wrong."""
        return self._word.misses

    @property
    def is_over(self) -> bool:
        """Whether the word is found, or the last chance is used."""
        return self._level.is_over

    @property
    def points(self) -> int:
        """The chances left once the word is found. A game with no limit counts down from 7."""
        return max(0, self._most_points - self.incorrect_count) if self.is_found() else 0

    def make_guess(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none.
        Post: a new letter is counted, and is shown if it is right. A game that is over ignores
        the guess and returns False.
        """
        return self._level.check_guess(letter)

    def guess_word(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right.

        Pre: none.
        Post: a new guess is counted, and a right one shows the word. A game that is over ignores
        the guess and returns False.
        """
        return self._level.check_word(word)

    def is_found(self) -> bool:
        """Return whether every letter is known.

        Pre: none.
        Post: nothing has changed.
        """
        return self._level.is_word_guessed()
