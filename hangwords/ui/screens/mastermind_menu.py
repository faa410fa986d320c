"""Mastermind's own menu."""

from collections.abc import Callable
from functools import partial

from hangwords.config.settings import Choices
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.core.wording import plural
from hangwords.games.mastermind import MastermindMatch
from hangwords.play.session import Session
from hangwords.ui.art import PADLOCK, Picture
from hangwords.ui.document import Document, Heading
from hangwords.ui.reports.about import about_report
from hangwords.ui.reports.statistics import score_board
from hangwords.ui.screen import Pop, Push, Replace, Screen, Step
from hangwords.ui.screens.menu import GO_BACK, FixedMenu, Item, Menu
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services

RULES = (
    "The computer hides a row of coloured pegs; colours may repeat. Type a guess by first "
    "letters, such as BRYP, and press Enter. Each Black mark is a peg of the right colour in the "
    "right place, and each White mark a right colour in the wrong place. The marks never say "
    "which peg earned them. A win scores the guesses left, plus 1.",
)
_EXAMPLE: Document = [
    Heading("If the code is RGBY"),
    "RRRR  Black 1, White 0: each peg counts once",
    "GRPP  Black 0, White 2: G and R are there, in other places",
    "RGYB  Black 2, White 2: swap two pegs, and you have it",
]
_ABOUT = "Mordecai Meirowitz invented the board game in 1970, after the older Bulls and Cows."


def rules_page() -> Page:
    return Page("Mastermind rules", [Heading("Crack the code"), *RULES, "", *_EXAMPLE])


def describe(size: DifficultyLevel) -> str:
    return f"{size.pegs} pegs, {size.colors} colours"


class MastermindMenu(Menu):
    title = MastermindMatch.title
    heading = "Mastermind: crack the code"

    def __init__(self, services: Services, board: Callable[[Session], Screen]) -> None:
        super().__init__()
        self._services = services
        self._board = board

    def picture(self) -> Picture:
        return PADLOCK

    def choices(self) -> list[Item]:
        size = self._services.preferences.settings.difficulty
        return [
            Item("Start", self._start, f"{describe(size)}, {size.guesses} guesses."),
            Item("Rules", lambda: Push(rules_page()), "What Black and White mean."),
            Item("Difficulty", self._difficulties, "The size of the board.", size.name),
            Item("Score Board", self._scores, "Your best games at each difficulty."),
            Item("About", self._about, "The game, and this program."),
            GO_BACK,
        ]

    def _start(self) -> Step:
        return Replace(self._board(self._services.launcher.new_game(MastermindMatch.name)))

    def _difficulties(self) -> Step:
        current, from_file = (
            self._services.preferences.settings.difficulty,
            self._services.preferences.config.settings.difficulty,
        )
        sizes = list(dict.fromkeys([*PRESETS.values(), from_file, current]))
        items = [
            Item(
                size.name,
                partial(self._choose, size),
                f"{size.codes:,} possible codes.",
                ", ".join([describe(size), plural(size.guesses, "{n} guess", "{n} guesses")]),
            )
            for size in sizes
        ]
        return Push(FixedMenu(self.title, "Difficulty", items, selected=sizes.index(current)))

    def _choose(self, size: DifficultyLevel) -> Step:
        self._services.preferences.choose(Choices(difficulty=size))
        return Pop()

    def _scores(self) -> Step:
        presets = [size.name for size in PRESETS.values()]
        bests = self._services.store.best(
            self._services.preferences.player, MastermindMatch.name, 5
        )
        return Push(Page("Score Board", score_board(bests, presets)))

    def _about(self) -> Step:
        program = about_report(self._services.folders, self._services.preferences.config.path)
        return Push(Page("About", [Heading(self.title), _ABOUT, "", *program]))
