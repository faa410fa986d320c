"""Text files: strip what is not a word, then read what is left as lines or as a table.

Decisions are made on a sample and applied in bulk, so a million plain lines stay fast.
"""

import re

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import MAX_ENTRY
from hangwords.formats.markup import ESCAPE_CODE
from hangwords.words.model import RawList, Skipped
from hangwords.words.readers.column_names import Role, role
from hangwords.words.readers.decoration import sample, strip_decoration
from hangwords.words.readers.labels import read_labelled
from hangwords.words.readers.sections import file_under, take_headings
from hangwords.words.readers.separators import DELIMITERS, GAP, find_separator, split_lines
from hangwords.words.readers.table import EVERY_COLUMN, read_rows
from hangwords.words.readers.top_rows import SAMPLE, Row, count_titles, find_header

_COMMENT = r"(?m)^ *(?:#(?![,;\t])|//|```).*"  # A `#` before a delimiter is the name of a column.
_SEPARATOR_NAMES = {"\t": "tabs", GAP: "wide spaces"}


def read_lines(text: str, column: str | None, is_csv: bool = False) -> RawList:
    """Read a text or CSV file. Lines are blanked and never removed, so numbers stay true."""
    declared = re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.IGNORECASE)
    if declared:
        text = text[declared.end() :]
    text = ESCAPE_CODE.sub("", text.replace("\xa0", " "))
    if "#" in text or "//" in text or "```" in text:
        text = re.sub(_COMMENT, "", text)
    lines = text.split("\n")
    filled = sample(lines)
    if len(filled) == 1 and not column and (reading := _read_one_line(lines, filled[0], is_csv)):
        return reading
    headings = take_headings(lines)
    titles = strip_decoration(lines)
    if pairs := _clues_below_words(lines):
        reading = read_rows(pairs, column, names=())
        reading.layout = "a clue below each word"
    elif separator := declared[1] if declared else find_separator(sample(lines), is_csv):
        reading = _read_columns(lines, separator, column, is_csv)
    elif column == EVERY_COLUMN:
        reading = read_rows([Row(n, line.split()) for n, line in enumerate(lines, 1)], column)
        reading.layout = "words set apart by spaces"
    else:
        if " #" in text:
            lines = [line.partition(" # ")[0] for line in lines]
        reading = _read_plain(lines, column, is_csv)
    reading.skipped += titles
    file_under(headings, reading)
    return reading


def _read_one_line(lines: list[str], line: str, is_csv: bool) -> RawList | None:
    """Everything on one line. None if the line is one entry, or a header, or has a label."""
    separator = find_separator([line], is_csv)
    if separator and separator in DELIMITERS:
        entries = split_lines([line], separator)[0].cells
    else:
        entries = line.split(separator) if separator else line.split()
    is_phrase = not separator and len(line.strip()) <= MAX_ENTRY
    has_clue = len(entries) <= 2 and (separator != "," or len(entries[-1].split()) > 2)
    is_header = all(map(role, entries)) and Role.WORD in map(role, entries)
    if is_phrase or has_clue or is_header:
        return None
    reading, number = RawList("everything on one line"), lines.index(line) + 1
    for entry in entries:
        reading.add(number, entry, None, None)
    return reading


def _clues_below_words(lines: list[str]) -> list[Row]:
    """The rows, if every second line is indented or is a sentence and no other line is."""

    def is_clue(line: str) -> bool:
        return line[0] in " \t" or (line.rstrip().endswith(".") and len(line.split()) > 2)

    top = [is_clue(line) for line in lines[:SAMPLE] if line.strip()]
    if len(top) < 4 or any(top[::2]) or not all(top[1::2]):
        return []
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    rows: list[Row] = []
    for number, line in filled:
        if is_clue(line):
            rows[-1].cells.append(line)
        else:
            rows.append(Row(number, [line]))
    return rows


def _read_columns(lines: list[str], separator: str, column: str | None, is_csv: bool) -> RawList:
    rows = split_lines(lines, separator)
    if separator == ":" and not column and (labelled := read_labelled(rows)):
        return labelled
    if separator == "\t" and not is_csv and all(len(row.filled) in (0, 2) for row in rows):
        rows = [Row(row.line, row.filled) for row in rows]  # The spare tabs line up the clues.
    doubts = []
    if not (column or is_csv) and separator in ",;" and _is_running_list(rows):
        column = EVERY_COLUMN
        doubts.append("Every item is read as a word; --column 1 plays only the first of a line.")
    reading = read_rows(rows, column, delimiter="," if separator == "," else None)
    name = _SEPARATOR_NAMES.get(separator, f"'{separator.strip()}'")
    reading.layout = f"columns set apart by {name}"
    reading.doubts += doubts
    return reading


def _is_running_list(rows: list[Row]) -> bool:
    """Lines of several lone words, under no header and with no column of categories."""
    rows = [Row(row.line, [cell.strip() for cell in row.cells]) for row in rows[:SAMPLE]]
    rows = [row for row in rows if row.filled]
    cells = [cell for row in rows for cell in row.filled]
    lone = sum(" " not in cell and not cell.isdecimal() and len(cell) > 1 for cell in set(cells))
    several = len(cells) > 2 * len(rows)
    return several and lone > 0.8 * len(cells) and find_header(rows, None) is None


def _read_plain(lines: list[str], column: str | None, is_csv: bool) -> RawList:
    if is_csv:
        lines = [line.strip().removeprefix('"').removesuffix('"') for line in lines]
    reading = RawList("one entry a line", lines)
    top = [Row(n, [line.strip()]) for n, line in enumerate(lines[:SAMPLE], 1) if line.strip()]
    if not top:
        return reading
    header = find_header(top, column)
    if column not in (None, "1") and header is None:
        raise HangwordsError(f"there is no column '{column}', only column 1. Leave out --column.")
    # In a text file `word` may well be a word; only `Word` above other words is a header.
    if header is not None and not (is_csv or column) and top[header].cells[0].islower():
        header = None
    titles = count_titles(top) if header is None else header + 1
    for row in top[:titles]:
        reading.skipped.append(Skipped(row.line, row.cells[0], "title"))
        lines[row.line - 1] = ""
    longest = max((len(row.cells[0].split()) for row in top[titles:]), default=0)
    if longest > (3 if len(top) < 3 else 10):
        reading.doubts.append("A line is read as one phrase; --column all splits it into words.")
    return reading
