"""The boards on which a pupil takes an assignment, and on which its teacher tries it."""

from functools import cached_property, partial

from hangwords.classroom.pupil_work import Work
from hangwords.language.translation import phrase, plural, tr
from hangwords.learning.score import Score
from hangwords.play.session import Session
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.storage.record import TRIAL
from hangwords.ui.boards.ending import Ending
from hangwords.ui.boards.lesson.board import LessonBoard
from hangwords.ui.menus.pupil import WorkMenu, hand_in, next_lesson, practise
from hangwords.ui.screen import Action, Replace, Step
from hangwords.ui.services import Services


class AssignedBoard(LessonBoard):
    # Giving up would show a word that has no mark yet, and that the next lesson would ask again.
    can_give_up = False
    commands = phrase(
        "Commands: /skip (I don't know), /letters, /again (say it again), /help, /menu (hand in), "
        "/quit."
    )

    def __init__(self, services: Services, session: Session, assignment: Assignment) -> None:
        super().__init__(services, session)
        self._assignment = assignment
        self.pupil = session.record.player
        self.title = f"{self.pupil}: {assignment.title}"

    def leave(self) -> Step:
        self.dictation.hush()
        return Replace(WorkMenu(self.services, self._assignment))

    def ending(self) -> Ending:
        """The score is that of the whole assignment, so that one lesson does not pass for it."""
        score = self._final_score
        remark = tr("Choose Hand in, to get the file for your teacher.")
        if score.left:
            remark = plural(
                score.left,
                "{n} word is left. You can go on now, or on another day.",
                "{n} words are left. You can go on now, or on another day.",
            )
        return self.ending_with(score, [], remark)

    def next_steps(self) -> list[Action]:
        services, assignment = self.services, self._assignment
        if self._final_score.left:
            first = Action(tr("Go on"), lambda: Replace(next_lesson(services, assignment)))
        else:
            label = tr("Practise these words")
            first = Action(label, lambda: Replace(practise(services, assignment)))
        return [first, Action(tr("Hand in"), partial(hand_in, services, assignment))]

    @cached_property
    def _final_score(self) -> Score:
        """It is asked for only once the lesson is over."""
        return Score.of(Work.of(self.pupil, self._assignment, self.services.store).first_answers())


class TrialBoard(LessonBoard):
    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self.pupil = ""
        self.title = tr("Your try")

    def ending(self) -> Ending:
        return self.ending_with(Score.of(self.match.encounters), [], tr("Your try is not saved."))

    def next_steps(self) -> list[Action]:
        return []


def board_for(services: Services, session: Session) -> LessonBoard:
    """The board of a lesson that was dealt from an assignment."""
    if session.record.mode == TRIAL:
        return TrialBoard(services, session)
    if assignment := ClassStore(services.store).assignment_of(session.record):
        return AssignedBoard(services, session, assignment)
    return LessonBoard(services, session)  # A repair may have lost the assignment.
