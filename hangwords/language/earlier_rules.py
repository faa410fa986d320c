"""The letter rules of earlier releases, as differences from today's `Alphabet`.

Only games that were stored or shared under them are still played with them.
"""

from functools import cache

from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import JAPANESE_MARKS, script

# A stored game has the number of the rules that it began with, and is replayed under those.
FIRST_RULES = 1
SECOND_RULES = 2
NEWEST_RULES = 3  # They also changed how Thread is played.


class SecondAlphabet(Alphabet):
    """Its letters match as today's do, but a word that does not fit the board is a miss.

    It has no methods, because `find_clash` only needs to tell it from today's alphabet.
    """


class FirstAlphabet(SecondAlphabet):
    """The spelling rules of the first release, which must never change.

    Each method's docstring says how its rule differs from today's.
    """

    def _separate_letters(self) -> str:
        """Only our own table counts, without CLDR's letters. Russian е does not reveal ё."""
        return self._basic_letters()

    def _accepted_forms(self, word: str) -> list[str]:
        """German ue is not accepted for ü."""
        return [word]

    def _standard_form(self, text: str) -> str:
        """Katakana differ from hiragana, and Persian letters from their Arabic twins."""
        return text

    def _find_keys(self, char: str) -> str:
        """The Japanese marks ー and 々 are shown from the start, like punctuation."""
        if char in JAPANESE_MARKS:
            return ""
        return super()._find_keys(char)

    def _fold(self, letter: str) -> str:
        """Every hiragana is a key of its own: か does not reveal が."""
        if script(letter) == "HIRAGANA":
            return letter
        return super()._fold(letter)


@cache  # Games share their alphabets, because an alphabet remembers the keys that it works out.
def alphabet_for(rules: int, language: str | None, strict: bool) -> Alphabet:
    """The alphabet of a game under these rules, such as FIRST_RULES."""
    if rules == FIRST_RULES:
        return FirstAlphabet(language, strict)
    if rules == SECOND_RULES:
        return SecondAlphabet(language, strict)
    return Alphabet(language, strict)
