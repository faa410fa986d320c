"""The marks of an assignment, by pupil, by word and as a grid, and those of a class."""

from collections import Counter
from collections.abc import Sequence

from hangwords.classroom.markbook import ClassMarks, Markbook, Marks, WordMarks
from hangwords.classroom.pupil_work import class_of, name_of
from hangwords.classroom.pupils import namesakes_in
from hangwords.language.translation import plural, tr
from hangwords.learning.score import Score
from hangwords.storage.classwork import Assignment
from hangwords.storage.record import to_the_minute
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Cell, Document, Heading, Line, Share, Table
from hangwords.ui.drawing.grid import Grid
from hangwords.ui.drawing.themes import Style
from hangwords.ui.reports.all_games import SIGNS, as_typed, label_of, out_of, who_heard_and_who_saw


def how_many_handed_in(handed_in: int, pupils: int) -> str:
    if not handed_in:
        return tr("nobody has handed in")
    if handed_in == pupils:  # The class may have more, who have never handed in.
        return plural(handed_in, "{n} handed in", "{n} handed in")
    return tr("{part} of {whole} handed in", part=handed_in, whole=pupils)


def class_and_date(assignment: Assignment) -> str:
    day, _, _time = assignment.date_set.partition("T")
    return ", ".join(filter(None, [class_of(assignment), day]))


def heading_of(book: Markbook) -> str:
    handed_in = how_many_handed_in(len(book.handed_in), len(book.marks))
    return f"{name_of(book.assignment)}: {handed_in}"


def framed(book: Markbook, table: Document) -> Document:
    """The table under the assignment's name, and above all that the teacher should know."""
    document: list[Block] = [Heading(heading_of(book))]
    if book.not_handed_in:
        names = ", ".join(pupil.name for pupil in book.not_handed_in)
        document.append(tr("Not handed in: {names}", names=names))
    if book.handed_in:
        ways = {marks.pupil.name: marks.ways for marks in book.handed_in}
        document += ["", *table, *who_heard_and_who_saw(ways)]
    if doubts := doubts_about(book):
        document += ["", *doubts]
    return document


def doubts_about(book: Markbook) -> list[str]:
    doubts = []
    for group in namesakes_in([marks.pupil for marks in book.marks]):
        doubts.append(
            tr(
                "These pupils in {class_name} have one name, and are kept apart: {names}. If they "
                "are one pupil, merge them in the menu Classes.",
                class_name=class_of(book.assignment),
                names=", ".join(pupil.name for pupil in group),
            )
        )
    for marks in book.handed_in:
        facts = {"name": marks.pupil.name, "title": book.assignment.title}
        if len(marks.hand_ins) > 1 or marks.hand_ins[0].has_copies:
            doubts.append(
                tr(
                    "{name} has handed in copies of {title} that went different ways. All are "
                    "kept, and the older answers count.",
                    **facts,
                )
            )
        if any(hand_in.debug for hand_in in marks.hand_ins):
            doubts.append(tr("{name} took {title} with --debug, which shows the answers.", **facts))
    return doubts


def pupils_table(book: Markbook) -> Document:
    counts = [tr("Answered"), tr("Known"), tr("Nearly"), tr("Missed")]
    header = [tr("Pupil"), tr("Mark"), *counts, tr("Last played")]
    return [Table(header, [_pupil_row(marks) for marks in book.handed_in])]


def _pupil_row(marks: Marks) -> list[Cell]:
    score = marks.score
    counts: list[Cell] = [out_of(score.answered, score.total), *_counts_of(score)]
    last_played = to_the_minute(marks.last_played or "")
    return [marks.pupil.name, Share(score.known, score.total), *counts, last_played]


def words_table(lines: Sequence[WordMarks]) -> Document:
    if not lines:
        return [tr("Nobody has missed a word.")]
    header = [tr("Word"), tr("Known"), tr("Nearly"), tr("Missed"), tr("Clue"), tr("Wrong answers")]
    rows: list[list[Cell]] = []
    for asked, score, wrong_answers in lines:
        word, clue = asked.as_asked
        rows.append([word, *_counts_of(score), clue, as_typed(wrong_answers)])
    return [Table(header, rows)]


def _counts_of(score: Score) -> list[int]:
    return [score.known, score.nearly, score.missed]


def grid_legend() -> str:
    return tr("+ known, ~ nearly, x missed, . not answered")


def marks_grid(lines: Sequence[WordMarks], book: Markbook) -> Grid:
    """A clue is shown only where two rows have one word, which leaves more room for pupils."""
    handed_in = book.handed_in
    rows_with_word = Counter(line.asked.as_asked[0] for line in lines)
    rows = []
    for asked, _score, _wrong_answers in lines:
        word, _clue = asked.as_asked
        label = word if rows_with_word[word] == 1 else label_of(asked)
        rows.append((label, [[SIGNS[marks.answers[asked].grade]] for marks in handed_in]))
    return Grid(tr("Word"), [marks.pupil.name for marks in handed_in], rows)


def class_legend() -> str:
    return tr("Known words out of all words. A dash means not handed in.")


def class_grid(marks: ClassMarks) -> Grid:
    rows = [(name, [_class_cell(each) for each in scores]) for name, scores in marks.scores.items()]
    return Grid(tr("Pupil"), marks.titles, rows)


def _class_cell(score: Score | None) -> Line:
    return [Span(f"{score.known}/{score.total}")] if score else [Span("-", Style.FAINT)]
