"""Real histories to damage, and what SQLite says about them while they are still sound."""

import contextlib
import re
import shutil
import sqlite3
from pathlib import Path

from hangwords.storage.database import Database
from tests.support import ROOT, miss, win

PAGE_SIZE = 4096  # SQLite's usual one, in bytes.

_played = {}  # Many tests damage the same history, so each is played only once.


def play_history(app, home, games, page_size=PAGE_SIZE):
    """A teacher's file, in which this many more games were then played. Returns its bytes."""
    if (games, page_size) not in _played:
        _played[games, page_size] = _play(app, home, games, page_size)
    return put(home, _played[games, page_size]).read_bytes()


def _play(app, home, games, page_size):
    path = Path(shutil.copy(ROOT / "tests/fixtures/format-7/hangwords.db", home))
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {page_size}; VACUUM")
    game = app(category="animals")
    # As in earlier releases on Windows, a page that goes out of use keeps what it held.
    game.store.database.read(lambda db: db.execute("PRAGMA secure_delete = OFF"))
    for number in range(games):
        if number % 25 == 0:
            win(game.launcher.new_game("lesson"))
        elif number % 10 == 0:
            miss(game.launcher.new_game("classic"))
        else:
            win(game.launcher.new_game("classic"))
    game.store.database.close()
    return path.read_bytes()


def put(home, data, log=b""):
    """Make these bytes the only history in the folder."""
    for old in home.glob("hangwords.db*"):
        old.unlink()
    path = home / "hangwords.db"
    path.write_bytes(data)
    if log:
        Path(f"{path}-wal").write_bytes(log)
    return path


def ask(path, query, *values):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute(query, values).fetchall()


def rows_in(db):
    """Every row of every table. It also reads the index that the list of results uses."""
    db.execute("SELECT game FROM games INDEXED BY games_by_time").fetchall()
    tables = {}
    for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = [column for _, column, *_ in db.execute(f"PRAGMA table_info({name})")]
        kept = ", ".join(column for column in columns if column != "tallied")
        tables[name] = set(db.execute(f"SELECT {kept} FROM {name}"))
    return tables


def start(path):
    """Open the history as a game does. Returns its rows, and the notices."""
    notices = []
    database = Database(path, notices.append)
    try:
        return database.read(rows_in), notices
    finally:
        database.close()


def pages_of(path, name, kind="leaf"):
    """The numbers of a table's or an index's pages, from left to right."""
    query = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path"
    return [number for (number,) in ask(path, query, name, kind)]


def spoilt(data, *numbers, page_size=PAGE_SIZE):
    data = bytearray(data)
    for number in numbers:
        data[(number - 1) * page_size : number * page_size] = b"\xff" * page_size
    return bytes(data)


def ends_of_games(path):
    """For each game's id, the length to which the file can be cut with that game still whole."""
    data = path.read_bytes()
    [(page_size,)] = ask(path, "PRAGMA page_size")
    ids = (game_id for (game_id,) in ask(path, "SELECT id FROM games ORDER BY id"))
    query = "SELECT path, pageno, pagetype, ncell, payload FROM dbstat WHERE name = 'games'"
    ends, id_at = {}, {}
    for place, number, kind, count, payload in sorted(ask(path, query)):
        offset = (number - 1) * page_size

        def pointer(at, offset=offset):
            return int.from_bytes(data[offset + at : offset + at + 2], "big")

        if kind == "leaf":
            starts = [pointer(8 + 2 * cell) for cell in range(count)]
            borders, gap = [*starts, page_size], pointer(1)
            while gap:
                borders.append(gap)
                gap = pointer(gap)
            for cell, begin in enumerate(starts):
                game_id = id_at[f"{place}{cell:03x}"] = next(ids)
                ends[game_id] = offset + min(border for border in borders if border > begin)
        elif kind == "overflow":
            game_id = id_at[re.sub(r"\+.*", "", place)]
            ends[game_id] = max(ends[game_id], offset + 4 + payload)
    return ends
