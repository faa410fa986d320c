"""The first screen."""

from functools import partial

from hangwords.core.wording import count
from hangwords.play import start
from hangwords.play.arcade import Arcade
from hangwords.play.preferences import DEFAULT_PLAYER
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.reports.about import about_report
from hangwords.ui.screen import Pop, Push, Step
from hangwords.ui.screens.games import GAMES, screen_for
from hangwords.ui.screens.menu import Item, Menu
from hangwords.ui.screens.more_ways import MoreWays
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import Results
from hangwords.ui.screens.settings import SettingsMenu
from hangwords.ui.screens.word_lists import WordLists, words_in_use
from hangwords.ui.text import Heading
from hangwords.ui.themes import Style

_COLUMNS = ((10, 26), (49, 12))  # Where each starts, and the width of its labels.
_IN_EVERY_GAME = [
    Heading("In every game"),
    "Tab asks the coach; a game with advice stays out of your best scores. Esc goes to the menu. "
    "Every move is saved, so Continue brings you back.",
]


class MainMenu(Menu):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__()
        self._arcade = arcade

    def choices(self) -> list[Item]:
        arcade = self._arcade
        name = "" if arcade.player == DEFAULT_PLAYER else f", {arcade.player}"
        self.heading = f"Welcome to Hangwords{name}!"
        first, *others = [
            Item(game.plays.title.title(), partial(game.lobby, arcade), game.about)
            for game in GAMES.values()
        ]
        playing = [
            *self._continue(),
            first._replace(label="Start Game"),
            Item(Results.title, lambda: Push(Results(arcade)), "Your games, and your statistics."),
            *others,
            Item(MoreWays.title, lambda: Push(MoreWays(arcade)), "More ways to play."),
        ]
        self._split = len(playing)
        return [
            *playing,
            Item("Word Lists", self._word_lists, f"Words in use: {words_in_use(arcade)}"),
            Item(
                "Settings", lambda: Push(SettingsMenu(arcade)), "Player, theme, picture, chances."
            ),
            Item("How to Play", self._how_to_play, "The rules of each game."),
            Item("About", lambda: Push(Page("About", about_report(arcade))), "Version and files."),
            Item("Exit", Pop, "Leave Hangwords.", key="0"),
        ]

    def enter(self) -> None:
        """When Continue comes or goes the items shift, so the selection starts from the top."""
        before = [item.label for item in self.items]
        super().enter()
        labels = [item.label for item in self.items]
        if labels != before:
            self.selected = 0

    def keys(self) -> list[tuple[str, str]]:
        return [("Arrows", "move"), ("Enter", "choose"), ("0", "exit")]

    def draw_body(self, canvas: Canvas) -> None:
        draw_logo(canvas, 2)
        canvas.centre(8, Span(self.heading, Style.STRONG))
        top = 11 if self._split <= 5 else 10
        for index in range(len(self.items)):
            side, place = (0, index) if index < self._split else (1, index - self._split)
            self.draw_item(canvas, top + place, _COLUMNS[side][0], index, _COLUMNS[side][1])

    def press(self, key: Key | str) -> Step:
        last = len(self.items) - 1
        if key is Key.ESCAPE:  # One Esc too many should not end the program.
            self.selected = last
            return None
        if key in (Key.LEFT, Key.RIGHT):
            across = self._split if self.selected < self._split else -self._split
            self.selected = min(last, self.selected + across)
        return super().press(key)

    def _continue(self) -> list[Item]:
        arcade = self._arcade
        record = arcade.store.latest_unfinished(arcade.player)
        if record is None:
            return []
        about = f"{arcade.title_of(record.game)}, after {count(len(record.moves), 'move')}."
        return [Item("Continue", lambda: Push(screen_for(start.resume(arcade))), about, key="C")]

    def _word_lists(self) -> Step:
        return Push(WordLists(self._arcade))

    def _how_to_play(self) -> Step:
        rules = (
            line for game in GAMES.values() for line in (Heading(game.plays.title), *game.rules, "")
        )
        return Push(Page("How to Play", [*rules, *_IN_EVERY_GAME]))
