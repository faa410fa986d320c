"""What each kind of text looks like in each theme."""

from enum import Enum, auto
from typing import NamedTuple

from hangwords.core.mastermind import Peg


class Style(Enum):
    TEXT = auto()
    STRONG = auto()
    FAINT = auto()
    FRAME = auto()
    TITLE = auto()
    KEY = auto()
    GOOD = auto()
    BAD = auto()
    WOOD = auto()
    SELECTED = auto()


class Ink(NamedTuple):
    """A colour by its name among 8 and its number among 256; None is the terminal's own."""

    basic: str | None = None
    rich: int | None = None
    bold: bool = False
    reverse: bool = False


Theme = dict[Style | Peg, Ink]

_COLOR: Theme = {
    Style.TEXT: Ink("WHITE", 252),
    Style.STRONG: Ink("WHITE", 231, bold=True),
    Style.FAINT: Ink("CYAN", 103),
    Style.FRAME: Ink("CYAN", 38),
    Style.TITLE: Ink("YELLOW", 220, bold=True),
    Style.KEY: Ink("CYAN", 51, bold=True),
    Style.GOOD: Ink("GREEN", 83, bold=True),
    Style.BAD: Ink("RED", 203, bold=True),
    Style.WOOD: Ink("YELLOW", 173),
    Style.SELECTED: Ink("YELLOW", 220, reverse=True),
    Peg.RED: Ink("RED", 196, reverse=True),
    Peg.GREEN: Ink("GREEN", 40, reverse=True),
    Peg.BLUE: Ink("BLUE", 33, reverse=True),
    Peg.YELLOW: Ink("YELLOW", 226, reverse=True),
    Peg.PURPLE: Ink("MAGENTA", 135, reverse=True),
    Peg.ORANGE: Ink("YELLOW", 208, bold=True, reverse=True),
    Peg.CYAN: Ink("CYAN", 51, reverse=True),
    Peg.SILVER: Ink("WHITE", 250, reverse=True),
    Peg.TEAL: Ink("CYAN", 30, bold=True, reverse=True),
    Peg.MAGENTA: Ink("MAGENTA", 201, bold=True, reverse=True),
}


def _phosphor(basic: str | None, dark: int | None, plain: int | None, bright: int | None) -> Theme:
    """One colour in three strengths, as on an old monitor."""
    strong = Ink(basic, bright, bold=True)
    return {
        **dict.fromkeys((Style.TEXT, Style.WOOD), Ink(basic, plain)),
        **dict.fromkeys((Style.FAINT, Style.FRAME), Ink(basic, dark)),
        **dict.fromkeys((Style.STRONG, Style.TITLE, Style.KEY, Style.GOOD, Style.BAD), strong),
        **dict.fromkeys(Peg, strong),
        Style.SELECTED: Ink(basic, plain, reverse=True),
    }


PALETTES = {
    "color": _COLOR,
    "green": _phosphor("GREEN", 34, 40, 83),
    "amber": _phosphor("YELLOW", 172, 214, 221),
    "mono": _phosphor(None, None, None, None),
}
