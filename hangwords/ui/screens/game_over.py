"""The end of a game."""

from collections.abc import Sequence

from hangwords.play.challenge import code_of
from hangwords.play.session import Session
from hangwords.ui.art import TROPHY, Picture
from hangwords.ui.banner import draw_banner
from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.games import daily_result, verdict
from hangwords.ui.screen import Action, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import review_action
from hangwords.ui.services import Services
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style

_LONGEST_IN_FOOTER = 74


class GameOver(Page):
    """Its keys are digits, so that no letter typed a moment too late can leave it."""

    prompt = "Choose an option, or Enter for the menu:"
    drops_typed_keys = True

    def __init__(
        self,
        services: Services,
        session: Session,
        summary: Sequence[str],
        losing: Picture,
        next_games: list[Action],
    ) -> None:
        record = session.record
        actions = sorted([*next_games, review_action("2", services, record)])
        self._code = f"Challenge code: {code_of(session.match)}"
        # A code too long for the footer would cover the words, so it scrolls with them.
        self._code_fits = len(self._code) <= _LONGEST_IN_FOOTER
        super().__init__("", summary if self._code_fits else [*summary, self._code], actions)
        self.advice = self._code if self._code_fits else "The challenge code follows the words."
        self._won = record.won
        self._picture = TROPHY if record.won else losing
        self._points = f"Points: {record.points}"
        tries = services.store.dailies(record.player, record.game)
        self._daily = daily_result(tries, record.daily) if record.daily else []
        self._mid_guess = False

    def keys(self) -> list[tuple[str, str]]:
        return [*super().keys()[:-1], ("Esc", "menu")]

    def draw_body(self, body: Region) -> None:
        style = Style.GOOD if self._won else Style.BAD
        self._picture.draw(body.rows(0, 12).columns(2, 24))
        banner = body.rows(1 if self._daily else 2, 12).columns(24)
        draw_banner(banner, verdict(self._won), style)
        banner.centre(6, Span(verdict(self._won), style), Span(f"    {self._points}", Style.TITLE))
        for row, line in enumerate(self._daily, 7):
            banner.centre(row, shorten(line, banner.width - 2))
        body.canvas.rule(body.top + 12)
        self.draw_document(body.rows(13))

    def handle(self, event: Event) -> Step:
        # An Enter after letters is the end of one guess too many, not a wish to leave.
        ends_a_guess = event is Key.ENTER and self._mid_guess
        self._mid_guess = isinstance(event, str) and event.isalpha()
        return None if ends_a_guess else super().handle(event)

    def lines(self) -> list[str]:
        code = [self._code] * self._code_fits
        return [verdict(self._won), self._points, *code, *self._daily, *super().lines()]
