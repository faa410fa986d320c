"""Measure the sheets of a workbook, before calamine sets memory aside for them.

Calamine keeps every cell between a sheet's corners, so one stray cell can cost gigabytes. The size
that a sheet declares is no help: it may be missing or wrong, and it counts cells that are only
formatted, which cost nothing. The XML is searched for filled cells and not parsed, since calamine
also reads XML that a strict parser refuses.
"""

import html
import posixpath
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from zipfile import ZipFile, is_zipfile

import olefile

# The tag of a row or a cell, with its place if it gives one, or the tag of a cell's value.
XLSX_TAG = re.compile(r"""<(?:\w+:)?(row|c|v|is)\b(?:[^<>]*?\sr=["']([A-Z]{0,7})(\d+))?""")
# The tag of a sheet, a row or a cell, and its attributes.
ODS_TAG = re.compile(r"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<]*)")
ODS_CONTENT = re.compile(r"\s(?:office:[\w-]*value|table:formula)")

# An .xls file is a series of records. These are the kinds that matter here.
XLS_END = 0x000A
XLS_PASSWORD = 0x002F
XLS_SHEET = 0x0085
# A formula, three kinds of text, three kinds of number, and a truth value or an error.
XLS_FILLED_CELL = {0x0006, 0x00D6, 0x00FD, 0x0204, 0x00BD, 0x0203, 0x027E, 0x0205}
XLS_EXCEL_97 = b"\x00\x06"  # The version in the first record. Excel 95 has no Unicode.


@dataclass
class SheetSize:
    """How far a sheet reaches from cell A1."""

    name: str
    rows: int = 0
    columns: int = 0

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def include(self, row: int, column: int) -> None:
        self.rows = max(self.rows, row)
        self.columns = max(self.columns, column)


def sheet_sizes(path: str) -> list[SheetSize]:
    """The size of each sheet that calamine loads. In .xls and .ods, it loads hidden ones too."""
    if olefile.isOleFile(path):  # This is asked first, since an .xls file may hold an archive.
        return _xls_sizes(path)
    if not is_zipfile(path):
        raise ValueError("it is damaged, or is another kind of file")
    with ZipFile(path) as archive:
        if "content.xml" in archive.namelist():
            return _ods_sizes(_member(archive, "content.xml"))
        return _xlsx_sizes(archive)


def _xlsx_sizes(archive: ZipFile) -> list[SheetSize]:
    workbook = "xl/workbook.xml"
    for link in _tags("Relationship", _member(archive, "_rels/.rels")):
        if _attribute("Type", link).endswith("/officeDocument"):
            workbook = _attribute("Target", link)
    folder, file_name = posixpath.split(workbook)
    members_by_id = {}
    for link in _tags("Relationship", _member(archive, f"{folder}/_rels/{file_name}.rels")):
        members_by_id[_attribute("Id", link)] = posixpath.join(folder, _attribute("Target", link))
    sizes = []
    for sheet in _tags("sheet", _member(archive, workbook)):
        if _attribute("state", sheet) in ("", "visible"):
            xml = _member(archive, members_by_id.get(_attribute("id", sheet), ""))
            sizes.append(_xlsx_size(_attribute("name", sheet), xml))
    return sizes


def _xlsx_size(name: str, xml: str) -> SheetSize:
    """A row or a cell that does not give its place follows the one before it."""
    size = SheetSize(name)
    row = column = 0
    for match in XLSX_TAG.finditer(xml):
        tag, letters, digits = match.groups()
        if tag == "row":
            row = int(digits or row + 1)
            column = 0
        elif tag == "c":
            row = int(digits or row)
            column = _column_number(letters) if letters else column + 1
        else:
            size.include(row, column)
    return size


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _ods_sizes(xml: str) -> list[SheetSize]:
    sizes = []
    row = column = 0
    for match in ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        if tag == "table":
            sizes.append(SheetSize(_attribute("name", attributes)))
            row = 0
        elif tag == "table-row":
            row += int(_attribute("number-rows-repeated", attributes) or 1)
            column = 0
        else:
            column += int(_attribute("number-columns-repeated", attributes) or 1)
            if ODS_CONTENT.search(attributes):
                sizes[-1].include(row, column)
    return sizes


def _member(archive: ZipFile, name: str) -> str:
    """The text of a file in the archive, or "". Programs differ in their capitals and slashes."""
    for member in archive.namelist():
        if member.replace("\\", "/").lower() == name.lstrip("/").lower():
            return archive.read(member).decode(errors="replace")
    return ""


def _tags(name: str, xml: str) -> list[str]:
    """The attributes of each tag with this name."""
    return re.findall(rf"<(?:\w+:)?{name}(\s[^<]*)", xml)


def _attribute(name: str, attributes: str) -> str:
    match = re.search(rf"""[\s:]{name}=(["'])(.*?)\1""", attributes)
    return html.unescape(match[2]) if match else ""


def _xls_sizes(path: str) -> list[SheetSize]:
    with olefile.OleFileIO(path) as container:
        streams = [name for name in ("Workbook", "Book") if container.exists(name)]
        workbook = container.openstream(streams[0]).read() if streams else b""
    sizes = []
    for kind, record in _xls_records(workbook, start=0):
        if kind == XLS_PASSWORD:  # The rest is in code, and calamine will say so.
            break
        if kind == XLS_SHEET:
            sizes.append(_xls_size(workbook, record))
    return sizes


def _xls_size(workbook: bytes, sheet_record: bytes) -> SheetSize:
    if workbook[4:6] == XLS_EXCEL_97:
        name = sheet_record[8:].decode("utf-16-le" if sheet_record[7] else "latin-1", "replace")
    else:
        name = sheet_record[7:].decode("latin-1")
    size = SheetSize(name)
    for kind, record in _xls_records(workbook, start=int.from_bytes(sheet_record[:4], "little")):
        if kind in XLS_FILLED_CELL:
            row, column = struct.unpack_from("<HH", record)
            size.include(row + 1, column + 1)
    return size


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
