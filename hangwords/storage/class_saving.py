"""How assignments and hand-ins are added to the database. Nothing that is stored is lost by it."""

import sqlite3
from dataclasses import astuple

from hangwords.storage.classwork import Assignment, Classwork, HandIn, PupilRecord
from hangwords.storage.record import from_json, to_json

PUPIL_COLUMNS = "class_key, id, typed_name, name, shared_id"


def add(db: sqlite3.Connection, classwork: Classwork) -> int:
    """Returns how many lessons of the hand-ins are new, or were played further."""
    for assignment in classwork.taken:
        _add_assignment(db, assignment, is_taught=False)
    for assignment in classwork.taught:
        _add_assignment(db, assignment, is_taught=True)
    for pupil in classwork.pupils:
        _add_pupil(db, pupil)
    for accepted in classwork.accepted:
        query = "INSERT OR IGNORE INTO accepted (assignment_id, accepted) VALUES (?, ?)"
        db.execute(query, (accepted.assignment_id, to_json(accepted)))
    return sum(_add_hand_in(db, hand_in) for hand_in in classwork.hand_ins)


def remove_hand_in(db: sqlite3.Connection, hand_in: HandIn) -> None:
    for number, stored in _copies_of(db, hand_in).items():
        if stored == hand_in:
            db.execute("DELETE FROM hand_ins WHERE number = ?", (number,))


def _add_assignment(db: sqlite3.Connection, assignment: Assignment, is_taught: bool) -> None:
    """Writing it again mends a row that was damaged."""
    db.execute(
        "INSERT INTO assignments (id, class_key, date_set, is_taught, assignment) "
        "VALUES (?1, ?2, ?3, ?4, ?5) "
        "ON CONFLICT (id) DO UPDATE SET is_taught = is_taught OR ?4, assignment = ?5",
        (assignment.id, assignment.class_key, assignment.date_set, is_taught, to_json(assignment)),
    )


def _add_pupil(db: sqlite3.Connection, pupil: PupilRecord) -> None:
    """A backup brings a new name or a merge, unless the teacher has changed the pupil here."""
    is_changed = (pupil.name, pupil.shared_id) != (pupil.typed_name, pupil.id)
    db.execute(
        f"INSERT INTO pupils ({PUPIL_COLUMNS}, is_changed) VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT (class_key, id) DO UPDATE SET name = ?4, shared_id = ?5, is_changed = ?6 "
        "WHERE NOT is_changed",
        (*astuple(pupil), is_changed),
    )


def _add_hand_in(db: sqlite3.Connection, hand_in: HandIn) -> int:
    """It replaces the copies that it went on from. Any that went another way stay beside it."""
    copies = _copies_of(db, hand_in)
    if any(stored.holds_all_of(hand_in) for stored in copies.values()):
        return 0
    new_lessons = set(hand_in.moves.items())
    for number, stored in copies.items():
        new_lessons -= stored.moves.items()
        if hand_in.holds_all_of(stored):
            db.execute("DELETE FROM hand_ins WHERE number = ?", (number,))
    query = "INSERT INTO hand_ins (assignment_id, pupil_id, hand_in) VALUES (?, ?, ?)"
    db.execute(query, (hand_in.assignment_id, hand_in.pupil_id, to_json(hand_in)))
    return len(new_lessons)


def _copies_of(db: sqlite3.Connection, hand_in: HandIn) -> dict[int, HandIn]:
    """What the same pupil has handed in for the same assignment, by the number of its row."""
    query = "SELECT number, hand_in FROM hand_ins WHERE assignment_id = ? AND pupil_id = ?"
    copies = {}
    for number, cell in db.execute(query, (hand_in.assignment_id, hand_in.pupil_id)).fetchall():
        try:
            copies[number] = from_json(cell, HandIn)
        except ValueError:
            continue  # A damaged row must not keep a sound copy out.
    return copies
