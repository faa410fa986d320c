"""What each kind of text looks like in each theme."""

from enum import Enum, auto
from typing import NamedTuple

from hangwords.core.mastermind import Peg


class Style(Enum):
    """A kind of text. The theme decides its colour."""

    TEXT = auto()
    STRONG = auto()
    FAINT = auto()
    FRAME = auto()
    TITLE = auto()
    KEY = auto()  # The name of a key to press.
    GOOD = auto()
    BAD = auto()
    WOOD = auto()  # The gallows, and other wooden things in pictures.
    SELECTED = auto()
    LIT = auto()  # Highlighted, like the letters of a solved word.
    # The two marks with which Mastermind answers a guess.
    BLACK_MARK = auto()
    WHITE_MARK = auto()


class Colour(NamedTuple):
    basic: str  # Its name on a terminal with 8 colours.
    rich: int  # Its number on a terminal with 256.


class Ink(NamedTuple):
    """How a style looks. `paper` is the background, and None means the terminal's own colour.

    A theme that sets the colour of text always sets the paper too.
    """

    colour: Colour | None = None
    paper: Colour | None = None
    bold: bool = False
    reverse: bool = False


Palette = dict[Style | Peg, Ink]

_BLACK = Colour("BLACK", 16)
_WHITE = Colour("WHITE", 231)
_WOOD = Colour("YELLOW", 137)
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
_DIM = {Style.FAINT, Style.FRAME}
_ALL_STYLES: list[Style | Peg] = [*Style, *Peg]


def _ink(style: Style | Peg, colour: Colour | None, paper: Colour | None) -> Ink:
    return Ink(colour, paper, bold=style in _BOLD, reverse=style in _REVERSED)


def _coloured(paper: Colour) -> Palette:
    """Full colour, on black or on white paper."""
    palette: Palette = {}
    for style, (on_black, on_white) in _COLOURS.items():
        colour = on_white if paper == _WHITE else on_black
        palette[style] = _ink(style, colour, paper)
    # Mastermind's marks stand on wood, so that black and white both show on any paper.
    palette[Style.BLACK_MARK] = Ink(_BLACK, _WOOD)
    palette[Style.WHITE_MARK] = Ink(_WHITE, _WOOD, bold=True)
    return palette


def _phosphor(basic: str, dim: int, normal: int, bright: int) -> Palette:
    """One colour in three strengths on black, as on an old monitor."""
    palette: Palette = {}
    for style in _ALL_STYLES:
        if style in _BOLD:
            rich = bright
        elif style in _DIM:
            rich = dim
        else:
            rich = normal
        palette[style] = _ink(style, Colour(basic, rich), _BLACK)
    return palette


def _monochrome() -> Palette:
    """The terminal's own colours, with only bold and reverse to tell styles apart."""
    return {style: _ink(style, colour=None, paper=None) for style in _ALL_STYLES}


PALETTES = {
    "color": _coloured(paper=_BLACK),
    "green": _phosphor("GREEN", dim=34, normal=40, bright=83),
    "amber": _phosphor("YELLOW", dim=172, normal=214, bright=221),
    "mono": _monochrome(),
    "light": _coloured(paper=_WHITE),
}
