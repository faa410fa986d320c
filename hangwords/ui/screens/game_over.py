"""The end of a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.core.dice import Dice
from hangwords.core.wording import tr
from hangwords.play.challenge import code_of
from hangwords.play.session import Session
from hangwords.play.stats import bests
from hangwords.ui.canvas import Region, Span, flowed
from hangwords.ui.document import Document, Heading, fitted
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.games import match_title, verdict
from hangwords.ui.reports.sharing import (
    calendar_report,
    daily_result,
    daily_squares,
    daily_summary,
    game_squares,
)
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import review_action
from hangwords.ui.services import Services
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import draw_banner
from hangwords.ui.widgets.frame import Hint, Stage

_CONFETTI_SECONDS = 1.5
_CONFETTI = [
    Span(*bit) for bit in zip("*+o.", (Style.TITLE, Style.GOOD, Style.BAD, Style.KEY), strict=True)
]


class Ending(NamedTuple):
    lines: Sequence[str]  # For plain mode.
    details: Document
    draw_scene: Callable[[Region, int], Stage]  # It is told how many rows the details would like.
    remark: str = ""
    banner: str = ""  # In place of the verdict.
    score: str = ""  # In place of the points.


class GameOver(Page):
    """Its keys are digits, so that no letter typed a moment too late can leave it."""

    drops_typed_keys = True

    def __init__(
        self, services: Services, session: Session, ending: Ending, next_games: list[Action]
    ) -> None:
        record, store = session.record, services.store
        self._won, self._ending = record.won, ending
        self._banner = ending.banner or verdict(record.won)
        self._score = [
            Span(ending.score or tr("Points: {points}", points=record.points), Style.TITLE)
        ]
        if record.points and record.uid in (
            r.uid for r in bests(store, record.player, record.game, 1)
        ):
            self._score.append(Span(tr("New best!"), Style.LIT))
        code = [
            tr("Challenge code: {code}", code=code) for code in [code_of(session.match)] if code
        ]
        tries, day = (
            store.dailies(record.player, record.game, record.daily_words),
            record.daily or "",
        )

        def share() -> Step:
            squares = daily_squares(tries, day) or game_squares(record)
            return Push(_Share(squares, [*(daily_result(tries, day) or squares[:2]), *code], code))

        def show_calendar() -> Step:
            return Push(Page(tr("Calendar"), calendar_report(tries, services.clock().date())))

        actions = [
            *next_games,
            review_action("2", services, record),
            Action("4", tr("Share"), share),
        ]
        actions += [Action("5", tr("Calendar"), show_calendar)] * bool(day)
        daily = daily_summary(tries, day, services.clock()) if day else []
        score = (span.text for span in self._score)
        plain = [self._banner, *score, *code, *daily_result(tries, day), *daily, *ending.lines]
        title = f"{match_title(session.match)}: {self._banner}"
        super().__init__(title, [*daily, *ending.details], sorted(actions), plain)
        self.prompt, self.advice = tr("Choose an option, or Enter for the menu:"), ending.remark
        self._mid_guess = False
        self.animate(_CONFETTI_SECONDS * record.won)

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], Hint(Key.ESCAPE, tr("menu"))]

    def draw_body(self, body: Region) -> None:
        stage = self._ending.draw_scene(
            body, len(list(fitted(self.document, body.within_margins().width)))
        )
        score = flowed(
            [[span._replace(text=f" {span.text} ")] for span in self._score], stage.verdict.width
        )
        banner = 5 if stage.verdict.height > 5 + len(score) else 3
        area = stage.verdict.middle(
            height=banner + len(score) + (stage.verdict.height > banner + len(score))
        )
        if self.is_moving:
            _draw_confetti(stage.verdict, self.age / _CONFETTI_SECONDS)
        draw_banner(area.rows(0, banner), self._banner, Style.GOOD if self._won else Style.BAD)
        for row, line in enumerate(score, area.height - len(score)):
            area.centre(row, *line)
        self.draw_document(stage.details)

    def handle(self, event: Event) -> Step:
        # An Enter after letters is the end of one guess too many, not a wish to leave.
        ends_a_guess = event is Key.ENTER and self._mid_guess
        self._mid_guess = isinstance(event, str) and event.isalpha()
        return None if ends_a_guess else super().handle(event)


class _Share(Page):
    uses_mouse = False  # So that the terminal can select the text.

    def __init__(self, squares: Sequence[str], plain: Sequence[str], code: Sequence[str]) -> None:
        super().__init__(tr("Share"), [Heading(squares[0]), *squares[1:], *code], plain=plain)
        self.clipboard = "\n".join([*squares, *code])

    def aside(self) -> Span:
        return Span(tr("Copied, if your terminal allows it. Or select the text."), Style.FAINT)


def _draw_confetti(region: Region, progress: float) -> None:
    dice = Dice("confetti")
    for _ in range(region.width // 2):
        column, bit = dice.below(region.width), dice.choice(_CONFETTI)
        row = int(progress * 2 * region.height) - dice.below(region.height)
        if 0 <= row < region.height:
            region.write(row, column, bit)
