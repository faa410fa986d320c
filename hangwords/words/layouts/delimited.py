"""CSV and its relatives."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.columns.header import first_full_row, is_header
from hangwords.words.layouts.decoration import undecorated, without_bullets
from hangwords.words.model import Doubt, entry_in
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


def read_if_unspaced(delimiter: str, lines: list[str]) -> Table:
    """No rows, unless the lines have the delimiter as a program writes it."""
    table = read(delimiter, lines)
    split = _split_in_the_sample(table)
    return table if nearly_all(_is_unspaced(row.text, delimiter) for row in split) else Table([])


def read_unless_notation(delimiter: str, lines: list[str]) -> Table:
    """No rows, if what follows the delimiter is the word's own note, as in `der Hund, -e`."""
    table = read(delimiter, lines)
    split = _split_in_the_sample(table)
    return table if most(delimiter in entry_in(row.text).text for row in split) else Table([])


def read_by_the_first(delimiters: list[str], lines: list[str]) -> Table:
    """The others would fit too, and are offered."""
    table = read(delimiters[0], lines)
    for other in delimiters[1:]:
        text = tr("The lines hold several separators, and may be split at the wrong one.")
        table.doubts.append(Doubt(text, advice=ReadOptions(separator=other)))
    return table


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


def on_nearly_every_line(sample: list[str]) -> list[str]:
    """The delimiters that fit best, in their order on the line.

    Where a clue has semicolons in a file of commas, or the reverse, both may be on every line.
    The true one has no space after it, stands outside the quotes, and gives even rows.
    """
    fitting = {}
    for delimiter in DELIMITERS:
        rows = read_if_unspaced(delimiter, sample).rows
        if nearly_all(row.is_split for row in rows) and not most(map(_cuts_quotes, rows)):
            fitting[delimiter] = rows
    if "\t" in fitting:  # No cell holds one.
        return ["\t"]
    even = [delimiter for delimiter, rows in fitting.items() if _has_even_rows(rows)]
    return sorted(even or fitting, key=lambda delimiter: place_of_split(fitting[delimiter]))


def place_of_split(rows: list[Row]) -> float:
    """How far into a line its first cell usually ends."""
    return median(len(row.cells[0].strip()) for row in rows if row.is_split)


def _is_unspaced(text: str, delimiter: str) -> bool:
    """Whether the line has it as a program writes it. In a sentence, a space would follow."""
    if delimiter == "\t":
        return delimiter in text
    mark = re.escape(delimiter)
    return bool(re.search(f'{mark}(?! |$)|"{mark}', text))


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


def _split_in_the_sample(table: Table) -> list[Row]:
    """By line and not by row, so that the whole file gets the answer that its sample got."""
    return [row for row in table.rows[:SAMPLE] if row.line <= SAMPLE and row.is_split]


def _has_even_rows(rows: list[Row]) -> bool:
    [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    return nearly_all(len(row.cells) == usual for row in rows)


def _cuts_quotes(row: Row) -> bool:
    return sum(cell.count('"') % 2 for cell in row.cells) > 1


def _is_quoted_whole(row: Row, delimiter: str) -> bool:
    """Excel saves a row like this if it had put the whole line into one cell."""
    return not row.is_split and _is_unspaced(row.filled[0], delimiter)


def _unquoted(row: Row, delimiter: str) -> Row:
    if len(row.filled) != 1:
        return row
    return row._replace(cells=next(records(row.filled, delimiter)).cells)
