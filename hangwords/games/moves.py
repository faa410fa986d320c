"""What a game answers to a move. A move itself is a short text, such as "e" or "RRGB"."""

from dataclasses import dataclass
from enum import Enum, auto

CLUE = "?"  # The move that asks for a clue, in the games that have clues.


class Mark(Enum):
    """How a guess went."""

    HIT = auto()
    MISS = auto()
    GRADED = auto()  # It was neither right nor wrong, and the reply says how close it came.


@dataclass(frozen=True, kw_only=True)
class Reply:
    """The answer to a move. Each game adds its own facts, and its board puts them into words."""

    move: str | None = None  # The move as it is recorded, or None if it changed nothing.
    mark: Mark | None = None  # None if the move was no guess, as when it asked for a clue.
    solved: bool = False  # Whether this move found a secret.


@dataclass(frozen=True)
class Refusal(Reply):
    """The move breaks a rule, so it is not played and costs nothing."""

    reason: str
