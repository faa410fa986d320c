"""The moves and replies that Thread has besides those of every word game."""

from dataclasses import dataclass

from hangwords.core.playable import MAX_ENTRY
from hangwords.games.moves import Reply
from hangwords.games.word_moves import WordReply
from hangwords.language.characters import one_line, printable

NAME_LINK = "/link"  # It is followed by a space and the name.
GO_TO_WORD = "/word"  # It is followed by a space and the word's number.


@dataclass(frozen=True)
class LinkReply(Reply):
    """The answer to a name for the link. Its mark says whether the name was right."""

    name: str
    points: int = 0


@dataclass(frozen=True)
class WordChosen(Reply):
    number: int


@dataclass(frozen=True)
class HelpedMiss(WordReply):
    letter: str = ""  # The one that the miss has uncovered.


def text_after(command: str, move: str) -> str | None:
    """What follows the command in a move, or None if it is another kind of move."""
    first_word, _, rest = one_line(printable(move)).partition(" ")
    return rest[:MAX_ENTRY].strip() if first_word.lower() == command else None
