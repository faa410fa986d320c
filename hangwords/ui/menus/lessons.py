"""The menu Lessons and Class, which has one part for those who learn and one for teachers."""

from hangwords.config.kinds import OneOf
from hangwords.config.settings import DIRECTIONS, Choices
from hangwords.games import ASSIGNED_GAME, DEFAULT_GAME
from hangwords.language.translation import plural, tr
from hangwords.learning.schedule import due_count
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.art import BLACKBOARD, Picture
from hangwords.ui.menus.backups import backup_menu
from hangwords.ui.menus.game_items import game_item, in_place_of_the_menu
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.my_assignments import MyAssignments
from hangwords.ui.menus.teaching.assignments import Teaching
from hangwords.ui.menus.teaching.new_assignment import new_assignment_item
from hangwords.ui.menus.word_lists import word_lists_item
from hangwords.ui.reports.learning import progress_report
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.services import Services


class LessonsMenu(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Lessons and Class")
        self.heading = tr("For teachers and pupils")
        self._services = services

    def select_new_assignment(self) -> None:
        self.selected = len(self._for_learning())  # It is the first item after those.

    def picture(self) -> Picture:
        return BLACKBOARD

    def choices(self) -> list[Item]:
        backup = Item(
            tr("Backup"),
            lambda: Push(backup_menu(self._services)),
            tr("Save all games and assignments in a file, or restore them from one."),
            group=tr("This device"),
        )
        return [
            *(item._replace(group=tr("Learning")) for item in self._for_learning()),
            *(item._replace(group=tr("Teaching")) for item in self._for_teaching()),
            backup,
            go_back(),
        ]

    def _for_learning(self) -> list[Item]:
        services = self._services
        due = services.launcher.due_words().from_their_lists()
        return [
            in_place_of_the_menu(self._lesson_item()),
            Item(
                tr("Practice"),
                self._practise,
                tr("Try again with words that you missed or found hard."),
                value=plural(len(due), "{n} word", "{n} words"),
            ),
            Item(
                tr("My assignments"),
                lambda: Push(MyAssignments(services)),
                tr("Open what your teacher has set, go on with it, or hand it in."),
            ),
            word_lists_item(services),
            Item(
                tr("Direction"),
                self._change_direction,
                tr("A lesson can ask for the word, for its meaning, or for its spelling."),
                value=tr(DIRECTIONS[services.preferences.settings.lesson_direction]),
            ),
            Item(
                tr("My progress"),
                self._progress,
                tr("How many words of each list you know, and when they are due."),
            ),
        ]

    def _lesson_item(self) -> Item:
        services = self._services
        item = game_item(services, ASSIGNED_GAME)
        direction = services.preferences.settings.lesson_direction
        if due := due_count(
            services.store, services.preferences.player, services.clock(), direction
        ):
            return item._replace(label=plural(due, "Lesson ({n} due)", "Lesson ({n} due)"))
        return item

    def _for_teaching(self) -> list[Item]:
        marks = Item(
            tr("Assignments and marks"),
            lambda: Push(Teaching(self._services)),
            tr("Collect your pupils' files, and see how each class did."),
        )
        return [new_assignment_item(self._services), marks]

    def _practise(self) -> Step:
        return Replace(screen_for(self._services, self._services.launcher.practice(DEFAULT_GAME)))

    def _change_direction(self) -> Step:
        preferences = self._services.preferences
        following = OneOf(DIRECTIONS).name_after(preferences.settings.lesson_direction)
        preferences.choose(Choices(lesson_direction=following))
        return Replace(self)  # Entering the menu again shows the new value.

    def _progress(self) -> Step:
        lists = progress_report(self._services.launcher.learning().with_every_list())
        return Push(Page(tr("My progress"), lists or [tr("You have not taken a lesson yet.")]))
