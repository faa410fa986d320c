"""The public `read_table`, which reads the rows that a plugin has found in a file.

Plugins import it as they start, so it loads the file reader only when it is called.
"""

from collections.abc import Iterable
from typing import Protocol, cast

from hangwords.language.translation import tr
from hangwords.wordfiles.table import Row, Table
from hangwords.words.model import MAX_CELL, Word, exact_str

_MISSING_VALUES = ("None", "nan", "NaN", "NaT", "<NA>")  # As Python, NumPy and pandas print them.


class _DataFrame(Protocol):
    """The parts of a pandas DataFrame that are used here."""

    columns: Iterable[object]
    values: Iterable[Iterable[object]]


def read_table(
    rows: Iterable[Iterable[object]],
    *,
    column: str | None = None,
    clue_column: str | None = None,
    category: str | None = None,
    names: Iterable[object] | None = None,
) -> Iterable[Word]:
    """Find the words, clues and categories in a table, just as in a CSV file.

    `column` and `clue_column` are the player's options. `category` is for words that have none
    of their own. `names` are the columns' names, where the rows are known to hold no header.

    Return or yield the result whole from `WordList.load`, and `hangwords words` will also
    report the columns taken and the rows skipped. Raises HangwordsError for a wrong column.
    """
    from hangwords.wordfiles.columns import entries_of  # noqa: PLC0415 (slow)
    from hangwords.wordfiles.doubts import doubts_about_lines  # noqa: PLC0415 (slow)

    if hasattr(rows, "columns"):  # Looping over a pandas frame would give only its columns' names.
        frame = cast(_DataFrame, rows)
        names = frame.columns
        rows = frame.values
    numbered = [Row(line, _as_cells(row)) for line, row in enumerate(rows, 1)]
    table = Table([row for row in numbered if row.filled], tr("a table"))
    if names is not None:
        table.names = _as_cells(names)
    raw = entries_of(table, column, clue_column)
    if category:
        raw.entries = [entry._replace(category=entry.category or category) for entry in raw.entries]
    if names is None:  # It is a sheet that a person typed, so it may hold titles and notes.
        raw.doubts += doubts_about_lines(raw)
    return raw


def _as_cells(row: Iterable[object]) -> list[str]:
    """A row of any values as texts. A lone text is a row of one cell, and not of its letters."""
    if isinstance(row, str):
        return [_as_cell(row)]
    return [_as_cell(value) for value in row]


def _as_cell(value: object) -> str:
    if isinstance(value, str):
        return exact_str(value)[:MAX_CELL]
    text = str(value)
    return "" if text in _MISSING_VALUES else text[:MAX_CELL]
