"""A word that is revealed letter by letter. Both word games run on it."""

import unicodedata

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import FIRST_RULES, Alphabet, tiles


class SecretWord:
    """A secret word or phrase, and the guesses made at it."""

    def __init__(self, word: str, *, language: str | None = None, strict: bool = False) -> None:
        """Pre: `word` has a letter. Post: its letters are hidden and the rest is shown."""
        self._hide(word, Alphabet(language, strict, FIRST_RULES))

    @classmethod
    def _under(cls, alphabet: Alphabet, word: str) -> "SecretWord":
        """For our own games. The public class keeps the first rules of spelling."""
        secret = cls.__new__(cls)
        secret._hide(word, alphabet)
        return secret

    def _hide(self, word: str, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._text = unicodedata.normalize("NFC", word)
        self._tiles = tiles(self._text)
        if not any(map(alphabet.keys, self._tiles)):
            raise HangwordsError(f"A secret word needs a letter, and {word!r} has none.")
        self._keys = [self._alphabet.keys(tile) for tile in self._tiles]
        self._tried: dict[str, bool] = {}
        self._wrong_words: list[str] = []
        self._said_whole = False

    @property
    def actual_word(self) -> str:
        """The secret, in upper case."""
        return self._alphabet.upper(self._text)

    @property
    def alphabet(self) -> Alphabet:
        """The spelling rules that guesses are held to."""
        return self._alphabet

    @property
    def shown(self) -> tuple[str | None, ...]:
        """Each tile as the player sees it: None while it is hidden."""
        return tuple(
            tile if self._said_whole or not keys or self._tried.keys() & keys else None
            for tile, keys in zip(self._tiles, self._keys, strict=True)
        )

    @property
    def tried(self) -> dict[str, bool]:
        """The letters guessed, in order, and whether each is in the word."""
        return dict(self._tried)

    @property
    def wrong_words(self) -> tuple[str, ...]:
        """The whole-word guesses that were wrong."""
        return tuple(self._wrong_words)

    @property
    def misses(self) -> int:
        """How many different guesses were wrong."""
        return list(self._tried.values()).count(False) + len(self._wrong_words)

    @property
    def guesses(self) -> int:
        """How many different guesses were made, right and wrong."""
        return len(self._tried) + len(self._wrong_words) + self._said_whole

    def contains_letter(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none. Post: the letter shows in all its places; a non-letter changes nothing.
        """
        key = self._alphabet.key(letter)
        if key is None:
            return False
        return self._tried.setdefault(key, any(key in keys for keys in self._keys))

    def matches(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right. Punctuation does not matter.

        Pre: none. Post: if right, every letter shows; text without letters changes nothing.
        """
        spelling = self._alphabet.spelling
        if self._alphabet.spells(word, self._text):
            self._said_whole = True
            return True
        is_new = spelling(word) not in map(spelling, self._wrong_words)
        if is_new and any(map(self._alphabet.keys, word)):
            self._wrong_words.append(word)
        return False

    def has_letters_remaining(self) -> bool:
        """Pre: none. Post: nothing changes; false once every letter is found."""
        return None in self.shown

    def __str__(self) -> str:
        return " ".join(self._alphabet.upper(tile or "_") for tile in self.shown)
