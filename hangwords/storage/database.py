"""A connection that never stops a game: trouble with the file becomes a notice.

- If another program has locked the file, changes wait in a queue, and a timer tries them again.
- If the file is damaged, a copy of it is kept, and what can be read takes its place.
- If the file cannot be used at all, the game goes on with a database in memory.
"""

import contextlib
import errno
import sqlite3
import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar

from hangwords.language.translation import plural, tr
from hangwords.notices import Notify
from hangwords.storage import connections
from hangwords.storage.repair import RepairError, repair, turn_to_repair
from hangwords.storage.salvage import readable_part
from hangwords.storage.schema import VERSION, TooNewError, migrate, version_of

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]  # A query or a change, to be run on the connection.

# How long to wait for another program's lock.
_LONG_WAIT_SECONDS = 10.0  # When opening, reading, importing or closing.
_SHORT_WAIT_SECONDS = 0.25  # When saving during a game. It is also the pause between later tries.
_FILE_ERRORS = (OSError, sqlite3.Error, UnicodeError)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Database:
    """The history file. It is opened when it is first needed."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self.is_saving = True  # False while changes are not reaching the file.
        self.notify = notify
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self._waiting: dict[Hashable, Work[object]] = {}  # Changes that found the file locked.
        self._thread_lock = threading.RLock()  # A timer tries those again in another thread.

    def read(self, query: Work[T]) -> T:
        """Run a query, and return its result."""
        with self._thread_lock:
            return self._run(query)

    def write(self, change: Work[T], key: Hashable = None, must_sync: bool = True) -> T | None:
        """Make a change in one transaction. Returns its result, or None if it is not made at once.

        While another program holds the lock, changes wait in order. A change replaces a waiting
        one that has the same `key`.

        Without `must_sync` it does not wait for the disk, so a power cut may undo the change.
        """
        with self._thread_lock:
            if not self._waiting:
                try:
                    return self._run_change(change, _SHORT_WAIT_SECONDS, must_sync)
                except TimeoutError:
                    self.notify(
                        tr(
                            "Another program is using the file of your saved games. Hangwords "
                            "will save when that program has finished."
                        )
                    )
                    self._try_again_soon()
            if key is None:
                key = object()  # No other key equals this one, so nothing replaces the change.
            self._waiting[key] = change
            return None

    def write_now(self, change: Work[T]) -> T | None:
        """Make a change, but do not queue it if the file stays locked.

        Returns its result, or None if it did not reach the file.
        """
        with self._thread_lock:
            # After one long wait in vain, each further file of an import is refused quickly.
            wait = _LONG_WAIT_SECONDS if self.is_saving else _SHORT_WAIT_SECONDS
            self._write_waiting_changes(wait)
            if not self._waiting:
                with contextlib.suppress(TimeoutError):
                    result = self._run_change(change, wait)
                    return result if self.is_saving else None
            self._not_saving(tr("another program is using the file of saved games"))
            return None

    def checkpoint(self) -> None:
        """Move the changes from SQLite's log into the file, so that a copy of both is small."""
        self.read(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    def close(self) -> None:
        """Give the waiting changes a last try, and close the file."""
        with self._thread_lock:
            self._write_waiting_changes(_LONG_WAIT_SECONDS)
            if self._waiting:
                self._waiting.clear()
                self._not_saving(tr("another program is using the file of saved games"))
            self._disconnect()

    def _write_waiting_changes(self, wait: float) -> None:
        """Make the waiting changes in order. If the file is still locked, the rest stay waiting."""
        for key, change in list(self._waiting.items()):
            try:
                self._run_change(change, wait)
            except TimeoutError:
                return
            del self._waiting[key]

    def _try_again_soon(self) -> None:
        """Start a timer that tries the waiting changes again while the player thinks."""
        timer = threading.Timer(_SHORT_WAIT_SECONDS, self._try_again)
        timer.daemon = True
        timer.start()

    def _try_again(self) -> None:
        with self._thread_lock:
            self._write_waiting_changes(wait=0)
            if self._waiting:
                self._try_again_soon()

    def _run_change(self, change: Work[T], wait: float, must_sync: bool = True) -> T | None:
        """Commit a change. Raises TimeoutError if the file is still locked after `wait` seconds."""

        def commit(db: sqlite3.Connection) -> T | None:
            connections.set_sync(db, must_sync)
            return self._commit(db, change, wait)

        return self._run(commit)

    def _commit(self, db: sqlite3.Connection, change: Work[T], wait: float) -> T | None:
        """Make a change in one transaction. Returns its result, or None if the disk refused it."""
        try:
            connections.set_wait(db, wait)
            db.execute("BEGIN IMMEDIATE")
            with db:  # Commits at the end, or rolls back after an error.
                result = change(db)
        except sqlite3.OperationalError as error:
            if connections.is_locked(error):
                raise TimeoutError from error
            if connections.is_damage(error):
                raise
            # Keep using the file: once the disk has room, the next save holds the whole game.
            self._not_saving(_reason(error))
            return None
        finally:
            connections.set_wait(db, _LONG_WAIT_SECONDS)
        self.is_saving = not self._in_memory
        return result

    def _run(self, work: Work[T]) -> T:
        """Run the work on the file. If the file cannot be used, run it in memory instead."""
        if self._in_memory:
            return self._run_in_memory(work, self._connect())
        try:
            return self._run_with_repair(work)
        except TimeoutError:
            raise  # This is an OSError too, but the file is only busy.
        except TooNewError:
            self._not_saving(
                tr(
                    "the file of saved games is from a newer version of Hangwords, so please "
                    "update Hangwords"
                )
            )
            memory = connections.empty_in_memory()
        except RepairError as error:
            self.is_saving = False
            self.notify(
                tr(
                    "The file of your saved games is damaged, and Hangwords could not repair it: "
                    "{why} ({path}). Your old games may not show, and new games are not saved. "
                    "Hangwords has kept the file, and will try again next time.",
                    why=_reason(error.cause),
                    path=self.path,
                )
            )
            memory = readable_part(self.path)
        except _FILE_ERRORS as error:
            self._disconnect()
            self._not_saving(_reason(error))
            memory = readable_part(self.path)
        return self._run_in_memory(work, memory)

    def _run_with_repair(self, work: Work[T]) -> T:
        """Run the work. If the file proves damaged, repair it and try once more."""
        with connections.ignoring_damage():
            return work(self._connect())
        self._disconnect()
        with turn_to_repair(self.path):
            with connections.ignoring_damage():
                return work(self._connect())  # Another game may have repaired it meanwhile.
            self._disconnect()
            repaired = repair(self.path, _LONG_WAIT_SECONDS)
        self.notify(
            plural(
                repaired.games,
                "The file of your saved games was damaged. Hangwords repaired it and kept {n} "
                "game. Whatever was in the damaged part may be missing. The damaged file is now "
                "at {path}",
                "The file of your saved games was damaged. Hangwords repaired it and kept {n} "
                "games. Whatever was in the damaged part may be missing. The damaged file is now "
                "at {path}",
                path=repaired.damaged_file,
            )
        )
        return work(self._connect())

    def _run_in_memory(self, work: Work[T], memory: sqlite3.Connection) -> T:
        """Use this database in memory from now on, and run the work on it."""
        self._connection = memory
        self._in_memory = True
        try:
            return work(memory)
        except (sqlite3.Error, UnicodeError):
            # A row that looked whole may still hold a value that stops the work.
            self._connection = connections.empty_in_memory()
            return work(self._connection)

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._open()
        return self._connection

    def _open(self) -> sqlite3.Connection:
        """Open or create the file, and bring its tables up to date."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = connections.connect(self.path, _LONG_WAIT_SECONDS)
        try:
            # SQLite notices missing pages, but it takes the missing end of a page for zeros.
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            if self.path.stat().st_size % page_size:
                raise sqlite3.DatabaseError("the file is cut short")
            if version_of(connection) > VERSION:
                raise TooNewError
            connections.use_write_ahead_log(connection, _LONG_WAIT_SECONDS)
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

    def _not_saving(self, why: str) -> None:
        """Note that changes are not reaching the file, and tell the player why."""
        self.is_saving = False
        self.notify(tr("Not saving your games: {why} ({path}).", why=why, path=self.path))


def _reason(error: Exception) -> str:
    """The error in a few words, such as "Permission denied", without its number or path."""
    if isinstance(error, TimeoutError) or connections.is_locked(error):
        return tr("another program is using the file of saved games")
    if getattr(error, "errno", None) in _NO_ROOM or "disk is full" in str(error):
        return tr("the disk is full")
    if "disk I/O error" in str(error):  # SQLite says this for some kinds of full disk too.
        return tr("the disk is full or does not work")
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error)
