"""The report on a class, and the way that games travel between machines."""

import os
import re
from functools import partial
from pathlib import Path

from hangwords.core.wording import tr
from hangwords.play.preferences import DEFAULT_PLAYER, checked_name
from hangwords.study import report
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.document import Heading
from hangwords.ui.reports.study import exported, imported, players_report, words_missed_report
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.screens.menu import Item, Menu, go_back
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question, typed_path
from hangwords.ui.services import Services
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import BLACKBOARD, Picture


class Classroom(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title, self.heading = tr("Class"), tr("For teachers and pupils")
        self._services = services
        self._store = services.store

    def picture(self) -> Picture:
        return BLACKBOARD

    def choices(self) -> list[Item]:
        return [
            Item(tr("Report by word"), self._by_word, tr("What everyone missed, worst first.")),
            Item(tr("Report by player"), self._by_player, tr("How many words each player knew.")),
            Item(
                tr("Export"), self._export, tr("Write your games to a file, to hand in or to keep.")
            ),
            Item(
                tr("Import"), self._import, tr("Add the games in a file, or in a folder of files.")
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
        player = self._services.preferences.player
        if player != DEFAULT_PLAYER:
            return Push(self._ask_where(player))
        text = tr("Under which name should your teacher see these games?")
        return Push(
            Question(
                tr("Export"),
                text,
                tr("Name:"),
                lambda name: Replace(self._ask_where(checked_name(name or player))),
            )
        )

    def _ask_where(self, name: str) -> Question:
        usual = re.sub(r"\W+", "-", name) + ".hangwords"

        def answer(typed: str) -> Step:
            path = _path(typed or usual)
            path = path / usual if os.path.isdir(path) else path  # noqa: PTH112 (it never raises)
            result = export_games(self._store, path, self._services.preferences.player, name)
            if result.older_file:  # Too much to say in a notice.
                return Replace(Page(tr("Export"), exported(result)))
            self._services.notify(exported(result)[0])
            return Pop()

        text = tr("Type a file or a folder, or just press Enter for {path}", path=_path(usual))
        return Question(tr("Export"), text, tr("Path:"), answer)

    def _import(self) -> Step:
        def answer(typed: str) -> Step:
            return self._import_from(_path(typed)) if typed else Pop()

        text = tr(
            "Type the path of an exported file or a folder of them, or drag it into this window."
        )
        return Push(Question(tr("Import"), text, tr("Path:"), answer))

    def _import_from(self, path: Path, guest_is: str | None = None) -> Step:
        services = self._services
        result = import_games(
            self._store,
            [path],
            services.clock(),
            lambda file: services.show_loading(file.name),
            guest_is,
        )
        summary, *details = imported(result)
        problems = [Heading(problem, Style.BAD) for problem in result.problems]
        actions = []
        # Not for a folder, where one key would make a whole class into one player.
        if result.has_strangers and not path.is_dir():
            as_mine = partial(self._import_from, path, services.preferences.player)
            actions.append(Action("M", tr("These games are mine"), as_mine))
        return Replace(Page(tr("Import"), [Heading(summary), *details, *problems], actions))


def _path(typed: str) -> Path:
    return Path(os.path.expanduser(typed_path(typed))).absolute()  # noqa: PTH111 (it never raises)
