"""Slips of the hand: guesses that cost nothing, as the board already shows that they cannot win."""

import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter, script, tiles
from hangwords.language.first_rules import FirstAlphabet

# Japanese mixes these with Chinese characters in one word, so they all count as one script.
_JAPANESE_SCRIPTS = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")


class Slip(Enum):
    NOT_A_LETTER = auto()
    NOT_A_NUMBER = auto()  # Only a lesson asks for numbers.
    OTHER_SCRIPT = auto()
    TWO_LETTERS = auto()  # Dutch "ij" is one letter to its writers, but it fills two tiles.
    WRONG_LENGTH = auto()


def find_slip(
    guess: str, is_whole_word: bool, answers: Sequence[str], alphabet: Alphabet
) -> Slip | None:
    """The kind of slip that the guess is, or None if it is a real guess at one of the answers."""
    if not alphabet.has_letter(guess):
        return Slip.NOT_A_LETTER
    # In the oldest stored games, any other slip was a miss.
    if isinstance(alphabet, FirstAlphabet):
        return None
    if any(alphabet.spells(guess, answer) for answer in answers):
        return None
    if alphabet.language == "nl" and guess.lower() == "ij":
        return Slip.TWO_LETTERS
    if _scripts_in(guess).isdisjoint(_scripts_in("".join(answers))):
        return Slip.OTHER_SCRIPT
    if is_whole_word and not any(_have_same_length(guess, answer, alphabet) for answer in answers):
        return Slip.WRONG_LENGTH
    return None


def _scripts_in(text: str) -> set[str]:
    names = set()
    for char in unicodedata.normalize("NFKC", text):
        if is_letter(char):
            name = script(char)
            names.add("CJK" if name in _JAPANESE_SCRIPTS else name)
    return names


def _have_same_length(guess: str, answer: str, alphabet: Alphabet) -> bool:
    """Whether they are equally long, as written (Straße has 6) or as compared (strasse has 7)."""
    if _count_letters_and_digits(guess) == _count_letters_and_digits(answer):
        return True
    return len(tiles(alphabet.spelling(guess))) == len(tiles(alphabet.spelling(answer)))


def _count_letters_and_digits(text: str) -> int:
    return len([tile for tile in tiles(text) if tile[0].isalnum()])
