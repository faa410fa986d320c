"""The grades of a lesson or an assignment, counted up."""

from collections.abc import Iterable
from dataclasses import dataclass

from hangwords.storage.classwork import FirstAnswer
from hangwords.words.puzzle import Encounter, Grade


@dataclass(frozen=True)
class Score:
    """How many of some answers got each grade."""

    known: int
    nearly: int
    missed: int
    total: int  # It includes the words that were not answered.

    @classmethod
    def of(cls, answers: Iterable[FirstAnswer | Encounter]) -> "Score":
        grades = [answer.grade for answer in answers]
        known, nearly, missed = map(grades.count, (Grade.KNOWN, Grade.NEARLY, Grade.MISSED))
        return cls(known, nearly, missed, len(grades))

    @property
    def answered(self) -> int:
        return self.known + self.nearly + self.missed

    @property
    def left(self) -> int:
        return self.total - self.answered
