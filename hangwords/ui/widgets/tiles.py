"""A word as tiles, in the largest size that fits."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hangwords.ui.canvas import Region, Span
from hangwords.ui.text import pad, width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import glyph


class Tile(NamedTuple):
    text: str
    style: Style = Style.STRONG
    is_turning: bool = False


class _Size(NamedTuple):
    inside: int  # Cells, or more if a letter is wider.
    height: int
    gap: int


_SIZES = (_Size(7, 8, 1), _Size(7, 8, 0), _Size(3, 3, 1), _Size(3, 3, 0), _Size(1, 3, 0))
_SIZES_WITHOUT_BOXES = (_Size(1, 1, 1), _Size(1, 1, 0))
_BORDERS = {Style.LIT: Style.GOOD, Style.STRONG: Style.FRAME}


def tiles_height(tiles: Sequence[Tile], region: Region) -> int:
    size, lines = _arranged(tiles, region)
    return size.height * len(lines)


def draw_tiles(region: Region, tiles: Sequence[Tile], from_the_right: bool) -> None:
    size, lines = _arranged(tiles, region)
    region = region.middle(height=size.height * len(lines))
    for number, line in enumerate(lines):
        drawn = [_drawn(tile, size) for tile in (line[::-1] if from_the_right else line)]
        for row, pieces in enumerate(zip(*drawn, strict=True), number * size.height):
            spans = [span for piece in pieces for span in (Span(" " * size.gap), *piece)]
            region.centre(row, *spans[1:])


def _arranged(tiles: Sequence[Tile], region: Region) -> tuple[_Size, list[list[Tile]]]:
    """Lines break between words, and inside one only as the last resort."""
    widest = max(width(tile.text) for tile in tiles)
    words = [list(run) for is_gap, run in groupby(tiles, lambda t: t.text == " ") if not is_gap]
    for size in (*_SIZES, *_SIZES_WITHOUT_BOXES):
        size = size._replace(inside=max(size.inside + (size.inside > 1) * (widest > 1), widest))
        per_line = (region.width + size.gap) // (size.inside + 2 * (size.height > 1) + size.gap)
        lines: list[list[Tile]] = []
        for word in words:
            if lines and len(lines[-1]) + 1 + len(word) <= per_line:
                lines[-1] += [Tile(" "), *word]
            else:
                lines.append(list(word))
        if max(map(len, lines)) <= per_line and len(lines) * size.height <= region.height:
            return size, lines
    return size, [list(tiles[n : n + per_line]) for n in range(0, len(tiles), per_line)]


def _drawn(tile: Tile, size: _Size) -> list[list[Span]]:
    """Its rows."""

    def centred(text: str) -> Span:
        return Span(pad(" " * ((size.inside - width(text)) // 2) + text, size.inside), tile.style)

    if size.height == 1:
        return [[centred(tile.text) if tile.text != " " else Span(" ")]]
    if tile.text == " ":
        return [[Span(" " * (size.inside // 2 + 1))]] * size.height
    border, edge = _BORDERS.get(tile.style, tile.style), "─" * size.inside
    if tile.is_turning:  # Seen edge on.
        rows = [" " * (size.inside + 2)] * size.height
        rows[size.height // 2] = f"={'=' * size.inside}="
        return [[Span(row, Style.TITLE)] for row in rows]
    face, bottom = [tile.text], edge
    if size.height > 3:
        face = glyph(tile.text) or ["", "", "", tile.text, "", ""]
        if not tile.text.isascii() and glyph(tile.text):  # The font has not every accent.
            bottom = f" {tile.text} ".center(size.inside + len(tile.text) - 1, "─")
        if tile.style is Style.LIT:
            tile = tile._replace(style=Style.GOOD)
    side = Span("│", border)
    inner = ([side, centred(row), side] for row in face)
    return [[Span(f"┌{edge}┐", border)], *inner, [Span(f"└{bottom}┘", border)]]
