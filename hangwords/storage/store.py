"""Every question that the game asks of its database."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from hangwords.games.puzzle import Encounter, Puzzle
from hangwords.storage.database import Database
from hangwords.storage.record import COLUMNS, Record, from_json, to_json

T = TypeVar("T")

WINS_TO_MASTER = 2

_COLUMNS = ", ".join(COLUMNS)
_INSERT = f"INSERT INTO games ({_COLUMNS}) VALUES ({', '.join(':' + name for name in COLUMNS)})"
_CHANGING = ("moves", "date_played", "played_at", "debug", "replayed", "assisted", "finished")
_UPDATE = (
    "UPDATE games SET "
    + ", ".join(f"{c} = :{c}" for c in (*_CHANGING, "won", "points", "misses", "words"))
    + " WHERE id = :id AND fingerprint = :fingerprint AND NOT finished"
    # Only if our moves go on from the stored ones: the JSON lists agree up to the last bracket.
    + " AND substr(:moves, 1, length(moves) - 1) || ']' = moves"
)
_NEWEST_FIRST = "ORDER BY played_at DESC, id DESC"
_FAIR = "NOT debug AND NOT replayed"


class Outcome(NamedTuple):
    won: bool
    points: int
    fair: bool  # Neither played with --debug nor replayed.


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, record: Record, encounters: Sequence[Encounter]) -> Record:
        """Store a game with what it taught, all or nothing. Returns it with its id."""

        def change(db: sqlite3.Connection) -> Record:
            saved = record
            if not db.execute(_UPDATE, record.to_row()).rowcount:
                # If another terminal has played on in this very game, both lines of play are kept.
                twin = "SELECT 1 FROM games WHERE id = :id AND fingerprint = :fingerprint"
                replayed = record.replayed or bool(db.execute(twin, record.to_row()).fetchone())
                saved = replace(record, id=None, replayed=replayed)
                saved = replace(saved, id=db.execute(_INSERT, saved.to_row()).lastrowid)
            for encounter in encounters:
                key = (record.player, encounter.puzzle.key)
                db.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", key)
                if record.finished:
                    _learn(db, key, encounter)
            return saved

        return self.database.write(change) or record

    def latest_unfinished(self, player: str) -> Record | None:
        games = self._games(f"player = ? AND finished = 0 {_NEWEST_FIRST} LIMIT 1", player)
        return games[0] if games else None

    def finished(
        self, player: str | None, game: str | None = None, skip: int = 0, limit: int = -1
    ) -> list[Record]:
        """Newest first. No player means everyone, and no game every game."""
        where, values = _finished_by(player, game)
        return self._games(f"{where} {_NEWEST_FIRST} LIMIT ? OFFSET ?", *values, limit, skip)

    def count_finished(self, player: str, game: str | None) -> int:
        where, values = _finished_by(player, game)
        return int(self._rows(f"SELECT count(*) FROM games WHERE {where}", *values)[0][0])

    def outcomes(self, player: str, game: str | None) -> list[Outcome]:
        """Oldest first."""
        where, values = _finished_by(player, game)
        query = f"SELECT won, points, {_FAIR} FROM games WHERE {where} ORDER BY played_at, id"
        return list(map(Outcome._make, self._rows(query, *values)))

    def best(self, player: str, game: str, limit: int) -> list[Record]:
        """The best wins of each variant, without debug, replayed and assisted games."""
        where, values = _finished_by(player, game)
        order = "ORDER BY points DESC, played_at"
        ranked = (
            f"SELECT id, row_number() OVER (PARTITION BY variant {order}) AS place "
            f"FROM games WHERE {where} AND won AND {_FAIR} AND NOT assisted"
        )
        return self._games(
            f"id IN (SELECT id FROM ({ranked}) WHERE place <= ?) {order}", *values, limit
        )

    def dailies(self, player: str, game: str) -> dict[str, Record]:
        """The first try at each daily puzzle, by date."""
        tries = "player = ? AND game = ? AND daily IS NOT NULL ORDER BY id DESC"
        return {str(record.daily): record for record in self._games(tries, player, game)}

    def dailies_finished_since(self, player: str, moment: float) -> list[tuple[str, str]]:
        """Each as its game and its day."""
        where = "player = ? AND finished = 1 AND played_at >= ? AND daily IS NOT NULL"
        return self._rows(f"SELECT DISTINCT game, daily FROM games WHERE {where}", player, moment)

    def was_dealt(self, player: str, fingerprint: str) -> bool:
        query = "SELECT 1 FROM games WHERE fingerprint = ? AND +player = ? COLLATE NOCASE LIMIT 1"
        return bool(self._rows(query, fingerprint, player))

    def players(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT DISTINCT player FROM games ORDER BY 1")]

    def seen(self, player: str) -> set[str]:
        return {word for (word,) in self._rows("SELECT word FROM seen WHERE player = ?", player)}

    def forget(self, player: str, words: Iterable[str]) -> None:
        rows = [(player, word) for word in words]
        query = "DELETE FROM seen WHERE player = ? AND word = ?"
        self.database.write(lambda db: db.executemany(query, rows))

    def practice(self, player: str) -> list[Puzzle]:
        """The puzzles still to be mastered."""
        return self._parsed(Puzzle, "SELECT puzzle FROM practice WHERE player = ?", player)

    def recall(self, name: str, kind: type[T]) -> T | None:
        query = "SELECT value FROM preferences WHERE name = ? AND value != 'null'"
        return next(iter(self._parsed(kind, query, name)), None)

    def remember(self, name: str, value: object) -> None:
        query = "INSERT OR REPLACE INTO preferences VALUES (?, ?)"
        self.database.write(lambda db: db.execute(query, (name, to_json(value))))

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.read(lambda db: db.execute(query, values).fetchall())

    # These two parse inside `read`, where text that is not JSON is recognised as damage.
    def _games(self, clauses: str, *values: object) -> list[Record]:
        query = f"SELECT {_COLUMNS} FROM games WHERE {clauses}"
        return self.database.read(lambda db: list(map(Record.from_row, db.execute(query, values))))

    def _parsed(self, kind: type[T], query: str, *values: object) -> list[T]:
        return self.database.read(
            lambda db: [from_json(text, kind) for (text,) in db.execute(query, values)]
        )


def _finished_by(player: str | None, game: str | None) -> tuple[str, Sequence[object]]:
    asked = {"player": player, "finished": 1, "game": game}
    given = {column: value for column, value in asked.items() if value is not None}
    return " AND ".join(f"{column} = ?" for column in given), list(given.values())


def _learn(db: sqlite3.Connection, key: tuple[str, str], encounter: Encounter) -> None:
    if encounter.struggled:
        row = (*key, to_json(encounter.puzzle), WINS_TO_MASTER)
        db.execute("INSERT OR REPLACE INTO practice VALUES (?, ?, ?, ?)", row)
    else:
        this = "WHERE player = ? AND word = ?"
        db.execute(f"UPDATE practice SET wins_needed = wins_needed - 1 {this}", key)
        db.execute(f"DELETE FROM practice {this} AND wins_needed <= 0", key)
