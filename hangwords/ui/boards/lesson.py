"""A lesson's board."""

from functools import partial

from hangwords.core.wording import phrase, plural, tr
from hangwords.games.round import Round
from hangwords.games.rules.lesson import LessonMatch
from hangwords.ui.document import Block, Table, as_lines
from hangwords.ui.screens.board import Shelf
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.screens.word_board import WordBoard
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import BLACKBOARD, TROPHY
from hangwords.ui.widgets.word_ending import clue_and_note, draw_word_ending
from hangwords.ui.word_view import Status, with_clue


class LessonBoard(WordBoard):
    match: LessonMatch
    plays = LessonMatch
    menu = Shelf.LESSONS
    menu_key = "L"
    menu_label = phrase("Lesson")
    about = phrase("Practise the words that need another look today, then learn new ones.")
    rules = (
        phrase(
            "Read the clue, then type the word or guess its letters. If you find it with no more "
            "than one wrong guess, it counts as known. If not, you get the word again at the end. "
            "Words that you know come back on other days, less and less often. The menu "
            "calls a word 'due' when it is time to practise it again."
        ),
    )
    how_to_type = phrase("Type the whole word or a letter, or /menu to save and leave.")

    @classmethod
    def label_in_menu(cls, services: Services) -> str:
        due = services.launcher.due_words().count()
        if due:
            return plural(due, "Lesson ({n} due)", "Lesson ({n} due)")
        return super().label_in_menu(services)

    def status_bar_of(self, word_round: Round) -> Status:
        match = self.match
        # A word that is asked again keeps its number.
        number = match.puzzles.index(word_round.puzzle) + 1
        if match.is_repeat(word_round):
            place = tr("Word {number} of {all}, again", number=number, all=len(match.puzzles))
            score = ""
        else:
            place = tr("Word {number} of {all}", number=number, all=len(match.puzzles))
            score = tr("Right: {count}", count=match.points)
        return Status(place, self.chances_of(word_round), score)

    def reward(self, finished_round: Round) -> str:
        if self.match.is_repeat(finished_round):
            return ""
        if self.match.is_known(finished_round):
            return tr("You know this one.")
        return tr("You will get this word again at the end.")

    def ending(self) -> Ending:
        """A lesson is not won or lost. It ends with the words that should be looked at again."""
        match = self.match
        rows = [(puzzle.text, clue_and_note(puzzle)) for puzzle in match.words_to_revise]
        details: Block
        if rows:
            details = Table((tr("To practise"), ""), rows)
            picture = BLACKBOARD
        else:
            details = tr("No words need more practice.")
            picture = TROPHY
        plain_lines = list(as_lines([details]))
        if not match.round.is_solved:
            plain_lines.insert(0, tr("The word was {word}", word=with_clue(match.secrets[-1])))
        missed_word = None  # The scene of a lesson never shows one.
        return Ending(
            plain_lines,
            [details],
            partial(draw_word_ending, picture, missed_word),
            banner=tr("DONE") if rows or match.given_up else tr("PERFECT"),
            score=tr("Known: {known} of {all}", known=match.points, all=len(match.puzzles)),
        )
