"""Slips of the hand: guesses that cost nothing, as the board already shows that they cannot win."""

import unicodedata
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter, script, tiles
from hangwords.language.earlier_rules import FirstAlphabet, SecondAlphabet

# Japanese mixes these with Chinese characters in one word, so they all count as one script.
_JAPANESE_SCRIPTS = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")


class Slip(Enum):
    NOT_A_LETTER = auto()
    NOT_A_NUMBER = auto()  # Only a lesson asks for numbers.
    OTHER_SCRIPT = auto()
    TWO_LETTERS = auto()  # Dutch "ij" is one letter to its writers, but it fills two tiles.
    WRONG_LENGTH = auto()
    OTHER_LETTERS = auto()  # It lacks a letter where the board shows it, or has it elsewhere too.
    MISSED_LETTER = auto()  # It has a letter that is known not to be in the word.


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


def find_clash(
    wrong_word: str, shown: Sequence[str | None], tried: Mapping[str, bool], alphabet: Alphabet
) -> Slip | None:
    """How a word contradicts the board, if it does. `shown` has None for a hidden tile.

    It is not told the secret, so a free guess cannot give anything away.
    """
    if isinstance(alphabet, SecondAlphabet):
        return None
    typed = [tile for tile in tiles(alphabet.lower(wrong_word)) if alphabet.spelling(tile)]
    places = [tile for tile in shown if tile is None or alphabet.spelling(tile)]
    if len(typed) != len(places):
        return Slip.WRONG_LENGTH
    slip = None
    for letter, place in zip(typed, places, strict=True):
        if place is None:
            outcomes = [tried[key] for key in alphabet.keys(letter) if key in tried]
            if any(outcomes):
                return Slip.OTHER_LETTERS
            if outcomes:
                slip = Slip.MISSED_LETTER
        elif alphabet.spelling(letter) != alphabet.spelling(alphabet.lower(place)):
            return Slip.OTHER_LETTERS
    return slip


def are_one_slip_apart(text: str, other: str) -> bool:
    """Whether one letter is wrong or missing, or two neighbours have changed places."""
    shorter, longer = sorted([text, other], key=len)
    for place in range(len(longer)):
        before, letter, after = longer[:place], longer[place], longer[place + 1 :]
        dropped = before + after
        replaced = before + shorter[place : place + 1] + after
        swapped = before + after[:1] + letter + after[1:]
        if shorter in (dropped, replaced, swapped):
            return True
    return False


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
