"""The days on which a daily puzzle was won or lost: the last week, and whole months."""

from calendar import Calendar
from datetime import date, datetime, timedelta

from hangwords.language.translation import tr
from hangwords.play.daily import Dailies, daily_streak, finished_try, puzzle_number
from hangwords.storage.record import LATE
from hangwords.ui.drawing.canvas import Span, side_by_side
from hangwords.ui.drawing.document import Block, Document, Line
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Pick

_DAYS_IN_A_WEEK = 7
_MINUTES_IN_A_DAY = 24 * 60
_DAY_WIDTH = 5  # Cells: three for the number, one for its box, and a space.
_WON = Span("■", Style.GOOD)
_WON_LATE = Span("+", Style.GOOD)
_LOST = Span("x", Style.BAD)


def day_box(tries: Dailies, day: date) -> Span:
    """One character that says whether the day's puzzle was won, lost or not played."""
    record = finished_try(tries, day)
    if record is None:
        return Span("□", Style.FAINT)
    if not record.won:
        return _LOST
    return _WON_LATE if record.mode == LATE else _WON


def legend() -> Line:
    """What the boxes mean."""
    meanings = {_WON: tr("Won"), _WON_LATE: tr("Won later"), _LOST: tr("Lost")}
    entries = [[box, Span(f" {meaning}", Style.FAINT)] for box, meaning in meanings.items()]
    return side_by_side(entries, gap=3)


def daily_summary(tries: Dailies, day: str, now: datetime) -> Line:
    """The puzzle's number, the last seven days, the streak, and the time until the next puzzle."""
    today = now.date()
    number = tr("Daily #{number}", number=puzzle_number(date.fromisoformat(day)))
    line = [Span(f"{number}  ", Style.TITLE)]
    for days_ago in reversed(range(_DAYS_IN_A_WEEK)):
        line += [day_box(tries, today - timedelta(days=days_ago)), Span(" ")]
    streak = tr("streak {days}", days=daily_streak(tries, today))
    hours, minutes = divmod(_MINUTES_IN_A_DAY - now.hour * 60 - now.minute, 60)
    wait = tr("Next puzzle in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return [*line, Span(f" {streak}  "), Span(wait, Style.FAINT)]


def calendar_report(tries: Dailies, today: date) -> Document:
    """This month, and then each earlier month in which the puzzle was tried."""
    months = {(today.year, today.month)}
    for iso_day in tries:
        day = date.fromisoformat(iso_day)
        if day < today:
            months.add((day.year, day.month))
    report: list[Block] = []
    for year, month in sorted(months, reverse=True):
        report += [*month_lines(tries, date(year, month, 1), today), ""]
    return report


def month_lines(
    tries: Dailies, month: date, today: date, selected: date | None = None
) -> list[Line]:
    """The name of the month that has this date, the days of the week, and its weeks so far."""
    weekdays = "".join(f"{name:>3}  " for name in tr("Mo Tu We Th Fr Sa Su").split())
    lines = [[Span(f"{month.year}-{month.month:02}", Style.TITLE)], [Span(weekdays, Style.FAINT)]]
    for week in Calendar().monthdatescalendar(month.year, month.month):
        if week[0] > today:
            break
        line: Line = []
        for day in week:
            if day.month == month.month and day <= today:
                line += _day_spans(tries, day, today, selected)
            else:
                line.append(Span(" " * _DAY_WIDTH))
        lines.append(line)
    return lines


def _day_spans(tries: Dailies, day: date, today: date, selected: date | None) -> Line:
    """A click on the day picks it by its ordinal."""
    number = Span(f"{day.day:>3}", Style.TITLE if day == today else Style.TEXT)
    if day == selected:  # The pointer shows the choice where there is no colour.
        number = Span(f">{day.day:>2}", Style.SELECTED)
    pick = Pick(day.toordinal())
    return [number._replace(event=pick), day_box(tries, day)._replace(event=pick), Span(" ")]
