"""The values that are stored about assignments, and about the pupils who hand them in.

Links, files and backups hold them as JSON, so no field may be renamed or removed.
"""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from hangwords.config.settings import DECLARATIONS, Choices
from hangwords.language.characters import one_line, printable
from hangwords.storage.record import MAX_LABEL, AskedWord, Moves, holds_all_games
from hangwords.words.providers.linked_list import LinkedList
from hangwords.words.puzzle import Grade, Way

MAX_WORD_BYTES = 200_000  # An assignment's list, as JSON.
_ASSIGNMENT_ID = re.compile(r"[0-9a-f]{16,32}")  # It is also the name of a folder.


@dataclass(frozen=True)
class Assignment:
    """A list and the settings of its lessons, as a teacher has set them for one class."""

    id: str  # Random.
    title: str
    class_name: str
    date_set: str  # In ISO 8601.
    words: LinkedList
    direction: str
    size: int  # How many words are asked in one lesson.
    order: str
    accents: str
    # Whether it asks any spelling. An assignment from before there was spelling has none, even if
    # some of its words have no clue, since all its pupils must be asked the same.
    has_spelling: bool = False

    def __post_init__(self) -> None:
        """Raises ValueError for an assignment that Hangwords could not have set."""
        if not (_ASSIGNMENT_ID.fullmatch(self.id) and self.title):
            raise ValueError(self.id)
        _check_labels(self.title, self.class_name)
        if self.date_set:
            _check_time(self.date_set)
        for name, value in self.choices.values.items():
            DECLARATIONS[name].kind.restore(value)  # It raises for a value that is not allowed.
        if self.words.size > MAX_WORD_BYTES:
            raise ValueError("It has too many words.")

    @property
    def choices(self) -> Choices:
        return Choices(
            lesson_direction=self.direction,
            lesson_size=self.size,
            lesson_order=self.order,
            accents=self.accents,
        )

    @property
    def is_from_an_old_link(self) -> bool:
        """A link of version 1 has no class and no date."""
        return not self.date_set

    @property
    def class_key(self) -> str:
        return key_of_class(self.class_name)


def key_of_class(name: str) -> str:
    """7B, 7b and 7 B are one class."""
    return one_line(name).casefold().replace(" ", "")


@dataclass(frozen=True)
class PupilRecord:
    """One player of one computer, in one class. Names tell nobody apart, since they repeat."""

    class_key: str
    id: str  # Random. The player's computer gives it to all their work.
    typed_name: str
    # The teacher can change these two. Records that she has merged have the same of each.
    name: str
    shared_id: str

    def __post_init__(self) -> None:
        _check_labels(self.typed_name, self.name)
        if not (self.class_key + self.id + self.shared_id).isprintable():
            raise ValueError(self.id)


class FirstAnswer(NamedTuple):
    asked: AskedWord
    grade: Grade | None  # None if the word has not been answered.
    typed: str  # It is empty if the pupil skipped the word, or asked for letters.
    way: Way | None = None  # Only a spelling that has been answered has one.


@dataclass(frozen=True)
class HandIn:
    """One pupil's work on one assignment, as the teacher keeps it.

    Its lessons were replayed when it was imported. Their setups are left out, since they are
    ten times the size of the rest, and would replay to the same marks for ever.
    """

    assignment_id: str
    pupil_id: str
    last_played: str  # In ISO 8601.
    debug: bool  # Whether the answers were on show in any lesson.
    has_copies: bool  # Whether it has two copies of a lesson, which went different ways.
    moves: dict[str, Moves]  # Of each lesson, by its uid.
    answers: tuple[FirstAnswer, ...]  # One for every word of the assignment.

    def __post_init__(self) -> None:
        _check_time(self.last_played)
        if not self.answers:
            raise ValueError("It has no words.")

    @property
    def played_at(self) -> float:
        return datetime.fromisoformat(self.last_played).timestamp()

    def holds_all_of(self, other: "HandIn") -> bool:
        """Whether this is the same work as the other, or went on from it."""
        if (self.assignment_id, self.pupil_id) != (other.assignment_id, other.pupil_id):
            return False
        return holds_all_games(self.moves, other.moves)


class Accepted(NamedTuple):
    """An answer that the teacher counts as right, for everyone in one assignment."""

    assignment_id: str
    asked: AskedWord
    answer: str  # In lower case.


@dataclass(frozen=True)
class Classwork:
    """All that a file holds besides games."""

    taken: tuple[Assignment, ...] = ()  # Those that its games belong to.
    taught: tuple[Assignment, ...] = ()  # The teacher's own. The rest is about these.
    pupils: tuple[PupilRecord, ...] = ()
    hand_ins: tuple[HandIn, ...] = ()
    accepted: tuple[Accepted, ...] = ()

    def __post_init__(self) -> None:
        """Raises ValueError if any work lacks its assignment or its pupil."""
        class_of = {assignment.id: assignment.class_key for assignment in self.taught}
        pupils = {(pupil.class_key, pupil.id) for pupil in self.pupils}
        for hand_in in self.hand_ins:
            if (class_of.get(hand_in.assignment_id), hand_in.pupil_id) not in pupils:
                raise ValueError(hand_in.pupil_id)
        if any(accepted.assignment_id not in class_of for accepted in self.accepted):
            raise ValueError(self.accepted)

    def holds_all_of(self, other: "Classwork") -> bool:
        """Whether nothing would be lost if this took the other's place."""
        own = {*self.taken, *self.taught, *self.pupils, *self.accepted}
        if not own.issuperset([*other.taken, *other.taught, *other.pupils, *other.accepted]):
            return False
        by_pupil: dict[str, list[HandIn]] = {}
        for hand_in in self.hand_ins:
            by_pupil.setdefault(hand_in.pupil_id, []).append(hand_in)
        for earlier in other.hand_ins:
            if not any(each.holds_all_of(earlier) for each in by_pupil.get(earlier.pupil_id, [])):
                return False
        return True


def _check_labels(*labels: str) -> None:
    for label in labels:
        if len(label) > MAX_LABEL or printable(label) != label:
            raise ValueError(label)


def _check_time(text: str) -> None:
    if not text.isprintable() or datetime.fromisoformat(text).tzinfo is None:
        raise ValueError(text)
