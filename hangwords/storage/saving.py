"""How a game is written, with all that follows from it."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import replace

from hangwords.games.puzzle import Encounter
from hangwords.storage.record import COLUMNS, TWO_PLAYERS, Card, Record, new_uid, to_json

Reschedule = Callable[[Card | None, Encounter, Record], Card | None]

CARD = "SELECT puzzle, due, reviewed, stability, difficulty FROM cards"
MAX_TOUCH = 10**14  # Anything above is damage, and that includes text, which SQLite sorts last.
LAST_TOUCH = (
    "SELECT CAST(coalesce(max(touched), 0) AS INT) FROM games "
    f"WHERE touched BETWEEN 0 AND {MAX_TOUCH}"
)
_NEXT_TOUCH = f"({LAST_TOUCH}) + 1"
_INSERT = (
    f"INSERT INTO games (touched, tallied, {', '.join(COLUMNS)}) "
    f"VALUES ({_NEXT_TOUCH}, 1, {', '.join(f':{name}' for name in COLUMNS)})"
)
_UPDATE = (
    f"UPDATE games SET touched = {_NEXT_TOUCH}, tallied = 1, "
    + ", ".join(f"{name} = :{name}" for name in COLUMNS if name not in ("uid", "setup", "player"))
    + " WHERE uid = :uid AND NOT finished"
    # Only if our moves go on from the stored ones: the JSON lists agree up to the last bracket.
    + " AND substr(:moves, 1, length(moves) - 1) || ']' = moves"
)


def save(
    db: sqlite3.Connection, record: Record, encounters: Sequence[Encounter], reschedule: Reschedule
) -> Record:
    if not db.execute(_UPDATE, record.to_row()).rowcount:
        if _id_of(db, record):  # Another terminal has played on in it. Both lines of play are kept.
            record = replace(record, uid=new_uid(), replayed=True)
        db.execute(_INSERT, record.to_row())
    for encounter in encounters:
        db.execute(
            "INSERT OR IGNORE INTO seen VALUES (?, ?)", (record.player, encounter.puzzle.key)
        )
    for encounter in tally(db, record, encounters):
        _review(db, record, encounter, reschedule)
    return record


def is_new(db: sqlite3.Connection, record: Record) -> bool:
    """Whether the game is not stored, or has gone on from where it is."""
    stored = db.execute("SELECT finished, moves FROM games WHERE uid = ?", (record.uid,)).fetchone()
    if not stored:
        return True
    is_finished, moves = stored
    return not is_finished and to_json(record.moves) != moves and _begins_with(record, moves)


def _begins_with(record: Record, stored_moves: str) -> bool:
    """Whether the two JSON lists of moves agree up to the stored one's closing bracket."""
    return to_json(record.moves).startswith(stored_moves[:-1])


def take_from_numbered_guest(db: sqlite3.Connection, record: Record) -> None:
    """Remove the copy that an import filed under Guest 2, now that the game's player is known.

    A copy that was played further stays. Once Guest 2 has no game left, their words go too.
    """
    query = "SELECT id, player, moves FROM games WHERE uid = ? AND player != ?"
    found = db.execute(
        f"{query} AND player GLOB 'Guest [0-9]*'", (record.uid, record.player)
    ).fetchone()
    if not found:
        return
    game, guest, moves = found
    if not _begins_with(record, moves):
        return
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    db.execute("DELETE FROM askings WHERE game_id = ?", (game,))
    if not db.execute("SELECT 1 FROM games WHERE player = ?", (guest,)).fetchone():
        db.execute("DELETE FROM cards WHERE player = ?", (guest,))
        db.execute("DELETE FROM seen WHERE player = ?", (guest,))


def tally(
    db: sqlite3.Connection, record: Record, encounters: Sequence[Encounter]
) -> list[Encounter]:
    """Note the words that are over. Returns those that were not noted before."""
    game, insert = _id_of(db, record), "INSERT OR IGNORE INTO askings VALUES (?, ?, ?, ?, ?)"
    fresh = []
    for each in encounters if record.mode != TWO_PLAYERS else ():
        row = (
            game,
            each.puzzle.text,
            each.puzzle.language or "",
            each.puzzle.hint or "",
            each.known,
        )
        if each.known is not None and db.execute(insert, row).rowcount:
            fresh.append(each)
    return fresh


def _id_of(db: sqlite3.Connection, record: Record) -> int | None:
    found = db.execute("SELECT id FROM games WHERE uid = ?", (record.uid,)).fetchone()
    return int(found[0]) if found else None


def _review(
    db: sqlite3.Connection, record: Record, encounter: Encounter, reschedule: Reschedule
) -> None:
    key, card = (record.player, encounter.puzzle.language or "", encounter.puzzle.text), None
    for row in db.execute(f"{CARD} WHERE player = ? AND language = ? AND word = ?", key):
        with contextlib.suppress(ValueError):  # A damaged card starts again.
            card = Card.from_row(row)
    if card := reschedule(card, encounter, record):
        row = (*key, to_json(card.puzzle), *card[1:])
        db.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
