"""Measure the sheets of a workbook, before calamine sets memory aside for them.

Calamine keeps every cell between a sheet's corners, so one stray cell can cost gigabytes. The size
that a sheet declares is no help: it may be missing or wrong, and it counts cells that are only
formatted, which cost nothing. So the places of the filled cells are read from the file.

The XML of a sheet is searched for its tags and not parsed, since calamine also reads XML that a
strict parser refuses. Rows and columns are counted from 1.
"""

import html
import posixpath
import re
import struct
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple
from zipfile import ZipFile, is_zipfile

import olefile

Cell = tuple[int, int]  # Its row and its column.

# The tag of a row or a cell, with its place if it gives one, or the tag of a cell's value.
XLSX_TAG = re.compile(
    r"""<(?:\w+:)?(row|c|v|is)\b(?:[^<>]*?\sr\s*=\s*["']([A-Za-z]{0,7})(\d+))?""", re.ASCII
)
# The tag of a sheet, a row or a cell, and its attributes.
ODS_TAG = re.compile(r"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<]*)")
ODS_CONTENT = re.compile(r"\s(?:office:[\w-]*value|table:formula)")

# The kinds of record in an .xls file.
XLS_END = 0x000A
XLS_PASSWORD = 0x002F
XLS_SHEET = 0x0085
XLS_RUN_OF_NUMBERS = 0x00BD
# A formula, three kinds of text, two kinds of number, and a truth value or an error.
XLS_ONE_CELL = {0x0006, 0x00D6, 0x00FD, 0x0204, 0x0203, 0x027E, 0x0205}
XLS_EXCEL_97 = b"\x00\x06"  # The version in the first record. Excel 95 has no Unicode.


class SheetSize(NamedTuple):
    name: str
    cells: int  # From A1 to the last row and column in use.
    cells_without_gaps: int  # The same, if the empty rows and columns were taken out.
    farthest_cell: str  # The one beyond the widest gaps, such as "XFD7".


def sheet_sizes(path: str) -> list[SheetSize]:
    """The size of each sheet that calamine will load. In .xls and .ods, it loads hidden ones too."""
    # An .xls file is asked for first, since it may have a small archive inside it.
    if olefile.isOleFile(path):
        return [_size_of(name, cells) for name, cells in _xls_sheets(path)]
    if not is_zipfile(path):
        raise ValueError("it is damaged, or is another kind of file")
    with ZipFile(path) as archive:
        read_sheets = _ods_sheets if "content.xml" in archive.namelist() else _xlsx_sheets
        return [_size_of(name, cells) for name, cells in read_sheets(archive)]


def _size_of(name: str, filled_cells: Iterable[Cell]) -> SheetSize:
    column_in_row = {}  # For each row in use, the column of one of its cells.
    row_in_column = {}
    for row, column in filled_cells:
        column_in_row[row] = column
        row_in_column[column] = row
    if not column_in_row:
        return SheetSize(name, 0, 0, "")
    last_row, last_column = max(column_in_row), max(row_in_column)
    rows_in_use, columns_in_use = len(column_in_row), len(row_in_column)
    if last_row / rows_in_use > last_column / columns_in_use:
        farthest_cell = f"{_column_letters(column_in_row[last_row])}{last_row}"
    else:
        farthest_cell = f"{_column_letters(last_column)}{row_in_column[last_column]}"
    return SheetSize(name, last_row * last_column, rows_in_use * columns_in_use, farthest_cell)


def _column_letters(number: int) -> str:
    letters = ""
    while number > 0:
        number, place = divmod(number - 1, len(ascii_uppercase))
        letters = ascii_uppercase[place] + letters
    return letters


@cache
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _xlsx_sheets(archive: ZipFile) -> Iterator[tuple[str, Iterable[Cell]]]:
    """The name and the filled cells of each visible sheet."""
    workbook = "xl/workbook.xml"
    for link in _tags("Relationship", _member(archive, "_rels/.rels")):
        if _attribute("Type", link).endswith("/officeDocument"):
            workbook = _attribute("Target", link)
    folder, file_name = posixpath.split(workbook)
    members_by_id = {}
    for link in _tags("Relationship", _member(archive, f"{folder}/_rels/{file_name}.rels")):
        members_by_id[_attribute("Id", link)] = posixpath.join(folder, _attribute("Target", link))
    for sheet in _tags("sheet", _member(archive, workbook)):
        if _attribute("state", sheet) in ("", "visible"):
            xml = _member(archive, members_by_id.get(_attribute("id", sheet), ""))
            yield _attribute("name", sheet), _xlsx_cells(xml)


def _xlsx_cells(xml: str) -> Iterator[Cell]:
    """A row or a cell that does not give its place follows the one before it."""
    row = column = 0
    for match in XLSX_TAG.finditer(xml):
        tag, letters, digits = match.groups()
        if tag == "row":
            row = int(digits) if digits else row + 1
            column = 0
        elif tag != "c":
            yield row, column
        elif letters:
            row, column = int(digits), _column_number(letters)
        else:
            column += 1


def _ods_sheets(archive: ZipFile) -> Iterable[tuple[str, Iterable[Cell]]]:
    """The name and the filled cells of each sheet. Of a repeated cell, only the last is given."""
    sheets: list[tuple[str, Iterable[Cell]]] = []
    cells: list[Cell] = []
    row = column = 0
    for match in ODS_TAG.finditer(_member(archive, "content.xml")):
        tag, attributes = match.groups()
        if tag == "table":
            cells = []
            sheets.append((_attribute("name", attributes), cells))
            row = 0
        elif tag == "table-row":
            row += _repeats("number-rows-repeated", attributes)
            column = 0
        else:
            column += _repeats("number-columns-repeated", attributes)
            if ODS_CONTENT.search(attributes):
                cells.append((row, column))
    return sheets


def _repeats(name: str, attributes: str) -> int:
    return int(_attribute(name, attributes)) if name in attributes else 1


def _member(archive: ZipFile, name: str) -> str:
    """The text of a file in the archive, or "". Programs differ in their capitals and slashes."""
    wanted = posixpath.normpath(name).lstrip("/").lower()
    for member in archive.namelist():
        if member.replace("\\", "/").lower() == wanted:
            return archive.read(member).decode(errors="replace")
    return ""


def _tags(name: str, xml: str) -> list[str]:
    """The attributes of each tag with this name."""
    return re.findall(rf"<(?:\w+:)?{name}(\s[^<]*)", xml)


def _attribute(name: str, attributes: str) -> str:
    match = re.search(rf"""[\s:]{name}\s*=\s*("[^"]*"|'[^']*')""", attributes)
    return html.unescape(match[1][1:-1]) if match else ""


def _xls_sheets(path: str) -> Iterator[tuple[str, Iterable[Cell]]]:
    """The name and the filled cells of each sheet."""
    with olefile.OleFileIO(path) as container:
        streams = [name for name in ("Workbook", "Book") if container.exists(name)]
        if not streams:  # An .xlsx file with a password is such a container too.
            return
        workbook = container.openstream(streams[0]).read()
    has_unicode = workbook[4:6] == XLS_EXCEL_97
    for kind, record in _xls_records(workbook, start=0):
        if kind == XLS_PASSWORD:  # The rest is in code, and calamine will say so.
            return
        if kind == XLS_SHEET:
            (start,) = struct.unpack_from("<I", record)
            if not has_unicode:
                name = record[7:].decode("latin-1")
            else:
                name = record[8:].decode("utf-16-le" if record[7] else "latin-1", "replace")
            yield name, _xls_cells(workbook, start)


def _xls_cells(workbook: bytes, start: int) -> Iterator[Cell]:
    for kind, record in _xls_records(workbook, start):
        if kind in XLS_ONE_CELL or kind == XLS_RUN_OF_NUMBERS:
            row, column = struct.unpack_from("<HH", record)
            if kind == XLS_RUN_OF_NUMBERS:
                column = int.from_bytes(record[-2:], "little")  # The last column of the run.
            yield row + 1, column + 1


def _xls_records(workbook: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    """The kind and the data of each record, from a position to the end of that part."""
    header = struct.Struct("<HH")
    while start + header.size <= len(workbook):
        kind, length = header.unpack_from(workbook, start)
        if kind == XLS_END:
            return
        start += header.size
        yield kind, workbook[start : start + length]
        start += length
