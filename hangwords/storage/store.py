"""The queries about games, words and menu choices. A damaged row is skipped, with a notice.

In some queries `+player` stands for `player`. The plus stops SQLite from using an index on that
column, where the index on another column is much faster.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from hangwords.language.translation import tr
from hangwords.storage import saving
from hangwords.storage.cards import SELECT_CARDS, Reschedule
from hangwords.storage.database import Database
from hangwords.storage.record import (
    COLUMNS,
    LATE,
    LESSON,
    TWO_PLAYERS,
    Askings,
    Card,
    Count,
    Moves,
    Record,
    Row,
    Sitting,
    checked,
    from_json,
    to_json,
)
from hangwords.words.puzzle import Encounter

if TYPE_CHECKING:
    from hangwords.storage.classwork import Classwork

T = TypeVar("T")

Replayed = tuple[Record, Sequence[Encounter]]  # A game, and how the player did on each word.

_SELECT_GAMES = f"SELECT {', '.join(COLUMNS)} FROM games"
_IS_FAIR = "NOT debug AND NOT replayed"
_IS_ASSIGNED = "assignment_id != ''"  # With exactly this condition, SQLite can use its index.
_NEWEST_FIRST = "ORDER BY played_at DESC, id DESC"
_GAMES_PER_BATCH = 2_000  # How many games of a long history are held in memory at a time.


class Outcome(NamedTuple):
    """As much of a game as the statistics need."""

    game: str
    won: bool
    points: Count
    fair: bool  # Neither played with --debug, nor replayed, nor a late daily puzzle.


class Added(NamedTuple):
    games: int  # Those that were new, or played further. The lessons of hand-ins count too.
    copies: list[Record]  # Those of them that went another way than a stored copy.


class Store:
    """The games, words and menu choices of all the players on this computer."""

    def __init__(self, database: Database, new_uid: Callable[[], str]) -> None:
        """`new_uid` gives a different id each time that it is called."""
        self.database = database
        self.new_uid = new_uid
        self._has_told_of_damage = False

    def new_record(self, game: str, player: str, setup: object) -> Record:
        """The record of a game that has just been dealt. It is not stored until it is saved."""
        return Record(game, player, to_json(setup), uid=self.new_uid())

    def save(
        self, record: Record, encounters: Sequence[Encounter], reschedule: Reschedule
    ) -> Record:
        """Store a game and its words, all or nothing. Returns the record to go on playing with."""
        saved = self.database.write(
            lambda db: saving.save(db, record, encounters, reschedule, self.new_uid),
            key=record.uid,
            must_sync=record.finished,  # A slow disk must not hold up every key.
        )
        if saved is None:  # The save is waiting for a lock, or the disk refused it.
            return record
        return saved

    def add(
        self, games: Sequence[Replayed], classwork: "Classwork", reschedule: Reschedule
    ) -> Added | None:
        """Store what an imported file holds, all or nothing. Returns None if the write failed."""

        from hangwords.storage import class_saving  # noqa: PLC0415 (the classroom)

        def change(db: sqlite3.Connection) -> Added:
            for record, _ in games:
                saving.delete_copy_under_numbered_guest(db, record)
            added = class_saving.add(db, classwork)
            copies = []
            for record, encounters in games:
                uid = saving.place_for(db, record)
                if uid is None:
                    continue
                is_copy = uid != record.uid
                placed = replace(record, uid=uid, replayed=record.replayed or is_copy)
                saving.save(db, placed, encounters, reschedule, self.new_uid)
                added += 1
                if is_copy:
                    copies.append(placed)
            return Added(added, copies)

        return self.database.write_now(change)

    def lessons_of(self, assignment_id: str, player: str) -> list[Record]:
        """The player's lessons of an assignment, in the order in which they began."""
        where = f"{_IS_ASSIGNED} AND player = ? AND assignment_id = ?"
        return self._games(f"{where} ORDER BY id", player, assignment_id)

    def latest_assigned(self, player: str) -> Record | None:
        """The lesson of any assignment that the player had open last."""
        found = self._games(f"{_IS_ASSIGNED} AND player = ? ORDER BY touched DESC LIMIT 1", player)
        return found[0] if found else None

    def pupil_id_of(self, player: str) -> str | None:
        """That of their first assignment here. A backup that is restored later may have another."""
        query = (
            f"SELECT pupil_id FROM games WHERE {_IS_ASSIGNED} AND player = ? ORDER BY id LIMIT 1"
        )
        return next(iter(self.column(str, query, player)), None)

    def moves_of_lessons(self) -> dict[str, Moves]:
        """By their uids. It reads no setup, which `lessons` would."""

        def parse(row: Row) -> tuple[str, Moves]:
            uid, moves_cell = row
            return uid, from_json(moves_cell, Moves)

        return dict(self.rows(parse, "SELECT uid, moves FROM games WHERE mode = ?", LESSON))

    def lessons(self, player: str | None) -> list[Record]:
        """The lessons with a move in them, the one last played first. No player means anyone."""
        where = "mode = ?1 AND moves != '[]' AND (?2 IS NULL OR player = ?2)"
        return self._games(f"{where} ORDER BY played_at DESC, touched DESC", LESSON, player)

    def unfinished(self, player: str | None) -> list[Record]:
        """The games that can be resumed, the one last played first. No player means everyone."""
        where, values = _condition(player, finished=False)
        damaged_last = f"CASE WHEN touched > {saving.MAX_TOUCH} THEN 1 ELSE 0 END"
        return self._games(f"{where} ORDER BY {damaged_last}, touched DESC, id DESC", *values)

    def has_unfinished(self, player: str) -> bool:
        where, values = _condition(player, finished=False)
        return bool(self.column(int, f"SELECT id FROM games WHERE {where} LIMIT 1", *values))

    def finished(self, player: str, game: str | None, skip: int, limit: int) -> list[Record]:
        """One page of the player's finished games, newest first. No game means every game."""
        where, values = _condition(player, game)
        return self._games(f"{where} {_NEWEST_FIRST} LIMIT ? OFFSET ?", *values, limit, skip)

    def history(self, player: str | None) -> Iterator[Record]:
        """All finished games, newest first, read in batches. No player means everyone."""
        where, values = _condition(player)
        ids = self.column(int, f"SELECT id FROM games WHERE {where} {_NEWEST_FIRST}", *values)
        for start in range(0, len(ids), _GAMES_PER_BATCH):
            batch = ", ".join(str(game_id) for game_id in ids[start : start + _GAMES_PER_BATCH])
            yield from self._games(f"id IN ({batch}) {_NEWEST_FIRST}")

    def count_finished(self, player: str, game: str | None) -> int:
        """How many games the player has finished. No game means every game."""
        where, values = _condition(player, game)
        [count] = self.column(int, f"SELECT count(*) FROM games WHERE {where}", *values)
        return count

    def outcomes(self, player: str) -> list[Outcome]:
        """How each game ended, oldest first.

        An unfinished game counts as lost if it has a miss and the player has begun a newer one.
        Games for two are left out, since the guesser may have been the other player.
        """
        newest_id = "SELECT max(id) FROM games WHERE player = ?1"
        was_abandoned = f"misses > 0 AND id < ({newest_id})"
        query = (
            f"SELECT game, won, points, {_IS_FAIR} AND mode != ?3 FROM games "
            f"WHERE player = ?1 AND mode != ?2 AND (finished OR ({was_abandoned})) "
            "ORDER BY played_at, id"
        )
        return self.rows(lambda row: checked(row, Outcome), query, player, TWO_PLAYERS, LATE)

    def best(self, player: str, game: str, limit: int, only_wins: bool = True) -> list[Record]:
        """The `limit` best ranked games of each variant. Of equal scores, fewer clues go first."""
        where, values = _condition(player, game)
        if only_wins:
            where += " AND won > 0"
        else:
            where += " AND won >= 0"  # A damaged row must not take the place of a real score.
        best_first = "ORDER BY points DESC, clues, played_at, id"
        places = (
            f"SELECT id, row_number() OVER (PARTITION BY variant {best_first}) AS place FROM games "
            f"WHERE {where} AND {_IS_FAIR} AND NOT assisted AND mode = ''"
        )
        best_ids = f"SELECT id FROM ({places}) WHERE place <= ?"
        return self._games(f"id IN ({best_ids}) {best_first}", *values, limit)

    def dailies(self, player: str, game: str, list_name: str = "") -> dict[str, Record]:
        """The first try at each daily puzzle from this word list, by date.

        The usual daily puzzles are stored with an empty name.
        """
        where = "player = ? AND game = ? AND daily IS NOT NULL AND daily_words = ?"
        first_tries: dict[str, Record] = {}
        for record in self._games(f"{where} ORDER BY replayed, id", player, game, list_name):
            if record.daily is not None and record.daily not in first_tries:
                first_tries[record.daily] = record
        return first_tries

    def daily_lists(self, player: str, game: str) -> list[str]:
        """The word lists whose daily puzzles the player has tried in this game."""
        where = "player = ? AND game = ? AND daily IS NOT NULL"
        query = f"SELECT DISTINCT daily_words FROM games WHERE {where}"
        return self.column(str, query, player, game)

    def last_touch(self) -> int:
        """The number of the latest save, to give to `touched_since` later."""
        [number] = self.column(int, saving.SELECT_LAST_TOUCH)
        return number

    def touched_since(self, player: str, last_touch: int) -> list[Record]:
        """The player's games that were saved after the save with this number, the latest last."""
        where = "touched BETWEEN ? AND ? AND +player = ? COLLATE NOCASE"
        return self._games(f"{where} ORDER BY touched", last_touch + 1, saving.MAX_TOUCH, player)

    def was_dealt(self, player: str, fingerprint: str) -> bool:
        """Whether the player has had a game with this fingerprint."""
        query = "SELECT 1 FROM games WHERE fingerprint = ? AND +player = ? COLLATE NOCASE LIMIT 1"
        return bool(self.column(int, query, fingerprint, player))

    def players(self) -> list[str]:
        """Everyone who has a stored game, in the order of their names."""
        return self.column(str, "SELECT DISTINCT player FROM games ORDER BY player")

    def has_played(self, player: str) -> bool:
        """Whether the player has finished a game or a word, or has begun on a lesson."""
        query = (
            "SELECT 1 FROM games WHERE player = ?1 AND finished "
            "UNION ALL SELECT 1 FROM cards WHERE player = ?1 LIMIT 1"
        )
        return bool(self.column(int, query, player)) or self.has_had_a_lesson(player)

    def has_had_a_lesson(self, player: str) -> bool:
        query = "SELECT 1 FROM games WHERE player = ? AND mode = ? AND moves != '[]' LIMIT 1"
        return bool(self.column(int, query, player, LESSON))

    def with_id(self, game_id: int) -> list[Record]:
        """The game with this id, or nothing if it is damaged."""
        return self._games("id = ?", game_id)

    def player_of(self, uids: Iterable[str]) -> str | None:
        """The player of the first of these games that is stored, or None if none is."""
        for uid in uids:
            players = self.column(str, "SELECT player FROM games WHERE uid = ?", uid)
            if players:
                return players[0]
        return None

    def seen(self, player: str) -> set[str]:
        """The keys of the words that the player has been dealt."""
        return set(self.column(str, "SELECT word FROM seen WHERE player = ?", player))

    def forget_seen(self, player: str, words: Iterable[str]) -> None:
        """Take these words out of `seen`, so that they can be dealt again."""
        rows = [(player, word) for word in words]
        query = "DELETE FROM seen WHERE player = ? AND word = ?"
        self.database.write(lambda db: db.executemany(query, rows), must_sync=False)

    def cards(self, player: str, due_by: float = float("inf")) -> list[Card]:
        """The player's cards that are due by this time, or all of them.

        A card that was reviewed after `due_by` was made by a wrong clock, and counts as due.
        """
        where = "player = ?1 AND (due <= ?2 OR reviewed > ?2)"
        query = f"{SELECT_CARDS} WHERE {where} ORDER BY language, word"
        return self.rows(Card.from_row, query, player, due_by)

    def has_card_for(self, player: str, word: str) -> bool:
        query = "SELECT 1 FROM cards WHERE player = ? AND word = ? LIMIT 1"
        return bool(self.column(int, query, player, word))

    def untallied(self) -> list[Record]:
        """The games from an older version, whose words are not all in the table `askings`."""
        return self._games("NOT tallied")

    def tally(self, games: Sequence[Replayed]) -> None:
        """Add the words of these games to the table `askings`."""

        def change(db: sqlite3.Connection) -> None:
            for record, encounters in games:
                saving.tally(db, record, encounters)
                db.execute("UPDATE games SET tallied = 1 WHERE uid = ?", (record.uid,))

        self.database.write(change)

    def sittings(self, player: str | None) -> list[Sitting]:
        """Every game with a move in it, oldest first. No player means everyone."""
        query = (
            "SELECT id, uid, player, date_played, played_at, mode = ?1 FROM games "
            "WHERE (?2 IS NULL OR player = ?2) AND moves != '[]' ORDER BY played_at, id"
        )
        return self.rows(lambda row: checked(row, Sitting), query, LESSON, player)

    def askings(self) -> list[Askings]:
        """How each word was answered in each game."""
        alike = "word, clue, language, is_reverse, is_spelling, was_met, grade, wrong_answers, way"
        query = f"SELECT {alike}, group_concat(game_id) FROM askings GROUP BY {alike}"
        return self.rows(Askings.from_row, query)

    def recall(self, name: str, kind: type[T]) -> T | None:
        """The value that was remembered under this name, or None if there is no usable one."""

        def parse(row: Row) -> T:
            (value_as_json,) = row
            return from_json(value_as_json, kind)

        # A remembered None is stored as null. It is left out, so that it is not taken for damage.
        query = "SELECT value FROM preferences WHERE name = ? AND value != 'null'"
        values = self.rows(parse, query, name)
        return values[0] if values else None

    def remember(self, name: str, value: object) -> None:
        """Store a value, such as a menu choice, for `recall`."""
        query = "INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)"
        row = (name, to_json(value))
        self.database.write(lambda db: db.execute(query, row), key=name, must_sync=False)

    def tell_of_damage(self) -> None:
        """Tell the player that a damaged row was left out, but only the first time."""
        if not self._has_told_of_damage:
            self.database.notify(
                tr(
                    "Part of your saved games is damaged, so Hangwords skipped that part. The "
                    "rest is fine."
                )
            )
        self._has_told_of_damage = True

    def _games(self, clauses: str, *values: object) -> list[Record]:
        """The games that a query selects. `clauses` is all that follows its WHERE."""
        return self.rows(Record.from_row, f"{_SELECT_GAMES} WHERE {clauses}", *values)

    def column(self, kind: type[T], query: str, *values: object) -> list[T]:
        """The values from a query that selects one column."""

        def parse(row: Row) -> T:
            (cell,) = row
            return checked(cell, kind)

        return self.rows(parse, query, *values)

    def rows(self, parse: Callable[[Row], T], query: str, *values: object) -> list[T]:
        """Run a query and parse each row. A row that raises ValueError is left out as damaged."""
        rows = self.database.read(lambda db: db.execute(query, values).fetchall())
        parsed = []
        for row in rows:
            try:
                parsed.append(parse(row))
            except ValueError:
                self.tell_of_damage()
        return parsed


def _condition(
    player: str | None, game: str | None = None, finished: bool = True
) -> tuple[str, list[object]]:
    """An SQL condition for these games, and its placeholders' values. None means no restriction."""
    conditions = ["finished = ?"]
    values: list[object] = [finished]
    if player is not None:
        conditions.append("player = ?")
        values.append(player)
    if game is not None:
        conditions.append("game = ?")
        values.append(game)
    return " AND ".join(conditions), values
