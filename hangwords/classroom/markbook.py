"""The marks of one assignment. A pupil's mark is their first answer to each of its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.classroom.pupils import Classmate, classmates_in, told_apart
from hangwords.classroom.results import commonest
from hangwords.language.characters import one_line
from hangwords.learning.assigned_words import entries_of
from hangwords.learning.score import Score
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Accepted, Assignment, FirstAnswer, HandIn
from hangwords.storage.record import AskedWord
from hangwords.words.puzzle import Grade, Way


@dataclass(frozen=True)
class Marks:
    """One pupil's."""

    pupil: Classmate
    hand_ins: Sequence[HandIn]  # The oldest first. It is empty if the pupil has not handed in.
    answers: dict[AskedWord, FirstAnswer]  # One for every word of the assignment.

    @property
    def score(self) -> Score:
        return Score.of(self.answers.values())

    @property
    def ways(self) -> Counter[Way]:
        return Counter(answer.way for answer in self.answers.values() if answer.way)

    @property
    def last_played(self) -> str | None:
        return self.hand_ins[-1].last_played if self.hand_ins else None


class WordMarks(NamedTuple):
    """The marks of one word, over all the pupils who handed in."""

    asked: AskedWord
    score: Score
    wrong_answers: list[tuple[str, int]]  # What was typed and how often, commonest first.


class Candidate(NamedTuple):
    """An answer that the teacher may accept."""

    typed: str
    pupils: int  # How many gave it.
    acceptance: Accepted


@dataclass(frozen=True)
class Markbook:
    assignment: Assignment
    words: Sequence[AskedWord]  # In the order of the list.
    accepted: Sequence[Accepted]
    marks: Sequence[Marks]  # For every pupil of the class, in the order of their names.

    @property
    def handed_in(self) -> list[Marks]:
        return [marks for marks in self.marks if marks.hand_ins]

    @property
    def not_handed_in(self) -> list[Classmate]:
        return [marks.pupil for marks in self.marks if not marks.hand_ins]

    def by_word(self, only_missed: bool = False) -> list[WordMarks]:
        """The hardest first. With `only_missed`, those that someone missed or nearly knew."""
        lines = []
        handed_in = self.handed_in
        for asked in self.words:
            answers = [marks.answers[asked] for marks in handed_in]
            wrong = Counter(each.typed for each in answers if is_a_wrong_answer(each))
            line = WordMarks(asked, Score.of(answers), commonest(wrong))
            if line.score.missed or line.score.nearly or not only_missed:
                lines.append(line)
        return sorted(lines, key=lambda line: (-line.score.missed, -line.score.nearly))

    def answers_to_judge(self) -> list[Candidate]:
        """Each answer that is wrong unless it is accepted. Accepting one does not move it."""
        as_typed = [first_answers(self.words, marks.hand_ins, []) for marks in self.handed_in]
        candidates = []
        for asked in self.words:
            answers = [each[asked] for each in as_typed]
            typed = Counter(each.typed for each in answers if is_a_wrong_answer(each))
            # An accepted answer stays listed after the last hand-in with it has been removed.
            typed.update({each.answer: 0 for each in self.accepted if each.asked == asked})
            for text, pupils in commonest(typed):
                acceptance = _acceptance(self.assignment.id, asked, text)
                candidates.append(Candidate(text, pupils, acceptance))
        return candidates


def is_a_wrong_answer(answer: FirstAnswer) -> bool:
    return bool(answer.typed) and answer.grade is not Grade.KNOWN


def markbook_of(assignment: Assignment, classes: ClassStore) -> Markbook:
    hand_ins = sorted(classes.hand_ins(assignment.id), key=lambda hand_in: hand_in.played_at)
    accepted = classes.accepted(assignment.id)
    # A hand-in names all the words, which spares a report on many assignments from reading lists.
    asked = [answer.asked for hand_in in hand_ins for answer in hand_in.answers]
    words = list(dict.fromkeys(asked or entries_of(assignment)))

    all_marks = []
    for pupil in classmates_in(assignment.class_key, classes):
        ids = {record.id for record in pupil.records}
        own = [hand_in for hand_in in hand_ins if hand_in.pupil_id in ids]
        all_marks.append(Marks(pupil, own, first_answers(words, own, accepted)))
    return Markbook(assignment, words, accepted, all_marks)


def first_answers(
    words: Sequence[AskedWord], hand_ins: Sequence[HandIn], accepted: Sequence[Accepted]
) -> dict[AskedWord, FirstAnswer]:
    """Each word's answer in the first hand-in that has one. An accepted answer is known."""
    found: dict[AskedWord, FirstAnswer] = {}
    for hand_in in hand_ins:
        for answer in hand_in.answers:
            if answer.grade is None or answer.asked in found:
                continue
            found[answer.asked] = answer
            if is_a_wrong_answer(answer):
                as_accepted = _acceptance(hand_in.assignment_id, answer.asked, answer.typed)
                if as_accepted in accepted:
                    found[answer.asked] = answer._replace(grade=Grade.KNOWN)
    return {asked: found.get(asked) or FirstAnswer(asked, None, "") for asked in words}


def _acceptance(assignment_id: str, asked: AskedWord, typed: str) -> Accepted:
    return Accepted(assignment_id, asked, one_line(typed).lower())


class ClassMarks(NamedTuple):
    """The marks of a class, week by week."""

    titles: list[str]  # Of its assignments, the oldest first.
    scores: dict[str, list[Score | None]]  # By pupil, one for each title. None is not handed in.

    def overlap(self, pupils: Sequence[Classmate]) -> bool:
        """Whether two of these have handed in the same assignment."""
        weeks = zip(*(self.scores[pupil.name] for pupil in pupils), strict=True)
        return any(len([score for score in week if score]) > 1 for week in weeks)


def class_marks(assignments: Sequence[Assignment], classes: ClassStore) -> ClassMarks:
    """The assignments are all of one class, and the newest comes first."""
    in_order = assignments[::-1]
    # Two computers may have given one title.
    result = ClassMarks(told_apart([each.title for each in in_order]), scores={})
    for assignment in in_order:
        for marks in markbook_of(assignment, classes).marks:
            score = marks.score if marks.hand_ins else None
            result.scores.setdefault(marks.pupil.name, []).append(score)
    return result
