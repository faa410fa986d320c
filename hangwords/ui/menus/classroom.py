"""The menu of lessons and practice, of reports for a teacher, and of exports and imports."""

from functools import partial

from hangwords.config.kinds import OneOf
from hangwords.config.settings import DIRECTIONS, Choices
from hangwords.core.wording import tr
from hangwords.ui.menus.class_reports import ClassReports
from hangwords.ui.menus.game_items import game_items, in_place_of_the_menu, practice_item
from hangwords.ui.menus.handing_in import open_export, open_import, open_missed_words
from hangwords.ui.menus.pupil_link import PupilLink
from hangwords.ui.menus.word_lists import word_lists_item, words_in_use
from hangwords.ui.reports.progress import progress_report
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.board import Shelf
from hangwords.ui.screens.hand_in import hand_in
from hangwords.ui.screens.menu import Item, Menu, go_back
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import BLACKBOARD, Picture

_LINK_KEY = "K"


class Classroom(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Lessons and Class")
        self.heading = tr("For teachers and pupils")
        self._services = services

    def select_the_link(self) -> None:
        self.selected = [item.key for item in self.choices()].index(_LINK_KEY)

    def picture(self) -> Picture:
        return BLACKBOARD

    def choices(self) -> list[Item]:
        return [*self._for_learning(), *self._for_the_class(), go_back()]

    def _for_learning(self) -> list[Item]:
        services = self._services
        direction = Item(
            tr("Direction"),
            self._change_direction,
            tr("A lesson can ask for the word, for its meaning, or for each."),
            value=tr(DIRECTIONS[services.preferences.settings.lesson_direction]),
            key="D",
        )
        progress = Item(
            tr("My progress"),
            self._progress,
            tr("How many words of each list you know, and when they are due."),
            key="M",
        )
        return [
            *(in_place_of_the_menu(item) for item in game_items(services, Shelf.LESSONS)),
            practice_item(services, key="P"),
            word_lists_item(services, key="W"),
            direction,
            progress,
        ]

    def _for_the_class(self) -> list[Item]:
        services = self._services
        return [
            *self._link_items(),
            Item(
                tr("Report by word"),
                lambda: Push(ClassReports(services).by_word()),
                tr("The words that players missed most often."),
            ),
            Item(
                tr("Report by player"),
                lambda: Push(ClassReports(services).by_player()),
                tr("How many words each player knew."),
            ),
            self._export_item(),
            Item(
                tr("Import"),
                partial(open_import, services),
                tr(
                    "Add games from a file that a player exported, or from a folder of these files."
                ),
            ),
            Item(
                tr("Report as a grid"),
                lambda: Push(ClassReports(services).grid()),
                tr("Who knew which word."),
            ),
            Item(
                tr("Save the missed words"),
                partial(open_missed_words, services),
                tr("Make a list of the words that anyone missed, for the next lesson."),
            ),
        ]

    def _link_items(self) -> list[Item]:
        """Only a browser knows the address at which pupils can play."""
        services = self._services
        browser = services.browser
        if browser is None:
            return []
        return [
            Item(
                tr("Link for pupils"),
                lambda: Push(PupilLink(services, browser)),
                words_in_use(services),
                key=_LINK_KEY,
            )
        ]

    def _export_item(self) -> Item:
        services = self._services
        about = tr("Save your games in a file, to keep or to give to your teacher.")
        if services.browser:
            return Item(tr("Hand in"), partial(hand_in, services, services.browser), about)
        return Item(tr("Export"), partial(open_export, services), about)

    def _change_direction(self) -> Step:
        preferences = self._services.preferences
        following = OneOf(DIRECTIONS).name_after(preferences.settings.lesson_direction)
        preferences.choose(Choices(lesson_direction=following))
        return Replace(self)  # Entering the menu again shows the new value.

    def _progress(self) -> Step:
        lists = progress_report(self._services.launcher.learning().with_every_list())
        return Push(Page(tr("My progress"), lists or [tr("You have not taken a lesson yet.")]))
