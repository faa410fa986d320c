"""CSV and its relatives, Markdown's tables among them."""

import csv
from collections.abc import Iterator

from hangwords.core.letters import unplayable
from hangwords.core.wording import tr
from hangwords.words.columns.header import is_header
from hangwords.words.layouts.decoration import RULE, SAMPLE, undecorated, without_bullets
from hangwords.words.layouts.separated import judged
from hangwords.words.model import entry_in
from hangwords.words.table import Row, Table

DELIMITERS = ("\t", ";", "|", ",", "，")


def delimited(delimiter: str, is_sure: bool, lines: list[str]) -> Table:
    """Unless the file's kind makes it sure, most lines must have the delimiter."""
    layout = "columns set apart by " + ("tabs" if delimiter == "\t" else f"'{delimiter}'")
    lines, listed = without_bullets(lines)
    rows = list(records(lines, delimiter))
    top = [row.filled for row in rows[:SAMPLE] if row.filled]
    is_quoted_whole = [len(cells) == 1 and delimiter in cells[0] for cells in top]
    if sum(is_quoted_whole) * 2 > len(is_quoted_whole):
        rows = [
            row
            if len(row.filled) != 1
            else row._replace(cells=next(records(row.filled, delimiter)).cells)
            for row in rows
        ]
    if delimiter == "|" and any("|" in row.text and RULE.fullmatch(row.text) for row in rows):
        return judged(_markdown(rows, layout), 0, weight=0.4)
    table = undecorated(rows, layout, listed)
    table.delimiter = ", " if delimiter == "," else ""
    if delimiter == "\t" and all(len(row.filled) == 2 and row.cells[0] for row in table.rows):
        table.rows = [row._replace(cells=row.filled) for row in table.rows]  # Tabs line clues up.
    if is_sure:
        return judged(table, 0, weight=0.4)
    if delimiter != "|" and _is_running_list(table.rows[:SAMPLE]):
        table.is_word_grid = True
        table.doubts.append(
            tr("Every item is read as a word; --column 1 plays the first of a line.")
        )
    # In text, phrases have commas too, and so has `der Hund, -e`.
    if delimiter in ",，":
        return judged(table, 0.7, lambda row: delimiter in entry_in(row.text).text)
    return judged(table, 0.4)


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


def _markdown(rows: list[Row], layout: str) -> Table:
    """The row above each rule is a header, and all outside the tables is prose."""
    rules = {row.line for row in rows if "|" in row.text and RULE.fullmatch(row.text)}
    rows = [row._replace(cells=row.cells[row.text.lstrip().startswith("|") :]) for row in rows]
    headers = [[cell.strip() for cell in row.cells] for row in rows if row.line + 1 in rules]
    body = [row for row in rows if row.line + 1 not in rules]
    table = undecorated(body, layout, {row.line for row in body if "|" in row.text})
    table.names = next(iter(headers), None)
    if any(header != table.names for header in headers):
        table.doubts.append(tr("Its tables differ, but are read alike; --column settles that."))
    return table


def _is_running_list(rows: list[Row]) -> bool:
    """Lines of several lone words in one script, under no header and with no categories."""
    cells = [cell.strip() for row in rows for cell in row.filled]
    lone = sum(" " not in cell and not unplayable(cell) for cell in set(cells))
    one_script = len({cell[0] > "\u036f" for cell in cells}) == 1
    several = len(cells) > 2 * len(rows) and lone > 0.8 * len(cells)
    return several and one_script and not is_header(rows[0], rows[1:])
