"""A result to post, which spoils nothing; and the daily puzzle's calendar."""

import calendar
from datetime import date, datetime, timedelta

from hangwords.core.wording import tr
from hangwords.games import title_of
from hangwords.games.mastermind import CodeReply
from hangwords.games.match import Reply
from hangwords.games.word_match import CLUE
from hangwords.play.daily import Dailies, daily_streak, puzzle_number
from hangwords.play.session import COACH, GIVE_UP, as_dealt, as_left, can_be_opened
from hangwords.storage.record import Record
from hangwords.ui.canvas import Span
from hangwords.ui.document import Block, Document, Heading, Line
from hangwords.ui.reports.games import marks_of, outcome, points, record_title
from hangwords.ui.themes import Style

_SQUARES = {"+": "🟩", "-": "🟥"}
_HELP = {CLUE: "💡", COACH: "🧠"}


def daily_result(tries: Dailies, day: str) -> list[str]:
    """The first try at a day's puzzle, in plain text."""
    if not (record := _shareable(tries, day)):
        return []
    marks = "".join(reply.mark + " " * reply.solved for reply in as_left(record).replies)
    title = tr("Hangwords daily {day}, {game}", day=day, game=_daily_name(record))
    return [title, _facts(record, tries), marks.strip()]


def daily_squares(tries: Dailies, day: str) -> list[str]:
    """The same in coloured squares."""
    if not (record := _shareable(tries, day)):
        return []
    number = puzzle_number(date.fromisoformat(day))
    title = tr("Hangwords daily #{number}, {game}", number=number, game=_daily_name(record))
    return [title, _facts(record, tries), *_squares(record)]


def game_squares(record: Record) -> list[str]:
    return [f"Hangwords, {record_title(record)}", _facts(record, {}), *_squares(record)]


def daily_summary(tries: Dailies, day: str, now: datetime) -> Document:
    """The puzzle's number, the week, the streak and the wait."""
    today = now.date()
    week = (today - timedelta(days=ago) for ago in reversed(range(7)))
    minutes = 24 * 60 - now.hour * 60 - now.minute
    number = tr("Daily #{number}", number=puzzle_number(date.fromisoformat(day)))
    streak = tr("streak {days}", days=daily_streak(tries, today))
    wait = tr("Next puzzle in {hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    boxes = [span for each in week for span in (day_box(tries, each), Span(" "))]
    return [
        [Span(f"{number}  ", Style.TITLE), *boxes, Span(f" {streak}  "), Span(wait, Style.FAINT)]
    ]


def day_box(tries: Dailies, day: date) -> Span:
    record = _finished(tries, str(day))
    return (
        Span("□", Style.FAINT)
        if not record
        else Span("■", Style.GOOD)
        if record.won
        else Span("x", Style.BAD)
    )


def calendar_report(tries: Dailies, today: date) -> Document:
    """Each month with a result, the latest first."""
    report: list[Block] = []
    initials = tr("Mo Tu We Th Fr Sa Su").split()
    days = [day for day in map(date.fromisoformat, tries) if day < today]
    for year, month in sorted({(day.year, day.month) for day in (*days, today)}, reverse=True):
        report += [
            Heading(f"{year}-{month:02}"),
            [Span("".join(f"{name:>3}  " for name in initials), Style.FAINT)],
        ]
        for week in calendar.Calendar().monthdatescalendar(year, month):
            line: Line = []
            for day in week:
                is_shown = day.month == month and day <= today
                line += (
                    [
                        Span(f"{day.day:>3}", Style.TITLE if day == today else Style.TEXT),
                        day_box(tries, day),
                        Span(" "),
                    ]
                    if is_shown
                    else [Span(" " * 5)]
                )
            report += [line] * (week[0] <= today)
        report.append("")
    return report


def _finished(tries: Dailies, day: str) -> Record | None:
    return tries[day] if day in tries and tries[day].finished else None


def _shareable(tries: Dailies, day: str) -> Record | None:
    """A damaged first try has no moves to show."""
    record = _finished(tries, day)
    return record if record and can_be_opened(record) else None


def _daily_name(record: Record) -> str:
    title = title_of(record.game)
    return f"{title} ({record.daily_words})" if record.daily_words else title


def _facts(record: Record, tries: Dailies) -> str:
    facts = [outcome(record.won), points(record.points), *marks_of(record)]
    if record.daily and tries:
        facts[2] = tr("streak {days}", days=daily_streak(tries, date.fromisoformat(record.daily)))
    return ", ".join(facts)


def _squares(record: Record) -> list[str]:
    """A line for each word, or each row of pegs, with a bulb for a clue and a brain for advice."""
    match, lines = as_dealt(record), [""]
    for move in (move for move in record.moves if move != GIVE_UP):
        if match.is_over:
            break
        before, reply = len(match.secrets), Reply() if move == COACH else match.play(move)
        if isinstance(reply, CodeReply):
            black, white = reply.marks
            lines[-1] += "🟩" * black + "🟨" * white + "⬛" * (len(move) - black - white)
        else:
            lines[-1] += _HELP.get(move) or _SQUARES.get(reply.mark, "")
        lines += [""] * (isinstance(reply, CodeReply) or len(match.secrets) > before)
    return list(filter(None, lines))
