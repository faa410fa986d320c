"""CSV and its relatives."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from hangwords.words.columns.header import first_full_row, is_header
from hangwords.words.layouts.decoration import undecorated, without_bullets
from hangwords.words.model import entry_in
from hangwords.words.table import SAMPLE, Row, Table, most, nearly_all

DELIMITERS = ("\t", ";", "|", ",", "，")


def read(delimiter: str, lines: list[str]) -> Table:
    layout = "columns set apart by " + ("tabs" if delimiter == "\t" else f"'{delimiter}'")
    lines, listed = without_bullets(lines)
    rows = list(records(lines, delimiter))
    if most(_is_quoted_whole(row, delimiter) for row in rows[:SAMPLE] if row.filled):
        rows = [_unquoted(row, delimiter) for row in rows]
    table = undecorated(rows, layout, listed)
    table.delimiter = ", " if delimiter == "," else ""
    if delimiter == "\t" and all(len(row.filled) == 2 and row.cells[0] for row in table.rows):
        table.rows = [row._replace(cells=row.filled) for row in table.rows]  # Tabs line clues up.
    return table


def read_unspaced(delimiter: str, lines: list[str]) -> Table:
    """No rows, unless the lines have the delimiter as a program writes it."""
    table = read(delimiter, lines)
    is_its_use = nearly_all(is_unspaced(r, delimiter) for r in table.rows[:SAMPLE] if r.is_split)
    return table if is_its_use else Table([])


def read_typed(delimiter: str, lines: list[str]) -> Table:
    """No rows, if what follows the delimiter is the word's own note, as in `der Hund, -e`."""
    table = read(delimiter, lines)
    split = [row for row in table.rows[:SAMPLE] if row.is_split]
    return table if most(delimiter in entry_in(row.text).text for row in split) else Table([])


def by_header(sample: list[str]) -> str | None:
    """The delimiter that gives a row of column names, with columns below it."""
    for delimiter in DELIMITERS:
        rows = read(delimiter, sample).rows
        if not any(row.is_split for row in rows):
            continue
        index = first_full_row(rows)
        first, below = rows[index], rows[index + 1 :]
        has_columns = index == 0 or most(row.is_split for row in below)
        if first.is_split and has_columns and is_header(first, below):
            return delimiter
    return None


def on_nearly_every_line(sample: list[str]) -> str | None:
    """Where a clue has semicolons in a file of commas, or the reverse, both may be on every line.

    The delimiter is then the one that has no space after it and gives even rows.
    """
    tables = {delimiter: read(delimiter, sample).rows for delimiter in DELIMITERS}
    found = [mark for mark, rows in tables.items() if nearly_all(row.is_split for row in rows)]
    unspaced = [mark for mark in found if nearly_all(is_unspaced(r, mark) for r in tables[mark])]
    even = [mark for mark in unspaced if _has_even_rows(tables[mark])]
    return next(iter(even or unspaced or found), None)


def on_most_lines(sample: list[str], delimiters: Sequence[str]) -> str | None:
    """The one that splits the most lines, however few those are."""
    counts = {mark: sum(row.is_split for row in read(mark, sample).rows) for mark in delimiters}
    commonest = max(counts, key=counts.__getitem__)
    return commonest if counts[commonest] else None


def is_unspaced(row: Row, delimiter: str) -> bool:
    """Whether the line has it as a program writes it. In a sentence, a space would follow."""
    mark = re.escape(delimiter)
    return bool(re.search(f'{mark}(?! |$)|"{mark}', row.text))


def records(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Quoted cells are parsed here, before anything looks at lines."""
    start = 0
    while (first := start) < len(lines):
        rest = (lines[index] + "\n" for index in range(first, len(lines)))
        reader = csv.reader(
            rest, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        try:
            for cells in reader:
                if lines[start][:1] == "'" and all(c[:1] == c[1:][-1:] == "'" for c in cells):
                    cells = [cell[1:-1] for cell in cells]
                yield Row(start + 1, cells, lines[start])
                start = first + reader.line_num
        except csv.Error:
            # A stray quote must not swallow the rows after it: take its line as it stands.
            yield Row(start + 1, lines[start].split(delimiter), lines[start])
            start += 1


def _has_even_rows(rows: list[Row]) -> bool:
    [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    return nearly_all(len(row.cells) == usual for row in rows)


def _is_quoted_whole(row: Row, delimiter: str) -> bool:
    """Excel saves a row like this if it had put the whole line into one cell."""
    return not row.is_split and is_unspaced(row._replace(text=row.filled[0]), delimiter)


def _unquoted(row: Row, delimiter: str) -> Row:
    if len(row.filled) != 1:
        return row
    return row._replace(cells=next(records(row.filled, delimiter)).cells)
