"""The marks of an assignment or a class, as rows for a spreadsheet.

They begin with the columns of the report on all games, so that one script can read both.
"""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.classroom.markbook import ClassMarks, Markbook, WordMarks
from hangwords.classroom.pupil_work import lesson_of
from hangwords.classroom.report_sheets import (
    GRID,
    PLAYERS,
    Sheet,
    missed_word_row,
    wrong_answers_cell,
)
from hangwords.learning.assigned_words import entries_of
from hangwords.learning.score import Score
from hangwords.storage.record import AskedWord
from hangwords.words.our_tables import MISSED_WORDS, REPORT
from hangwords.words.puzzle import Puzzle, Way


def words_sheet(lines: Sequence[WordMarks]) -> Sheet:
    sheet: Sheet = [[*REPORT, "known", "nearly"]]
    for asked, score, wrong_answers in lines:
        counts = [score.answered, score.missed]
        wrong = wrong_answers_cell(wrong_answers)
        as_in_every_report = [*counts, asked.language, asked.direction.value, *counts, wrong]
        sheet.append([*asked.as_asked, *as_in_every_report, score.known, score.nearly])
    return sheet


def pupils_sheet(book: Markbook) -> Sheet:
    """A pupil who has not handed in gets no zeros, which would lower a teacher's average."""
    sheet: Sheet = [[*PLAYERS, "nearly", "missed", "handed_in", "mark", "heard", "seen"]]
    for marks in book.marks:
        score = marks.score
        counts = [score.answered, score.known]
        cells = [*counts, score.total, marks.last_played, *counts, score.nearly, score.missed]
        ways = [marks.ways[Way.HEARD], marks.ways[Way.SEEN]]
        if marks.hand_ins:
            sheet.append([marks.pupil.name, *cells, "yes", _percentage(score), *ways])
        else:
            sheet.append([marks.pupil.name, *[""] * len(cells), "no", "", "", ""])
    return sheet


def grid_sheet(lines: Sequence[WordMarks], book: Markbook) -> Sheet:
    handed_in = book.handed_in
    sheet: Sheet = [[*GRID, *(marks.pupil.name for marks in handed_in)]]
    for asked, _score, _wrong_answers in lines:
        grades = [marks.answers[asked].grade for marks in handed_in]
        cells = [grade.value if grade else "" for grade in grades]
        sheet.append([*asked.as_asked, asked.direction.value, *cells])
    return sheet


def class_sheet(marks: ClassMarks) -> Sheet:
    sheet: Sheet = [["player", *marks.titles]]
    for name, scores in marks.scores.items():
        sheet.append([name, *(_percentage(each) if each else "" for each in scores)])
    return sheet


def _percentage(score: Score) -> str:
    """A spreadsheet would take 8/10 for a date."""
    return f"{score.known / score.total:.0%}"


def missed_words_sheet(book: Markbook) -> Sheet:
    """A list to set next. It accepts what the assignment did, and what the teacher has accepted."""
    entries = entries_of(book.assignment)
    lines = [line for line in book.by_word(only_missed=True) if line.asked in entries]
    sheet: Sheet = [MISSED_WORDS]
    if not lines:
        return sheet
    # Only a lesson knows which other entries of the list are synonyms of these.
    lesson = lesson_of(book.assignment, [entries[line.asked] for line in lines])
    by_entry: dict[AskedWord, list[tuple[WordMarks, Puzzle]]] = {}
    for line, encounter in zip(lines, lesson.encounters, strict=True):
        by_entry.setdefault(line.asked.as_listed, []).append((line, encounter.puzzle))
    for asked, both_ways in by_entry.items():
        alternatives = [other for _line, entry in both_ways for other in entry.alternatives]
        for accepted in book.accepted:
            if accepted.asked.as_listed == asked and not accepted.asked.is_reverse:
                alternatives.append(accepted.answer)
        entry = replace(both_ways[0][1], alternatives=tuple(dict.fromkeys(alternatives)))
        answered = sum(line.score.answered for line, _entry in both_ways)
        missed = sum(line.score.missed for line, _entry in both_ways)
        sheet.append(missed_word_row(asked, entry, answered, missed))
    return sheet
