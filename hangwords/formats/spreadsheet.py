"""Write CSV that opens in Excel, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from hangwords.language.characters import printable

# The start of the text, or a semicolon. Where Excel splits at semicolons, each starts a cell too.
_CELL_START = "(^|;)"
# The place before `=`, `+`, `-` or `@`, even if spaces or quotes come first. Apostrophes may come
# first too, so that `from_cell` can tell one that `to_cell` added from one that the text had.
_BEFORE_A_FORMULA = r"""(?='*[\s"]*[=+\-@])"""
_BYTE_ORDER_MARK = "\ufeff"


def to_cell(text: str) -> str:
    """Put an apostrophe before what Excel would run as a formula: `=1+1` becomes `'=1+1`."""
    return re.sub(f"{_CELL_START}{_BEFORE_A_FORMULA}", r"\1'", text)


def from_cell(cell: str) -> str:
    """Take out the apostrophes that `to_cell` put in."""
    return re.sub(f"{_CELL_START}'{_BEFORE_A_FORMULA}", r"\1", cell)


def as_csv(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """The bytes of a CSV file with these rows, a line at a time."""
    yield _BYTE_ORDER_MARK.encode()  # Excel reads UTF-8 only after this mark.
    for row in rows:
        safe_cells = [to_cell(printable(cell)) if isinstance(cell, str) else cell for cell in row]
        line = io.StringIO()
        csv.writer(line).writerow(safe_cells)
        yield line.getvalue().encode("utf-8", "replace")
