"""What a report is made of, and its layout as lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.core.letters import printable
from hangwords.core.wording import figure
from hangwords.ui.canvas import Span, span_width
from hangwords.ui.text import in_ascii, shorten, width, wrap
from hangwords.ui.themes import Style

Line = list[Span]


class Share(NamedTuple):
    """Shown as a percentage."""

    part: int
    whole: int


Cell = str | int | Share | Line


@dataclass(frozen=True)
class Heading:
    text: str
    style: Style = Style.TITLE


@dataclass(frozen=True)
class Table:
    """A column that holds numbers is aligned to the right."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def lines(self, cells: int | None = None, wraps: bool = True) -> Iterator[Line]:
        """Within `cells`, the widest columns give way, and their text wraps or is cut short.

        Where that would break words, the last columns move to a table of their own below.
        """
        header: list[Cell] = [[Span(name, Style.TITLE)] for name in self.header]
        rows = [list(map(_spans, row)) for row in (header, *self.rows)]
        widths = [max(map(span_width, column)) for column in zip(*rows, strict=True)]
        least = [
            max(map(_unbroken, column)) if cells and wraps else 2
            for column in zip(*rows, strict=True)
        ]
        if cells and len(least) > 2 and _total(least) > cells:
            kept = max(n for n in range(2, len(least)) if n == 2 or _total(least[:n]) <= cells)
            yield from self._part(range(kept)).lines(cells)
            yield []
            yield from self._part([0, *range(kept, len(least))]).lines(cells)
            return
        while cells and _total(widths) > cells:
            widths[max(range(len(widths)), key=lambda n: (widths[n] > least[n], widths[n], n))] -= 1
        numeric = [
            any(isinstance(row[n], int | Share) for row in self.rows) for n in range(len(widths))
        ]
        for row in rows:
            parts = [_broken(cell, size, wraps) for cell, size in zip(row, widths, strict=True)]
            for level in range(max(map(len, parts))):
                line: Line = []
                for part, size, is_number in zip(parts, widths, numeric, strict=True):
                    cell = part[level] if level < len(part) else []
                    padding = Span(" " * (size - span_width(cell)))
                    line += [Span("  "), *([padding, *cell] if is_number else [*cell, padding])]
                yield line[1:]

    def _part(self, places: Sequence[int]) -> "Table":
        header, *rows = ([row[n] for n in places] for row in (self.header, *self.rows))
        return Table(list(map(str, header)), rows)


Block = str | Heading | Table | Line
Document = Sequence[Block]


def as_lines(document: Document) -> Iterator[str]:
    """Without styles, and with symbols in ASCII."""
    for block in document:
        if isinstance(block, str | Heading):
            yield block if isinstance(block, str) else block.text
        else:
            for line in block.lines() if isinstance(block, Table) else [block]:
                texts = (s.text if s.style is Style.TEXT else in_ascii(s.text) for s in line)
                yield "".join(texts).rstrip()


def fitted(document: Document, cells: int) -> Iterator[Line]:
    """Lines no wider than `cells`."""
    for block in document:
        if isinstance(block, Table):
            yield from block.lines(cells)
        else:
            yield from _broken(
                [Span(block.text, block.style)] if isinstance(block, Heading) else _spans(block),
                cells,
                True,
            )


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + 2 * (len(widths) - 1)


def _unbroken(cell: Line) -> int:
    """The width of its longest word, within reason. Coloured pieces that touch are one word."""
    pieces = "".join(
        s.text if len(cell) == 1 else s.text.rstrip() + "_" * s.text.endswith(" ") for s in cell
    )
    return min(16, max(map(width, pieces.split()), default=0))


def _spans(cell: Cell) -> Line:
    if isinstance(cell, list):
        return cell
    if isinstance(cell, Share):
        return [Span(f"{cell.part / cell.whole:.0%}" if cell.whole else "-")]
    return [Span(figure(cell) if isinstance(cell, int) else printable(cell))]


def _broken(line: Line, cells: int, wraps: bool) -> list[Line]:
    if span_width(line) <= cells:
        return [line]
    if not wraps:
        return [[line[0]._replace(text=shorten("".join(span.text for span in line), cells))]]
    lines: list[Line] = [[]]
    for span in line:
        for piece in wrap(span.text, cells):
            if span_width(lines[-1]) + width(piece) > cells or (lines[-1] and piece != span.text):
                lines.append([])
            lines[-1].append(span._replace(text=piece))
    return lines
