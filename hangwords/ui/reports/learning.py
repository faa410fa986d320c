"""How many words of each list are known, and a chart of when they fall due."""

from collections.abc import Sequence
from math import ceil

from hangwords.language.translation import tr
from hangwords.learning.list_progress import ListProgress
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Chart, Heading, Line
from hangwords.ui.drawing.text import pad, width
from hangwords.ui.drawing.themes import Style
from hangwords.words.puzzle import Direction

HEIGHTS = "▁▂▃▄▅▆▇█"
_DAY_WIDTH = 3  # Cells.
_TODAY_AND_A_WEEK = 8
_MOST_SHOWN = 99  # A larger number would run into its neighbour.


def progress_report(lists: Sequence[ListProgress]) -> list[Block]:
    """The lists, with an empty line between them."""
    report: list[Block] = []
    for progress in lists:
        if report:
            report.append("")
        title = in_direction(progress.name or tr("Imported words"), progress.direction)
        report += [Heading(title), _counts(progress), *_chart(progress.due_by_day)]
    return report


def in_direction(title: str, direction: Direction) -> str:
    if direction is Direction.REVERSE:
        return tr("{name}, the other way round", name=title)
    if direction is Direction.SPELL:
        return tr("{name}, spelling", name=title)
    return title


def _counts(progress: ListProgress) -> str:
    met = {"learning": progress.learning, "known": progress.known}
    if progress.new is None:
        return tr("{learning} being learnt, {known} known.", **met)
    return tr("{new} new, {learning} being learnt, {known} known.", new=progress.new, **met)


def _chart(due_by_day: Sequence[int]) -> list[Block]:
    """A bar for each day, with its number of words below it."""
    if not any(due_by_day):
        return [tr("Nothing is due in the next two weeks.")]
    two_weeks = _bars(due_by_day, last=tr("in two weeks"))
    one_week = _bars(due_by_day[:_TODAY_AND_A_WEEK], last=tr("in a week"))
    return [tr("Words that fall due each day:"), Chart(two_weeks, one_week)]


def _bars(due_by_day: Sequence[int], last: str) -> list[Line]:
    most = max(due_by_day)
    bars: Line = []
    numbers: Line = []
    for due in due_by_day:
        bar = HEIGHTS[ceil(due / most * len(HEIGHTS)) - 1] * 2 if due else ""
        bars.append(Span(bar.rjust(_DAY_WIDTH), Style.GOOD))
        number = str(due) if due <= _MOST_SHOWN else f"{_MOST_SHOWN}+"
        numbers.append(Span(number.rjust(_DAY_WIDTH), Style.STRONG if due else Style.FAINT))
    axis = pad(f" {tr('today')}", _DAY_WIDTH * len(due_by_day) - width(last)) + last
    return [bars, numbers, [Span(axis)]]
