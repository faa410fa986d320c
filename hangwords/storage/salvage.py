"""Recognise a damaged database, move it aside, and carry over the rows that can still be read."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from hangwords.storage.schema import VERSION, migrate, version_of

# SQLite raises OperationalError for a full or locked disk too. These words in its message show
# that the fault is in the file: a table is missing or is there twice, or the format is garbled.
_SIGNS_OF_DAMAGE = ("no such", "already exists", "duplicate column", "unsupported", "UTF")
_LONGEST_GAP = 20_000  # After this many ids in a row give no game, we assume that none are left.


def is_damage(error: Exception) -> bool:
    """Whether the error means that the database file is damaged."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    # The exact type counts: a subclass of DatabaseError, such as IntegrityError, is not damage.
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def move_aside(path: Path) -> Path:
    """Rename a database to the first free name like hangwords.db.damaged-1, and return that."""
    number = 1
    while Path(f"{path}.damaged-{number}").exists():
        number += 1
    new_path = Path(f"{path}.damaged-{number}")
    for suffix in ("-shm", "-wal", ""):  # SQLite's two side files, and then the database itself.
        with contextlib.suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{new_path}{suffix}")
    return new_path


def salvage(damaged: Path, fresh: sqlite3.Connection) -> None:
    """Give the empty database `fresh` the tables of the damaged file, and its readable rows."""
    with contextlib.suppress(sqlite3.Error, OSError, ValueError), TemporaryDirectory() as folder:
        # Work on a copy, since even reading could change the file that is to be kept.
        copy = Path(folder, "copy")
        for suffix in ("", "-wal"):
            with contextlib.suppress(FileNotFoundError):
                copyfile(f"{damaged}{suffix}", f"{copy}{suffix}")
        with contextlib.closing(sqlite3.connect(copy)) as old:
            old.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short open.
            migrate(fresh, _version_to_restore(old))
            _copy_rows(old, fresh)


def _version_to_restore(old: sqlite3.Connection) -> int:
    """The version whose tables the damaged file has. If it names none of ours, try the newest."""
    version = version_of(old)
    if version == 0 or version > VERSION:
        return VERSION
    return version


def _copy_rows(old: sqlite3.Connection, fresh: sqlite3.Connection) -> None:
    """Copy each readable row once. A row that does not fit its table is left out."""
    tables = fresh.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    fresh.execute("BEGIN IMMEDIATE")
    with fresh:
        for (table,) in tables:
            for row in _readable_rows(old, table):
                placeholders = ", ".join("?" for _ in row)
                with contextlib.suppress(sqlite3.OperationalError, sqlite3.IntegrityError):
                    fresh.execute(f"INSERT OR IGNORE INTO {table} VALUES ({placeholders})", row)


def _readable_rows(old: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """Every row that can be reached, some of them more than once."""
    # A scan stops at the first bad page, so scan from both ends. Column 1 begins each table's key.
    with contextlib.suppress(sqlite3.Error):
        yield from old.execute(f"SELECT * FROM {table}")
    with contextlib.suppress(sqlite3.Error):
        yield from old.execute(f"SELECT * FROM {table} ORDER BY 1 DESC")
    if table == "games":
        yield from _games_one_by_one(old)


def _games_one_by_one(old: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    """Ask for each game by its id, which also reaches those that lie between two bad pages."""
    last_id_found = 0
    game_id = 1
    while game_id < last_id_found + _LONGEST_GAP:
        with contextlib.suppress(sqlite3.Error):
            for row in old.execute("SELECT * FROM games WHERE id = ?", (game_id,)):
                last_id_found = game_id
                yield row
        game_id += 1
