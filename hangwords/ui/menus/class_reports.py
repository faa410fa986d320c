"""The teacher's three reports as pages. In a browser, each can be downloaded for Excel."""

from collections.abc import Callable
from functools import cached_property

from hangwords.core.wording import tr
from hangwords.formats.spreadsheet import as_csv
from hangwords.study import report, sheets
from hangwords.study.report import Pupil
from hangwords.study.sheets import Sheet
from hangwords.ui.browser import Browser, Download
from hangwords.ui.document import Document, Heading
from hangwords.ui.menus.word_lists import name_of_words, pool_in_use
from hangwords.ui.reports.classes import grid_report, players_report, words_report
from hangwords.ui.screen import Action, Replace, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.words.pool import WordPool

_MOST_NAMES_IN_GRID = 5  # A panel has no room for more above the columns.


class ClassReports:
    """The games are read once, when they are first needed."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @cached_property
    def _pupils(self) -> list[Pupil]:
        return report.pupils_in(self._services.store, among=words_to_report(self._services))

    @cached_property
    def _pupils_by_lessons(self) -> list[Pupil]:
        among = words_to_report(self._services)
        return report.pupils_in(self._services.store, among=among, prefer_lessons=True)

    def by_word(self) -> Page:
        document = [*self._scope(), *self._words_table()]
        actions = [*self._words_download(), *self._scope_switch(ClassReports.by_word)]
        return Page(tr("Report by word"), document, actions)

    def by_player(self) -> Page:
        document = [*self._scope(), *players_report(self._pupils_by_lessons)]
        actions = [*self._players_download(), *self._scope_switch(ClassReports.by_player)]
        return Page(tr("Report by player"), document, actions)

    def grid(self) -> Page:
        pupils = self._pupils
        lines = report.by_word(pupils)
        is_numbered = len(pupils) > _MOST_NAMES_IN_GRID
        for_panel = [*self._scope(), *grid_report(lines, pupils, is_numbered)]
        plain = [*self._scope(), *grid_report(lines, pupils)]
        actions = [*self._grid_download(), *self._scope_switch(ClassReports.grid)]
        return Page(tr("Report as a grid"), for_panel, actions, plain)

    def after_import(self, summary: Document, own_actions: list[Action]) -> Page:
        """What was imported, how each pupil did, and which words were missed."""
        players = players_report(self._pupils_by_lessons)
        document = [*summary, "", *self._scope(), *players, "", *self._words_table()]
        actions = [*self._words_download(), *self._players_download(), *self._grid_download()]
        actions += self._scope_switch(lambda reports: reports.after_import(summary, own_actions))
        return Page(tr("Import"), document, [*actions, *own_actions])

    def _scope(self) -> Document:
        """A line that says so, if the report leaves words out."""
        browser = self._services.browser
        if browser is None or not browser.narrows_reports:
            return []
        text = tr("Only the words of {name} are counted.", name=name_of_words(self._services))
        return [Heading(text), ""]

    def _scope_switch(self, reopen: Callable[["ClassReports"], Page]) -> list[Action]:
        services = self._services
        browser = services.browser
        if browser is None:
            return []

        def switch() -> Step:
            browser.narrows_reports = not browser.narrows_reports
            return Replace(reopen(ClassReports(services)))

        label = tr("All words") if browser.narrows_reports else tr("Only my list")
        return [Action("L", label, switch)]

    def _words_table(self) -> Document:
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


def words_to_report(services: Services) -> WordPool | None:
    """The words in use if the reports are narrowed to them, or None for all words."""
    if services.browser and services.browser.narrows_reports:
        return pool_in_use(services)
    return None


def download_sheet(services: Services, browser: Browser, name: str, sheet: Sheet) -> Step:
    browser.download = Download(name, b"".join(as_csv(sheet)))
    services.notify(tr("The file {name} is in your Downloads.", name=name))
    return None
