"""Keep a copy of a damaged database, and put what can be read of it in its place.

The damaged file stays where it is until one last step replaces it. So if anything stops a repair,
the damage is found again, and the repair begins again.
"""

import contextlib
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from hangwords.storage import connections
from hangwords.storage.connections import log_of
from hangwords.storage.pages import LOST_HEADER, header_of
from hangwords.storage.salvage import salvage

_TRIES = 5  # The repair begins again if another game saves in the middle of it.
_TURN_WAIT_SECONDS = 120  # Another game may be repairing a very long history.
_SQLITE_BUSY = 5


class Repaired(NamedTuple):
    games: int
    damaged_file: Path


class RepairError(Exception):
    """The repair could not be finished, and the damaged file is still in its place."""

    def __init__(self, cause: Exception) -> None:
        self.cause = cause


class _ChangedError(Exception):
    """Another game has saved since the damaged file was read."""


@contextlib.contextmanager
def turn_to_repair(path: Path) -> Iterator[None]:
    """Wait until no other game is repairing the file, and keep the others waiting meanwhile."""
    # SQLite's lock on an empty file works on every system, and ends if its game is killed.
    lock_file = Path(f"{path}.repairing")
    with contextlib.ExitStack() as stack:
        try:
            lock = connections.connect(lock_file, _TURN_WAIT_SECONDS)
            stack.callback(lock.close)
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise RepairError(error) from error
        yield
    # After a failure the file stays. If it went, two games could each lock a file of that name.
    with contextlib.suppress(OSError):
        lock_file.unlink()


def repair(path: Path, wait: float) -> Repaired:
    """Repair the file, waiting up to `wait` seconds for a program that is writing to it.

    Close it first: on Unix, reading a file ends the locks that this process has on it.
    """
    try:
        for _ in range(_TRIES):
            with contextlib.suppress(_ChangedError):
                return _try_to_repair(path, wait)
        raise TimeoutError
    except (OSError, sqlite3.Error) as error:
        raise RepairError(error) from error


def _try_to_repair(path: Path, wait: float) -> Repaired:
    changed_at, log = _state_of(path)
    data = path.read_bytes()
    copy = _name_for_copy(path, data)
    with _scratch_folder(path) as folder:
        repaired = salvage(data, log, folder)
    with contextlib.closing(repaired):
        try:
            _write_to_disk(copy, data, like=path)
            if log:
                _write_to_disk(log_of(copy), log, like=path)
            _replace(path, repaired, wait, lambda: _state_of(path) != (changed_at, log))
        except Exception:  # Not after Ctrl-C, which may come when the file has been replaced.
            copy.unlink(missing_ok=True)
            log_of(copy).unlink(missing_ok=True)
            raise
        (games,) = repaired.execute("SELECT count(*) FROM games").fetchone()
    return Repaired(games, copy)


@contextlib.contextmanager
def _scratch_folder(path: Path) -> Iterator[Path]:
    """It has a fixed name, so that the next try clears up after a repair that was killed."""
    folder = Path(f"{path}.scratch")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _state_of(path: Path) -> tuple[int, bytes]:
    """When the file last changed, and its log. Every save changes one of the two."""
    try:
        log = log_of(path).read_bytes()
    except FileNotFoundError:
        log = b""
    return path.stat().st_mtime_ns, log


def _name_for_copy(path: Path, data: bytes) -> Path:
    """A name like hangwords.db.damaged-1 that is free, or that a stopped repair was using."""
    number = 1
    while True:
        copy = Path(f"{path}.damaged-{number}")
        if not copy.exists() or data.startswith(copy.read_bytes()):
            return copy
        number += 1


def _write_to_disk(path: Path, data: bytes, like: Path) -> None:
    with path.open("wb") as file:
        shutil.copymode(like, path)  # A private history stays private.
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _replace(
    path: Path, repaired: sqlite3.Connection, wait: float, has_changed: Callable[[], bool]
) -> None:
    """Write over the file in one transaction, so that other games can keep it open."""

    def after_each_page(status: int, pages_left: int, page_count: int) -> None:
        if status == _SQLITE_BUSY:
            raise TimeoutError
        # From the first page on, SQLite's lock keeps other games from saving.
        if pages_left == page_count - 1 and has_changed():
            raise _ChangedError

    if header_of(path) != LOST_HEADER:
        db = connections.connect(path, wait)
        with contextlib.closing(db), connections.ignoring_damage():
            db.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short open.
            repaired.backup(db, pages=1, progress=after_each_page)
            return
    _replace_by_renaming(path, repaired)


def _replace_by_renaming(path: Path, repaired: sqlite3.Connection) -> None:
    """This is for a file that SQLite refuses to write to, so no other game is saving in it."""
    draft = Path(f"{path}.draft")
    try:
        _write_to_disk(draft, b"", like=path)
        with contextlib.closing(connections.connect(draft)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            repaired.backup(db)
        log_of(path).unlink(missing_ok=True)  # SQLite would apply it to the new file.
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
