"""The reports on all games: by word, by player, and as a grid of both."""

from collections import Counter
from collections.abc import Mapping, Sequence

from hangwords.classroom.report import Pupil, WordLine
from hangwords.classroom.results import Tally, with_times
from hangwords.language.translation import plural, tr
from hangwords.storage.record import AskedWord, to_the_minute
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Cell, Document, Heading, Line, Share, Table
from hangwords.ui.drawing.grid import Grid
from hangwords.ui.drawing.text import shorten
from hangwords.ui.drawing.themes import Style
from hangwords.ui.reports.learning import in_direction
from hangwords.words.puzzle import Direction, Grade, Way

_BAR_WIDTH = 10  # Cells.
_MOST_WRONG_ANSWERS = 4  # For one word. CSV and JSON have them all.
_LONGEST_WRONG_ANSWER = 30  # Cells.
_LONGEST_CLUE_IN_GRID = 20
SIGNS = {
    Grade.KNOWN: Span("+", Style.GOOD),
    Grade.NEARLY: Span("~", Style.TITLE),
    Grade.MISSED: Span("x", Style.BAD),
    None: Span(".", Style.FAINT),
}


def words_report(lines: Sequence[WordLine], pupils: Sequence[Pupil]) -> Document:
    """A table of first tries and one of retakes, for each direction that has any."""
    report: list[Block] = []
    for direction in Direction:
        own = [line for line in lines if line.asked.direction is direction]
        parts = {
            tr("First tries"): {line.asked: line.answers.first_tries for line in own},
            tr("Retakes"): {line.asked: line.answers.retakes for line in own},
        }
        for title, tallies in parts.items():
            if any(tally.asked for tally in tallies.values()):
                report += ["", Heading(in_direction(title, direction)), _words_table(tallies)]
    return report[1:] or no_words(pupils)


def _words_table(tallies: dict[AskedWord, Tally]) -> Table:
    header = [tr("Word"), tr("Missed"), tr("Asked"), "", tr("Clue"), tr("Wrong answers")]
    rows: list[list[Cell]] = []
    for asked in sorted(tallies, key=lambda asked: -tallies[asked].missed):
        tally = tallies[asked]
        if tally.asked:
            word, clue = asked.as_asked
            bar = _bar(tally.missed, tally.asked, Style.BAD)
            rows.append([word, tally.missed, tally.asked, bar, clue, as_typed(tally.wrong_answers)])
    if not any(row[-1] for row in rows):
        return Table(header[:-1], [row[:-1] for row in rows])
    return Table(header, rows)


def as_typed(wrong_answers: Sequence[tuple[str, int]]) -> str:
    """For example "pero (5) | pelo"."""
    texts = []
    for typed, times in wrong_answers[:_MOST_WRONG_ANSWERS]:
        texts.append(with_times(shorten(typed, _LONGEST_WRONG_ANSWER), times))
    if len(wrong_answers) > _MOST_WRONG_ANSWERS:
        texts.append("...")
    return " | ".join(texts)


def players_report(pupils: Sequence[Pupil]) -> Document:
    """The share is of all a pupil's words, so that stopping early does not look like knowing."""
    if not pupils:
        return no_words(pupils)
    header = [tr("Player"), tr("Reached"), tr("First try"), "", "", tr("Retakes")]
    rows = [_player_row(pupil) for pupil in pupils]
    note = tr(
        "'First try' and 'Retakes' count the words that were known. In the percentage, a word "
        "that was not reached counts as not known."
    )
    ways = who_heard_and_who_saw({pupil.name: pupil.answers.all.ways for pupil in pupils})
    return [Table([*header, tr("Last played")], rows), "", note, *ways]


def who_heard_and_who_saw(ways_by_name: Mapping[str, Counter[Way]]) -> list[str]:
    """The sentences that go under a report on spelling, after an empty line."""
    names: dict[Way, list[str]] = {way: [] for way in Way}
    for name, ways in ways_by_name.items():
        for way, count in ways.items():
            some = plural(count, "{n} word", "{n} words")
            names[way].append(name if count == ways.total() else f"{name} ({some})")
    for way, own in names.items():
        if len(own) > 1 and own == list(ways_by_name):
            names[way] = [tr("everyone")]
    lines = []
    if heard := names[Way.HEARD]:
        lines.append(tr("Heard the words to spell: {names}", names=", ".join(heard)))
    if saw := names[Way.SEEN]:
        lines.append(tr("Saw the words, and spelt them from memory: {names}", names=", ".join(saw)))
    return ["", *lines] if lines else []


def _player_row(pupil: Pupil) -> list[Cell]:
    answers = pupil.answers
    words = len(pupil.results)
    not_reached = len([result for result in pupil.results.values() if not result.all.asked])
    first_tries, retakes = answers.first_tries, answers.retakes
    to_try = first_tries.asked + not_reached
    return [
        pupil.name,
        out_of(words - not_reached, words),
        first_tries.known,
        Share(first_tries.known, to_try),
        _bar(first_tries.known, to_try, Style.GOOD),
        out_of(retakes.known, retakes.asked) if retakes.asked else "",
        to_the_minute(pupil.last_played),
    ]


def grid_legend() -> str:
    return tr("+ known, ~ nearly, x missed, . not asked. A second sign is the latest retake.")


def grid_of(lines: Sequence[WordLine], pupils: Sequence[Pupil]) -> Grid:
    rows = []
    for asked, _answers in sorted(lines, key=lambda line: line.asked.direction):
        cells = []
        for pupil in pupils:
            first_try, retake = pupil.grades_at(asked)
            cells.append([SIGNS[first_try], SIGNS[retake]] if retake else [SIGNS[first_try]])
        rows.append((label_of(asked), cells))
    return Grid(tr("Word"), [pupil.name for pupil in pupils], rows)


def label_of(asked: AskedWord) -> str:
    """What had to be typed, and in brackets what was shown."""
    word, clue = asked.as_asked
    if asked.is_spelling:
        return in_direction(word, asked.direction)
    return f"{word} ({shorten(clue, _LONGEST_CLUE_IN_GRID)})" if clue else word


def out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=part, whole=whole)


def _bar(part: int, whole: int, style: Style) -> Line:
    """A bar such as ███······· for 3 out of 10."""
    filled = 0
    if part > 0:
        filled = max(1, round(_BAR_WIDTH * part / whole))  # Even the smallest part shows.
    return [Span("█" * filled, style), Span("·" * (_BAR_WIDTH - filled), Style.FAINT)]


def no_words(pupils: Sequence[Pupil]) -> Document:
    if any(pupil.answers.all.asked for pupil in pupils):
        return [tr("Nobody has missed a word.")]
    return [tr("There is nothing to report yet. Play a lesson, or import your pupils' files.")]
