"""A framed grid of cells, and the regions of it that screens draw into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from hangwords.core.letters import printable, tiles
from hangwords.core.mastermind import Peg
from hangwords.ui.text import width
from hangwords.ui.themes import Style


class Size(NamedTuple):
    height: int
    width: int


STANDARD = Size(24, 80)


class Span(NamedTuple):
    text: str
    style: Style | Peg = Style.TEXT


class Canvas:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.cursor = (size.height - 1, 0)
        self._cells: list[list[Span]] = [[]] * size.height  # The right half of a wide one is "".
        for row in range(size.height):
            self.clear(row)
        self.rule(0, "┌┐")
        self.rule(size.height - 1, "└┘")

    @property
    def whole(self) -> "Region":
        """All between the sides of the frame."""
        return Region(self, 0, 1, self.size.height, self.size.width - 2)

    def clear(self, row: int) -> None:
        side = Span("│", Style.FRAME)
        self._cells[row] = [side, *[Span(" ")] * (self.size.width - 2), side]

    def rule(self, row: int, ends: str = "├┤") -> None:
        """A line across the frame, joined to any divider that comes down to it."""
        line = ("┴" if cell.text == "│" else "─" for cell in self._cells[row - 1][1:-1])
        self._cells[row] = [Span(char, Style.FRAME) for char in (ends[0], *line, ends[1])]

    def put(self, row: int, column: int, cells: list[Span]) -> None:
        self._cells[row][column : column + len(cells)] = cells

    def runs(self, row: int) -> Iterator[tuple[int, Span]]:
        """Each stretch of one style, with its column."""
        column = 0
        for style, run in groupby(self._cells[row], lambda cell: cell.style):
            texts = [cell.text for cell in run]
            yield column, Span("".join(texts), style)
            column += len(texts)

    def same_row(self, other: "Canvas", row: int) -> bool:
        return self._cells[row] == other._cells[row]

    def __str__(self) -> str:
        return "\n".join("".join(cell.text for cell in row) for row in self._cells)


@dataclass(frozen=True)
class Region:
    """A rectangle of a canvas. Places count from its corner, and nothing spills out of it."""

    canvas: Canvas
    top: int
    left: int
    height: int
    width: int

    def rows(self, start: int, stop: int | None = None) -> "Region":
        """A part of it, as in a slice: negative numbers count from the end."""
        part = range(self.top, self.top + self.height)[start:stop]
        return replace(self, top=part.start, height=len(part))

    def columns(self, start: int, stop: int | None = None) -> "Region":
        part = range(self.left, self.left + self.width)[start:stop]
        return replace(self, left=part.start, width=len(part))

    def within_margins(self) -> "Region":
        return self.columns(2, -2)

    def divided(self, column: int) -> tuple["Region", "Region"]:
        """The two sides of a line that comes down from the rule above."""
        self.canvas.put(self.top - 1, self.left + column, [Span("┬", Style.FRAME)])
        for row in range(self.height):
            self.write(row, column, Span("│", Style.FRAME))
        return self.columns(0, column), self.columns(column + 1)

    def write(self, row: int, column: int, *spans: Span | str) -> int:
        """Returns the column after the text."""
        cells = [cell for span in spans for cell in _cells(span)]
        room = max(0, self.width - column)
        if len(cells) > room:
            cells = cells[:room] if cells[room].text else [*cells[: room - 1], Span(" ")][:room]
        if 0 <= row < self.height:
            self.canvas.put(self.top + row, self.left + column, cells)
        return column + len(cells)

    def right(self, row: int, *spans: Span | str) -> None:
        self.write(row, max(0, self.width - span_width(spans)), *spans)

    def centre(self, row: int, *spans: Span | str) -> None:
        self.write(row, max(0, (self.width - span_width(spans)) // 2), *spans)


def span_width(spans: Iterable[Span | str]) -> int:
    return sum(width(span if isinstance(span, str) else span.text) for span in spans)


def _cells(span: Span | str) -> list[Span]:
    text, style = Span(span) if isinstance(span, str) else span
    return [
        Span(cell, style)
        for tile in tiles(printable(text))
        for cell in [tile, *[""] * width(tile)][: width(tile)]
    ]
