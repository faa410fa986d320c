"""A table with a column for each pupil or week, which is too wide to be shown all at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.ui.drawing.canvas import STANDARD, Span, span_width
from hangwords.ui.drawing.document import Block, Line, row_lines, table_width
from hangwords.ui.drawing.text import width, wrap
from hangwords.ui.drawing.themes import Style

_WIDEST_HEADING = 16  # Cells. A wider one is wrapped.
_SHARE_FOR_LABELS = 3  # The rows' labels get at most a third of the width.


class Part(NamedTuple):
    """Some neighbouring columns, with the labels of the rows on their left."""

    columns: range
    heading: list[Line]
    rows: list[Line]


@dataclass(frozen=True)
class Grid:
    corner: str  # The heading above the labels.
    headings: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Line]]]  # A label, and a cell for each heading.

    def parts(self, cells: int) -> list[Part]:
        """The whole grid, in as few parts as fit in `cells`."""
        widest_label = max(width(label) for label in [self.corner, *(row[0] for row in self.rows)])
        label_width = min(widest_label, cells // _SHARE_FOR_LABELS)
        widths = [self._width_of(column) for column in range(len(self.headings))]
        parts = []
        start = 0
        while start < len(widths):
            stop = start + 1
            while stop < len(widths):
                if table_width([label_width, *widths[start : stop + 1]]) > cells:
                    break
                stop += 1
            parts.append(self._part(range(start, stop), [label_width, *widths[start:stop]]))
            start = stop
        return parts

    def as_document(self) -> list[Block]:
        """The parts one below another, for output that cannot scroll sideways."""
        document: list[Block] = []
        for part in self.parts(STANDARD.width):
            document += ["", *part.heading, *part.rows]
        return document[1:]

    def _width_of(self, column: int) -> int:
        heading_lines = wrap(self.headings[column], _WIDEST_HEADING)
        cell_widths = [span_width(cells[column]) for _label, cells in self.rows]
        return max(*map(width, heading_lines), *cell_widths, 1)

    def _part(self, columns: range, widths: list[int]) -> Part:
        def lines_of(row: list[Line]) -> list[Line]:
            return list(row_lines(row, widths, right_aligned=[False] * len(row), wraps=True))

        texts = [self.corner, *(self.headings[column] for column in columns)]
        heading = lines_of([[Span(text, Style.TITLE)] for text in texts])
        rows = []
        for label, cells in self.rows:
            rows += lines_of([[Span(label)], *(cells[column] for column in columns)])
        return Part(columns, heading, rows)
