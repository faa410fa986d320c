"""The replies to a move in a word game."""

from dataclasses import dataclass
from enum import Enum, auto

from hangwords.core.slips import Slip
from hangwords.games.moves import Reply

Tiles = tuple[str | None, ...]  # A word as the player sees it. A hidden letter is None.


class Answer(Enum):
    """Everything that a word game can say to a move that is no slip."""

    LETTER_FOUND = auto()
    LETTER_MISSED = auto()
    WORD_FOUND = auto()
    ALTERNATIVE_FOUND = auto()  # Another accepted answer, as "la niña" for "el niño / la niña".
    WORD_MISSED = auto()
    ALREADY_TRIED = auto()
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
    CLAIMED = auto()  # The learner has said "I was right".
    NOTHING_TO_CLAIM = auto()
    MAY_SOUND_THE_SAME = auto()  # Another word of the list, in place of one that was heard.
    WORD_SHOWN = auto()  # A word to spell, for the learner to look at.


@dataclass(frozen=True)
class WordReply(Reply):
    answer: Answer | Slip
    text: str = ""  # The guess as it is shown, or the clue.
    level_passed: int | None = None  # The level that this move finished, if another follows it.
    tiles_before: Tiles = ()
    tiles: Tiles = ()
