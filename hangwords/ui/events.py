"""What a screen is told of."""

from dataclasses import dataclass
from enum import Enum, auto


class Key(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    HOME = auto()
    END = auto()
    ENTER = auto()
    ESCAPE = auto()
    TAB = auto()
    BACKSPACE = auto()
    DELETE = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()
    REPAINT = auto()  # Ctrl-L, or a resize.
    UNKNOWN = auto()


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class Pick:
    """A click on one of several things that have no key of their own."""

    index: int


@dataclass(frozen=True)
class Click:
    """No screen sees this, but rather the event of the span that was clicked."""

    row: int
    column: int


Event = Key | str | Paste | Pick  # A string is one character.
