"""What a screen is told of."""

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
    REPAINT = auto()  # Ctrl-L, or a resize.
    UNKNOWN = auto()


Event = Key | str  # A string is one character.
