"""Ways to connect to SQLite: to the history file, or to a stand-in for it in memory."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from hangwords.storage.schema import migrate

_RETRY_SECONDS = 0.01
# SQLite raises OperationalError for a full or locked disk too. These words in its message show
# that the fault is in the file: a table is missing or is there twice, or the format is garbled.
_SIGNS_OF_DAMAGE = ("no such", "already exists", "duplicate column", "unsupported", "UTF")


def connect(path: Path | str, wait: float = 0) -> sqlite3.Connection:
    """Connect to a path or a URI. A statement waits up to `wait` seconds for another's lock."""
    connection = sqlite3.connect(
        path,
        timeout=wait,
        uri=isinstance(path, str),
        isolation_level=None,  # We begin each transaction ourselves.
        check_same_thread=False,  # A timer's thread also writes.
    )
    # Damaged text is read with replacement characters, so that it does not stop a whole query.
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    # Deleted rows are wiped, so that no repair can bring them back. Systems differ in this.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.
    return connection


def empty_in_memory() -> sqlite3.Connection:
    """A database in memory that has all the tables, and nothing in them."""
    memory = connect(":memory:")
    migrate(memory)
    return memory


def use_write_ahead_log(connection: sqlite3.Connection, wait: float) -> None:
    """Switch to SQLite's WAL mode, in which a move survives a kill without waiting for the disk."""
    deadline = time.monotonic() + wait
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This pragma ignores the connection's timeout when games start together.
            if not is_locked(error) or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest saves until SQLite moves them into the file."""
    return Path(f"{path}-wal")


def set_sync(connection: sqlite3.Connection, must_sync: bool) -> None:
    """Set whether a commit waits until the disk has it, and so survives a power cut."""
    connection.execute(f"PRAGMA synchronous = {'FULL' if must_sync else 'NORMAL'}")


def set_wait(connection: sqlite3.Connection, seconds: float) -> None:
    """Set how long a statement waits for another program's lock."""
    milliseconds = round(seconds * 1000)
    connection.execute(f"PRAGMA busy_timeout = {milliseconds}")


def is_locked(error: Exception) -> bool:
    """Whether the error says that another program holds the lock."""
    return "locked" in str(error)


def is_damage(error: Exception) -> bool:
    """Whether the error means that the database file is damaged."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    # The exact type counts: a subclass of DatabaseError, such as IntegrityError, is not damage.
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


@contextlib.contextmanager
def ignoring_damage() -> Iterator[None]:
    """If the block finds a file damaged, go on after the block. Other errors are raised."""
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            raise
