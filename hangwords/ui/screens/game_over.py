"""The end of a game."""

from collections.abc import Sequence

from hangwords.play.session import Session
from hangwords.play.stats import daily_result
from hangwords.ui.art import TROPHY, Picture
from hangwords.ui.banner import draw_banner
from hangwords.ui.canvas import LEFT, WIDTH, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.reports.games import verdict
from hangwords.ui.screen import TEXT_WIDTH, Action, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import review_action
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style

_BANNER_LEFT = 26
_CODE_IS_ABOVE = "The challenge code follows the words."


class GameOver(Page):
    """Its keys are digits, so that no letter typed a moment too late can leave it."""

    prompt = "Choose an option, or Enter for the menu:"
    rows = range(14, 18)
    drops_typed_keys = True

    def __init__(
        self, session: Session, summary: Sequence[str], losing: Picture, next_games: list[Action]
    ) -> None:
        arcade, record = session.arcade, session.record
        actions = sorted([*next_games, review_action("2", arcade, record)])
        self._code = f"Challenge code: {session.code}"
        # A code too long for the footer would cover the words, so it scrolls with them.
        self._code_fits = len(self._code) <= TEXT_WIDTH
        super().__init__("", summary if self._code_fits else [*summary, self._code], actions)
        self._won = record.won
        self._picture = TROPHY if record.won else losing
        self._points = f"Points: {record.points}"
        self._daily = daily_result(arcade, record.game, record.daily) if record.daily else []
        if self._daily:
            arcade.daily_results[record.game] = self._daily
        self._mid_guess = False

    def keys(self) -> list[tuple[str, str]]:
        return [*super().keys()[:-1], ("Esc", "menu")]

    def footer(self) -> list[Span]:
        return [self.message or Span(""), Span(self._code if self._code_fits else _CODE_IS_ABOVE)]

    def draw_body(self, canvas: Canvas) -> None:
        style = Style.GOOD if self._won else Style.BAD
        self._picture.draw(canvas, 0, LEFT)
        draw_banner(canvas, 2 if self._daily else 3, verdict(self._won), style, left=_BANNER_LEFT)
        lines = [
            (Span(verdict(self._won), style), Span(f"    {self._points}", Style.TITLE)),
            *((Span(shorten(line, WIDTH - _BANNER_LEFT - 3)),) for line in self._daily),
        ]
        for row, spans in enumerate(lines, 8 if self._daily else 10):
            canvas.centre(row, *spans, left=_BANNER_LEFT)
        canvas.rule(self.rows.start - 1)
        super().draw_body(canvas)

    def press(self, key: Key | str) -> Step:
        # An Enter after letters is the end of one guess too many, not a wish to leave.
        ends_a_guess = key is Key.ENTER and self._mid_guess
        self._mid_guess = isinstance(key, str) and key.isalpha()
        return None if ends_a_guess else super().press(key)

    def lines(self) -> list[str]:
        code = [self._code] * self._code_fits
        return [verdict(self._won), self._points, *code, *self._daily, *super().lines()]
