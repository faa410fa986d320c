"""Whole strategies, played against every code."""

import pytest

from hangwords.coach.codes import STRATEGIES, Totals, play_all
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.errors import HangwordsError


def quietly(done: int, of: int) -> None:
    """Ignore progress."""


@pytest.mark.parametrize(
    ("strategy", "total", "worst"), [("knuth", 5801, 5), ("most-parts", 5668, 6), ("best", 5625, 6)]
)
def test_rookie_totals_are_the_published_ones(strategy: str, total: int, worst: int) -> None:
    assert play_all(PRESETS["rookie"], strategy, quietly) == Totals(total, worst, codes=1296)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_limit_on_guesses_is_ignored(strategy: str) -> None:
    short, long = DifficultyLevel(3, 4, 1), DifficultyLevel(3, 4, 20)
    assert play_all(short, strategy, quietly) == play_all(long, strategy, quietly)


def test_progress_counts_every_game() -> None:
    calls = []
    play_all(DifficultyLevel(2, 3, 5), "best", lambda done, of: calls.append((done, of)))
    assert calls == [(done, 9) for done in range(1, 10)]


@pytest.mark.parametrize(
    ("board", "strategy", "fix"),
    [
        ("genius", "best", r"\(rookie, pro, expert\)\.$"),
        ("genius", "knuth", r"\(rookie, pro\)\.$"),
        ("expert", "most-parts", r"\(rookie, pro\), or the best strategy\.$"),
        ("rookie", "knut", "Did you mean 'knuth'"),
    ],
)
def test_a_refusal_names_what_would_work(board: str, strategy: str, fix: str) -> None:
    with pytest.raises(HangwordsError, match=fix):
        play_all(PRESETS[board], strategy, quietly)
