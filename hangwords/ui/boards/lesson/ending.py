"""A lesson is not won or lost. It ends with what should be looked at again, and when."""

from functools import partial

from hangwords.games.lesson.match import LessonMatch
from hangwords.language.translation import plural, tr
from hangwords.learning.list_progress import ListProgress
from hangwords.learning.score import Score
from hangwords.ui.boards.ending import Ending
from hangwords.ui.boards.word_ending import clue_and_note, draw_word_ending
from hangwords.ui.boards.word_view import with_clue
from hangwords.ui.drawing.art import BLACKBOARD, TROPHY
from hangwords.ui.drawing.document import Block, Document, Table, as_lines
from hangwords.ui.drawing.themes import Style
from hangwords.words.puzzle import Grade


def lesson_ending(match: LessonMatch, score: Score, progress: Document, remark: str) -> Ending:
    details = _words_to_practise(match)
    if progress:
        details += ["", *progress]
    plain_lines = [*as_lines(details), remark]
    if match.round.marks and not match.round.is_solved:
        plain_lines.insert(0, tr("The word was {word}", word=with_clue(match.secrets[-1])))

    is_perfect = score.known == score.total
    missed_word = None  # The scene of a lesson never shows one.
    return Ending(
        plain_lines,
        details,
        partial(draw_word_ending, TROPHY if is_perfect else BLACKBOARD, missed_word),
        remark=remark,
        banner=tr("PERFECT") if is_perfect else tr("DONE"),
        score=tr("Known: {known} of {all}", known=score.known, all=score.total),
        mood=Style.GOOD if is_perfect else Style.TITLE,
    )


def _words_to_practise(match: LessonMatch) -> list[Block]:
    rows = []
    not_asked = 0
    for encounter in match.encounters:
        row = (encounter.puzzle.text, clue_and_note(encounter.puzzle))
        if encounter.grade is None:
            not_asked += 1
        elif encounter.grade is not Grade.KNOWN and row not in rows:
            rows.append(row)
    blocks: list[Block] = [Table((tr("To practise"), ""), rows)] if rows else []
    if not_asked:
        blocks.append(plural(not_asked, "{n} word was not asked.", "{n} words were not asked."))
    return blocks or [tr("No words need more practice.")]


def still_due(lists: list[ListProgress]) -> str:
    due = sum(progress.due_by_day[0] for progress in lists)
    if due:
        return plural(due, "{n} word is still due today.", "{n} words are still due today.")
    return tr("Nothing more is due today.")
