"""CSV and its relatives, which have one character between the cells: `cat,"a pet, small"`."""

import csv
import re
from collections.abc import Iterator
from statistics import median, mode
from typing import TypeVar

from hangwords.config.sources import ReadOptions
from hangwords.language.translation import tr
from hangwords.wordfiles.columns.header import first_full_row, is_header
from hangwords.wordfiles.layouts.decoration import undecorated, without_bullets
from hangwords.wordfiles.layouts.separated import name_of_layout
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table, most, nearly_all
from hangwords.words.model import Doubt, entry_in

DELIMITERS = ("\t", ";", "|", ",", "，")
_WORD_AND_CLUE = 2  # The number of cells in a row that has nothing else.

T = TypeVar("T")


def read(delimiter: str, lines: list[str]) -> Table:
    """Read the lines as CSV with this delimiter, without their bullets, titles and comments."""
    lines, listed = without_bullets(lines)
    rows = list(records(lines, delimiter))
    if most(_is_quoted_whole(row, delimiter) for row in rows[:SAMPLE_LINES] if row.filled):
        rows = [_split_again(row, delimiter) for row in rows]

    table = undecorated(rows, name_of_layout(delimiter), listed)
    if delimiter == ",":
        table.delimiter = ", "  # It rejoins a clue that was cut at its own commas.
    if delimiter == "\t" and all(_is_word_and_clue(row) for row in table.rows):
        # People type several tabs to line the clues up, so the empty cells mean nothing.
        table.rows = [row._replace(cells=row.filled) for row in table.rows]
    return table


def read_by_the_first(delimiters: list[str], lines: list[str]) -> Table:
    """Read with the first of several delimiters that fit, and offer each of the others."""
    chosen, *others = delimiters
    table = read(chosen, lines)
    for other in others:
        text = tr(
            "More than one mark, such as a comma and a semicolon, could separate the columns. "
            "Hangwords may have chosen the wrong one."
        )
        table.doubts.append(Doubt(text, advice=ReadOptions(separator=other)))
    return table


def records(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Parse the lines as CSV. A quoted cell may hold the delimiter, or run over several lines.

    A stray quote must not swallow the rows after it. So a line that is not valid CSV is split at
    every delimiter, and parsing starts afresh on the next line.
    """
    row_start = 0  # The index of the line on which the next row begins.
    while row_start < len(lines):
        reader_start = row_start
        remaining_lines = (lines[index] + "\n" for index in range(reader_start, len(lines)))
        reader = csv.reader(
            remaining_lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        try:
            for cells in reader:
                line = lines[row_start]
                if line.startswith("'") and all(_is_in_single_quotes(cell) for cell in cells):
                    cells = [cell[1:-1] for cell in cells]
                yield Row(row_start + 1, cells, line)
                row_start = reader_start + reader.line_num
        except csv.Error:
            line = lines[row_start]
            yield Row(row_start + 1, line.split(delimiter), line)
            row_start += 1


def are_unspaced(delimiter: str, rows: list[Row]) -> bool:
    """Whether the delimiter splits some rows, and nearly all of those as a program would."""
    return nearly_all(_is_unspaced(row.text, delimiter) for row in rows if row.is_split)


def are_more_than_notation(delimiter: str, rows: list[Row]) -> bool:
    """Whether the delimiter mostly begins a clue, and not a note as it does in `der Hund, -e`."""
    # `entry_in` takes a note off together with its delimiter, and leaves a clue where it is.
    return most(delimiter in entry_in(row.text).text for row in rows if row.is_split)


def delimiter_of_header(sample: list[str]) -> str | None:
    """The delimiter that gives a row of column names above columns, as `;` does in `Word;Clue`."""
    for delimiter in DELIMITERS:
        rows = read(delimiter, sample).rows
        if not any(row.is_split for row in rows):
            continue
        index = first_full_row(rows)
        header = rows[index]
        below = rows[index + 1 :]
        has_columns = index == 0 or most(row.is_split for row in below)
        if header.is_split and has_columns and is_header(header, below):
            return delimiter
    return None


def delimiters_on_nearly_every_line(sample: list[str]) -> list[str]:
    """The delimiters that fit the lines best, in their order on the line.

    Where clues have semicolons in a file of commas, or the reverse, both may be on every line:
    `cat,a pet; it purrs`. The true delimiter has no space after it, stands outside the quotes,
    and gives each row the same number of cells.
    """
    fitting: dict[str, list[Row]] = {}
    for delimiter in DELIMITERS:
        rows = read(delimiter, sample).rows
        if (
            nearly_all(row.is_split for row in rows)
            and are_unspaced(delimiter, rows)
            and not most(_is_cut_inside_quotes(row) for row in rows)
        ):
            fitting[delimiter] = rows
    if "\t" in fitting:  # No cell holds a tab, so it must be the delimiter.
        return ["\t"]
    with_even_rows = [delimiter for delimiter, rows in fitting.items() if _are_equally_wide(rows)]
    best = with_even_rows or list(fitting)
    return leftmost_first({delimiter: fitting[delimiter] for delimiter in best})


def leftmost_first(rows_of: dict[T, list[Row]]) -> list[T]:
    """The separators that gave these rows, in their usual order on a line. A tie keeps its order.

    Only lines that they all split count, or one could seem early by missing the long words.
    """
    split_lines = [{row.line for row in rows if row.is_split} for rows in rows_of.values()]
    shared_lines = set.intersection(*split_lines) if split_lines else set()
    if not shared_lines:
        return list(rows_of)

    def first_cell_length(separator: T) -> float:
        rows = [row for row in rows_of[separator] if row.line in shared_lines]
        return median(len(row.cells[0].strip()) for row in rows)

    return sorted(rows_of, key=first_cell_length)


def _is_unspaced(text: str, delimiter: str) -> bool:
    """Whether the text has the delimiter as a program writes it: `cat,pet` or `"cat", "pet"`.

    In a sentence such as `Hello, world`, a space follows it.
    """
    if delimiter == "\t":
        return delimiter in text
    before_more_text = re.escape(delimiter) + "(?! |$)"
    return f'"{delimiter}' in text or bool(re.search(before_more_text, text))


def _is_word_and_clue(row: Row) -> bool:
    """Whether the row has text in its first cell, and in exactly one other."""
    return len(row.filled) == _WORD_AND_CLUE and row.cells[0] != ""


def _is_in_single_quotes(cell: str) -> bool:
    return len(cell) > 1 and cell.startswith("'") and cell.endswith("'")


def _are_equally_wide(rows: list[Row]) -> bool:
    """Whether nearly all of the rows have the same number of cells."""
    usual_width = mode(len(row.cells) for row in rows)
    return nearly_all(len(row.cells) == usual_width for row in rows)


def _is_cut_inside_quotes(row: Row) -> bool:
    """Whether a pair of quotes ended up in two cells, as when `cat,"pet;feline"` is cut at `;`."""
    with_a_lone_quote = [cell for cell in row.cells if cell.count('"') % 2 == 1]
    return len(with_a_lone_quote) > 1


def _is_quoted_whole(row: Row, delimiter: str) -> bool:
    """Whether the row is like `"cat,a pet"`. Excel saves this if it had the line in one cell."""
    return not row.is_split and _is_unspaced(row.filled[0], delimiter)


def _split_again(row: Row, delimiter: str) -> Row:
    """Parse the only cell of a row as a line of CSV. Any other row stays as it is."""
    if len(row.filled) != 1:
        return row
    inner_row = next(records(row.filled, delimiter))
    return row._replace(cells=inner_row.cells)
