"""A connection that never stops a game: trouble with the file becomes a notice."""

import contextlib
import itertools
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TypeVar

from hangwords.core.notices import Notify
from hangwords.core.wording import tr
from hangwords.storage.salvage import salvage
from hangwords.storage.schema import VERSION, migrate, version_of

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_PATIENCE = 10.0  # Seconds to wait for another program, when opening or closing.
_MOMENT = 0.25  # And when a player is waiting.
_SIDE_FILES = ("", "-wal", "-shm")


class _TooNewError(Exception):
    pass


class Database:
    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self.is_saving = True
        self.notify = notify
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self._file_id: int | None = None
        self._waiting: dict[Hashable, Work[object]] = {}  # Changes that found the file locked.
        self._turn = threading.RLock()  # A timer tries those again while the player thinks.

    def read(self, query: Work[T]) -> T:
        with self._turn:
            return self._run(query)

    def write(self, change: Work[T], key: Hashable = None) -> T | None:
        """Make a change in one transaction. Returns None if it could not be made at once.

        While another program holds the lock, changes wait in order. One replaces an earlier one
        with the same `key`.
        """
        with self._turn:
            if not self._waiting:
                with contextlib.suppress(TimeoutError):
                    return self._run(lambda db: self._commit(db, change, _MOMENT))
                self.notify(
                    tr("Another program is using your history. It is saved once that ends.")
                )
                self._try_again_soon()
            self._waiting[key or change] = change
            return None

    def write_now(self, change: Work[T]) -> T | None:
        """Make a change in one transaction, now or never. Returns None if it is not in the file."""
        with self._turn:
            # After one long wait in vain, each further file of a folder is refused quickly.
            wait = _PATIENCE if self.is_saving else _MOMENT
            with contextlib.suppress(TimeoutError):
                if self._catch_up(wait):
                    result = self._run(lambda db: self._commit(db, change, wait))
                    return result if self.is_saving else None
            self._not_saving(tr("another program keeps it locked"))
            return None

    def close(self) -> None:
        with self._turn:
            if not self._catch_up(_PATIENCE):
                self._waiting.clear()
                self._not_saving(tr("another program keeps it locked"))
            self._disconnect()

    def _commit(self, db: sqlite3.Connection, change: Work[T], wait: float) -> T | None:
        try:
            db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
            db.execute("BEGIN IMMEDIATE")
            with db:
                result = change(db)
        except sqlite3.OperationalError as error:
            if "locked" in str(error):
                raise TimeoutError from error
            if _is_damage(error):
                raise
            # Keep the file: once the disk has room, the next save holds the whole game.
            self._not_saving(str(error))
            return None
        finally:
            db.execute(f"PRAGMA busy_timeout = {_PATIENCE * 1000:.0f}")
        self.is_saving = not self._in_memory
        return result

    def _catch_up(self, wait: float) -> bool:
        with contextlib.suppress(TimeoutError):
            for key, change in list(self._waiting.items()):
                self._run(partial(self._commit, change=change, wait=wait))
                del self._waiting[key]
        return not self._waiting

    def _try_again_soon(self) -> None:
        def try_again() -> None:
            with self._turn:
                if not self._catch_up(wait=0):
                    self._try_again_soon()

        timer = threading.Timer(_MOMENT, try_again)
        timer.daemon = True
        timer.start()

    def _run(self, work: Work[T]) -> T:
        damaged = None
        for may_start_afresh in (True, False):
            try:
                self._connection = self._connection or self._open(damaged)
                return work(self._connection)
            except TimeoutError:
                raise
            except _TooNewError:
                self._not_saving(tr("your history is from a newer Hangwords; upgrade to use it"))
                self._connection = _empty()
                break
            except (OSError, sqlite3.Error, UnicodeError) as error:
                self._disconnect()
                try:
                    if not (_is_damage(error) and may_start_afresh):
                        raise error
                    damaged = self._set_aside()
                except (OSError, sqlite3.Error, UnicodeError):
                    self._not_saving(getattr(error, "strerror", None) or str(error))
                    self._connection = self._copy_in_memory()
                    break
        assert self._connection
        self._in_memory = True
        try:
            return work(self._connection)
        except (sqlite3.Error, UnicodeError):
            self._connection = _empty()
            return work(self._connection)

    def _open(self, damaged: Path | None) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = _connect(self.path)
        try:
            self._file_id = self.path.stat().st_ino
            if version_of(connection) > VERSION:
                raise _TooNewError
            _use_write_ahead_log(connection)
            if damaged:
                salvage(damaged, connection)
            migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            with contextlib.suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _set_aside(self) -> Path | None:
        """Rename a damaged file, unless another game has just done so."""
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        with contextlib.suppress(FileNotFoundError):
            if self.path.stat().st_ino == self._file_id:
                for suffix in reversed(_SIDE_FILES):
                    with contextlib.suppress(FileNotFoundError):
                        Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
                self.notify(
                    tr(
                        "Your history was damaged. What could be read is carried over, "
                        "and the file is kept: {path}",
                        path=aside,
                    )
                )
                return aside
        return None

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What a file that cannot be written still shows, or else nothing."""
        memory = _connect(":memory:")
        with contextlib.suppress(sqlite3.Error, OSError):
            uri = f"{self.path.absolute().as_uri()}?immutable=1&mode=ro"
            with contextlib.closing(sqlite3.connect(uri, uri=True)) as file:
                file.backup(memory)
            if version_of(memory) <= VERSION:
                migrate(memory)
                return memory
        memory.close()
        return _empty()

    def _not_saving(self, why: str) -> None:
        self.is_saving = False
        self.notify(tr("Not saving: {why} ({path}).", why=why, path=self.path))


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        signs = ("no such", "already exists", "duplicate column", "unsupported", "UTF")
        return any(sign in str(error) for sign in signs)
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def _empty() -> sqlite3.Connection:
    migrate(connection := _connect(":memory:"))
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
