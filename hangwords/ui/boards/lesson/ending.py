"""A lesson is not won or lost. It ends with what should be looked at again, and when."""

from functools import partial

from hangwords.core.wording import plural, tr
from hangwords.games.puzzle import Grade
from hangwords.games.rules.lesson.match import LessonMatch
from hangwords.play.list_progress import ListProgress
from hangwords.ui.document import Block, Table, as_lines
from hangwords.ui.reports.progress import progress_report
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.services import Services
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import BLACKBOARD, TROPHY
from hangwords.ui.widgets.word_ending import clue_and_note, draw_word_ending
from hangwords.ui.word_view import with_clue


def lesson_ending(match: LessonMatch, services: Services) -> Ending:
    entries = [question.entry for question in match.questions]
    lists = services.launcher.learning().with_lists_of(entries)
    details: list[Block] = [*_words_to_practise(match), "", *progress_report(lists)]
    still_due = _still_due(lists)
    plain_lines = [*as_lines(details), still_due]
    if match.round.marks and not match.round.is_solved:
        plain_lines.insert(0, tr("The word was {word}", word=with_clue(match.secrets[-1])))

    is_perfect = match.points == len(entries)
    missed_word = None  # The scene of a lesson never shows one.
    return Ending(
        plain_lines,
        details,
        partial(draw_word_ending, TROPHY if is_perfect else BLACKBOARD, missed_word),
        remark=still_due,
        banner=tr("PERFECT") if is_perfect else tr("DONE"),
        score=tr("Known: {known} of {all}", known=match.points, all=len(entries)),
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


def _still_due(lists: list[ListProgress]) -> str:
    due = sum(progress.due_by_day[0] for progress in lists)
    if due:
        return plural(due, "{n} word is still due today.", "{n} words are still due today.")
    return tr("Nothing more is due today.")
