"""Recognise a damaged database, keep a copy of it, and put what can be read in its place.

The file is never renamed. SQLite writes the repaired database over it in one transaction, so a
crash leaves either the old one or the new one, and other games can keep the file open.
"""

import contextlib
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from hangwords.storage import connections
from hangwords.storage.pages import HEADER_SIZE, Pages, committed_pages, log_of, read_log
from hangwords.storage.salvage import salvage
from hangwords.storage.schema import VERSION, TooNewError

# SQLite raises OperationalError for a full or locked disk too. These words in its message show
# that the fault is in the file: a table is missing or is there twice, or the format is garbled.
_SIGNS_OF_DAMAGE = ("no such", "already exists", "duplicate column", "unsupported", "UTF")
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


def is_damage(error: Exception) -> bool:
    """Whether the error means that the database file is damaged."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    # The exact type counts: a subclass of DatabaseError, such as IntegrityError, is not damage.
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def check_length(path: Path) -> None:
    """Raise DatabaseError for a file that is cut short in a way that SQLite would not notice.

    SQLite reads the missing part as zeros if it is less than a page, or if there is a log.
    """
    if not path.exists():
        return
    with contextlib.closing(connections.connect(path)) as db:
        (page_size,) = db.execute("PRAGMA page_size").fetchone()
    in_log, page_count = committed_pages(read_log(path))
    whole_pages, extra_bytes = divmod(path.stat().st_size, page_size)
    if in_log:
        is_whole = all(number in in_log for number in range(whole_pages + 1, page_count + 1))
    else:
        is_whole = extra_bytes == 0
    if not is_whole:
        raise sqlite3.DatabaseError("the file is cut short")


@contextlib.contextmanager
def turn_to_repair(path: Path, wait: float) -> Iterator[Callable[[], Repaired]]:
    """Wait until no other game is repairing the file, and give the function that repairs it.

    That function waits up to `wait` seconds for a program that is writing to the file.
    """
    # SQLite's lock on an empty file works on every system, and ends if its game is killed.
    lock_file = Path(f"{path}.repairing")
    is_another_try = lock_file.exists()
    with contextlib.ExitStack() as stack:
        with _as_repair_error():
            lock = connections.connect(lock_file, _TURN_WAIT_SECONDS)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield lambda: _repair(path, wait, is_another_try)
    # After a failure the file stays. If it went, two games could each lock a file of that name.
    with contextlib.suppress(OSError):
        lock_file.unlink()


@contextlib.contextmanager
def _as_repair_error() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise RepairError(error) from error


def _repair(path: Path, wait: float, is_another_try: bool) -> Repaired:
    # On Unix, closing any handle of a file ends SQLite's locks on it. So this one is closed last.
    with _as_repair_error(), FileIO(path, "r+") as file:
        for _ in range(_TRIES):
            with contextlib.suppress(_ChangedError):
                return _Attempt(path, file, wait).run(is_another_try)
        raise TimeoutError


def _last_and_next_copy(path: Path) -> tuple[Path, Path]:
    """The first free name like hangwords.db.damaged-1, after the name that comes before it."""
    number = 1
    while Path(f"{path}.damaged-{number}").exists():
        number += 1
    return Path(f"{path}.damaged-{number - 1}"), Path(f"{path}.damaged-{number}")


class _Attempt:
    """One try at repairing the file, as it is at this moment."""

    def __init__(self, path: Path, file: FileIO, wait: float) -> None:
        self._path = path
        self._file = file
        self._wait = wait
        self._data, log = self._read()
        self._pages = Pages(self._data, log)
        self._log = log if self._pages.has_log else b""

    def run(self, is_another_try: bool) -> Repaired:
        if self._pages.version > VERSION:
            raise TooNewError
        with contextlib.closing(salvage(self._pages)) as repaired:
            (games,) = repaired.execute("SELECT count(*) FROM games").fetchone()
            last_copy, copy = _last_and_next_copy(self._path)
            if is_another_try and self._is_kept_as(last_copy):  # By a try that was killed.
                self._replace_with(repaired)
                return Repaired(games, last_copy)
            try:
                self._keep_as(copy)
                self._replace_with(repaired)
            except BaseException as error:
                if self._was_stopped_before_commit(error):
                    copy.unlink(missing_ok=True)
                    log_of(copy).unlink(missing_ok=True)
                raise
            return Repaired(games, copy)

    def _read(self) -> tuple[bytes, bytes]:
        log = read_log(self._path)  # First, since another game may move its pages into the file.
        self._file.seek(0)
        return self._file.readall(), log

    def _is_unchanged(self) -> bool:
        return Pages(*self._read()).contents() == self._pages.contents()

    def _was_stopped_before_commit(self, error: BaseException) -> bool:
        """Only the file can tell, since Ctrl-C may come just after the commit."""
        return isinstance(error, _ChangedError) or self._is_unchanged()

    def _is_kept_as(self, copy: Path) -> bool:
        # A try that was killed may have left its stand-in for the header.
        return copy.exists() and copy.read_bytes()[HEADER_SIZE:] == self._data[HEADER_SIZE:]

    def _keep_as(self, copy: Path) -> None:
        """Copy the file and its log. Each gets its name only once the disk has all of it."""
        draft = Path(f"{self._path}.draft")
        parts = {log_of(copy): self._log} if self._log else {}
        parts[copy] = self._data
        log_of(copy).unlink(missing_ok=True)  # A try that was killed may have left one.
        try:
            for name, data in parts.items():
                with draft.open("wb") as file:
                    shutil.copymode(self._path, draft)  # A private history stays private.
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(name)
        finally:
            draft.unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # Windows and some disks cannot sync a folder.
            folder = os.open(copy.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _replace_with(self, repaired: sqlite3.Connection) -> None:
        """If SQLite refuses the file because of its header, lend it one for the transaction."""
        if len(self._data) >= HEADER_SIZE:  # SQLite would delete the log of an empty file.
            try:
                self._write_over(repaired)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            else:
                return
        try:
            self._write_header(self._pages.stand_in_header())
            self._write_over(repaired)
        except BaseException as error:
            if self._was_stopped_before_commit(error):
                self._write_header(self._data[:HEADER_SIZE])
            raise

    def _write_header(self, header: bytes) -> None:
        self._file.seek(0)
        self._file.write(header)

    def _write_over(self, repaired: sqlite3.Connection) -> None:
        """Copy the repaired database into the file, all or nothing."""

        def after_each_page(status: int, pages_left: int, page_count: int) -> None:
            if status == _SQLITE_BUSY:
                raise TimeoutError
            # From the first page on, SQLite's lock keeps other games from saving.
            if pages_left == page_count - 1 and not self._is_unchanged():
                raise _ChangedError

        with (
            self._log_left_alone(),
            contextlib.closing(connections.connect(self._path, self._wait)) as db,
        ):
            db.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short open.
            repaired.backup(db, pages=1, progress=after_each_page)

    @contextlib.contextmanager
    def _log_left_alone(self) -> Iterator[None]:
        """Keep a reader open, which stops SQLite from moving an old log into the file.

        The last connection does that as it closes, and would fill the gap of a short file with
        zeros. After a failed repair, the next start would then not see that it is short.
        """
        if not self._log:
            yield
            return
        read_only = f"{self._path.absolute().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(read_only, uri=True)) as reader:
            with contextlib.suppress(sqlite3.DatabaseError):
                reader.execute("PRAGMA user_version")
            yield
