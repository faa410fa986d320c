"""Survival's board."""

from functools import cached_property

from hangwords.core.wording import phrase, tr
from hangwords.games.survival import LIVES, SurvivalMatch
from hangwords.games.word_match import Round
from hangwords.play.stats import bests
from hangwords.ui.canvas import Span
from hangwords.ui.screens.word_board import WordBoard
from hangwords.ui.themes import Style
from hangwords.ui.widgets.word_scene import hearts


class SurvivalBoard(WordBoard[SurvivalMatch]):
    plays = SurvivalMatch
    menu_key, menu_label = "V", phrase("Survival")
    about = phrase("Ten lives, and words that grow harder. How far can you get?")
    rules = (
        phrase(
            "You have 10 lives for the whole run. A miss costs a life, and so does a clue. A word "
            "solved with no clue and at most one miss gives one back. Each word is a point."
        ),
    )
    clue_offer = phrase("Clue: ? shows it, for a life")
    has_free_clues = False

    @cached_property
    def _best(self) -> int:
        record = self.session.record
        runs = bests(self.services.store, record.player, record.game, 1)
        return next((run.points for run in runs if run.variant == record.variant), 0)

    def counters(self, shown: Round) -> tuple[str, str]:
        best = tr("Best: {points}", points=self._best)
        return tr("Word {number}", number=shown.number), best

    def remaining(self, shown: Round) -> list[Span]:
        lives = self.match.lives
        return [Span(tr("Lives: {left}", left=lives), Style.STRONG), *hearts(lives, LIVES)]

    def peril(self, shown: Round) -> tuple[int, int]:
        return LIVES - self.match.lives, LIVES

    def reward(self, finished: Round) -> str:
        if self.match.points == self._best + 1 > 1 and self.session.record.ranked:
            return tr("That beats your best run!")
        is_clean = finished.is_solved and self.match.earns_a_life(finished)
        return tr("Clean! That is worth a life, up to 10.") if is_clean else ""
