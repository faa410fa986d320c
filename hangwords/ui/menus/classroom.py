"""The menu of lessons and practice, of reports for a teacher, and of exports and imports."""

import os
import re
from functools import partial
from pathlib import Path

from hangwords.core.wording import tr
from hangwords.play.preferences import checked_name
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.study import report
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.document import Heading
from hangwords.ui.menus.game_items import game_items, in_place_of_the_menu, practice_item
from hangwords.ui.menus.word_lists import word_lists_item
from hangwords.ui.reports.study import (
    export_summary,
    import_summary,
    players_report,
    words_missed_report,
)
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.screens.board import Shelf
from hangwords.ui.screens.menu import Item, Menu, go_back
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question, typed_path
from hangwords.ui.services import Services
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import BLACKBOARD, Picture

_NOT_LETTERS_OR_DIGITS = re.compile(r"\W+")  # Such as the ". " in "J. Smith".


class Classroom(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Lessons and Class")
        self.heading = tr("For teachers and pupils")
        self._services = services
        self._store = services.store

    def picture(self) -> Picture:
        return BLACKBOARD

    def choices(self) -> list[Item]:
        services = self._services
        return [
            *(in_place_of_the_menu(item) for item in game_items(services, Shelf.LESSONS)),
            practice_item(services, key="P"),
            word_lists_item(services, key="W"),
            Item(
                tr("Report by word"), self._by_word, tr("The words that players missed most often.")
            ),
            Item(tr("Report by player"), self._by_player, tr("How many words each player knew.")),
            Item(
                tr("Export"),
                self._export,
                tr("Save your games in a file, to keep or to give to your teacher."),
            ),
            Item(
                tr("Import"),
                self._import,
                tr(
                    "Add games from a file that a player exported, or from a folder of these files."
                ),
            ),
            go_back(),
        ]

    def _by_word(self) -> Step:
        lines = report.by_word(report.askings(self._store))
        return Push(Page(tr("Report by word"), words_missed_report(lines)))

    def _by_player(self) -> Step:
        lines = report.by_player(report.askings(self._store))
        return Push(Page(tr("Report by player"), players_report(lines)))

    def _export(self) -> Step:
        """Ask where to write the games. A player who has no name is first asked for one."""
        player = self._services.preferences.player
        if player != DEFAULT_PLAYER:
            return Push(self._ask_where(player))

        def answer(typed: str) -> Step:
            return Replace(self._ask_where(checked_name(typed or player)))

        text = tr("Type your name, so that your teacher knows whose games these are.")
        return Push(Question(tr("Export"), text, tr("Name:"), answer))

    def _ask_where(self, name: str) -> Question:
        """Ask for a path, and then export the player's games to it under this name."""
        default_file = _NOT_LETTERS_OR_DIGITS.sub("-", name) + ".hangwords"

        def answer(typed: str) -> Step:
            path = _absolute_path(typed or default_file)
            if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
                path = path / default_file
            return self._export_to(path, name)

        default_path = _absolute_path(default_file)
        text = tr(
            "Where do you want to save your games? Type a file name or a folder, or just press "
            "Enter to use {path}",
            path=default_path,
        )
        return Question(tr("Export"), text, tr("Path:"), answer)

    def _export_to(self, path: Path, name: str) -> Step:
        result = export_games(self._store, path, self._services.preferences.player, name)
        lines = export_summary(result)
        if result.older_file:  # Then the summary has a second line, which is too long for a notice.
            return Replace(Page(tr("Export"), lines))
        self._services.notify(lines[0])
        return Pop()

    def _import(self) -> Step:
        def answer(typed: str) -> Step:
            return self._import_from(_absolute_path(typed)) if typed else Pop()

        text = tr("Drag a file or folder of exported games into this window, or type where it is.")
        return Push(Question(tr("Import"), text, tr("Path:"), answer))

    def _import_from(self, path: Path, guest_is: str | None = None) -> Step:
        """Import games, and show the result.

        If `guest_is` is given, games that were played as "Guest" go to the player of that name.
        """
        services = self._services
        result = import_games(
            self._store,
            [path],
            services.clock(),
            lambda file: services.show_loading(file.name),
            guest_is,
        )
        summary, *details = import_summary(result)
        problems = [Heading(problem, Style.BAD) for problem in result.problems]
        actions = []
        # This is not offered for a folder, where one key would make a whole class one player.
        if result.has_strangers and not path.is_dir():
            as_mine = partial(self._import_from, path, services.preferences.player)
            actions.append(Action("M", tr("These games are mine"), as_mine))
        return Replace(Page(tr("Import"), [Heading(summary), *details, *problems], actions))


def _absolute_path(typed: str) -> Path:
    path = os.path.expanduser(typed_path(typed))  # noqa: PTH111 (unlike Path's, it never raises)
    return Path(path).absolute()
