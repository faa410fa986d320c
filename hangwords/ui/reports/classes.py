"""The reports on a class: by word, by player, and as a grid of both."""

from collections.abc import Sequence

from hangwords.core.wording import phrase, tr
from hangwords.games.puzzle import Grade
from hangwords.storage.record import Asking, to_the_minute
from hangwords.study.report import Pupil, Topic, WordLine, known, missed, wrong_answers
from hangwords.ui.canvas import Span
from hangwords.ui.document import Block, Cell, Document, Heading, Line, Share, Table
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style

_BAR_WIDTH = 10  # Cells.
_MOST_WRONG_ANSWERS = 4  # For one word. CSV and JSON have them all.
_LONGEST_WRONG_ANSWER = 30  # Cells.
_LONGEST_CLUE_IN_GRID = 20
_SIGNS = {
    Grade.KNOWN: Span("+", Style.GOOD),
    Grade.NEARLY: Span("~", Style.TITLE),
    Grade.MISSED: Span("x", Style.BAD),
    None: Span(".", Style.FAINT),
}
_OTHER_WAY_ROUND = phrase("{name}, the other way round")


def words_report(lines: Sequence[WordLine], pupils: Sequence[Pupil]) -> Document:
    """A table of first tries and one of retakes, for each direction that has any."""
    report: list[Block] = []
    for is_reverse in (False, True):
        own = [line for line in lines if line.topic.is_reverse == is_reverse]
        parts = {
            tr("First tries"): {line.topic: line.answers.first_tries for line in own},
            tr("Retakes"): {line.topic: line.answers.retakes for line in own},
        }
        for title, askings in parts.items():
            if any(askings.values()):
                heading = Heading(tr(_OTHER_WAY_ROUND, name=title) if is_reverse else title)
                report += ["", heading, _words_table(askings)]
    return report[1:] or no_words(pupils)


def _words_table(askings_by_topic: dict[Topic, list[Asking]]) -> Table:
    header = [tr("Word"), tr("Missed"), tr("Asked"), "", tr("Clue"), tr("Wrong answers")]
    rows: list[list[Cell]] = []
    most_missed_first = sorted(askings_by_topic.items(), key=lambda pair: -missed(pair[1]))
    for topic, askings in most_missed_first:
        if askings:
            word, clue = topic.as_asked
            bar = _bar(missed(askings), len(askings), Style.BAD)
            rows.append([word, missed(askings), len(askings), bar, clue, _as_typed(askings)])
    if not any(row[-1] for row in rows):
        return Table(header[:-1], [row[:-1] for row in rows])
    return Table(header, rows)


def _as_typed(askings: Sequence[Asking]) -> str:
    """For example "pero (5), pelo"."""
    answers = wrong_answers(askings)
    texts = []
    for typed, times in answers[:_MOST_WRONG_ANSWERS]:
        short = shorten(typed, _LONGEST_WRONG_ANSWER)
        texts.append(f"{short} ({times})" if times > 1 else short)
    if len(answers) > _MOST_WRONG_ANSWERS:
        texts.append("...")
    return ", ".join(texts)


def players_report(pupils: Sequence[Pupil]) -> Document:
    """The share is of all a pupil's words, so that stopping early does not look like knowing."""
    if not pupils:
        return no_words(pupils)
    header = [tr("Player"), tr("Reached"), tr("First try"), "", "", tr("Retakes")]
    rows = []
    for pupil in pupils:
        answers = pupil.answers
        to_try = len(answers.first_tries) + pupil.not_reached
        first_known = known(answers.first_tries)
        retakes = _out_of(known(answers.retakes), len(answers.retakes)) if answers.retakes else ""
        row: list[Cell] = [
            pupil.name,
            _out_of(len(pupil.words) - pupil.not_reached, len(pupil.words)),
            first_known,
            Share(first_known, to_try),
            _bar(first_known, to_try, Style.GOOD),
            retakes,
            to_the_minute(pupil.last_played),
        ]
        rows.append(row)
    note = tr(
        "'First try' and 'Retakes' count the words that were known. In the percentage, a word "
        "that was not reached counts as not known."
    )
    return [Table([*header, tr("Last played")], rows), "", note]


def grid_report(
    lines: Sequence[WordLine], pupils: Sequence[Pupil], is_numbered: bool = False
) -> Document:
    """With `is_numbered`, numbers stand for the players, so that a class fits across a panel."""
    if not lines:
        return no_words(pupils)
    names = [pupil.name for pupil in pupils]
    numbers = [str(number) for number in range(1, len(names) + 1)]
    report: list[Block] = [
        tr("+ known, ~ nearly, x missed, . not asked. A second sign is the latest retake.")
    ]
    for is_reverse in (False, True):
        rows = [
            _grid_row(line.topic, pupils) for line in lines if line.topic.is_reverse == is_reverse
        ]
        if rows:
            title = tr(_OTHER_WAY_ROUND, name=tr("Word")) if is_reverse else tr("Word")
            report += ["", Table([title, *(numbers if is_numbered else names)], rows)]
    if is_numbered:
        key = [f"{number} {name}" for number, name in zip(numbers, names, strict=True)]
        report.insert(1, ", ".join(key))
    return report


def _grid_row(topic: Topic, pupils: Sequence[Pupil]) -> list[Cell]:
    word, clue = topic.as_asked
    row: list[Cell] = [f"{word} ({shorten(clue, _LONGEST_CLUE_IN_GRID)})" if clue else word]
    for pupil in pupils:
        first_try, retake = pupil.grades_at(topic)
        row.append([_SIGNS[first_try], _SIGNS[retake]] if retake else [_SIGNS[first_try]])
    return row


def _out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=part, whole=whole)


def _bar(part: int, whole: int, style: Style) -> Line:
    """A bar such as ███······· for 3 out of 10."""
    filled = 0
    if part > 0:
        filled = max(1, round(_BAR_WIDTH * part / whole))  # Even the smallest part shows.
    return [Span("█" * filled, style), Span("·" * (_BAR_WIDTH - filled), Style.FAINT)]


def no_words(pupils: Sequence[Pupil]) -> Document:
    if any(pupil.answers.all for pupil in pupils):
        return [tr("Nobody has missed a word.")]
    return [tr("There is nothing to report yet. Play a lesson, or import your pupils' files.")]
