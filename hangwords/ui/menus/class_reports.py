"""The teacher's three reports as pages. In a browser, each can be downloaded for Excel."""

from collections.abc import Callable
from functools import cached_property

from hangwords.core.wording import tr
from hangwords.formats.spreadsheet import as_csv
from hangwords.study import report, sheets
from hangwords.study.report import Pupil
from hangwords.study.sheets import Sheet
from hangwords.ui.browser import Browser, Download
from hangwords.ui.document import Document
from hangwords.ui.reports.classes import grid_report, players_report, words_report
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services

_MOST_NAMES_IN_GRID = 5  # A panel has no room for more above the columns.


class ClassReports:
    """The games are read once, when they are first needed."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @cached_property
    def _pupils(self) -> list[Pupil]:
        return report.pupils_in(self._services.store)

    @cached_property
    def _pupils_by_lessons(self) -> list[Pupil]:
        return report.pupils_in(self._services.store, prefer_lessons=True)

    def open_by_word(self) -> Step:
        return Push(Page(tr("Report by word"), self._by_word(), self._words_download()))

    def open_by_player(self) -> Step:
        table = players_report(self._pupils_by_lessons)
        return Push(Page(tr("Report by player"), table, self._players_download()))

    def open_grid(self) -> Step:
        pupils = self._pupils
        lines = report.by_word(pupils)
        for_panel = grid_report(lines, pupils, is_numbered=len(pupils) > _MOST_NAMES_IN_GRID)
        plain = grid_report(lines, pupils)
        return Push(Page(tr("Report as a grid"), for_panel, self._grid_download(), plain))

    def overview(self) -> Document:
        """How each pupil did, and then which words were missed."""
        return [*players_report(self._pupils_by_lessons), "", *self._by_word()]

    def all_downloads(self) -> list[Action]:
        return [*self._words_download(), *self._players_download(), *self._grid_download()]

    def _by_word(self) -> Document:
        return words_report(report.by_word(self._pupils), self._pupils)

    def _words_download(self) -> list[Action]:
        def sheet() -> Sheet:
            return sheets.words_sheet(report.by_word(self._pupils))

        return self._download("W", tr("CSV by word"), "words", sheet)

    def _players_download(self) -> list[Action]:
        def sheet() -> Sheet:
            return sheets.players_sheet(self._pupils_by_lessons)

        return self._download("P", tr("CSV by player"), "players", sheet)

    def _grid_download(self) -> list[Action]:
        def sheet() -> Sheet:
            return sheets.grid_sheet(report.by_word(self._pupils), self._pupils)

        return self._download("G", tr("CSV as a grid"), "grid", sheet)

    def _download(
        self, key: str, label: str, kind: str, sheet: Callable[[], Sheet]
    ) -> list[Action]:
        """The action that downloads a report. A terminal has none, as a command writes its CSV."""
        services = self._services
        browser = services.browser
        if browser is None:
            return []
        name = f"report-{kind}-{services.clock().date()}.csv"
        return [Action(key, label, lambda: download_sheet(services, browser, name, sheet()))]


def download_sheet(services: Services, browser: Browser, name: str, sheet: Sheet) -> Step:
    browser.download = Download(name, b"".join(as_csv(sheet)))
    services.notify(tr("The file {name} is in your Downloads.", name=name))
    return None
