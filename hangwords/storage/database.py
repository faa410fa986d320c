"""A connection that never stops a game: trouble with the file becomes a notice."""

import contextlib
import itertools
import json
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from hangwords.storage.schema import STEPS, VERSION

T = TypeVar("T")

_PATIENCE = 10.0  # Seconds to wait for other games that are writing.
_SIDE_FILES = ("", "-wal", "-shm")


class _TooNewError(Exception):
    pass


class Database:
    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path = path
        self.is_saving = True
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self._file_id: int | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(query)

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """Make a change in one transaction. Returns None if it could not be made."""

        def transaction(connection: sqlite3.Connection) -> T | None:
            try:
                connection.execute("BEGIN IMMEDIATE")
                with connection:
                    result = change(connection)
            except sqlite3.OperationalError as error:
                # Keep the file: once the disk has room, the next save holds the whole game.
                self._not_saving(str(error))
                return None
            self.is_saving = not self._in_memory
            return result

        return self._run(transaction)

    def close(self) -> None:
        if self._connection:
            with contextlib.suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        for may_start_afresh in (True, False):
            try:
                self._connection = self._connection or self._open()
                return work(self._connection)
            except _TooNewError:
                self._not_saving("your history is from a newer Hangwords; upgrade to use it")
                self._connection = _empty()
                break
            except (OSError, sqlite3.Error, json.JSONDecodeError, UnicodeError) as error:
                self.close()
                if not (_is_damage(error) and may_start_afresh and self._set_aside()):
                    self._not_saving(getattr(error, "strerror", None) or str(error))
                    self._connection = self._copy_in_memory()
                    break
        assert self._connection
        self._in_memory = True
        try:
            return work(self._connection)
        except (sqlite3.Error, ValueError):
            self._connection = _empty()
            return work(self._connection)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)
        try:
            self._file_id = self.path.stat().st_ino
            if _version(connection) > VERSION:
                raise _TooNewError
            _use_write_ahead_log(connection)
            _migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _set_aside(self) -> bool:
        """Rename a damaged file, unless another game has just done so."""
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            if self.path.stat().st_ino == self._file_id:
                for suffix in reversed(_SIDE_FILES):
                    with contextlib.suppress(FileNotFoundError):
                        Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
                self._notify(f"Your history was damaged, so a new one starts. It is kept: {aside}")
        except FileNotFoundError:
            pass
        except OSError:
            return False
        return True

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What a file that cannot be written still shows, or else nothing."""
        memory = sqlite3.connect(":memory:", isolation_level=None)
        with contextlib.suppress(sqlite3.Error, OSError):
            uri = f"{self.path.absolute().as_uri()}?immutable=1&mode=ro"
            with contextlib.closing(sqlite3.connect(uri, uri=True)) as file:
                file.backup(memory)
            if _version(memory) <= VERSION:
                _migrate(memory)
                return memory
        memory.close()
        return _empty()

    def _not_saving(self, why: str) -> None:
        self.is_saving = False
        self._notify(f"Not saving: {why} ({self.path}).")


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(
            sign in str(error) for sign in ("no such", "already exists", "unsupported", "UTF")
        )
    return type(error) in (sqlite3.DatabaseError, json.JSONDecodeError, UnicodeDecodeError)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _empty() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(connection)
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """A move then survives a kill without waiting for the disk."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This pragma ignores the connection's timeout when games start together.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = NORMAL")


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == VERSION:
        return
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Asked again under the lock: another game may have got here first.
        for step in STEPS[_version(connection) :]:
            for statement in step.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")
