"""Make a sound database in memory from the rows that lie whole in a damaged one.

A table that SQLite can read to its end is copied. Any other is gathered from the file's pages.
A page does not name its table, so it goes to the table that its rows fit.
"""

import contextlib
import json
import os
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hangwords.storage import connections
from hangwords.storage.pages import header_of, rows_by_page
from hangwords.storage.record import Row
from hangwords.storage.schema import VERSION, TooNewError, migrate, version_of

# The kinds of value that a column holds, where its type does not say enough. JSON shows whether
# a row is garbled, and tells similar tables apart.
_JSON_COLUMNS = ("setup", "moves", "words", "puzzle", "assignment", "hand_in", "accepted")
_KINDS_IN = {name: {"json"} for name in _JSON_COLUMNS} | {"value": {"json", "json scalar"}}


class _Column(NamedTuple):
    name: str
    kinds: set[str]  # What `_kind_of` may say of its values.


class _Table(NamedTuple):
    name: str
    version: int
    columns: list[_Column]  # In the order in which a row is stored.

    def fits(self, kinds: tuple[str, ...]) -> bool:
        """Whether a row with these kinds of value can be one of this table's."""
        kinds += ("null",) * (len(self.columns) - len(kinds))
        return len(kinds) == len(self.columns) and all(
            kind in column.kinds for column, kind in zip(self.columns, kinds, strict=True)
        )


def salvage(data: bytes, log: bytes, folder: Path) -> sqlite3.Connection:
    """What a file with these bytes and this log still holds, in today's tables.

    It works in the folder, which must be empty. Only damage is passed over: any other trouble,
    such as a full disk, raises an error.
    """
    copy = folder / "copy"
    copy.write_bytes(data)
    if log:
        _apply_log(copy, log)
    header = header_of(copy)
    if header.version > VERSION:
        raise TooNewError
    version, found = _search_pages(copy)
    memory = connections.connect(":memory:")
    memory.execute(f"PRAGMA page_size = {header.page_size}")  # Or it cannot replace the file.
    _fill(memory, version, copy, found)
    # A new game may get the id of a lost one, and must not inherit its answers.
    memory.execute("DELETE FROM askings WHERE game_id NOT IN (SELECT id FROM games)")
    memory.execute("UPDATE cards SET game_id = NULL WHERE game_id NOT IN (SELECT id FROM games)")
    memory.execute("UPDATE games SET tallied = 0")  # The next report makes lost askings again.
    return memory


def readable_part(path: Path) -> sqlite3.Connection:
    """The whole tables of a file that cannot be used. This needs no room on any disk."""
    with contextlib.suppress(sqlite3.Error, OSError):
        version = header_of(path).version
        if version <= VERSION:
            memory = connections.connect(":memory:")
            _fill(memory, version, path, found={})
            return memory
    return connections.empty_in_memory()


def _apply_log(copy: Path, log: bytes) -> None:
    """Have SQLite move the latest saves from the log into the file."""
    header = header_of(copy)
    # It refuses to do so if much of the file is missing.
    os.truncate(copy, max(copy.stat().st_size, header.page_count * header.page_size))
    connections.log_of(copy).write_bytes(log)
    with contextlib.closing(connections.connect(copy)) as db, connections.ignoring_damage():
        db.execute("PRAGMA writable_schema = ON")
        db.execute("PRAGMA wal_checkpoint")


def _search_pages(copy: Path) -> tuple[int, dict[str, list[Row]]]:
    """The oldest version that has a table for every page, and the rows of each table.

    The version in the header is no help, since it may be the very thing that is damaged.
    """
    tables = []
    with contextlib.closing(connections.connect(":memory:")) as blank:
        for version in range(1, VERSION + 1):
            migrate(blank, version)
            tables += _tables_of(blank)
    version = 1
    found: dict[str, list[Row]] = defaultdict(list)
    for rows in rows_by_page(copy):
        if table := _best_fit(tables, rows):
            version = max(version, table.version)
            found[table.name] += rows
    return version, found


def _best_fit(tables: list[_Table], rows: list[Row]) -> _Table | None:
    """The first table that the most rows fit. There is none for a page of an index."""
    counts = Counter(_kinds_of(row) for row in rows)
    best, best_count = None, 0
    for table in tables:
        count = sum(count for kinds, count in counts.items() if table.fits(kinds))
        if count > best_count:
            best, best_count = table, count
    return best


def _fill(
    memory: sqlite3.Connection, version: int, file: Path, found: Mapping[str, list[Row]]
) -> None:
    """Copy a file of this version. For a table that cannot be read, take the rows in `found`."""
    migrate(memory, version)
    read_only = f"{file.absolute().as_uri()}?immutable=1&mode=ro"
    with contextlib.closing(connections.connect(read_only)) as old:
        old.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short open.
        for table in _tables_of(memory):
            rows = found.get(table.name, [])
            names = ", ".join(column.name for column in table.columns)
            with connections.ignoring_damage():
                rows = old.execute(f"SELECT {names} FROM {table.name} NOT INDEXED").fetchall()
            _insert(memory, table, rows)
    migrate(memory)


def _insert(memory: sqlite3.Connection, table: _Table, rows: Sequence[Row]) -> None:
    """Add the rows that fit the table."""
    names = [column.name for column in table.columns]
    fitting = [
        {name: value for name, value in zip(names, row, strict=False) if value is not None}
        for row in rows
        if table.fits(_kinds_of(row))
    ]
    # If the list of free pages is lost, a game may be found twice. The later save wins.
    fitting.sort(key=lambda cells: (cells.get("finished", 0), cells.get("touched", 0)))
    for cells in fitting:
        columns, placeholders = ", ".join(cells), ", ".join("?" for _ in cells)
        query = f"INSERT OR REPLACE INTO {table.name} ({columns}) VALUES ({placeholders})"
        memory.execute(query, list(cells.values()))


def _tables_of(db: sqlite3.Connection) -> list[_Table]:
    # By name, so that `preferences` comes before `seen`, which its rows would fit just as well.
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    key_first = (
        'SELECT name, type, NOT ("notnull" OR pk) OR dflt_value IS NOT NULL '
        "FROM pragma_table_info(?) ORDER BY pk = 0, pk, cid"
    )
    tables = []
    for (table,) in names.fetchall():
        columns = []
        for name, sql_type, may_be_missing in db.execute(key_first, (table,)):
            usual = {"text", "json", "json scalar"} if sql_type == "TEXT" else {"number"}
            kinds = _KINDS_IN.get(name, usual)
            columns.append(_Column(name, kinds | {"null"} if may_be_missing else kinds))
        tables.append(_Table(table, version_of(db), columns))
    return tables


def _kinds_of(row: Row) -> tuple[str, ...]:
    return tuple(_kind_of(value) for value in row)


@lru_cache  # Most values are repeated from row to row.
def _kind_of(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, int | float):
        return "number"
    if not isinstance(value, str) or "\0" in value:  # Zeros fill the gaps in a damaged file.
        return "garbage"
    try:
        return "json" if isinstance(json.loads(value), list | dict) else "json scalar"
    except (ValueError, RecursionError):
        return "text"
