"""What a report is made of, and its layout as lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hangwords.core.letters import printable
from hangwords.ui.canvas import Span
from hangwords.ui.text import labelled, pad, shorten, width, wrap
from hangwords.ui.themes import Style


@dataclass(frozen=True)
class Heading:
    text: str
    style: Style = Style.TITLE


@dataclass(frozen=True)
class Table:
    """A column that holds numbers is aligned to the right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | int]]

    def aligned(self) -> list[tuple[str, str]]:
        """The header and each row, as its last cell and all before that."""
        cells = [self.header, *([_text(cell) for cell in row] for row in self.rows)]
        columns = []
        for place, column in enumerate(zip(*cells, strict=True)):
            size = max(map(width, column))
            is_number = any(isinstance(row[place], int) for row in self.rows)
            columns.append([cell.rjust(size) if is_number else pad(cell, size) for cell in column])
        return [
            ("".join(f"{cell}  " for cell in before), last.rstrip())
            for *before, last in zip(*columns, strict=True)
        ]


Block = str | Heading | Table
Document = Sequence[Block]


def as_lines(document: Document) -> Iterator[str]:
    for block in document:
        if isinstance(block, Table):
            yield from ((before + last).rstrip() for before, last in block.aligned())
        else:
            yield block.text if isinstance(block, Heading) else block


def fitted(document: Document, cells: int) -> Iterator[Span]:
    """Lines no wider than `cells`. A table's row wraps within its last column, if there is room."""
    for block in document:
        if isinstance(block, Table):
            for number, (before, last) in enumerate(block.aligned()):
                roomy = width(before) < cells / 2
                lines = (
                    labelled(before, last, cells)
                    if roomy
                    else [shorten((before + last).rstrip(), cells)]
                )
                yield from (Span(line, Style.TEXT if number else Style.TITLE) for line in lines)
        elif isinstance(block, Heading):
            yield from (Span(line, block.style) for line in wrap(block.text, cells))
        else:
            yield from map(Span, wrap(block, cells))


def _text(cell: str | int) -> str:
    return f"{cell:,}" if isinstance(cell, int) else printable(cell)
