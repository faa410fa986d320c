"""Wins, streaks and the daily puzzle's result."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from hangwords.core.wording import count
from hangwords.play.arcade import Arcade
from hangwords.play.session import Session
from hangwords.storage.record import Record

_DAY = timedelta(days=1)


class Stats(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    winning_points: Counter[int]


def stats(arcade: Arcade, game: str | None) -> Stats:
    """For one game, or for all. Debug and replayed games neither make nor break a streak."""
    outcomes = arcade.store.outcomes(arcade.player, game)
    fair = (outcome.won for outcome in outcomes if outcome.fair)
    runs = [sum(run) for _, run in groupby(fair)] or [0]
    points = Counter(outcome.points for outcome in outcomes if outcome.won)
    return Stats(len(outcomes), points.total(), runs[-1], max(runs), points)


def daily_streak(arcade: Arcade, game: str) -> int:
    """Days in a row won at the first try. It stands until today's puzzle is lost or missed."""
    tries, today = arcade.store.dailies(arcade.player, game), arcade.clock().date()
    todays = tries.get(today.isoformat())
    return _days_won(tries, today if todays and todays.finished else today - _DAY)


def daily_result(arcade: Arcade, game: str, day: str) -> list[str]:
    """The first try at a day's puzzle, in lines that spoil nothing."""
    tries = arcade.store.dailies(arcade.player, game)
    if day not in tries or not tries[day].finished:
        return []
    record = tries[day]
    marks = "".join(reply.mark + " " * reply.solved for reply in Session(arcade, record).replies)
    notes = "".join(f", {mark}" for mark in record.marks if mark != "daily")
    streak = _days_won(tries, date.fromisoformat(day))
    verdict = "Won" if record.won else "Lost"
    return [
        f"Hangwords daily {day}, {arcade.title_of(game)}",
        f"{verdict}, {count(record.points, 'point')}, streak {streak}{notes}",
        marks.strip(),
    ]


def _days_won(tries: Mapping[str, Record], last: date) -> int:
    days = 0
    while (
        (record := tries.get((last - days * _DAY).isoformat())) and record.won and not record.debug
    ):
        days += 1
    return days
