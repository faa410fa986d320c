"""Wins, streaks and best scores."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from hangwords.storage.record import Record
from hangwords.storage.store import Outcome

_DAY = timedelta(days=1)

Dailies = Mapping[str, Record]  # The first try at each day's puzzle, by date.


class Stats(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    winning_points: Counter[int]


def stats(outcomes: Sequence[Outcome]) -> Stats:
    """Debug and replayed games neither make nor break a streak."""
    fair = (outcome.won for outcome in outcomes if outcome.fair)
    runs = [sum(run) for _, run in groupby(fair)] or [0]
    points = Counter(outcome.points for outcome in outcomes if outcome.won)
    return Stats(len(outcomes), points.total(), runs[-1], max(runs), points)


def daily_streak(tries: Dailies, today: date) -> int:
    """Days in a row won at the first try. It stands until today's puzzle is lost or missed."""
    todays = tries.get(str(today))
    day, days = today if todays and todays.finished else today - _DAY, 0
    while (record := tries.get(str(day))) and record.won and not record.debug:
        day, days = day - _DAY, days + 1
    return days
