"""The key that opens a game's review."""

from hangwords.language.translation import tr
from hangwords.play.review import review
from hangwords.storage.record import Record
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.review import ReviewReport
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services


def review_action(key: str, services: Services, record: Record, narrator: Narrator) -> Action:
    def show() -> Step:
        services.show_loading("")  # The coach may need a moment to play the whole game.
        report = ReviewReport(record, review(record, services.library), narrator)
        return Push(Page(tr("Review"), report.for_panel(), plain=report.for_plain_mode()))

    return Action(key, tr("Review"), show)
