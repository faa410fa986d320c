"""The program that generates the optimal tree."""

from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from hangwords.core.mastermind import Code, DifficultyLevel
from tests.support import SOAK
from tools.mastermind_tree import Search


def every_code(board: DifficultyLevel) -> tuple[Code, ...]:
    return tuple(map(Code, product(board.palette, repeat=board.pegs)))


def least_total(board: DifficultyLevel) -> int:
    """The optimum, by trying every guess at every node."""
    codes = every_code(board)
    marks = [[secret.feedback(guess) for secret in codes] for guess in codes]

    @cache
    def least(secrets: tuple[int, ...]) -> int:
        totals = []
        for guess in range(len(codes)):
            parts = defaultdict(list)
            for secret in secrets:
                if secret != guess:
                    parts[marks[guess][secret]].append(secret)
            if all(len(part) < len(secrets) for part in parts.values()):
                totals.append(len(secrets) + sum(least(tuple(part)) for part in parts.values()))
        return min(totals)

    return least(tuple(range(len(codes))))


@pytest.mark.soak
@pytest.mark.parametrize(("pegs", "colors"), [(2, 5), (3, 4 if SOAK else 2), (3, 3), (4, 2)])
def test_the_search_finds_the_optimum_on_small_boards(pegs: int, colors: int) -> None:
    board = DifficultyLevel(pegs, colors, 20)
    codes = [str(code) for code in every_code(board)]
    search = Search(board)
    totals = []
    for opening in codes:
        games = search.games(opening)
        assert [game[-1] for game in games] == codes
        totals.append(sum(len(game) for game in games))
    assert min(totals) == least_total(board)
