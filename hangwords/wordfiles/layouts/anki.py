"""Read the text files that the flashcard program Anki exports.

Such a file has headers, and then one note (a flashcard) on each line:

    #separator:comma
    #deck column:1
    Spanish::Pets,perro,dog
"""

import re

from hangwords.language.translation import tr
from hangwords.wordfiles.cloze import answers_and_sentences
from hangwords.wordfiles.layouts.delimited import records
from hangwords.wordfiles.table import Row, Table

# A header's name and value: `#separator:tab` or `#deck column:2`.
_HEADER = re.compile(r"(?i)#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
# The lines at the top of a file that begin with `#`, and any empty lines before them.
_OPENING_COMMENTS = r"\n*(#.*\n)*"
# A number from 1 to 9999, such as the `2` of `#deck column:2`.
_COLUMN_NUMBER = r" *([1-9]\d{0,3})"

# Without a header that names one, Anki takes the first of these that the notes hold.
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_CHARACTERS_SEARCHED_FOR_HEADERS = 8000
_LINES_SEARCHED_FOR_A_SEPARATOR = 200


def is_anki(text: str) -> bool:
    """Whether one of Anki's headers is among the `#` lines with which the text begins."""
    opening = re.match(_OPENING_COMMENTS, text[:_CHARACTERS_SEARCHED_FOR_HEADERS])
    if opening is None:
        return False
    return any(_HEADER.match(line) for line in opening[0].split("\n"))


def anki_notes(text: str, separator: str | None) -> Table:
    """Read an export as a table whose columns are a note's fields, as Anki shows them.

    A note's deck is its category. A `separator` from the person wins over the file's header.
    """
    headers, lines = _take_headers(text.split("\n"))
    delimiter = _delimiter(separator or headers.get("separator", ""), lines)
    special_columns = _special_columns(headers)

    notes = []
    for row in records(lines, delimiter):
        if not row.filled or _is_comment(row, special_columns):
            continue
        deck = row.cell(special_columns.get("deck"))
        note = Row(row.line, _fields(row.cells, special_columns), category=deck)
        if note.filled:
            notes.append(note)

    names = []
    if "columns" in headers:
        names = _fields(headers["columns"].split(delimiter), special_columns)
    return Table(notes, tr("Anki notes"), names)


def _take_headers(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """The headers' values by name, and the lines with an empty one in place of each header."""
    headers = {}
    without_headers = list(lines)
    for index, line in enumerate(lines):
        if header := _HEADER.fullmatch(line):
            name, value = header.groups()
            headers[name.lower()] = value
            without_headers[index] = ""
        elif line and not line.startswith("#"):
            break  # The notes begin here.
    return headers, without_headers


def _delimiter(stated: str, lines: list[str]) -> str:
    """The character between a note's fields. `stated` is its name, the character, or empty."""
    name = stated.strip("\t ,;").lower()  # A spreadsheet pads a header with empty cells.
    if name in _SEPARATORS:
        return _SEPARATORS[name]
    if len(set(stated)) == 1:  # The character itself, which that padding may repeat: `;;;`.
        return stated[0]
    first_lines = lines[:_LINES_SEARCHED_FOR_A_SEPARATOR]
    first_notes = "".join(line for line in first_lines if not line.startswith("#"))
    for mark in _SEPARATORS.values():
        if mark in first_notes:
            return mark
    return " "


def _special_columns(headers: dict[str, str]) -> dict[str, int]:
    """The index of each column that is not a field: `#deck column:2` gives `{"deck": 1}`."""
    columns = {}
    for name, value in headers.items():
        number = re.match(_COLUMN_NUMBER, value)
        if name.endswith(" column") and number:
            columns[name.removesuffix(" column")] = int(number[1]) - 1
    return columns


def _is_comment(row: Row, special_columns: dict[str, int]) -> bool:
    """Whether the row begins with `#` and is no note.

    A note's guid (its id) may begin with `#` too, and old exports did not quote it.
    """
    if not row.text.startswith("#"):
        return False
    begins_with_a_guid = special_columns.get("guid") == 0 and row.cell(1) != ""
    return not begins_with_a_guid


def _fields(cells: list[str], special_columns: dict[str, int]) -> list[str]:
    """The cells that are a note's own fields.

    A note with gaps plays its first gap: `A {{c1::cat}} purrs` gives `cat` and `A [...] purrs`.
    """
    fields = [cell for index, cell in enumerate(cells) if index not in special_columns.values()]
    if not fields:
        return []
    gaps = answers_and_sentences(fields[0])
    if not gaps:
        return fields
    answer, sentence = gaps[0]
    return [answer, sentence]
