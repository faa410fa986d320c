"""How a game is written to the database, along with what it shows about each of its words.

Besides the row in `games`, a save adds to three tables:

- `seen`: the words that each player has been dealt, so that they do not come again too soon.
- `askings`: how well the player knew each word of the game, for the teacher's report.
- `cards`: when each word is next due for review.

The column `tallied` is 1 for a game whose words are in `askings`, so every save sets it. It is 0
only for games that were stored before that table had its present columns.
"""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import replace

from hangwords.games.puzzle import Encounter, Puzzle
from hangwords.storage.guests import is_numbered_guest
from hangwords.storage.record import COLUMNS, LESSON, TWO_PLAYERS, Card, Record, from_json, to_json

# Given a word's card so far, if it has one, this returns its new card, or None for no change.
Reschedule = Callable[[Card | None, Encounter, Record], Card | None]

SELECT_CARDS = "SELECT puzzle, due, reviewed, stability, difficulty, is_known FROM cards"

# The column `touched` records the order of saves: each save gives its game the next number.
MAX_TOUCH = 10**14  # A larger value is damage. SQLite counts any text as larger than a number.
SELECT_LAST_TOUCH = (
    "SELECT CAST(coalesce(max(touched), 0) AS INT) FROM games "
    f"WHERE touched BETWEEN 0 AND {MAX_TOUCH}"
)
_NEXT_TOUCH = f"({SELECT_LAST_TOUCH}) + 1"

_COLUMN_NAMES = ", ".join(COLUMNS)
_PLACEHOLDERS = ", ".join(f":{name}" for name in COLUMNS)
_INSERT_GAME = (
    f"INSERT INTO games (touched, tallied, {_COLUMN_NAMES}) "
    f"VALUES ({_NEXT_TOUCH}, 1, {_PLACEHOLDERS})"
)

_FIXED_COLUMNS = ("uid", "setup", "player")
_ASSIGNMENTS = ", ".join(f"{name} = :{name}" for name in COLUMNS if name not in _FIXED_COLUMNS)
_UPDATE_GAME = (
    f"UPDATE games SET touched = {_NEXT_TOUCH}, tallied = 1, {_ASSIGNMENTS} WHERE uid = :uid"
)

_INSERT_SEEN = "INSERT OR IGNORE INTO seen (player, word) VALUES (?, ?)"

# In `askings` and in `cards`, these columns hold what `_cells_of` gives.
_SUBJECT = "language, word, meaning, is_reverse"
_IS_SUBJECT = f"({_SUBJECT}) = (?, ?, ?, ?)"
_REPLACE_ASKING = (
    "INSERT OR REPLACE INTO askings "
    f"(game_id, {_SUBJECT}, clue, grade, wrong_answers, is_settled, was_met) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_UPDATE_WRONG_ANSWERS = f"UPDATE askings SET wrong_answers = ? WHERE game_id = ? AND {_IS_SUBJECT}"
_REPLACE_CARD = (
    "INSERT OR REPLACE INTO cards "
    f"(player, {_SUBJECT}, puzzle, due, reviewed, stability, difficulty, is_known) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)


def save(
    db: sqlite3.Connection,
    record: Record,
    encounters: Sequence[Encounter],
    reschedule: Reschedule,
    new_uid: Callable[[], str],
) -> Record:
    """Write a game and its words. Returns the record as stored, which may have a new uid."""
    stored = _write_game(db, record, new_uid)
    for encounter in encounters:
        is_still_to_come = stored.mode == LESSON and encounter.grade is None
        if not is_still_to_come:
            db.execute(_INSERT_SEEN, (stored.player, encounter.puzzle.key))
    newly_settled = tally(db, stored, encounters)
    for encounter in newly_settled:
        _update_card(db, stored, encounter, reschedule)
    return stored


def is_new_or_played_further(db: sqlite3.Connection, record: Record) -> bool:
    """Whether the game is not stored yet, or has been played further than its stored copy."""
    row = db.execute("SELECT finished, moves FROM games WHERE uid = ?", (record.uid,)).fetchone()
    if row is None:
        return True
    is_finished, moves_cell = row
    stored_moves = _read_moves(moves_cell)
    if is_finished or record.moves == stored_moves:
        return False
    return _goes_on_from(record, stored_moves)


def delete_copy_under_numbered_guest(db: sqlite3.Connection, record: Record) -> None:
    """Delete a copy of this game that an earlier import filed under a name such as Guest 2.

    The game can then be stored under its real player. A copy with moves that the record lacks
    is kept. Once that guest has no game left, their cards and seen words are deleted too.
    """
    query = "SELECT id, player, moves FROM games WHERE uid = ? AND player != ?"
    row = db.execute(query, (record.uid, record.player)).fetchone()
    if row is None:
        return
    game_id, stored_player, moves_cell = row
    if not is_numbered_guest(str(stored_player)):  # A damaged cell may not be text.
        return
    if not _goes_on_from(record, _read_moves(moves_cell)):
        return
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM askings WHERE game_id = ?", (game_id,))
    other_game = db.execute("SELECT 1 FROM games WHERE player = ?", (stored_player,)).fetchone()
    if other_game is None:
        db.execute("DELETE FROM cards WHERE player = ?", (stored_player,))
        db.execute("DELETE FROM seen WHERE player = ?", (stored_player,))


def tally(
    db: sqlite3.Connection, record: Record, encounters: Sequence[Encounter]
) -> list[Encounter]:
    """Write the game's words to `askings`. Returns those whose grades have just been settled.

    A settled grade never changes, so a word that a game has twice counts only the first time.
    """
    if record.mode == TWO_PLAYERS:
        return []
    game_id = _id_of(db, record)
    query = f"SELECT {_SUBJECT} FROM askings WHERE game_id = ? AND is_settled"
    settled = set(db.execute(query, (game_id,)))
    newly_settled = []
    for encounter in encounters:
        subject = _cells_of(encounter.puzzle)
        wrong_answers = "\n".join(encounter.wrong_answers)
        if subject in settled:
            if wrong_answers:  # More may have come since the first one decided the grade.
                db.execute(_UPDATE_WRONG_ANSWERS, (wrong_answers, game_id, *subject))
            continue
        if encounter.grade is None and record.mode != LESSON:
            continue  # Only for a lesson does the report say what is still to do.
        grade = encounter.grade.value if encounter.grade else None
        is_settled = grade is not None and encounter.is_settled
        details = (encounter.puzzle.hint or "", grade, wrong_answers, is_settled, encounter.was_met)
        db.execute(_REPLACE_ASKING, (game_id, *subject, *details))
        if is_settled:
            settled.add(subject)
            newly_settled.append(encounter)
    return newly_settled


def _cells_of(puzzle: Puzzle) -> tuple[str, str, int, bool]:
    return puzzle.language or "", puzzle.text, puzzle.meaning, puzzle.is_reverse


def _write_game(db: sqlite3.Connection, record: Record, new_uid: Callable[[], str]) -> Record:
    """Update the game's row, or add one. Returns the record as it is stored."""
    if _continues_stored_game(db, record):
        db.execute(_UPDATE_GAME, record.to_row())
        return record
    if _id_of(db, record) is not None:
        # Another terminal has played on in this game. Ours is kept too, as a game of its own.
        record = replace(record, uid=new_uid(), replayed=True)
    db.execute(_INSERT_GAME, record.to_row())
    return record


def _continues_stored_game(db: sqlite3.Connection, record: Record) -> bool:
    """Whether the game is stored unfinished, and the record has all the moves that are stored."""
    query = "SELECT moves FROM games WHERE uid = ? AND NOT finished"
    row = db.execute(query, (record.uid,)).fetchone()
    if row is None:
        return False
    (moves_cell,) = row
    return _goes_on_from(record, _read_moves(moves_cell))


def _read_moves(cell: str) -> tuple[str, ...] | None:
    """The moves in a cell of the column `moves`, or None if the cell is damaged."""
    try:
        return from_json(cell, tuple[str, ...])
    except ValueError:
        return None


def _goes_on_from(record: Record, stored_moves: tuple[str, ...] | None) -> bool:
    """Whether the record's moves begin with the stored ones. If those are damaged, they do not."""
    if stored_moves is None:
        return False
    return record.moves[: len(stored_moves)] == stored_moves


def _id_of(db: sqlite3.Connection, record: Record) -> int | None:
    """The id of the game's row, or None if it is not stored."""
    row = db.execute("SELECT id FROM games WHERE uid = ?", (record.uid,)).fetchone()
    if row is None:
        return None
    (game_id,) = row
    return int(game_id)


def _update_card(
    db: sqlite3.Connection, record: Record, encounter: Encounter, reschedule: Reschedule
) -> None:
    """Work out when the word is next due, from how the player did, and store that."""
    subject = _cells_of(encounter.puzzle)
    card = reschedule(_stored_card(db, record.player, encounter.puzzle), encounter, record)
    if card is not None:
        puzzle, *schedule = card
        db.execute(_REPLACE_CARD, (record.player, *subject, to_json(puzzle), *schedule))


def _stored_card(db: sqlite3.Connection, player: str, puzzle: Puzzle) -> Card | None:
    query = f"{SELECT_CARDS} WHERE player = ? AND {_IS_SUBJECT}"
    row = db.execute(query, (player, *_cells_of(puzzle))).fetchone()
    if row is None:
        return None
    try:
        return Card.from_row(row)
    except ValueError:
        return None  # A damaged card starts again.
