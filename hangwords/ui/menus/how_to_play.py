"""The page of every game's rules, and the About page behind it."""

from hangwords.games import MAIN_DAILY, title_of
from hangwords.language.translation import tr
from hangwords.ui.boards import BOARDS
from hangwords.ui.drawing.document import Block, Heading
from hangwords.ui.reports.about import about_report
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.services import Services


def open_how_to_play(services: Services) -> Step:
    rules: list[Block] = []
    for name in [MAIN_DAILY, *(name for name in BOARDS if name != MAIN_DAILY)]:
        rules += [Heading(title_of(name)), *map(tr, BOARDS[name].board.rules), ""]
    rules += [
        Heading(tr("In every game")),
        tr(
            "Most games have a coach, a computer player that can help you. Press Tab to ask for "
            "its advice. The game is then marked 'assisted', and does not count for your best "
            "scores."
        ),
        tr(
            "Press Esc to go to the menu. Every move is saved: choose Continue to go back to your "
            "game."
        ),
        tr(
            "If a letter is not on your keyboard, click it on the screen. Or move to it with the "
            "arrow keys and press Space."
        ),
    ]
    about = Action(tr("About"), lambda: open_about(services), key="A")
    return Push(Page(tr("How to Play"), rules, [about]))


def open_about(services: Services) -> Step:
    config = services.preferences.config.path
    report = about_report(services.folders, config, in_browser=services.browser is not None)
    return Push(Page(tr("About"), report))
