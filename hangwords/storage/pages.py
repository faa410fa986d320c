"""Read an SQLite file page by page, without SQLite, which gives up at the first bad page.

The format is described at https://www.sqlite.org/fileformat2.html. Each table or index is a tree
of pages, and the pages are numbered from 1. Recent changes lie in a second file, the log.
"""

import contextlib
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hangwords.storage.record import Row

HEADER_SIZE = 100  # Page 1 begins with the header of the whole file.
_HEADER_START = struct.Struct(">16sH2sB3s")  # Magic, page size, mode, reserved bytes, fractions.
_MAGIC = b"SQLite format 3\0"
_HAS_LOG = bytes([2, 2])
_FRACTIONS = bytes([64, 32, 32])  # They are the same in every database.
_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = (512, 1024, 2048, 4096, 8192, 16384, 32768)
# Where the header keeps these numbers.
_PAGE_SIZE_AT = 16
_RESERVED_AT = 20  # How many bytes at the end of each page are not used.
_FIRST_FREE_AT = 32
_FREE_COUNT_AT = 36
_FORMAT_AT = 44
_VERSION_AT = 60

# The first byte of a page. A table WITHOUT ROWID is stored as an index is.
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13

# A row gives the type of each of its values as a code.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_EMPTY_TEXT = 13  # Each further byte of text adds 2 to the code.

_LOG_HEADER = struct.Struct(">I4xI4x8s8x")  # Its magic number, the page size, and the salt.
_FRAME_HEADER = struct.Struct(">II8sII")  # A page's number, the page count, salt and checksum.


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def read_log(path: Path) -> bytes:
    """The log of the database at this path. It is empty if there is none."""
    try:
        return log_of(path).read_bytes()
    except FileNotFoundError:
        return b""


def committed_pages(log: bytes) -> tuple[dict[int, bytes], int]:
    """The newest pages in a log, and how many pages the database then has, or 0 for no change."""
    if len(log) < _LOG_HEADER.size:
        return {}, 0
    magic, page_size, salt = _LOG_HEADER.unpack_from(log)
    if page_size not in _PAGE_SIZES:
        return {}, 0
    byte_order = ">" if magic % 2 else "<"
    checksum = _checksum(log[:24], byte_order, (0, 0))
    committed: dict[int, bytes] = {}
    uncommitted = {}
    page_count = 0
    frame_size = _FRAME_HEADER.size + page_size
    for start in range(_LOG_HEADER.size, len(log) - frame_size + 1, frame_size):
        number, count, frame_salt, *frame_checksum = _FRAME_HEADER.unpack_from(log, start)
        page = log[start + _FRAME_HEADER.size : start + frame_size]
        checksum = _checksum(log[start : start + 8] + page, byte_order, checksum)
        if frame_salt != salt or tuple(frame_checksum) != checksum:
            break  # The rest was never finished, or is left from an earlier use of the log.
        uncommitted[number] = page
        if count:  # Only the last frame of a transaction has one.
            committed.update(uncommitted)
            uncommitted.clear()
            page_count = count
    return committed, page_count


def _checksum(data: bytes, byte_order: str, so_far: tuple[int, int]) -> tuple[int, int]:
    first, second = so_far
    for one, other in struct.iter_unpack(f"{byte_order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


class Node(NamedTuple):
    """A page of a tree."""

    has_rowids: bool
    is_leaf: bool
    cells: list[int]  # Where each one begins. A cell holds a row, a child's number, or both.
    children: list[int]  # A 0 stands for a number that is lost.


class Pages:
    """The pages of a database as its file and its log give them. Any may be short or missing."""

    def __init__(self, file: bytes, log: bytes) -> None:
        from_log, page_count = committed_pages(log)
        self.has_log = bool(from_log)
        header = from_log.get(1, file)[:HEADER_SIZE]
        self._has_header = _is_header(header)
        self._header = header if self._has_header else bytes(HEADER_SIZE)
        self.version = _number(self._header, _VERSION_AT, 4)
        self.page_size = _number(self._header, _PAGE_SIZE_AT, 2) or _USUAL_PAGE_SIZE
        self._usable_size = self.page_size - self._header[_RESERVED_AT]

        self._pages = {}
        for number, start in enumerate(range(0, len(file), self.page_size), start=1):
            if number <= page_count or not from_log:
                self._pages[number] = file[start : start + self.page_size]
        self._pages.update(from_log)

    def contents(self) -> dict[int, bytes]:
        """All but the header, which holds no rows."""
        return self._pages | {1: self._pages.get(1, b"")[HEADER_SIZE:]}

    def stand_in_header(self) -> bytes:
        """A header with which SQLite can write over the file, but still finds it damaged."""
        header = bytearray(HEADER_SIZE)
        reserved = self.page_size - self._usable_size
        _HEADER_START.pack_into(header, 0, _MAGIC, self.page_size, _HAS_LOG, reserved, _FRACTIONS)
        for place in (_FORMAT_AT, _FREE_COUNT_AT):  # Both get impossible numbers.
            header[place : place + 4] = b"\xff" * 4
        return bytes(header)

    def free_pages(self) -> tuple[set[int], bool]:
        """The pages that are out of use, and whether the list of them could be read to its end."""
        free: set[int] = set()
        number = _number(self._header, _FIRST_FREE_AT, 4)
        with contextlib.suppress(ValueError):
            while number and number not in free:
                page = self._page(number)  # It names the next such page, and then free ones.
                count = _number(page, 4, 4)
                free.update([number] + [_number(page, 8 + 4 * i, 4) for i in range(count)])
                number = _number(page, 0, 4)
        count = _number(self._header, _FREE_COUNT_AT, 4)
        return free, self._has_header and number == 0 and len(free) == count

    def nodes(self) -> dict[int, Node]:
        """Every page that looks like part of a tree, by its number."""
        nodes = {}
        for number in sorted(self._pages):
            with contextlib.suppress(ValueError):
                nodes[number] = self._node(number)
        return nodes

    def rows(self, number: int, node: Node) -> Iterator[Row]:
        """The rows that lie whole in a page. A row that has a rowid begins with it."""
        if node.has_rowids and not node.is_leaf:
            return
        for start in node.cells:
            try:
                row = self._row(self._page(number), node, start)
            except ValueError:
                continue
            yield row

    def _page(self, number: int) -> bytes:
        return self._pages.get(number, b"")[: self._usable_size]

    def _node(self, number: int) -> Node:
        page = self._page(number)
        start = HEADER_SIZE if number == 1 else 0
        kind = _number(page, start, 1)
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            raise ValueError("not part of a tree")
        is_leaf = kind in (_INDEX_LEAF, _TABLE_LEAF)
        first_pointer = start + (8 if is_leaf else 12)
        count = _number(page, start + 3, 2)
        cells = [_number(page, first_pointer + 2 * i, 2) for i in range(count)]
        children = []
        if not is_leaf:
            for place in (*cells, start + 8):
                children.append(_number(page, place, 4) if place + 4 <= len(page) else 0)
        return Node(kind in (_TABLE_BRANCH, _TABLE_LEAF), is_leaf, cells, children)

    def _row(self, page: bytes, node: Node, start: int) -> Row:
        size, start = _varint(page, start if node.is_leaf else start + 4)
        rowid = []
        if node.has_rowids:
            number, start = _varint(page, start)
            rowid.append(number)
        record = _take(page, start, self._size_in_cell(size, node))
        if len(record) < size:
            record += self._overflow(_number(page, start + len(record), 4), size - len(record))
        return (*rowid, *_values(record))

    def _size_in_cell(self, size: int, node: Node) -> int:
        """How much of a record lies in its cell. The formulas are part of the format."""
        usable = self._usable_size
        most = usable - 35 if node.has_rowids else (usable - 12) * 64 // 255 - 23
        if size <= most:
            return size
        least = (usable - 12) * 32 // 255 - 23
        remainder = least + (size - least) % (usable - 4)
        return remainder if remainder <= most else least

    def _overflow(self, number: int, size: int) -> bytes:
        """The rest of a long record, from a chain of pages that each begin with the next one."""
        parts = {}
        while size:
            if number in parts:
                raise ValueError("the chain goes round in a circle")
            page = self._page(number)
            parts[number] = _take(page, 4, min(size, self._usable_size - 4))
            size -= len(parts[number])
            number = _number(page, 0, 4)
        if number:
            raise ValueError("the chain is that of a longer record")
        return b"".join(parts.values())


def _is_header(data: bytes) -> bool:
    if len(data) < HEADER_SIZE:
        return False
    magic, page_size, _, _, fractions = _HEADER_START.unpack_from(data)
    return bool(magic == _MAGIC and page_size in _PAGE_SIZES and fractions == _FRACTIONS)


def _values(record: bytes) -> list[object]:
    """A record has the codes of its values, and then the values. Raises ValueError if garbled."""
    end_of_codes, code_at = _varint(record, 0)
    start = end_of_codes
    values: list[object] = []
    while code_at < end_of_codes:
        code, code_at = _varint(record, code_at)
        if code in _CONSTANTS:
            size = 0
            values.append(_CONSTANTS[code])
        elif code in _INTEGER_SIZES:
            size = _INTEGER_SIZES[code]
            values.append(int.from_bytes(_take(record, start, size), "big", signed=True))
        elif code == _FLOAT:
            size = 8
            values.extend(struct.unpack(">d", _take(record, start, size)))
        elif code >= _EMPTY_TEXT and code % 2:
            size = (code - _EMPTY_TEXT) // 2
            values.append(_take(record, start, size).decode())
        else:
            raise ValueError("Hangwords stores no such value")
        start += size
    if start != len(record):
        raise ValueError("the values do not fill the record")
    return values


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """A number with seven bits in each byte, and where it ends. None of ours needs a ninth byte."""
    number = 0
    for end, byte in enumerate(data[start : start + 8], start + 1):
        has_more, bits = divmod(byte, 128)
        number = number * 128 + bits
        if not has_more:
            return number, end
    raise ValueError("the number has no end")


def _number(data: bytes, start: int, size: int) -> int:
    return int.from_bytes(_take(data, start, size), "big")


def _take(data: bytes, start: int, size: int) -> bytes:
    if start + size > len(data):
        raise ValueError("cut short")
    return data[start : start + size]
