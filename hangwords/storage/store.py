"""Every question that the game asks of its database. A damaged row costs that row alone."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from hangwords.core.wording import tr
from hangwords.games.puzzle import Encounter
from hangwords.storage import saving
from hangwords.storage.database import Database
from hangwords.storage.record import COLUMNS, Card, Count, Record, checked, from_json, to_json

T = TypeVar("T")

Replayed = tuple[Record, Sequence[Encounter]]

_GAMES = f"SELECT {', '.join(COLUMNS)} FROM games"
_FAIR = "NOT debug AND NOT replayed"
_BATCH = 2_000  # Games that are held in memory at a time.


class Outcome(NamedTuple):
    game: str
    won: bool
    points: Count
    fair: bool  # Neither played with --debug nor replayed.


class Askings(NamedTuple):
    """How often one word was asked of one player, or of all."""

    player: str
    word: str
    language: str
    clue: str
    asked: int
    known: int


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._has_told_of_damage = False

    def save(
        self, record: Record, encounters: Sequence[Encounter], reschedule: saving.Reschedule
    ) -> Record:
        """Store a game with what it taught, all or nothing. Returns it as it is stored."""
        saved = self.database.write(
            lambda db: saving.save(db, record, encounters, reschedule), record.uid
        )
        return saved or record

    def add(self, games: Sequence[Replayed], reschedule: saving.Reschedule) -> int | None:
        """Store those that are new, all or none. Returns how many, or None if it could not."""

        def change(db: sqlite3.Connection) -> int:
            for record, _ in games:
                saving.take_from_numbered_guest(db, record)
            new = (game for game in games if saving.is_new(db, game[0]))
            return len([saving.save(db, record, words, reschedule) for record, words in new])

        return self.database.write_now(change)

    def unfinished(self, player: str | None) -> list[Record]:
        """The one last played first. A game whose place in that order is damaged comes last."""
        where, values = _games_of(player, None, finished=False)
        return self._games(
            f"{where} ORDER BY touched > ?, touched DESC, id DESC", *values, saving.MAX_TOUCH
        )

    def finished(self, player: str, game: str | None, skip: int, limit: int) -> list[Record]:
        """Newest first. No game means every game."""
        where, values = _games_of(player, game)
        return self._games(
            f"{where} ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?", *values, limit, skip
        )

    def history(self, player: str | None) -> Iterator[Record]:
        """All finished games, newest first, a few at a time. No player means everyone."""
        where, values = _games_of(player, None)
        order = "ORDER BY played_at DESC, id DESC"
        ids = self._values(int, f"SELECT id FROM games WHERE {where} {order}", *values)
        for start in range(0, len(ids), _BATCH):
            yield from self._games(
                f"id IN ({', '.join(map(str, ids[start : start + _BATCH]))}) {order}"
            )

    def count_finished(self, player: str, game: str | None) -> int:
        where, values = _games_of(player, game)
        return self._values(int, f"SELECT count(*) FROM games WHERE {where}", *values)[0]

    def outcomes(self, player: str) -> list[Outcome]:
        """Oldest first. A game that was left after a miss, for a newer one, counts as lost."""
        newest = "SELECT max(id) FROM games WHERE player = ?1"
        where = f"player = ?1 AND (finished OR misses > 0 AND id < ({newest}))"
        query = f"SELECT game, won, points, {_FAIR} FROM games WHERE {where} ORDER BY played_at, id"
        return self._rows(lambda row: checked(row, Outcome), query, player)

    def best(self, player: str, game: str, limit: int, only_wins: bool = True) -> list[Record]:
        """The best ranked games of each variant. Of equal scores, fewer clues come first."""
        where, values = _games_of(player, game)
        order = "ORDER BY points DESC, clues, played_at, id"
        ranked = (
            f"SELECT id, row_number() OVER (PARTITION BY variant {order}) AS place FROM games "
            f"WHERE {where} AND won >= ? AND {_FAIR} AND NOT assisted AND mode = ''"
        )
        chosen = f"id IN (SELECT id FROM ({ranked}) WHERE place <= ?) {order}"
        return self._games(chosen, *values, only_wins, limit)

    def dailies(self, player: str, game: str, words: str = "") -> dict[str, Record]:
        """The first try at each daily puzzle, by date."""
        where = "player = ? AND game = ? AND daily IS NOT NULL AND daily_words = ?"
        tries = self._games(f"{where} ORDER BY replayed DESC, id DESC", player, game, words)
        return {str(record.daily): record for record in tries}

    def last_touch(self) -> int:
        """A mark in the order of saves, for `touched_since`."""
        return self._values(int, saving.LAST_TOUCH)[0]

    def touched_since(self, player: str, mark: int) -> list[Record]:
        """The one last played comes last."""
        where = "touched BETWEEN ? AND ? AND +player = ? COLLATE NOCASE"
        return self._games(f"{where} ORDER BY touched", mark + 1, saving.MAX_TOUCH, player)

    def was_dealt(self, player: str, fingerprint: str) -> bool:
        query = "SELECT 1 FROM games WHERE fingerprint = ? AND +player = ? COLLATE NOCASE LIMIT 1"
        return bool(self._values(int, query, fingerprint, player))

    def players(self) -> list[str]:
        return self._values(str, "SELECT DISTINCT player FROM games ORDER BY 1")

    def has_played(self, player: str) -> bool:
        """Whether they have finished a game, or at least a word."""
        query = (
            "SELECT 1 FROM games WHERE player = ?1 AND finished "
            "UNION ALL SELECT 1 FROM cards WHERE player = ?1 LIMIT 1"
        )
        return bool(self._values(int, query, player))

    def player_of(self, uids: Iterable[str]) -> str | None:
        """The player of the first of these games that is stored."""
        for uid in uids:
            if found := self._values(str, "SELECT player FROM games WHERE uid = ?", uid):
                return found[0]
        return None

    def seen(self, player: str) -> set[str]:
        return set(self._values(str, "SELECT word FROM seen WHERE player = ?", player))

    def forget(self, player: str, words: Iterable[str]) -> None:
        rows = [(player, word) for word in words]
        query = "DELETE FROM seen WHERE player = ? AND word = ?"
        self.database.write(lambda db: db.executemany(query, rows))

    def cards(self, player: str, due_by: float = float("inf")) -> list[Card]:
        """A card reviewed after `due_by` was made by a wrong clock, and counts as due."""
        where = "player = ?1 AND (due <= ?2 OR reviewed > ?2)"
        query = f"{saving.CARD} WHERE {where} ORDER BY language, word"
        return self._rows(Card.from_row, query, player, due_by)

    def untallied(self) -> list[Record]:
        return self._games("NOT tallied")

    def tally(self, games: Sequence[Replayed]) -> None:
        def change(db: sqlite3.Connection) -> None:
            for record, encounters in games:
                saving.tally(db, record, encounters)
                db.execute("UPDATE games SET tallied = 1 WHERE uid = ?", (record.uid,))

        self.database.write(change)

    def askings(self, player: str | None, since: str) -> list[Askings]:
        """For each player and word. `since` is a date, or empty."""
        query = (
            "SELECT player, word, language, max(clue), count(*), sum(known) "
            "FROM games JOIN askings ON game_id = id "
            "WHERE date_played >= ? AND player = coalesce(?, player) "
            "GROUP BY word, language, player"
        )
        return self._rows(lambda row: checked(row, Askings), query, since, player)

    def recall(self, name: str, kind: type[T]) -> T | None:
        query = "SELECT value FROM preferences WHERE name = ? AND value != 'null'"
        return next(iter(self._rows(lambda row: from_json(row[0], kind), query, name)), None)

    def remember(self, name: str, value: object) -> None:
        query = "INSERT OR REPLACE INTO preferences VALUES (?, ?)"
        self.database.write(lambda db: db.execute(query, (name, to_json(value))), name)

    def tell_of_damage(self) -> None:
        if not self._has_told_of_damage:
            self.database.notify(
                tr("A damaged entry in your history is left out. The rest is whole.")
            )
        self._has_told_of_damage = True

    def _games(self, clauses: str, *values: object) -> list[Record]:
        return self._rows(Record.from_row, f"{_GAMES} WHERE {clauses}", *values)

    def _values(self, kind: type[T], query: str, *values: object) -> list[T]:
        return self._rows(lambda row: checked(row[0], kind), query, *values)

    def _rows(self, parse: Callable[[Any], T], query: str, *values: object) -> list[T]:
        sound = []
        for row in self.database.read(lambda db: db.execute(query, values).fetchall()):
            try:
                sound.append(parse(row))
            except ValueError:
                self.tell_of_damage()
        return sound


def _games_of(
    player: str | None, game: str | None, finished: bool = True
) -> tuple[str, Sequence[object]]:
    asked = {"player": player, "finished": finished, "game": game}
    given = {column: value for column, value in asked.items() if value is not None}
    return " AND ".join(f"{column} = ?" for column in given), list(given.values())
