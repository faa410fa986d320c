"""The menu of one assignment: its marks, the answers that count as right, and its hand-ins."""

from functools import partial

from hangwords.classroom import mark_sheets
from hangwords.classroom.markbook import Markbook, first_answers, markbook_of
from hangwords.classroom.pupil_work import name_of
from hangwords.classroom.report_sheets import Sheet
from hangwords.language.translation import plural, tr
from hangwords.learning.score import Score
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Accepted, Assignment, HandIn
from hangwords.storage.record import to_the_minute
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.saving import csv_action, save_word_list
from hangwords.ui.menus.teaching.new_assignment import Sending, try_out
from hangwords.ui.reports import marks as reports
from hangwords.ui.reports.grid_page import GridPage
from hangwords.ui.reports.page import Page, confirmation
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.services import Services


class _AboutAnAssignment(Menu):
    """Its marks are read again whenever it is entered, since another menu may change them."""

    book: Markbook

    def __init__(self, services: Services, assignment: Assignment) -> None:
        super().__init__()
        self.title = name_of(assignment)
        self.services = services
        self.assignment = assignment
        self.classes = ClassStore(services.store)

    def enter(self) -> None:
        self.book = markbook_of(self.assignment, self.classes)
        super().enter()


class AssignmentMenu(_AboutAnAssignment):
    def choices(self) -> list[Item]:
        services, assignment = self.services, self.assignment
        self.heading = reports.heading_of(self.book)
        return [
            Item(
                tr("Marks by pupil"),
                self._by_pupil,
                tr("How each pupil did, and who has not handed in."),
            ),
            Item(
                tr("Marks by word"),
                self._by_word,
                tr("The hardest words, and what your pupils typed for them."),
            ),
            Item(tr("Marks as a grid"), self._grid, tr("Who knew which word.")),
            Item(
                tr("Accept answers"),
                lambda: Push(_Accepting(services, assignment)),
                tr("Count an answer as right, for everyone who typed it."),
            ),
            Item(
                tr("Save the missed words"),
                self._missed_words,
                tr("Make a list of the words that anyone missed, for the next lesson."),
            ),
            Item(tr("Give it to the class"), lambda: Push(Sending(services, assignment))),
            Item(
                tr("Try it"),
                partial(try_out, services, assignment),
                tr("Your try is not saved."),
            ),
            Item(
                tr("Hand-ins"),
                lambda: Push(_HandIns(services, assignment)),
                tr("Choose a hand-in to remove it"),
            ),
            Item(tr("Remove this assignment"), self._ask_to_remove),
            go_back(),
        ]

    def _by_pupil(self) -> Step:
        title = tr("Marks by pupil")
        document = reports.framed(self.book, reports.pupils_table(self.book))
        return Push(Page(title, document, self._csv(title, mark_sheets.pupils_sheet(self.book))))

    def _by_word(self) -> Step:
        title = tr("Marks by word")
        lines = self.book.by_word()
        document = reports.framed(self.book, reports.words_table(lines))
        return Push(Page(title, document, self._csv(title, mark_sheets.words_sheet(lines))))

    def _grid(self) -> Step:
        title = tr("Marks as a grid")
        if not self.book.handed_in:
            return Push(Page(title, reports.framed(self.book, [])))
        lines = self.book.by_word()
        actions = self._csv(title, mark_sheets.grid_sheet(lines, self.book))
        grid = reports.marks_grid(lines, self.book)
        return Push(GridPage(self.title, grid, reports.grid_legend(), actions))

    def _csv(self, title: str, sheet: Sheet) -> list[Action]:
        return [csv_action(self.services, title, self.title, sheet)]

    def _missed_words(self) -> Step:
        return save_word_list(self.services, self.title, mark_sheets.missed_words_sheet(self.book))

    def _ask_to_remove(self) -> Step:
        def remove() -> Step:
            self.classes.remove_assignment(self.assignment)
            return Pop(times=2)

        question = tr(
            "Remove {name}, with its marks and the answers that you accepted?", name=self.title
        )
        return Push(confirmation(self.title, question, about_removing(), remove))


def about_removing() -> str:
    return tr("Only a backup can bring all of that back.")


class _Accepting(_AboutAnAssignment):
    def choices(self) -> list[Item]:
        items = []
        for answer in self.book.answers_to_judge():
            value = plural(answer.pupils, "{n} pupil", "{n} pupils")
            if answer.acceptance in self.book.accepted:
                value = f"{tr('accepted')}, {value}"
            run = partial(self._toggle, answer.acceptance)
            group = " - ".join(filter(None, answer.acceptance.asked.as_asked))
            items.append(Item(answer.typed, run, about=answer.typed, value=value, group=group))
        if items:
            self.heading = tr("Choose an answer to accept it, and again to undo that")
        else:
            self.heading = tr("Nobody has typed a wrong answer")
        return [*items, go_back()]

    def _toggle(self, acceptance: Accepted) -> Step:
        self.classes.set_accepted(acceptance, is_undone=acceptance in self.book.accepted)
        return Replace(self)


class _HandIns(_AboutAnAssignment):
    def choices(self) -> list[Item]:
        items = []
        for marks in self.book.handed_in:
            for hand_in in marks.hand_ins:
                run = partial(self._ask_to_remove, marks.pupil.name, hand_in)
                about = self._about(hand_in)
                items.append(Item(marks.pupil.name, run, about, value=about))
        self.heading = (
            tr("Choose a hand-in to remove it") if items else reports.heading_of(self.book)
        )
        return [*items, go_back()]

    def _about(self, hand_in: HandIn) -> str:
        answers = first_answers(self.book.words, [hand_in], self.book.accepted)
        score = Score.of(answers.values())
        return tr(
            "{time}, {answered} answered, {known} known",
            time=to_the_minute(hand_in.last_played),
            answered=score.answered,
            known=score.known,
        )

    def _ask_to_remove(self, name: str, hand_in: HandIn) -> Step:
        def remove() -> Step:
            self.classes.remove_hand_in(hand_in)
            return Pop()

        question = tr("Remove this hand-in of {name}?", name=name)
        return Push(confirmation(self.title, question, self._about(hand_in), remove))
