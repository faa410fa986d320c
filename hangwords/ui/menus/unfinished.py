"""The games that were left, to continue or to give up."""

from functools import partial

from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.storage.record import Record
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.art import PICTURES, Picture
from hangwords.ui.menus.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.reports.games import how_far, is_study
from hangwords.ui.screen import Push, Replace, Screen, Step
from hangwords.ui.services import Services

_MOST_LISTED = 99  # So that no item's number has more than two digits.


class Unfinished(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Unfinished Games")
        self.heading = self.title
        self._services = services

    def picture(self) -> Picture:
        return PICTURES[self._services.preferences.settings.art]

    def choices(self) -> list[Item]:
        about = tr(
            "If you leave a game after a wrong guess, it counts as lost until you finish it."
        )
        games = self._services.launcher.unfinished(most=_MOST_LISTED)
        items = [
            Item(how_far(record), partial(self._open, record), about, record.result.date_played)
            for record in games
        ]
        return [*items, go_back()]

    def _open(self, record: Record) -> Step:
        """Ask whether to go on with the game, or to give it up."""
        if record.assignment_id:  # It cannot be given up.
            return Push(continue_game(self._services, record))

        def go_on() -> Step:
            return Replace(continue_game(self._services, record))

        def give_up() -> Step:
            session = self._services.launcher.give_up(record)
            return Replace(screen_for(self._services, session))

        about = tr("You lose this game and see the answer.")
        if is_study(record):
            about = tr("The lesson ends here, and the word that you are on counts as missed.")
        items = [Item(tr("Continue"), go_on), Item(tr("Give up"), give_up, about)]
        return Push(FixedMenu(self.title, how_far(record), items))


def continue_game(services: Services, record: Record) -> Screen:
    """The screen that goes on with any unfinished game."""
    if assignment := ClassStore(services.store).assignment_of(record):
        from hangwords.ui.menus.pupil import open_assignment  # noqa: PLC0415 (the classroom)

        return open_assignment(services, assignment)
    return screen_for(services, services.launcher.resume(record))
