"""Block letters, for the logo, the end of a game and the largest tiles."""

import unicodedata
from functools import cache
from pathlib import Path

from hangwords.ui.canvas import Region, Span
from hangwords.ui.text import width
from hangwords.ui.themes import Style

_LOOKALIKES = str.maketrans("АВЕКМНОРСТХІЈЅΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧÐ", "ABEKMHOPCTXIJSABГEZHIKMNOПPTYФXĐ")
_ACCENTS = {"\u0301": "▄▀", "\u0300": "▀▄", "\u0302": "▄▀▄", "\u0308": "▀  ▀", "\u0303": "▄▀▄▀"}
_ACCENTS |= {"\u030a": "▀▀", "\u0307": "▀▀", "\u030c": "▀▄▀", "\u0306": "▀▄▄▀", "\u0304": "▀▀▀▀"}


@cache
def _font() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("font.txt").read_text(encoding="utf-8").splitlines()
    font = {line[0]: line[2:].replace("#", "█").split("|") for line in lines}
    return {name: [row.ljust(len(rows[0])) for row in rows] for name, rows in font.items()}


def glyph(tile: str) -> list[str] | None:
    """Six rows, of which the first is for an accent. None if the font lacks the letter."""
    base, *marks = list(unicodedata.normalize("NFD", tile if tile == "ß" else tile.upper()))
    rows = _font().get(base.translate(_LOOKALIKES))
    accent = next((_ACCENTS[mark] for mark in marks if mark in _ACCENTS), "")
    if rows is None:
        return None
    size = max(len(rows[0]), len(accent))
    return [row.center(size) for row in (accent, *rows)]


def draw_banner(region: Region, text: str, style: Style) -> None:
    """In five rows. What the font cannot spell, or the region cannot hold, goes on a plaque."""
    glyphs = [[" "] * 6 if char == " " else glyph(char) or [] for char in text if char != "¡"]
    rows = [" ".join(pieces) for pieces in zip(*glyphs, strict=False)]
    if not (rows and text.isascii() and len(rows[0]) <= region.width and region.height >= 5):
        spaced = " ".join(text) if 2 * width(text) + 8 <= region.width else text
        inside = f"   {spaced}   "
        edge = "═" * width(inside)
        rows = ["", "", f"╔{edge}╗", f"║{inside}║", f"╚{edge}╝"][region.height < 5 :]
    for row, line in enumerate(rows[1:]):
        region.centre(row, Span(line, style))


def draw_logo(region: Region) -> None:
    draw_banner(region, "HANGWORDS", Style.TITLE)
