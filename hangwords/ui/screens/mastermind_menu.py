"""Mastermind's own menu."""

from collections.abc import Callable
from functools import partial

from hangwords.config.settings import Choices
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.core.wording import phrase, plural, tr
from hangwords.games import title_of
from hangwords.games.mastermind import MastermindMatch
from hangwords.play.session import Session
from hangwords.play.stats import bests
from hangwords.ui.document import Document, Heading
from hangwords.ui.reports.about import about_report
from hangwords.ui.reports.games import difficulty_name
from hangwords.ui.reports.statistics import score_board
from hangwords.ui.screen import Pop, Push, Replace, Screen, Step
from hangwords.ui.screens.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import PADLOCK, Picture

RULES = (
    phrase(
        "The computer hides a row of coloured pegs; colours may repeat. Type a guess by first "
        "letters, such as BRYP, and press Enter. Each Black mark is a peg of the right colour in "
        "the right place, and each White mark a right colour in the wrong place. The marks never "
        "say which peg earned them. A win scores the guesses left, plus 1."
    ),
    phrase(
        "Left and Right move along the row, and Up and Down change a peg's colour. Space holds a "
        "peg, which is then carried into the next row."
    ),
)


def rules_page() -> Page:
    example: Document = [
        Heading(tr("If the code is RGBY")),
        tr("RRRR  Black 1, White 0: each peg counts once"),
        tr("GRPP  Black 0, White 2: G and R are there, in other places"),
        tr("RGYB  Black 2, White 2: swap two pegs, and you have it"),
    ]
    return Page(
        tr("Mastermind rules"), [Heading(tr("Crack the code")), *map(tr, RULES), "", *example]
    )


def describe(size: DifficultyLevel) -> str:
    pegs = plural(size.pegs, "{n} peg", "{n} pegs")
    return ", ".join([pegs, plural(size.colors, "{n} colour", "{n} colours")])


def _describe_all(size: DifficultyLevel) -> str:
    return ", ".join([describe(size), plural(size.guesses, "{n} guess", "{n} guesses")])


class MastermindMenu(Menu):
    def __init__(self, services: Services, board: Callable[[Session], Screen]) -> None:
        super().__init__()
        self.title, self.heading = title_of(MastermindMatch.name), tr("Mastermind: crack the code")
        self._services = services
        self._preferences = services.preferences
        self._board = board

    def picture(self) -> Picture:
        return PADLOCK

    def choices(self) -> list[Item]:
        size = self._preferences.settings.difficulty
        return [
            Item(tr("Start"), self._start, _describe_all(size)),
            Item(tr("Rules"), lambda: Push(rules_page()), tr("What Black and White mean.")),
            Item(
                tr("Difficulty"),
                self._difficulties,
                tr("The size of the board."),
                difficulty_name(size),
            ),
            Item(tr("Score Board"), self._scores, tr("Your best games at each difficulty.")),
            Item(tr("About"), self._about, tr("The game, and this program.")),
            go_back(),
        ]

    def _start(self) -> Step:
        return Replace(self._board(self._services.launcher.new_game(MastermindMatch.name)))

    def _difficulties(self) -> Step:
        current = self._preferences.settings.difficulty
        from_file = self._preferences.config.settings.difficulty
        sizes = list(dict.fromkeys([*PRESETS.values(), from_file, current]))
        items = [
            Item(
                difficulty_name(size),
                partial(self._choose, size),
                plural(size.codes, "{n} possible code.", "{n} possible codes."),
                _describe_all(size),
            )
            for size in sizes
        ]
        return Push(FixedMenu(self.title, tr("Difficulty"), items, selected=sizes.index(current)))

    def _choose(self, size: DifficultyLevel) -> Step:
        self._preferences.choose(Choices(difficulty=size))
        return Pop()

    def _scores(self) -> Step:
        games = bests(self._services.store, self._preferences.player, MastermindMatch.name, 5)
        presets = list(map(difficulty_name, PRESETS.values()))
        return Push(Page(tr("Score Board"), score_board(games, presets)))

    def _about(self) -> Step:
        origin = tr(
            "Mordecai Meirowitz invented the board game in 1970, after the older Bulls and Cows."
        )
        program = about_report(self._services.folders, self._preferences.config.path)
        return Push(Page(tr("About"), [Heading(self.title), origin, "", *program]))
