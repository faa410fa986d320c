"""The menu of the daily puzzles, and of the games that the main menu does not list."""

from hangwords.games import ASSIGNED_GAME
from hangwords.language.translation import tr
from hangwords.play.daily import daily_streak, finished_try
from hangwords.ui.boards import BOARDS
from hangwords.ui.drawing.art import TROPHY, Picture
from hangwords.ui.menus.calendar import Calendar
from hangwords.ui.menus.dailies import Series, own_series
from hangwords.ui.menus.excluded import once_agreed
from hangwords.ui.menus.game_items import game_item, in_place_of_the_menu
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.question import Question
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.services import Services

_IN_OTHER_MENUS = ("levels", "classic", "mastermind", ASSIGNED_GAME)


class MoreGames(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("More Games")
        self._services = services

    def picture(self) -> Picture:
        return TROPHY

    def enter(self) -> None:
        self.heading = tr("Today is {date}", date=self._services.clock().date())
        super().enter()

    def choices(self) -> list[Item]:
        services = self._services
        all_series = own_series(services)
        games = [game_item(services, game) for game in BOARDS if game not in _IN_OTHER_MENUS]
        # A player with puzzles in their own language may also keep up an English streak.
        in_english = [Series(series.game, "") for series in all_series if series.word_list]
        earlier_days = Item(
            tr("Earlier days"),
            lambda: Push(Calendar(services, all_series[0])),
            tr("Play a puzzle that you missed."),
        )
        return [
            *(self._daily_item(series) for series in all_series),
            earlier_days,
            *(in_place_of_the_menu(item) for item in games),
            Item(tr("Challenge code"), self._ask_code, tr("Play the same game as a friend.")),
            *(self._daily_item(series) for series in in_english),
            go_back(),
        ]

    def _daily_item(self, series: Series) -> Item:
        services = self._services
        today = services.clock().date()
        tries = series.tries(services)
        facts = [series.word_list] if series.word_list else []
        facts.append(tr("streak {days}", days=daily_streak(tries, today)))
        if finished_try(tries, today):
            facts.append(tr("done"))
        return Item(
            tr("Daily {game}", game=series.title(services)),
            lambda: Replace(series.screen_of(services, services.clock().date())),
            about=tr("The same puzzle for everyone today. Only the first try counts."),
            value=", ".join(facts),
        )

    def _ask_code(self) -> Step:
        def answer(code: str) -> Step:
            if not code:
                return Pop()
            launcher = self._services.launcher
            return Replace(once_agreed(self._services, lambda: launcher.challenge(code)))

        text = tr(
            "Type or paste a friend's challenge code to play the same game. They can see the code "
            "when their game ends."
        )
        return Replace(Question(tr("Challenge"), text, tr("Code:"), answer))
