"""Wins and streaks."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hangwords.games import GAMES
from hangwords.storage.record import Record
from hangwords.storage.store import Outcome, Store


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


def bests(store: Store, player: str, game: str, limit: int) -> list[Record]:
    return store.best(player, game, limit, only_wins=GAMES[game].is_won_or_lost)
