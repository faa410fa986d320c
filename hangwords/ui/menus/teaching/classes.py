"""A teacher's classes: their marks week by week, and what she can change about a pupil."""

from collections.abc import Sequence
from functools import partial

from hangwords.classroom import pupils
from hangwords.classroom.assigning import by_their_class
from hangwords.classroom.mark_sheets import class_sheet
from hangwords.classroom.markbook import class_marks
from hangwords.classroom.pupil_work import class_of
from hangwords.classroom.pupils import Classmate
from hangwords.language.translation import tr
from hangwords.play.preferences import checked_name
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.ui.menus.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.menus.question import Question
from hangwords.ui.menus.saving import csv_action
from hangwords.ui.menus.teaching.marks import about_removing
from hangwords.ui.reports.grid_page import GridPage
from hangwords.ui.reports.marks import class_grid, class_legend
from hangwords.ui.reports.page import confirmation
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.services import Services


class Classes(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Classes")
        self._services = services

    def choices(self) -> list[Item]:
        by_class = by_their_class(ClassStore(self._services.store).taught())
        self.heading = tr("Choose a class") if by_class else tr("You have no assignment yet")
        items = [
            Item(class_of(by_class[key][0]), partial(self._open, by_class[key]))
            for key in sorted(by_class)
        ]
        return [*items, go_back()]

    def _open(self, assignments: Sequence[Assignment]) -> Step:
        return Push(_ClassMenu(self._services, assignments))


class _ClassMenu(Menu):
    def __init__(self, services: Services, assignments: Sequence[Assignment]) -> None:
        super().__init__()
        self.title = class_of(assignments[0])
        self.heading = tr("A pupil is listed after their first hand-in")
        self._services = services
        self._classes = ClassStore(services.store)
        self._assignments = assignments
        self._classmates: list[Classmate] = []

    def choices(self) -> list[Item]:
        self._classmates = pupils.classmates_in(self._assignments[0].class_key, self._classes)
        items = [Item(tr("Marks week by week"), self._week_by_week, key="M")]
        if pupils.namesakes_in(self._classmates):
            about = tr("Use this if your pupils do not always sit at the same computer.")
            items.append(Item(tr("Merge pupils with one name"), self._ask_to_merge, about, key="N"))
        for pupil in self._classmates:
            codes = ", ".join(pupils.code_of(record.id) for record in pupil.records)
            value = tr("file names end in {codes}", codes=codes)
            run = partial(self._open, pupil)
            items.append(Item(pupil.name, run, value=value, group=tr("Pupils")))
        return [*items, go_back()]

    def _week_by_week(self) -> Step:
        title = tr("Marks week by week")
        marks = class_marks(self._assignments, self._classes)
        save = csv_action(self._services, title, self.title, class_sheet(marks))
        return Push(GridPage(f"{self.title}: {title}", class_grid(marks), class_legend(), [save]))

    def _ask_to_merge(self) -> Step:
        """Namesakes who both handed in one assignment are likely to be two pupils."""
        marks = class_marks(self._assignments, self._classes)
        groups = [
            group for group in pupils.namesakes_in(self._classmates) if not marks.overlap(group)
        ]
        if not groups:
            self.complain(
                tr(
                    "They have handed in the same assignment, so they may be two pupils. To merge "
                    "them anyway, choose one of them below."
                )
            )
            return None

        def merge() -> Step:
            for group in groups:
                pupils.merge(group, self._classes)
            return Pop()

        names = ", ".join(" + ".join(pupil.name for pupil in group) for group in groups)
        details = tr("These never handed in the same assignment: {names}.", names=names)
        return Push(confirmation(self.title, tr("Merge them?"), details, merge))

    def _open(self, pupil: Classmate) -> Step:
        """Each choice takes the place of the pupil's menu, so that it leads back to the class."""
        items = [
            Item(tr("Rename"), partial(self._ask_for_name, pupil)),
            Item(tr("Merge with another pupil"), partial(self._ask_with_whom, pupil)),
            Item(tr("Remove"), partial(self._ask_to_remove, pupil)),
        ]
        if len(pupil.records) > 1:
            names = ", ".join(record.typed_name for record in pupil.records)
            items.append(Item(tr("Undo the merge"), partial(self._split, pupil), value=names))
        return Push(FixedMenu(self.title, pupil.name, items))

    def _ask_for_name(self, pupil: Classmate) -> Step:
        def answer(typed: str) -> Step:
            if typed:
                pupils.rename(pupil, checked_name(typed), self._classes)
            return Pop()

        text = tr("Type the new name of {name}.", name=pupil.name)
        return Replace(Question(self.title, text, tr("Name:"), answer))

    def _ask_with_whom(self, pupil: Classmate) -> Step:
        def merge(other: Classmate) -> Step:
            pupils.merge([other, pupil], self._classes)
            return Pop()

        def confirm(other: Classmate) -> Step:
            details = tr(
                "The marks of {name} will go to {other}.", name=pupil.name, other=other.name
            )
            return Replace(
                confirmation(self.title, tr("Merge them?"), details, partial(merge, other))
            )

        others = [each for each in self._classmates if each != pupil]
        items = [Item(other.name, partial(confirm, other)) for other in others]
        heading = tr("{name} is the same pupil as:", name=pupil.name)
        return Replace(FixedMenu(self.title, heading, items))

    def _split(self, pupil: Classmate) -> Step:
        pupils.split(pupil, self._classes)
        return Pop()

    def _ask_to_remove(self, pupil: Classmate) -> Step:
        def remove() -> Step:
            self._classes.remove_pupils(pupil.records)
            return Pop()

        question = tr("Remove {name} and all their marks?", name=pupil.name)
        return Replace(confirmation(self.title, question, about_removing(), remove))
