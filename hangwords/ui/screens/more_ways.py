"""The daily puzzles, practice and challenge codes, kept out of the main menu."""

from hangwords.core.wording import plural
from hangwords.games import DEFAULT_GAME, GAMES, title_of
from hangwords.play.session import Session
from hangwords.play.stats import daily_streak
from hangwords.ui.art import TROPHY, Picture
from hangwords.ui.screen import Pop, Replace, Step
from hangwords.ui.screens.by_game import board_for
from hangwords.ui.screens.menu import GO_BACK, Item, Menu
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services


class MoreWays(Menu):
    title = "Daily, Practice, Challenge"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def picture(self) -> Picture:
        return TROPHY

    def choices(self) -> list[Item]:
        services = self._services
        self.heading = f"Today is {services.clock().date()}"
        due = plural(
            len(services.store.practice(services.preferences.player)), "{n} word", "{n} words"
        )
        return [
            *map(self._daily, GAMES),
            Item("Practice", self._practise, "The words that you missed or barely got.", due),
            Item("Challenge code", self._ask_code, "Play the same game as a friend."),
            GO_BACK,
        ]

    def _daily(self, game: str) -> Item:
        services, today = self._services, self._services.clock().date()
        tries = services.store.dailies(services.preferences.player, game)
        streak, is_done = (
            daily_streak(tries, today),
            str(today) in tries and tries[str(today)].finished,
        )

        def play() -> Step:
            return self._play(services.launcher.daily(game, today))

        about = "The same puzzle for everyone today. Only the first try counts."
        state = f"streak {streak}, done" if is_done else f"streak {streak}"
        return Item(f"Daily {title_of(game)}", play, about, state)

    def _practise(self) -> Step:
        return self._play(self._services.launcher.practice(DEFAULT_GAME))

    def _play(self, session: Session) -> Step:
        return Replace(board_for(self._services, session))

    def _ask_code(self) -> Step:
        text = "Every finished game shows a code that deals it again. Type or paste one."
        return Replace(
            Question(
                "Challenge",
                text,
                "Code:",
                lambda code: self._play(self._services.launcher.challenge(code)) if code else Pop(),
            )
        )
