"""The teacher's first menu, which lists her assignments."""

from functools import partial

from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.teaching.all_games import all_games_menu
from hangwords.ui.menus.teaching.classes import Classes
from hangwords.ui.menus.teaching.importing import open_import
from hangwords.ui.menus.teaching.marks import AssignmentMenu
from hangwords.ui.menus.teaching.new_assignment import new_assignment_item
from hangwords.ui.reports.marks import class_and_date, how_many_handed_in
from hangwords.ui.screen import Push, Step
from hangwords.ui.services import Services

_NEW_KEY = "N"
_NEWEST_KEY = "1"  # Only the assignments have numbers.


class Teaching(Menu):
    """The tools stand above the assignments, so that a year's list does not bury them."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Assignments and marks")
        self._services = services
        self._classes = ClassStore(services.store)

    def enter(self) -> None:
        """Select the newest assignment at first, and when one has been added or removed."""
        count_before = len(self.items)
        super().enter()
        if len(self.items) != count_before:
            self.select(_NEWEST_KEY, _NEW_KEY)

    def choices(self) -> list[Item]:
        items = [self._item_for(assignment) for assignment in self._classes.taught()]
        self.heading = tr("The newest comes first") if items else tr("You have no assignment yet")
        return [*self._tools(), *items, go_back()]

    def _tools(self) -> list[Item]:
        services = self._services
        return [
            Item(
                tr("Classes"),
                lambda: Push(Classes(services)),
                tr("See the marks week by week, and rename, merge or remove pupils."),
                key="C",
            ),
            Item(
                tr("Import"),
                partial(open_import, services),
                tr("Add the files that your pupils handed in. Each finds its assignment."),
                key="I",
            ),
            new_assignment_item(services)._replace(key=_NEW_KEY),
            Item(
                tr("Reports on all games"),
                lambda: Push(all_games_menu(services)),
                tr("These also count the lessons that belong to no assignment."),
                key="R",
            ),
        ]

    def _item_for(self, assignment: Assignment) -> Item:
        handed_in = how_many_handed_in(*self._classes.count_handed_in(assignment))
        value = f"{class_and_date(assignment)}, {handed_in}"
        run = partial(self._open, assignment)
        return Item(assignment.title, run, about=value, value=value, group=tr("Your assignments"))

    def _open(self, assignment: Assignment) -> Step:
        return Push(AssignmentMenu(self._services, assignment))
