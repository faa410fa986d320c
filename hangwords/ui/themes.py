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
    LIT = auto()
    BLACK_MARK = auto()
    WHITE_MARK = auto()


class Colour(NamedTuple):
    """By its name among 8, and its number among 256."""

    basic: str
    rich: int


class Ink(NamedTuple):
    """None is the terminal's own colour. A theme that has colours brings its own paper too."""

    colour: Colour | None = None
    paper: Colour | None = None
    bold: bool = False
    reverse: bool = False


Palette = dict[Style | Peg, Ink]

_BLACK, _WHITE, _WOOD = Colour("BLACK", 16), Colour("WHITE", 231), Colour("YELLOW", 137)
# Each style's colour on black paper, and on white.
_COLOURS: dict[Style | Peg, tuple[Colour, Colour]] = {
    Style.TEXT: (Colour("WHITE", 252), Colour("BLACK", 236)),
    Style.STRONG: (_WHITE, _BLACK),
    Style.FAINT: (Colour("CYAN", 103), Colour("BLUE", 60)),
    Style.FRAME: (Colour("CYAN", 38), Colour("BLUE", 25)),
    Style.TITLE: (Colour("YELLOW", 220), Colour("MAGENTA", 90)),
    Style.KEY: (Colour("CYAN", 51), Colour("BLUE", 26)),
    Style.GOOD: (Colour("GREEN", 83), Colour("GREEN", 28)),
    Style.BAD: (Colour("RED", 203), Colour("RED", 160)),
    Style.WOOD: (Colour("YELLOW", 173), Colour("RED", 94)),
    Style.SELECTED: (Colour("YELLOW", 220), Colour("BLUE", 25)),
    Style.LIT: (Colour("GREEN", 83), Colour("GREEN", 28)),
    Peg.RED: (Colour("RED", 196), Colour("RED", 160)),
    Peg.GREEN: (Colour("GREEN", 40), Colour("GREEN", 28)),
    Peg.BLUE: (Colour("BLUE", 33), Colour("BLUE", 26)),
    Peg.YELLOW: (Colour("YELLOW", 226), Colour("YELLOW", 136)),
    Peg.PURPLE: (Colour("MAGENTA", 135), Colour("MAGENTA", 55)),
    Peg.ORANGE: (Colour("YELLOW", 208), Colour("YELLOW", 166)),
    Peg.CYAN: (Colour("CYAN", 51), Colour("CYAN", 38)),
    Peg.SILVER: (Colour("WHITE", 250), Colour("BLACK", 243)),
    Peg.TEAL: (Colour("CYAN", 30), Colour("CYAN", 23)),
    Peg.MAGENTA: (Colour("MAGENTA", 201), Colour("MAGENTA", 163)),
}
_BOLD = {Style.STRONG, Style.TITLE, Style.KEY, Style.GOOD, Style.BAD, Style.LIT, *Peg}
_REVERSED = {Style.SELECTED, Style.LIT}


def _coloured(paper: Colour) -> Palette:
    inks = {
        style: Ink(pair[paper == _WHITE], paper, style in _BOLD, style in _REVERSED)
        for style, pair in _COLOURS.items()
    }
    # Mastermind's marks stand on wood, where black can be black.
    return inks | {Style.BLACK_MARK: Ink(_BLACK, _WOOD), Style.WHITE_MARK: Ink(_WHITE, _WOOD, True)}


def _phosphor(basic: str | None, dark: int = 0, plain: int = 0, bright: int = 0) -> Palette:
    """One colour in three strengths, as on an old monitor."""

    def ink(style: Style | Peg) -> Ink:
        rich = bright if style in _BOLD else dark if style in (Style.FAINT, Style.FRAME) else plain
        colour, paper = (Colour(basic, rich), _BLACK) if basic else (None, None)
        return Ink(colour, paper, style in _BOLD, style in _REVERSED)

    return {style: ink(style) for style in (*Style, *Peg)}


PALETTES = {
    "color": _coloured(_BLACK),
    "green": _phosphor("GREEN", 34, 40, 83),
    "amber": _phosphor("YELLOW", 172, 214, 221),
    "mono": _phosphor(None),
    "light": _coloured(_WHITE),
}
