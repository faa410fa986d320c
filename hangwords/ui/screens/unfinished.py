"""The games that were left, to continue or to give up."""

from functools import partial

from hangwords.core.wording import plural, tr
from hangwords.storage.record import Record
from hangwords.ui.reports.games import record_title
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.by_game import screen_for
from hangwords.ui.screens.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import PICTURES, Picture

_LISTED = 99


def how_far(record: Record) -> str:
    return plural(
        len(record.moves),
        "{game}, after {n} move.",
        "{game}, after {n} moves.",
        game=record_title(record),
    )


class Unfinished(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = self.heading = tr("Unfinished Games")
        self._services = services

    def picture(self) -> Picture:
        return PICTURES[self._services.preferences.settings.art]

    def choices(self) -> list[Item]:
        about = tr("A game left after a miss counts as lost until it is finished.")
        games = self._services.launcher.unfinished(most=_LISTED)
        items = [
            Item(how_far(r), partial(self._open, r), about, r.result.date_played) for r in games
        ]
        return [*items, go_back()]

    def _open(self, record: Record) -> Step:
        def go_on() -> Step:
            return Replace(screen_for(self._services, self._services.launcher.resume(record)))

        def give_up() -> Step:
            session = self._services.launcher.resume(record)
            session.give_up()
            return Replace(screen_for(self._services, session))

        items = [
            Item(tr("Continue"), go_on),
            Item(tr("Give up"), give_up, tr("It ends as a loss, and shows its secret.")),
        ]
        return Push(FixedMenu(self.title, how_far(record), items))
