"""The replies to a move in a word game, and the slips of the hand that cost nothing."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from hangwords.games.moves import Reply
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter, script, tiles

Tiles = tuple[str | None, ...]  # A word as the player sees it. A hidden letter is None.

# Japanese mixes these with Chinese characters in one word, so they all count as one script.
_JAPANESE_SCRIPTS = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")


class Answer(Enum):
    """Everything that a word game can say to a move."""

    LETTER_FOUND = auto()
    LETTER_MISSED = auto()
    WORD_FOUND = auto()
    ALTERNATIVE_FOUND = auto()  # Another accepted answer, as "la niña" for "el niño / la niña".
    WORD_MISSED = auto()
    ALREADY_TRIED = auto()
    NOT_A_LETTER = auto()
    WRONG_LENGTH = auto()
    OTHER_SCRIPT = auto()
    TWO_LETTERS = auto()  # Dutch "ij" is one letter to its writers, but it fills two tiles.
    CLUE = auto()
    NO_CLUE = auto()
    CLUES_TURNED_OFF = auto()
    CLUE_TOO_DEAR = auto()
    # In the next four, the reply's text is the right word.
    MISSPELT = auto()
    ARTICLE_MISSING = auto()
    SKIPPED = auto()
    NOT_COPIED = auto()  # A skipped word is shown to be typed, and this was something else.
    LETTERS_SHOWN = auto()
    NOT_A_NUMBER = auto()
    CLAIMED = auto()  # The learner has said "I was right".
    NOTHING_TO_CLAIM = auto()


@dataclass(frozen=True)
class WordReply(Reply):
    answer: Answer
    text: str = ""  # The guess as it is shown, or the clue.
    level_passed: int | None = None  # The level that this move finished, if another follows it.
    tiles_before: Tiles = ()
    tiles: Tiles = ()


def slip_in(guess: str, answers: Sequence[str], alphabet: Alphabet) -> Answer | None:
    """The kind of slip, if the board already shows that the guess cannot be one of the answers."""
    if any(alphabet.spells(guess, answer) for answer in answers):
        return None
    if alphabet.language == "nl" and guess.lower() == "ij":
        return Answer.TWO_LETTERS
    if _scripts_in(guess).isdisjoint(_scripts_in("".join(answers))):
        return Answer.OTHER_SCRIPT
    is_whole_word = len(tiles(guess)) > 1
    if is_whole_word and not any(_have_same_length(guess, answer, alphabet) for answer in answers):
        return Answer.WRONG_LENGTH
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
