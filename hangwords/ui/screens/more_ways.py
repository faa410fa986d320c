"""The daily puzzles, practice and challenge codes, kept out of the main menu."""

from collections.abc import Callable
from functools import partial

from hangwords.core.wording import count
from hangwords.play import start
from hangwords.play.arcade import Arcade
from hangwords.play.session import Session
from hangwords.play.stats import daily_streak
from hangwords.ui.art import TROPHY, Picture
from hangwords.ui.screen import Pop, Replace, Step
from hangwords.ui.screens.games import DEFAULT_GAME, screen_for
from hangwords.ui.screens.menu import GO_BACK, Item, Menu
from hangwords.ui.screens.question import Question


class MoreWays(Menu):
    title = "Daily, Practice, Challenge"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__()
        self._arcade = arcade

    def picture(self) -> Picture:
        return TROPHY

    def choices(self) -> list[Item]:
        arcade = self._arcade
        self.heading = f"Today is {arcade.clock().date()}"
        due = count(len(arcade.store.practice(arcade.player)), "word")
        practise = partial(self._play, start.practice, DEFAULT_GAME)
        return [
            *map(self._daily, arcade.games),
            Item("Practice", practise, "The words that you missed or barely got.", due),
            Item("Challenge code", self._ask_code, "Play the same game as a friend."),
            GO_BACK,
        ]

    def _daily(self, game: str) -> Item:
        arcade = self._arcade
        tried = arcade.store.dailies(arcade.player, game).get(arcade.clock().date().isoformat())
        return Item(
            f"Daily {arcade.title_of(game)}",
            partial(self._play, start.daily, game),
            "The same puzzle for everyone today. Only the first try counts.",
            f"streak {daily_streak(arcade, game)}" + (", done" if tried and tried.finished else ""),
        )

    def _play(self, begin: Callable[[Arcade, str], Session], which: str) -> Step:
        return Replace(screen_for(begin(self._arcade, which)))

    def _ask_code(self) -> Step:
        text = "Every finished game shows a code that deals it again. Type or paste one."
        return Replace(
            Question(
                "Challenge",
                text,
                "Code:",
                lambda code: self._play(start.challenge, code) if code else Pop(),
            )
        )
