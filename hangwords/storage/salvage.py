"""Carry over whatever a damaged database still gives."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from hangwords.storage.schema import VERSION, migrate, version_of

_LONGEST_GAP = 20_000  # Ids in a row that cannot be read, after which there are no more.


def salvage(damaged: Path, fresh: sqlite3.Connection) -> None:
    """`fresh` is empty. It is given the damaged file's version, and its rows."""
    with contextlib.suppress(sqlite3.Error, OSError, ValueError), TemporaryDirectory() as folder:
        for suffix in ("", "-wal"):  # Even reading could change the file that is to be kept.
            with contextlib.suppress(FileNotFoundError):
                copyfile(f"{damaged}{suffix}", Path(folder, f"copy{suffix}"))
        with contextlib.closing(sqlite3.connect(Path(folder, "copy"))) as old:
            old.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short open.
            migrate(fresh, min(VERSION, version_of(old)) or VERSION)
            tables = fresh.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            fresh.execute("BEGIN IMMEDIATE")
            with fresh:
                for (table,) in tables:
                    for row in _readable(old, table):
                        insert = (
                            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})"
                        )
                        with contextlib.suppress(sqlite3.OperationalError, sqlite3.IntegrityError):
                            fresh.execute(insert, row)


def _readable(old: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """A scan stops at the first bad page, so come from both ends, and ask for each game too."""
    for order in ("", "ORDER BY 1 DESC"):
        with contextlib.suppress(sqlite3.Error):
            yield from old.execute(f"SELECT * FROM {table} {order}")
    number = last_found = 0
    while table == "games" and (number := number + 1) < last_found + _LONGEST_GAP:
        with contextlib.suppress(sqlite3.Error):
            for row in old.execute("SELECT * FROM games WHERE id = ?", (number,)):
                last_found = number
                yield row
