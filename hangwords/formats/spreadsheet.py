"""CSV that opens in Excel, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

# Where Excel splits at semicolons, what follows one starts a cell too.
_FORMULA = r"""(?='*[\s"]*[=+\-@])"""


def to_cell(text: str) -> str:
    return re.sub(f"(^|;){_FORMULA}", r"\1'", text)


def from_cell(cell: str) -> str:
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", cell)


def as_csv(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    yield "\ufeff".encode()  # Excel reads UTF-8 only after this mark.
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(to_cell(cell) if isinstance(cell, str) else cell for cell in row)
        yield line.getvalue().encode("utf-8", "replace")
