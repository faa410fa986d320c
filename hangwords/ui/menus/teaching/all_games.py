"""The reports on all games, which also count the lessons that belong to no assignment."""

from functools import partial

from hangwords.classroom import report, report_sheets
from hangwords.language.translation import tr
from hangwords.ui.menus.menu import FixedMenu, Item
from hangwords.ui.menus.saving import csv_action, save_word_list
from hangwords.ui.reports import all_games
from hangwords.ui.reports.grid_page import GridPage
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.services import Services


def all_games_menu(services: Services) -> FixedMenu:
    items = [
        Item(tr("Report by word"), partial(_by_word, services)),
        Item(tr("Report by player"), partial(_by_player, services)),
        Item(tr("Report as a grid"), partial(_grid, services)),
        Item(tr("Save the missed words"), partial(_missed_words, services)),
    ]
    heading = tr("All that was played or imported here, your own games too")
    return FixedMenu(tr("Reports on all games"), heading, items)


def _by_word(services: Services) -> Step:
    title = tr("Report by word")
    pupils = report.pupils_in(services.store)
    lines = report.by_word(pupils)
    actions = _csv(services, title, report_sheets.words_sheet(lines))
    return Push(Page(title, all_games.words_report(lines, pupils), actions))


def _by_player(services: Services) -> Step:
    title = tr("Report by player")
    pupils = report.pupils_in(services.store, prefer_lessons=True)
    actions = _csv(services, title, report_sheets.players_sheet(pupils))
    return Push(Page(title, all_games.players_report(pupils), actions))


def _grid(services: Services) -> Step:
    title = tr("Report as a grid")
    pupils = report.pupils_in(services.store)
    lines = report.by_word(pupils)
    if not lines:
        return Push(Page(title, all_games.no_words(pupils)))
    actions = _csv(services, title, report_sheets.grid_sheet(lines, pupils))
    return Push(GridPage(title, all_games.grid_of(lines, pupils), all_games.grid_legend(), actions))


def _missed_words(services: Services) -> Step:
    everyone = report.pupils_in(services.store, prefer_lessons=True)
    pupils = [pupil for pupil in everyone if pupil.total] or everyone  # Those who had a lesson.
    sheet = report_sheets.missed_words_sheet(pupils, services.store)
    return save_word_list(services, str(services.clock().date()), sheet)


def _csv(services: Services, title: str, sheet: report_sheets.Sheet) -> list[Action]:
    return [csv_action(services, title, str(services.clock().date()), sheet)]
