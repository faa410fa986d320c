"""The assignments that pupils have opened on this computer, and the way to open another."""

from functools import partial
from pathlib import Path

from hangwords.classroom.assigning import find_assignment
from hangwords.classroom.exporting import write_latest_lessons
from hangwords.classroom.files import SUFFIX
from hangwords.formats.file_names import file_stem
from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.ui.drawing.document import Document
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.pupil import open_assignment
from hangwords.ui.menus.question import Question, typed_path
from hangwords.ui.menus.saving import save_file
from hangwords.ui.reports.files import hand_in_summary
from hangwords.ui.reports.marks import class_and_date
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.services import Services


class MyAssignments(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("My assignments")
        self.heading = tr("Choose one, to go on with it or to hand it in")
        self._services = services

    def enter(self) -> None:
        """Select the newest assignment at first, and when one has been added."""
        count_before = len(self.items)
        super().enter()
        if len(self.items) != count_before:
            self.select("1")

    def choices(self) -> list[Item]:
        # Whoever sits here now may not be the last player, so everyone's are listed.
        items = [
            Item(each.title, partial(self._open, each), value=class_and_date(each))
            for each in ClassStore(self._services.store).taken(player=None)
        ]
        about = tr("If your teacher gave you only a word list, hand in your lessons on it here.")
        return [
            Item(tr("Open an assignment"), self._ask_for_one, key="F"),
            Item(tr("Hand in my own lessons"), self._hand_in_own_lessons, about, key="H"),
            *items,
            go_back(),
        ]

    def _open(self, assignment: Assignment) -> Step:
        return Push(open_assignment(self._services, assignment))

    def _ask_for_one(self) -> Step:
        title = tr("Open an assignment")
        if browser := self._services.browser:
            text = tr("Choose the file that your teacher gave you, or drop it on this page.")
            return Push(FilePrompt(title, text, browser))

        def answer(typed: str) -> Step:
            if not typed:
                return Pop()
            assignment = find_assignment(typed_path(typed), known=[])
            return Replace(open_assignment(self._services, assignment))

        text = tr("Drag your teacher's file into this window, type where it is, or paste the link.")
        return Push(Question(title, text, tr("Path:"), answer))

    def _hand_in_own_lessons(self) -> Step:
        player = self._services.preferences.player

        def write(path: Path) -> Document:
            return hand_in_summary(write_latest_lessons(self._services.store, path, player), player)

        name = (file_stem(player) or "lessons") + SUFFIX
        return save_file(self._services, tr("Hand in"), name, write)
