"""Have SQLite read a damaged file one page at a time.

A table is a tree of pages, and a query finds no rows below a page that is lost. So each page in
turn is made the only page of a table in a scratch file, where SQLite can read it. The format is
described at https://www.sqlite.org/fileformat2.html.
"""

import contextlib
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hangwords.storage import connections
from hangwords.storage.record import Row

_HEADER = struct.Struct(">16sHB9xII24xI36x")
_MAGIC = b"SQLite format 3\0"
_FORMATS = (1, 2)  # SQLite will not write to a file that names another.
_PAGE_SIZES = (512, 1024, 2048, 4096, 8192, 16384, 32768)

# A page begins with its kind. A table WITHOUT ROWID is stored as an index is.
_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13
_COLUMNS = ", ".join(f"c{number}" for number in range(40))  # More than any of our tables has.


class Header(NamedTuple):
    """What a file says of itself."""

    page_size: int
    page_count: int
    first_free_page: int
    version: int


LOST_HEADER = Header(page_size=4096, page_count=0, first_free_page=0, version=0)


def header_of(path: Path) -> Header:
    with path.open("rb") as file:
        start = file.read(_HEADER.size).ljust(_HEADER.size)
    magic, page_size, file_format, page_count, first_free_page, version = _HEADER.unpack(start)
    if magic == _MAGIC and page_size in _PAGE_SIZES and file_format in _FORMATS:
        return Header(page_size, page_count, first_free_page, version)
    return LOST_HEADER


def rows_by_page(path: Path) -> Iterator[list[Row]]:
    """The rows in each page that is in use. It makes a scratch file beside the one that it reads.

    The last values of a row are left off if they are null.
    """
    header = header_of(path)
    size = header.page_size
    data = path.read_bytes()
    pages = [data[start : start + size].ljust(size, b"\0") for start in range(0, len(data), size)]
    free = _free_pages(pages, header.first_free_page)

    scratch = path.with_name("scratch")
    first_page_for = {
        _TABLE_LEAF: _first_page(scratch, size, f"(id INTEGER PRIMARY KEY, {_COLUMNS})"),
        _INDEX_LEAF: _first_page(scratch, size, f"({_COLUMNS}, PRIMARY KEY (c0)) WITHOUT ROWID"),
    }
    # The other pages keep their places, since a long row goes on in pages that it names.
    scratch.write_bytes(b"".join(pages))
    for number, page in enumerate(pages[1:], start=2):
        leaf = _as_leaf(page) if page[0] == _INDEX_BRANCH else page
        if leaf[0] in first_page_for and number not in free:
            with scratch.open("r+b") as file:
                file.write(first_page_for[leaf[0]] + leaf)
            yield _rows_in(scratch, _row_count(leaf))


def _free_pages(pages: list[bytes], number: int) -> set[int]:
    """The numbers of the pages that are out of use. They may hold rows that were deleted."""
    free: set[int] = set()
    while 0 < number <= len(pages) and number not in free:
        next_number, count, *listed = (n for (n,) in struct.iter_unpack(">I", pages[number - 1]))
        if count > len(listed):
            break  # This page of the list is damaged.
        free.update([number, *listed[:count]])
        number = next_number
    return free


def _first_page(scratch: Path, page_size: int, definition: str) -> bytes:
    """Page 1 of a database of any length, whose only table begins at page 2."""
    with contextlib.closing(connections.connect(scratch)) as db:
        db.executescript(f"PRAGMA page_size = {page_size}; CREATE TABLE page {definition}")
    page = bytearray(scratch.read_bytes()[:page_size])
    scratch.unlink()
    page[28:32] = bytes(4)  # With no page count here, SQLite goes by the length of the file.
    return bytes(page)


def _row_count(page: bytes) -> int:
    count = int.from_bytes(page[3:5], "big")
    return min(count, len(page) // 6)  # No row takes less room, so a larger count is damage.


def _as_leaf(branch: bytes) -> bytes:
    """A branch of an index holds rows too. Each follows four bytes that name a page below it."""
    count = _row_count(branch)
    starts = [(start + 4) % len(branch) for start in struct.unpack_from(f">{count}H", branch, 12)]
    top = bytes([_INDEX_LEAF]) + branch[1:8] + struct.pack(f">{count}H", *starts)
    return top + branch[len(top) :]


def _rows_in(scratch: Path, count: int) -> list[Row]:
    rows = []
    with contextlib.closing(connections.connect(scratch)) as db:
        for place in range(count):  # One at a time, so that a bad row hides no other.
            with connections.ignoring_damage():
                for row in db.execute("SELECT * FROM page LIMIT 1 OFFSET ?", (place,)):
                    values = list(row)
                    while values and values[-1] is None:
                        values.pop()
                    rows.append(tuple(values))
    return rows
