"""Wins, streaks and best scores."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangwords.games import GAMES
from hangwords.storage.record import Record
from hangwords.storage.store import Outcome, Store


class Stats(NamedTuple):
    played: int
    won: int
    streak: int  # Wins in a row, up to the latest game.
    best_streak: int
    winning_points: Counter[int]  # How many games were won with each number of points.


def stats(outcomes: Sequence[Outcome]) -> Stats:
    """Sum up games, oldest first. Debug, replayed and late games leave a streak as it is."""
    streak = 0
    best_streak = 0
    for outcome in outcomes:
        if outcome.fair:
            streak = streak + 1 if outcome.won else 0
            best_streak = max(best_streak, streak)
    points = Counter(outcome.points for outcome in outcomes if outcome.won)
    return Stats(len(outcomes), points.total(), streak, best_streak, points)


def bests(store: Store, player: str, game: str, limit: int) -> list[Record]:
    """The player's best games, up to `limit` for each variant of the game."""
    return store.best(player, game, limit, only_wins=GAMES[game].rules.is_won_or_lost)
