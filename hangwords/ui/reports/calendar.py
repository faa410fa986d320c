"""The days on which a daily puzzle was won or lost: the last week, and whole months."""

from calendar import Calendar
from datetime import date, datetime, timedelta

from hangwords.core.wording import tr
from hangwords.play.daily import Dailies, daily_streak, finished_try, puzzle_number
from hangwords.ui.canvas import Span
from hangwords.ui.document import Block, Document, Heading, Line
from hangwords.ui.themes import Style

_DAYS_IN_A_WEEK = 7
_MINUTES_IN_A_DAY = 24 * 60
_DAY_WIDTH = 5  # Cells: three for the number, one for its box, and a space.


def day_box(tries: Dailies, day: date) -> Span:
    """One character that says whether the day's puzzle was won, lost or not played."""
    record = finished_try(tries, day)
    if record is None:
        return Span("□", Style.FAINT)
    return Span("■", Style.GOOD) if record.won else Span("x", Style.BAD)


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
    weekdays = "".join(f"{name:>3}  " for name in tr("Mo Tu We Th Fr Sa Su").split())
    report: list[Block] = []
    for year, month in sorted(months, reverse=True):
        report += [Heading(f"{year}-{month:02}"), [Span(weekdays, Style.FAINT)]]
        for week in Calendar().monthdatescalendar(year, month):
            if week[0] <= today:
                report.append(_week_line(tries, week, month, today))
        report.append("")
    return report


def _week_line(tries: Dailies, week: list[date], month: int, today: date) -> Line:
    """Days of another month, and days still to come, are left blank."""
    line: Line = []
    for day in week:
        if day.month == month and day <= today:
            number = Span(f"{day.day:>3}", Style.TITLE if day == today else Style.TEXT)
            line += [number, day_box(tries, day), Span(" ")]
        else:
            line.append(Span(" " * _DAY_WIDTH))
    return line
