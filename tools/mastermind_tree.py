"""Regenerate the coach's optimal strategy for 4 pegs in 6 colours.

    python tools/mastermind_tree.py

The search is depth first, with memoising and lower bounds, and tries only the most promising
guesses at each node. So it proves nothing itself: its tree is optimal because the total,
5,625 guesses, is the least possible (Koyama and Lai, 1993).
"""

import sys
from functools import cache
from typing import NamedTuple

from hangwords.coach.bitsets import members
from hangwords.coach.code_index import palette, spell, whole_board
from hangwords.coach.strategies import TREE_FILE
from hangwords.core.mastermind import PRESETS, DifficultyLevel

OPENING = "RRGB"
BREADTH = 20  # Guesses searched at each node.


class Plan(NamedTuple):
    total: int  # Guesses to win against each of a set of codes.
    guess: int  # The first of them.


class Search:
    """Finds short games on one board. A guess is a code's number, and `codes` a set of them."""

    def __init__(self, board: DifficultyLevel) -> None:
        self._names = spell(board, range(board.codes))
        self._index = whole_board(board.pegs, palette(board))
        everything = self._index.everything
        # For each guess, the codes that give each answer but the winning one.
        self._answers = [
            [part for part in self._index.split(name, everything).values() if part != 1 << guess]
            for guess, name in enumerate(self._names)
        ]
        self._branches = max(map(len, self._answers))
        self._solved: dict[int, Plan] = {}

    def games(self, opening: str) -> list[list[str]]:
        """For each code in order, the guesses that find it."""
        games: list[list[str]] = [[] for _ in self._names]

        def play(guess: int, codes: int) -> None:
            for secret in members(codes):
                games[secret].append(self._names[guess])
            for part in self._parts(guess, codes):
                play(self._solve(part).guess, part)

        play(self._names.index(opening), self._index.everything)
        return games

    def _solve(self, codes: int) -> Plan:
        """The best plan found for these codes."""
        if codes not in self._solved:
            best = Plan(total=sys.maxsize, guess=0)
            for total, guess in self._promising(codes):
                # Swap each part's lower bound for its real cost, while the guess can still win.
                for part in self._parts(guess, codes):
                    if total < best.total:
                        total += self._solve(part).total - _bound(part.bit_count(), self._branches)
                if total < best.total:
                    best = Plan(total, guess)
            self._solved[codes] = best
        return self._solved[codes]

    def _promising(self, codes: int) -> list[Plan]:
        """The guesses worth a search, each with a lower bound on its total."""
        size = codes.bit_count()
        for guess in members(codes):
            # Nothing beats a guess that can win and tells all the other codes apart.
            if len(self._parts(guess, codes)) == size - 1:
                return [Plan(2 * size - 1, guess)]

        # Guesses whose parts have the same sizes are mostly mirror images. One stands for all.
        by_sizes: dict[tuple[int, ...], int] = {}
        for guess in range(len(self._names)):
            sizes = sorted(part.bit_count() for part in self._parts(guess, codes))
            by_sizes.setdefault(tuple(sizes), guess)
        by_sizes.pop((size,), None)  # It tells nothing.
        ranked = sorted(
            (size + sum(_bound(n, self._branches) for n in sizes), sum(n * n for n in sizes), guess)
            for sizes, guess in by_sizes.items()
        )
        return [Plan(bound, guess) for bound, _, guess in ranked[:BREADTH]]

    def _parts(self, guess: int, codes: int) -> list[int]:
        return [part for answer in self._answers[guess] if (part := answer & codes)]


@cache
def _bound(size: int, branches: int) -> int:
    """A lower bound on the guesses for `size` codes: turn n wins at most branches^(n-1) games."""
    total, wins = 0, 1
    while size > 0:
        total += size
        size -= wins
        wins *= branches
    return total


def main() -> None:
    games = Search(PRESETS["rookie"]).games(OPENING)
    TREE_FILE.write_bytes("".join(" ".join(game) + "\n" for game in games).encode("ascii"))
    print(f"{TREE_FILE}: {sum(map(len, games))} guesses, worst {max(map(len, games))}")


if __name__ == "__main__":
    main()
