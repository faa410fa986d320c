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

from hangwords.storage.cards import Reschedule, update_card
from hangwords.storage.guests import is_numbered_guest
from hangwords.storage.record import COLUMNS, LESSON, TWO_PLAYERS, Record, from_json, goes_on_from
from hangwords.words.puzzle import Encounter, Puzzle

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

_FIXED_COLUMNS = ("uid", "setup", "player", "assignment_id", "pupil_id")
_NEW_VALUES = ", ".join(f"{name} = :{name}" for name in COLUMNS if name not in _FIXED_COLUMNS)
_UPDATE_GAME = (
    f"UPDATE games SET touched = {_NEXT_TOUCH}, tallied = 1, {_NEW_VALUES} WHERE uid = :uid"
)

_COPY = "+copy"  # In a uid, it stands before the number of a copy that went another way.

_INSERT_SEEN = "INSERT OR IGNORE INTO seen (player, word) VALUES (?, ?)"

# These columns of `askings` hold what `_cells_of` gives. They tell a game's words apart, since no
# game asks one word both forward and for its spelling.
_ASKED = "language, word, meaning, is_reverse"
_REPLACE_ASKING = (
    "INSERT OR REPLACE INTO askings "
    f"(game_id, {_ASKED}, clue, grade, wrong_answers, is_settled, was_met, is_spelling, way) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_UPDATE_ASKING = (
    "UPDATE askings SET grade = ?, wrong_answers = ? "
    f"WHERE game_id = ? AND ({_ASKED}) = (?, ?, ?, ?)"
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
    for encounter in tally(db, stored, encounters):
        update_card(db, stored, _id_of(db, stored), encounter, reschedule)
    return stored


def place_for(db: sqlite3.Connection, record: Record) -> str | None:
    """The uid under which to save an imported game, or None if all its moves are here already.

    A game that went another way than its stored copies gets a uid beside theirs. That uid is not
    random, so the game is found there when it is imported again.
    """
    first_uid, _, _ = record.uid.partition(_COPY)
    query = "SELECT uid, finished, moves FROM games WHERE uid = ?1 OR uid BETWEEN ?2 AND ?2 || '~'"
    copies = db.execute(query, (first_uid, first_uid + _COPY)).fetchall()
    moves_of = {uid: _read_moves(moves_cell) for uid, _is_finished, moves_cell in copies}
    if any(goes_on_from(moves, record.moves) for moves in moves_of.values()):
        return None
    for uid, is_finished, _moves_cell in copies:
        if not is_finished and goes_on_from(record.moves, moves_of[uid]):
            return str(uid)
    uid = record.uid
    number = 1
    while uid in moves_of:
        number += 1
        uid = f"{first_uid}{_COPY}{number}"
    return uid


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
    if not goes_on_from(record.moves, _read_moves(moves_cell)):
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

    A word that a game has twice counts only the first time. A settled grade changes only when the
    learner says that their answer was right.
    """
    if record.mode == TWO_PLAYERS:
        return []
    game_id = _id_of(db, record)
    query = f"SELECT grade, {_ASKED} FROM askings WHERE game_id = ? AND is_settled"
    settled = {tuple(cells): grade for grade, *cells in db.execute(query, (game_id,))}
    newly_settled = []
    for encounter in encounters:
        asked = _cells_of(encounter.puzzle)
        grade = encounter.grade.value if encounter.grade else None
        wrong_answers = "\n".join(encounter.wrong_answers)
        if asked in settled:
            if encounter.is_claimed and grade != settled[asked]:
                db.execute(_UPDATE_ASKING, (grade, wrong_answers, game_id, *asked))
                newly_settled.append(encounter)
            elif wrong_answers:  # More may have come since the first one decided the grade.
                db.execute(_UPDATE_ASKING, (settled[asked], wrong_answers, game_id, *asked))
            continue
        if encounter.grade is None and record.mode != LESSON:
            continue  # Only for a lesson does the report say what is still to do.
        is_settled = grade is not None and encounter.is_settled
        details = (encounter.puzzle.hint or "", grade, wrong_answers, is_settled, encounter.was_met)
        spelling = (encounter.puzzle.is_spelling, encounter.way.value if encounter.way else None)
        db.execute(_REPLACE_ASKING, (game_id, *asked, *details, *spelling))
        if is_settled:
            settled[asked] = grade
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
    return goes_on_from(record.moves, _read_moves(moves_cell))


def _read_moves(cell: str) -> tuple[str, ...] | None:
    """The moves in a cell of the column `moves`, or None if the cell is damaged."""
    try:
        return from_json(cell, tuple[str, ...])
    except ValueError:
        return None


def _id_of(db: sqlite3.Connection, record: Record) -> int | None:
    """The id of the game's row, or None if it is not stored."""
    row = db.execute("SELECT id FROM games WHERE uid = ?", (record.uid,)).fetchone()
    if row is None:
        return None
    (game_id,) = row
    return int(game_id)
