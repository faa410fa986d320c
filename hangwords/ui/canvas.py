"""A fixed 80x24 grid that clips what is drawn on it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hangwords.core.letters import printable, tiles
from hangwords.core.mastermind import Peg
from hangwords.ui.text import width
from hangwords.ui.themes import Style

WIDTH, HEIGHT = 80, 24
LEFT, RIGHT = 3, 77  # The first column for text, and the one after the last.


class Span(NamedTuple):
    text: str
    style: Style | Peg = Style.TEXT


class Canvas:
    """It starts as an empty frame, and text never spills over that."""

    def __init__(self) -> None:
        self._tiles: list[list[str]] = [[]] * HEIGHT  # The right half of a wide tile is "".
        self._styles: list[list[Style | Peg]] = [[]] * HEIGHT
        self.cursor = (HEIGHT - 1, 0)
        for row in range(HEIGHT):
            self.clear(row)
        self.rule(0, "┌┐")
        self.rule(HEIGHT - 1, "└┘")

    def clear(self, row: int) -> None:
        self._tiles[row] = ["│", *" " * (WIDTH - 2), "│"]
        self._styles[row] = [Style.FRAME] * WIDTH

    def rule(self, row: int, ends: str = "├┤") -> None:
        """A line across the frame, joined to any divider that comes down to it."""
        above = self._tiles[row - 1][1:-1] if row else " " * (WIDTH - 2)
        self.clear(row)
        self._tiles[row] = [ends[0], *("┴" if tile == "│" else "─" for tile in above), ends[1]]

    def divide(self, column: int, rows: range) -> None:
        """A line down from the rule above `rows`."""
        self.write(rows.start - 1, column, Span("┬", Style.FRAME))
        for row in rows:
            self.write(row, column, Span("│", Style.FRAME))

    def write(self, row: int, column: int, *spans: Span | str) -> int:
        """Returns the column after the text."""
        for span in spans:
            text, style = Span(span) if isinstance(span, str) else span
            cells = _cells(printable(text))
            room = max(0, WIDTH - 1 - column)
            if len(cells) > room:
                cells = cells[:room] if cells[room] else [*cells[: room - 1], " "][:room]
            self._tiles[row][column : column + len(cells)] = cells
            self._styles[row][column : column + len(cells)] = [style] * len(cells)
            column += len(cells)
        return column

    def write_right(self, row: int, *spans: Span | str, end: int = RIGHT) -> None:
        self.write(row, max(1, end - _width(spans)), *spans)

    def centre(self, row: int, *spans: Span | str, left: int = 0, right: int = WIDTH) -> None:
        self.write(row, max(1, (left + right - _width(spans)) // 2), *spans)

    def runs(self, row: int) -> Iterator[tuple[int, Span]]:
        """Each stretch of one style, with its column."""
        column = 0
        for style, run in groupby(self._styles[row]):
            length = len(list(run))
            yield column, Span("".join(self._tiles[row][column : column + length]), style)
            column += length

    def same_row(self, other: "Canvas", row: int) -> bool:
        return self._tiles[row] == other._tiles[row] and self._styles[row] == other._styles[row]

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self._tiles)


def _cells(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    return [cell for tile in tiles(text) for cell in [tile, *[""] * width(tile)][: width(tile)]]


def _width(spans: Iterable[Span | str]) -> int:
    return sum(width(span if isinstance(span, str) else span.text) for span in spans)
