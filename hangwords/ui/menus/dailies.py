"""The daily puzzles as screens name and open them."""

from datetime import date
from typing import NamedTuple

from hangwords.games import DAILY_GAMES, GAMES, MAIN_DAILY, title_of
from hangwords.language.translation import spoken, tr
from hangwords.play.daily import Dailies, finished_try
from hangwords.ui.boards import screen_for
from hangwords.ui.menus.excluded import once_agreed
from hangwords.ui.screen import Screen
from hangwords.ui.services import Services

_ENGLISH_LISTS = {"english", "english-hard", "threads", "things-en"}


class Series(NamedTuple):
    """One game's puzzles, day after day. Each series has its own streak."""

    game: str
    word_list: str  # It is "" for the usual puzzles, whose words are English.

    def tries(self, services: Services) -> Dailies:
        return services.store.dailies(services.preferences.player, self.game, self.word_list)

    def screen_of(self, services: Services, day: date, replaced: bool = False) -> Screen:
        """The day's puzzle, or its result if it has been played."""
        launcher = services.launcher
        if finished := finished_try(self.tries(services), day):
            return screen_for(services, launcher.resume(finished))
        return once_agreed(
            services, lambda: launcher.daily(self.game, day, self.word_list, replaced)
        )

    def title(self, services: Services) -> str:
        if self.needs_english_warning(services):
            return tr("{game} (English)", game=title_of(self.game))
        return title_of(self.game)

    def needs_english_warning(self, services: Services) -> bool:
        """Whether its words are English, while the player's menus or own words may not be."""
        if self.word_list or "words" not in GAMES[self.game].options:
            return False
        own_lists = services.preferences.settings.words
        return spoken() != "en" or any(name not in _ENGLISH_LISTS for name in own_lists)


def own_series(services: Services) -> list[Series]:
    """The daily puzzles in the player's own language where there are any, the main one first."""
    games = [MAIN_DAILY, *(game for game in DAILY_GAMES if game != MAIN_DAILY)]
    return [Series(game, GAMES[game].daily_list(services.preferences.settings)) for game in games]


def next_unplayed(services: Services) -> Series | None:
    """The first of today's puzzles that the player has not finished."""
    today = services.clock().date()
    for series in own_series(services):
        if finished_try(series.tries(services), today) is None:
            return series
    return None
