"""A lesson's board."""

from functools import partial

from hangwords.core.wording import phrase, tr
from hangwords.games.lesson import LessonMatch
from hangwords.games.word_match import Round
from hangwords.ui.document import Document, Table, as_lines
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.screens.word_board import WordBoard, with_clue
from hangwords.ui.widgets.art import BLACKBOARD, TROPHY
from hangwords.ui.widgets.word_scene import draw_word_ending


class LessonBoard(WordBoard[LessonMatch]):
    plays = LessonMatch
    menu_key, menu_label = "L", phrase("Lesson")
    about = phrase("Learn the words in use: those that are due, and then new ones.")
    rules = (
        phrase(
            "Every word comes with its clue. Type it, or guess its letters. A word counts as known "
            "if you find it with at most one miss; the others come back at the end. Words that "
            "you know are asked again after more and more days."
        ),
    )
    how_to_type = phrase("Type the whole word or a letter, or /menu to save and leave.")

    def counters(self, shown: Round) -> tuple[str, str]:
        place = {
            "number": self.match.puzzles.index(shown.puzzle) + 1,
            "all": len(self.match.puzzles),
        }
        if shown.number > len(self.match.puzzles):
            return tr("Word {number} of {all}, again", **place), ""
        return tr("Word {number} of {all}", **place), tr("Right: {count}", count=self.match.points)

    def reward(self, finished: Round) -> str:
        if finished.number > len(self.match.puzzles):
            return ""
        return (
            tr("You know this one.")
            if self.match.is_known(finished)
            else tr("It will come back at the end.")
        )

    def ending(self) -> Ending:
        match = self.match
        missed = [
            each for each in match.first_askings if each.marks or each.is_over or not match.given_up
        ]
        words = [each.puzzle for each in missed if not match.is_known(each)]
        rows = [(p.text, " ".join(filter(None, (p.hint, p.note and f"({p.note})")))) for p in words]
        details: Document = [
            Table((tr("To revise"), ""), rows) if rows else tr("Nothing to revise.")
        ]
        last = (
            []
            if match.round.is_solved
            else [tr("The word was {word}", word=with_clue(match.secrets[-1]))]
        )
        return Ending(
            [*last, *as_lines(details)],
            details,
            partial(draw_word_ending, BLACKBOARD if words else TROPHY, None),
            banner=tr("DONE") if words or match.given_up else tr("PERFECT"),
            score=tr("Known: {known} of {all}", known=match.points, all=len(match.puzzles)),
        )
