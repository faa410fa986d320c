"""The daily puzzle, which is the same for everyone, and the streak of days on which it was won."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta, timezone

from hangwords.errors import HangwordsError
from hangwords.language.translation import tr
from hangwords.storage.record import LATE, Record

FIRST_DAY = date(2026, 1, 1)
_DAY = timedelta(days=1)
_EARLIEST_ZONE = timezone(timedelta(hours=14))  # Each day begins here, in Kiribati.

Dailies = Mapping[str, Record]  # The first try at each day's puzzle, by its date as "2026-01-31".


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def check_has_a_puzzle(day: date, now: datetime) -> None:
    """Raise HangwordsError unless the day's puzzle may be played. Today's always may.

    So may that of any day which has begun somewhere, since a friend there can share it.
    """
    today = now.date()
    newest = max(today, now.astimezone(_EARLIEST_ZONE).date())
    if day > newest:
        raise HangwordsError(
            tr(
                "{day} is in the future, so its puzzle is still secret. Choose {today} or an "
                "earlier day.",
                day=day,
                today=newest,
            )
        )
    if day < today and day < FIRST_DAY:
        raise HangwordsError(
            tr("The first puzzle was on {day}. Choose that day or a later one.", day=FIRST_DAY)
        )


def finished_try(tries: Dailies, day: date | str) -> Record | None:
    """The first try at that day's puzzle, if it was played to its end."""
    record = tries.get(str(day))
    return record if record and record.finished else None


def daily_streak(tries: Dailies, today: date) -> int:
    """How many days in a row the puzzle was won at the first try, and on its day.

    Until today's puzzle is finished, the streak that ended yesterday still stands.
    """
    day = today if finished_try(tries, today) else today - _DAY
    streak = 0
    while _counts_as_won(tries.get(str(day))):
        streak += 1
        day -= _DAY
    return streak


def _counts_as_won(record: Record | None) -> bool:
    return record is not None and record.won and not record.debug and record.mode != LATE
