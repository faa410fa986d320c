"""A finished game beside the coach's. It is described once, and laid out for each front end."""

from typing import NamedTuple

from hangwords.games.match import Match
from hangwords.language.translation import plural, tr
from hangwords.play.review import JudgedMove, Review, review
from hangwords.storage.record import Record
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Cell, Document, Heading, Line, Table
from hangwords.ui.drawing.themes import Style
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.games import moves_table, points_text, verdict_heading
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Action, Push, Step
from hangwords.ui.services import Services


class _Row(NamedTuple):
    """All that a review says of one guess. A cell is empty where the coach cannot tell."""

    number: int
    sentence: str
    move: Line
    board: Line
    possible_before: Cell
    possible_after: Cell
    coach_move: Span
    remark: str


class ReviewReport:
    def __init__(self, record: Record, review: Review, narrator: Narrator) -> None:
        self._opening = _opening(record, review, narrator)
        self._rows = [_row(number, move, narrator) for number, move in enumerate(review.moves, 1)]
        self._is_judged = any(move.before is not None for move in review.moves)
        self._par = [_about_par(record, review.par)] if review.par else []
        self._footnotes = []
        if review.has_coach and review.moves and not self._is_judged:
            self._footnotes.append(_why_not_judged(review))
        if any(move.ruled_out for move in review.moves):
            self._footnotes.append(
                tr(
                    "'Sure to miss' means that your earlier moves had already shown that this "
                    "guess was wrong."
                )
            )

    def for_panel(self) -> Document:
        """The verdict and what decided it come first, and then the board after each guess."""
        header = ["#", tr("Move"), tr("Board")]
        notes = []
        if self._is_judged:
            header += [tr("Answers left"), tr("Coach's move")]
            notes.append(
                tr(
                    "'Answers left' shows how many words or codes could still be the answer after "
                    "that move."
                )
            )
        rows = []
        for row in self._rows:
            move = [*row.move, Span(f" {row.remark}", Style.BAD)] if row.remark else row.move
            cells: list[Cell] = [row.number, move, row.board]
            if self._is_judged:
                cells += [row.possible_after, [row.coach_move]]
            rows.append(cells)
        return [*self._opening, *self._par, "", Table(header, rows), "", *notes, *self._footnotes]

    def for_plain_mode(self) -> Document:
        """Each guess is a sentence, since a screen reader cannot read a board's colours."""
        if not self._is_judged:
            table = moves_table(row.sentence for row in self._rows)
            return [*self._opening, "", table, "", *self._footnotes]
        header = ["#", tr("Your move"), tr("Before"), tr("After"), tr("Coach's move"), ""]
        rows = []
        for row in self._rows:
            counts = [row.possible_before, row.possible_after]
            rows.append([row.number, row.sentence, *counts, row.coach_move.text, row.remark])
        note = tr(
            "'Before' and 'After' show how many words or codes could still be the answer, before "
            "and after your move."
        )
        return [*self._opening, "", Table(header, rows), "", note, *self._footnotes, *self._par]


def _row(number: int, move: JudgedMove, narrator: Narrator) -> _Row:
    coach_agrees = narrator.spelling(move.reply) == move.coach_move
    return _Row(
        number,
        sentence=narrator.sentence(move.reply),
        move=narrator.move_in_review(move.reply),
        board=narrator.board_in_review(move.reply),
        possible_before=move.before or "",
        possible_after=move.after or "",
        coach_move=Span(move.coach_move, Style.GOOD if coach_agrees else Style.TEXT),
        remark=tr("sure to miss") if move.ruled_out else "",
    )


def _opening(record: Record, review: Review, narrator: Narrator) -> list[Block]:
    """The verdict and the score, and then the moves that mattered."""
    verdict = verdict_heading(record)
    score = tr("You got {score}.", score=_score(record.points, record.misses))
    opening: list[Block] = [[Span(verdict.text, verdict.style), Span(f"  {score}")]]
    key_moves = narrator.key_moves(review.moves, is_lost=not record.won)
    for number, sentence in sorted(key_moves.items()):
        opening.append(tr("Move {number}: {sentence}", number=number, sentence=sentence))
    return opening


def _why_not_judged(review: Review) -> str:
    if review.has_short_list:
        return tr("This word list is so short that the coach cannot judge your moves fairly.")
    return tr("The coach does not have this game's word list, so it cannot check your moves.")


def _about_par(record: Record, par: Match) -> Block:
    """How the coach did on the same secrets."""
    coach = _score(par.points, par.misses)
    you = _score(record.points, record.misses)
    if par.won:
        return Heading(
            tr(
                "Par: try to beat the coach. It won the same game, and got {coach}. You got {you}.",
                coach=coach,
                you=you,
            )
        )
    return Heading(
        tr(
            "Par: try to beat the coach. It lost the same game, and got {coach}. You got {you}.",
            coach=coach,
            you=you,
        )
    )


def _score(points: int, misses: int) -> str:
    return f"{points_text(points)} ({plural(misses, '{n} miss', '{n} misses')})"


def review_actions(services: Services, record: Record, narrator: Narrator) -> list[Action]:
    """The action that opens the game's review, if it has one."""

    def show() -> Step:
        services.show_loading("")  # The coach may need a moment to play the whole game.
        report = ReviewReport(record, review(record, services.library), narrator)
        return Push(Page(tr("Review"), report.for_panel(), plain=report.for_plain_mode()))

    return [Action(tr("Review"), show, key="R")] if narrator.has_review else []
