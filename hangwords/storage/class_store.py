"""The queries about assignments, hand-ins and pupils, and the changes that a teacher makes."""

import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from typing import TypeVar

from hangwords.storage import class_saving
from hangwords.storage.classwork import Accepted, Assignment, Classwork, HandIn, PupilRecord
from hangwords.storage.record import Record, Row, checked, from_json, to_json
from hangwords.storage.store import Store

T = TypeVar("T")

_NEWEST_FIRST = "ORDER BY date_set DESC, number DESC"
_IS_TAKEN = "id IN (SELECT assignment_id FROM games WHERE assignment_id != '' AND {condition})"


@dataclass(frozen=True)
class ClassStore:
    store: Store

    # Queries

    def assignment(self, assignment_id: str) -> Assignment | None:
        found = self._assignments("id = ?", assignment_id)
        return found[0] if found else None

    def assignment_of(self, record: Record) -> Assignment | None:
        return self.assignment(record.assignment_id) if record.assignment_id else None

    def has_another_as(self, assignment: Assignment) -> bool:
        """Whether a different assignment is stored under its id. Then it has been tampered with."""
        return self.assignment(assignment.id) not in (None, assignment)

    def taught(self) -> list[Assignment]:
        """Those that were set on this computer, or handed in to it. The newest comes first."""
        return self._assignments("is_taught")

    def taken(self, player: str | None) -> list[Assignment]:
        """Those that the player has begun, the newest first. No player means anyone."""
        return self._assignments(_IS_TAKEN.format(condition="(?1 IS NULL OR player = ?1)"), player)

    def pupils(self, class_key: str | None) -> list[PupilRecord]:
        """In the order in which they first handed in. No class means every class."""
        query = (
            f"SELECT {class_saving.PUPIL_COLUMNS} FROM pupils "
            "WHERE ?1 IS NULL OR class_key = ?1 ORDER BY number"
        )
        return self.store.rows(_pupil_in, query, class_key)

    def hand_ins(self, assignment_id: str) -> list[HandIn]:
        query = "SELECT hand_in FROM hand_ins WHERE assignment_id = ? ORDER BY number"
        return self._values(HandIn, query, assignment_id)

    def count_handed_in(self, assignment: Assignment) -> tuple[int, int]:
        """How many pupils have handed it in, and how many its class has. It reads no hand-in."""
        handed_in = "id IN (SELECT pupil_id FROM hand_ins WHERE assignment_id = ?)"
        query = (
            f"SELECT count(DISTINCT CASE WHEN {handed_in} THEN shared_id END), "
            "count(DISTINCT shared_id) FROM pupils WHERE class_key = ?"
        )
        values = (assignment.id, assignment.class_key)
        [counts] = self.store.rows(lambda row: checked(row, tuple[int, int]), query, *values)
        return counts

    def accepted(self, assignment_id: str) -> list[Accepted]:
        query = "SELECT accepted FROM accepted WHERE assignment_id = ? AND NOT is_undone"
        return self._values(Accepted, query, assignment_id)

    def everything(self) -> Classwork:
        """For a backup. The oldest assignment comes first, so that a restore keeps their order."""
        taught = self.taught()[::-1]
        pupils = self.pupils(None)
        known = {(pupil.class_key, pupil.id) for pupil in pupils}
        hand_ins, accepted = [], []
        for assignment in taught:
            accepted += self.accepted(assignment.id)
            for hand_in in self.hand_ins(assignment.id):
                if (assignment.class_key, hand_in.pupil_id) in known:  # Its row may be damaged.
                    hand_ins.append(hand_in)
        return Classwork(
            tuple(self.taken(None)), tuple(taught), tuple(pupils), tuple(hand_ins), tuple(accepted)
        )

    def _assignments(self, condition: str, *values: object) -> list[Assignment]:
        query = f"SELECT assignment FROM assignments WHERE {condition} {_NEWEST_FIRST}"
        return self._values(Assignment, query, *values)

    def _values(self, kind: type[T], query: str, *values: object) -> list[T]:
        """The values from a query that selects one column of JSON."""
        return self.store.rows(lambda row: from_json(row[0], kind), query, *values)

    # Changes

    def add(self, classwork: Classwork) -> None:
        self.store.database.write(lambda db: class_saving.add(db, classwork))

    def count_as_work_on(self, assignment: Assignment, uid: str, pupil_id: str) -> None:
        """Make a stored lesson part of its player's work on the assignment."""
        query = "UPDATE games SET assignment_id = ?, pupil_id = ? WHERE uid = ?"
        self._change(query, [(assignment.id, pupil_id, uid)])

    def set_accepted(self, accepted: Accepted, is_undone: bool = False) -> None:
        query = (
            "INSERT OR REPLACE INTO accepted (assignment_id, accepted, is_undone) VALUES (?, ?, ?)"
        )
        self._change(query, [(accepted.assignment_id, to_json(accepted), is_undone)])

    def change_pupils(self, pupils: Iterable[PupilRecord]) -> None:
        query = (
            "UPDATE pupils SET typed_name = ?3, name = ?4, shared_id = ?5, is_changed = 1 "
            "WHERE class_key = ?1 AND id = ?2"
        )
        self._change(query, [astuple(pupil) for pupil in pupils])

    def remove_hand_in(self, hand_in: HandIn) -> None:
        self.store.database.write(lambda db: class_saving.remove_hand_in(db, hand_in))

    def remove_pupils(self, pupils: Collection[PupilRecord]) -> None:
        """Their work for other classes stays."""

        def change(db: sqlite3.Connection) -> None:
            for pupil in pupils:
                key = (pupil.class_key, pupil.id)
                db.execute("DELETE FROM pupils WHERE class_key = ? AND id = ?", key)
                db.execute(
                    "DELETE FROM hand_ins WHERE pupil_id = ?2 AND assignment_id IN "
                    "(SELECT id FROM assignments WHERE class_key = ?1)",
                    key,
                )

        self.store.database.write(change)

    def remove_assignment(self, assignment: Assignment) -> None:
        """Its hand-ins go too, and with a class's last assignment go its pupils."""
        statements = [
            "DELETE FROM hand_ins WHERE assignment_id = :id",
            "DELETE FROM accepted WHERE assignment_id = :id",
            "UPDATE assignments SET is_taught = 0 WHERE id = :id",
            # A player on this computer may still need it.
            f"DELETE FROM assignments WHERE id = :id AND NOT {_IS_TAKEN.format(condition='1')}",
            "DELETE FROM pupils WHERE class_key NOT IN "
            "(SELECT class_key FROM assignments WHERE is_taught)",
        ]

        def change(db: sqlite3.Connection) -> None:
            for statement in statements:
                db.execute(statement, {"id": assignment.id})

        self.store.database.write(change)

    def _change(self, query: str, rows: list[Row]) -> None:
        self.store.database.write(lambda db: db.executemany(query, rows))


def _pupil_in(row: Row) -> PupilRecord:
    return PupilRecord(*checked(row, tuple[str, str, str, str, str]))
