"""The first screen."""

from functools import partial

from hangwords.core.wording import plural
from hangwords.games import title_of
from hangwords.play.preferences import DEFAULT_PLAYER
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import Region, Span
from hangwords.ui.document import Block, Document, Heading
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.about import about_report
from hangwords.ui.screen import Pop, Push, Step
from hangwords.ui.screens.by_game import BOARDS, board_for
from hangwords.ui.screens.menu import Item, Menu
from hangwords.ui.screens.more_ways import MoreWays
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import Results
from hangwords.ui.screens.settings import SettingsMenu
from hangwords.ui.screens.word_lists import WordLists, words_in_use
from hangwords.ui.services import Services
from hangwords.ui.themes import Style

_IN_EVERY_GAME: Document = [
    Heading("In every game"),
    "Tab asks the coach; a game with advice stays out of your best scores. Esc goes to the menu. "
    "Every move is saved, so Continue brings you back.",
]


class MainMenu(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def choices(self) -> list[Item]:
        services = self._services
        player = services.preferences.player
        self.heading = (
            "Welcome to Hangwords!"
            if player == DEFAULT_PLAYER
            else f"Welcome to Hangwords, {player}!"
        )
        first, *others = [
            Item(game.plays.title.title(), partial(game.lobby, services), game.about)
            for game in BOARDS.values()
        ]
        playing = [
            *self._continue(),
            first._replace(label="Start Game"),
            Item(
                Results.title, lambda: Push(Results(services)), "Your games, and your statistics."
            ),
            *others,
            Item(MoreWays.title, lambda: Push(MoreWays(services)), "More ways to play."),
        ]
        self._split = len(playing)
        return [
            *playing,
            Item("Word Lists", self._word_lists, f"Words in use: {words_in_use(services)}"),
            Item(
                "Settings", lambda: Push(SettingsMenu(services)), "Player, theme, picture, chances."
            ),
            Item("How to Play", self._how_to_play, "The rules of each game."),
            Item(
                "About",
                lambda: Push(
                    Page("About", about_report(services.folders, services.preferences.config.path))
                ),
                "Version and files.",
            ),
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

    def draw_body(self, body: Region) -> None:
        draw_logo(body.rows(1))
        body.centre(7, Span(self.heading, Style.STRONG))
        items = body.rows(10 if self._split <= 5 else 9)
        for index in range(self._split):
            self.draw_item(items.columns(9), index, index, 26)
        for index in range(self._split, len(self.items)):
            self.draw_item(items.columns(48), index - self._split, index, 12)

    def handle(self, event: Event) -> Step:
        last = len(self.items) - 1
        if event is Key.ESCAPE:  # One Esc too many should not end the program.
            self.selected = last
            return None
        if event in (Key.LEFT, Key.RIGHT):
            across = self._split if self.selected < self._split else -self._split
            self.selected = min(last, self.selected + across)
        return super().handle(event)

    def _continue(self) -> list[Item]:
        services = self._services
        record = services.store.latest_unfinished(services.preferences.player)
        if record is None:
            return []
        about = plural(
            len(record.moves),
            "{game}, after {n} move.",
            "{game}, after {n} moves.",
            game=title_of(record.game),
        )
        resume = services.launcher.resume
        return [Item("Continue", lambda: Push(board_for(services, resume())), about, key="C")]

    def _word_lists(self) -> Step:
        return Push(WordLists(self._services))

    def _how_to_play(self) -> Step:
        rules: list[Block] = []
        for board in BOARDS.values():
            rules += [Heading(board.plays.title), *board.rules, ""]
        return Push(Page("How to Play", [*rules, *_IN_EVERY_GAME]))
