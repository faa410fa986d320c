"""A word that is revealed letter by letter. Every word game is built on it."""

import unicodedata
from collections.abc import Sequence

from hangwords.core.slips import Slip, find_clash, find_slip
from hangwords.errors import HangwordsError
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles
from hangwords.language.codes import language_code


class SecretWord:
    """A secret word or phrase, and the guesses made at it."""

    def __init__(
        self,
        word: str,
        *,
        language: str | None = None,
        strict: bool = False,
        alternatives: Sequence[str] = (),
        alphabet: Alphabet | None = None,
    ) -> None:
        """Hide a word. With `strict`, an accented letter must be guessed with its accent.

        Each of the `alternatives` is also right as a guess at the whole word. A stored game passes
        the `alphabet` that it was begun with, in place of `language` and `strict`.

        Pre: `word` has at least one letter.
        Post: its letters are hidden, and its spaces, digits and punctuation are shown.
        """
        self._alphabet = alphabet or Alphabet(language_code(language or ""), strict)
        self._text = unicodedata.normalize("NFC", word)
        self._answers = (self._text, *alternatives)
        self._tiles = tiles(self._text)
        self._keys_of_tiles = [self._alphabet.keys(tile) for tile in self._tiles]
        if not any(self._keys_of_tiles):
            raise HangwordsError(f"A secret word needs a letter, and {word!r} has none.")
        self._tried: dict[str, bool] = {}  # For each key guessed, whether the word has it.
        self._wrong_words: list[str] = []
        self._guessed_whole = False

    @property
    def actual_word(self) -> str:
        """The secret, in upper case."""
        return self._alphabet.upper(self._text)

    @property
    def alphabet(self) -> Alphabet:
        """The spelling rules that decide whether a guess is right."""
        return self._alphabet

    @property
    def shown(self) -> tuple[str | None, ...]:
        """Each tile as the player sees it, with None for a tile that is still hidden."""
        if self._guessed_whole:
            return tuple(self._tiles)
        tried_keys = set(self._tried)
        shown: list[str | None] = []
        for tile, keys in zip(self._tiles, self._keys_of_tiles, strict=True):
            is_hidden = keys != "" and tried_keys.isdisjoint(keys)
            shown.append(None if is_hidden else tile)
        return tuple(shown)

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
        wrong_letters = [key for key, is_in_word in self._tried.items() if not is_in_word]
        return len(wrong_letters) + len(self._wrong_words)

    @property
    def guesses(self) -> int:
        """How many different guesses were made, right and wrong."""
        count = len(self._tried) + len(self._wrong_words)
        if self._guessed_whole:
            count += 1
        return count

    def contains_letter(self, letter: str) -> bool:
        """Guess a letter, and return whether the word has it.

        Pre: none.
        Post: the letter is shown wherever the word has it. Text that is not one letter
        changes nothing.
        """
        key = self._alphabet.key(letter)
        if key is None:
            return False
        is_in_word = any(key in keys for keys in self._keys_of_tiles)
        self._tried[key] = is_in_word
        return is_in_word

    def matches(self, word: str) -> bool:
        """Guess the whole word, and return whether it is right. Punctuation does not matter.

        Pre: none.
        Post: after a right guess, every letter is shown. A new wrong guess counts as a miss,
        unless it has no letters.
        """
        if self._is_an_answer(word):
            self.reveal()
            return True
        self.rule_out(word)
        return False

    def reveal(self) -> None:
        """Show every letter, as a right guess at the whole word does."""
        self._guessed_whole = True

    def rule_out(self, word: str) -> None:
        """Count a whole word as a wrong guess, without comparing it with the secret."""
        earlier_spellings = [self._alphabet.spelling(wrong) for wrong in self._wrong_words]
        is_new = self._alphabet.spelling(word) not in earlier_spellings
        if is_new and self._alphabet.has_letter(word):
            self._wrong_words.append(word)

    def slip_in(self, guess: str, is_whole_word: bool) -> Slip | None:
        """The kind of slip that the guess is, if it is one that should cost nothing."""
        slip = find_slip(guess, is_whole_word, self._answers, self._alphabet)
        if slip is None and is_whole_word and not self._is_an_answer(guess):
            return find_clash(guess, self.shown, self._tried, self._alphabet)
        return slip

    def with_capitals_mended(self, guess: str) -> str:
        """The right answer, if the guess differs from it only in its capitals. Else the guess.

        An alphabet takes a capital in Armenian or Georgian for another letter. Stored games are
        replayed with it, so the guess is corrected instead.
        """
        if self._is_an_answer(guess):
            return guess
        alphabet = self._alphabet
        for answer in self._answers:
            matches_in_lower_case = alphabet.spells(alphabet.lower(guess), alphabet.lower(answer))
            is_as_shown = guess.strip() == alphabet.upper(answer)  # A capital µ is a Greek letter.
            if matches_in_lower_case or is_as_shown:
                return answer
        return guess

    def _is_an_answer(self, word: str) -> bool:
        return any(self._alphabet.spells(word, answer) for answer in self._answers)

    def has_letters_remaining(self) -> bool:
        """Return whether any letter is still hidden.

        Pre: none.
        Post: nothing has changed.
        """
        return None in self.shown

    def __str__(self) -> str:
        return " ".join(self._alphabet.upper(tile or "_") for tile in self.shown)
