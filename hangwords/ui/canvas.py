"""A framed grid of cells, and the regions of it that screens draw into."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hangwords.core.letters import printable, tiles
from hangwords.core.mastermind import Peg
from hangwords.ui.direction import in_screen_order
from hangwords.ui.events import Click, Event
from hangwords.ui.text import width, wrap
from hangwords.ui.themes import Style


class Size(NamedTuple):
    height: int
    width: int

    def holds(self, other: "Size") -> bool:
        return self.height >= other.height and self.width >= other.width


COMPACT, STANDARD, LARGE = LAYOUTS = Size(18, 50), Size(24, 80), Size(36, 120)


class Span(NamedTuple):
    text: str
    style: Style | Peg = Style.TEXT
    event: Event | None = None  # What a click on it means.


class Canvas:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.cursor = (size.height - 1, 0)
        self.clipped: list[str] = []  # What did not fit, for the tests of layouts.
        # Each cell's span, and its own text: "" in the right half of a wide character.
        self._spans: list[list[Span]] = [[]] * size.height
        self._texts: list[list[str]] = [[]] * size.height
        for row in range(size.height):
            self.clear(row)
        self.rule(0, "┌┐")
        self.rule(size.height - 1, "└┘")

    @property
    def whole(self) -> "Region":
        """All between the sides of the frame."""
        return Region(self, 0, 1, self.size.height, self.size.width - 2)

    def clear(self, row: int) -> None:
        self._texts[row] = ["│", *" " * (self.size.width - 2), "│"]
        self._spans[row] = [Span("", Style.FRAME)] * self.size.width

    def rule(self, row: int, ends: str = "├┤") -> None:
        self.clear(row)
        self._texts[row] = [ends[0], *"─" * (self.size.width - 2), ends[1]]

    def put(self, row: int, column: int, cells: list[str], span: Span) -> None:
        texts, end = self._texts[row], column + len(cells)
        if cells and not texts[column]:  # Half of a wide character cannot stay.
            texts[column - 1] = " "
        if cells and not texts[end]:
            texts[end] = " "
        texts[column:end] = cells
        self._spans[row][column:end] = [span] * len(cells)

    def event_at(self, click: Click) -> Event | None:
        is_inside = 0 <= click.row < self.size.height and 0 <= click.column < self.size.width
        return self._spans[click.row][click.column].event if is_inside else None

    def runs(self, row: int) -> Iterator[tuple[int, Span]]:
        """Each stretch of one style, with its column."""
        column = 0
        for style, run in groupby(span.style for span in self._spans[row]):
            length = len(list(run))
            yield column, Span("".join(self._texts[row][column : column + length]), style)
            column += length

    def same_row(self, other: "Canvas", row: int) -> bool:
        return self._texts[row] == other._texts[row] and self._spans[row] == other._spans[row]

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self._texts)


class Region(NamedTuple):
    """A rectangle of a canvas. Places count from its corner, and nothing spills out of it."""

    canvas: Canvas
    top: int
    left: int
    height: int
    width: int

    @property
    def layout(self) -> Size:
        return self.canvas.size

    def rows(self, start: int, stop: int | None = None) -> "Region":
        """A part of it, as in a slice: negative numbers count from the end."""
        part = range(self.top, self.top + self.height)[start:stop]
        return self._replace(top=part.start, height=len(part))

    def columns(self, start: int, stop: int | None = None) -> "Region":
        part = range(self.left, self.left + self.width)[start:stop]
        return self._replace(left=part.start, width=len(part))

    def middle(self, height: int | None = None, width: int | None = None) -> "Region":
        """The part of that size in its middle, or as much as there is."""
        height, width = (
            min(height or self.height, self.height),
            min(width or self.width, self.width),
        )
        top, left = (self.height - height) // 2, (self.width - width) // 2
        return self.rows(top, top + height).columns(left, left + width)

    def within_margins(self) -> "Region":
        margin = {COMPACT: 1, STANDARD: 2, LARGE: 6}[self.layout]
        return self.columns(margin, -margin)

    def write(self, row: int, column: int, *spans: Span | str) -> int:
        """Returns the column after the text."""
        for each in spans:
            span = Span(each) if isinstance(each, str) else each
            cells = _cells(in_screen_order(printable(span.text)))
            room = max(0, self.width - column) if 0 <= row < self.height else 0
            if len(cells) > room:
                self.canvas.clipped.append(span.text)
                cells = cells[:room] if cells[room] else [*cells[: room - 1], " "][:room]
            if cells:
                self.canvas.put(self.top + row, self.left + column, cells, span)
            column += len(cells)
        return column

    def right(self, row: int, *spans: Span | str) -> None:
        self.write(row, max(0, self.width - span_width(spans)), *spans)

    def centre(self, row: int, *spans: Span | str) -> None:
        self.write(row, max(0, (self.width - span_width(spans)) // 2), *spans)

    def paragraph(self, row: int, span: Span) -> int:
        """Centred on as many rows as it takes. Returns the row after it."""
        lines = wrap(span.text, self.width)
        for offset, line in enumerate(lines):
            self.centre(row + offset, span._replace(text=line))
        return row + len(lines)


def span_width(spans: Iterable[Span | str]) -> int:
    return sum(width(span if isinstance(span, str) else span.text) for span in spans)


def flowed(groups: Iterable[Sequence[Span]], cells: int, gap: int = 3) -> list[list[Span]]:
    """Lines of groups side by side. No group is broken."""
    lines: list[list[Span]] = []
    for group in groups:
        if lines and span_width([*lines[-1], *group]) + gap <= cells:
            lines[-1] += [Span(" " * gap), *group]
        else:
            lines.append(list(group))
    return lines


def _cells(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    return [cell for tile in tiles(text) for cell in [tile, *[""] * width(tile)][: width(tile)]]
