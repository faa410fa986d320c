"""Regenerate the coach's optimal strategy for 4 pegs in 6 colours.

    python tools/mastermind_tree.py

The search is depth first, with memoising and lower bounds, and tries only the most promising
guesses at each node. So it proves nothing itself: its tree is optimal because the total,
5,625 guesses, is the least possible (Koyama and Lai, 1993).
"""

from collections.abc import Iterator
from functools import cache

from hangwords.coach.bitsets import members
from hangwords.coach.code_index import palette, spell, whole_board
from hangwords.coach.strategies import TREE_FILE
from hangwords.core.mastermind import PRESETS, DifficultyLevel

OPENING = "RRGB"
BREADTH = 20


class Search:
    """Finds short games on one board. A guess is a code's number, and `codes` a set of them."""

    def __init__(self, board: DifficultyLevel, breadth: int) -> None:
        self._breadth = breadth
        self._names = spell(board, range(board.codes))
        self._index = whole_board(board.pegs, palette(board))
        everything = self._index.everything
        # For each guess, the codes that give each answer but the winning one.
        self._answers = [
            [part for part in self._index.split(name, everything).values() if part != 1 << guess]
            for guess, name in enumerate(self._names)
        ]
        self._branches = max(map(len, self._answers))
        self._solved: dict[int, tuple[int, int]] = {}

    def games(self, opening: str) -> list[list[str]]:
        """For each code in order, the guesses that find it."""
        games: list[list[str]] = [[] for _ in self._names]

        def play(guess: int, codes: int) -> None:
            for secret in members(codes):
                games[secret].append(self._names[guess])
            for part in self._parts(guess, codes):
                _, reply = self._solve(part)
                play(reply, part)

        play(self._names.index(opening), self._index.everything)
        return games

    def _solve(self, codes: int) -> tuple[int, int]:
        """The fewest guesses found to win against each of the codes, and the first of them."""
        if codes not in self._solved:
            options = self._promising(codes)
            _, guess, parts = next(options)
            best = codes.bit_count() + sum(self._solve(part)[0] for part in parts), guess
            for total, guess, parts in options:
                # Swap each part's lower bound for its real cost, while the guess can still win.
                for part in parts:
                    if total >= best[0]:
                        break
                    total += self._solve(part)[0] - _at_least(part.bit_count(), self._branches)
                if total < best[0]:
                    best = total, guess
            self._solved[codes] = best
        return self._solved[codes]

    def _promising(self, codes: int) -> Iterator[tuple[int, int, list[int]]]:
        """The guesses with the lowest bounds on their totals, each as (bound, guess, parts)."""
        size = codes.bit_count()
        for guess in members(codes):
            parts = self._parts(guess, codes)
            if len(parts) == size - 1:  # Nothing beats a guess that can win and tells all apart.
                yield 2 * size - 1, guess, parts
                return
        different: dict[frozenset[int], tuple[int, int, int]] = {}
        for guess in range(len(self._names)):
            parts = self._parts(guess, codes)
            if parts != [codes] and frozenset(parts) not in different:
                sizes = [part.bit_count() for part in parts]
                bound = size + sum(_at_least(n, self._branches) for n in sizes)
                different[frozenset(parts)] = bound, sum(n * n for n in sizes), guess
        for bound, _, guess in sorted(different.values())[: self._breadth]:
            yield bound, guess, self._parts(guess, codes)

    def _parts(self, guess: int, codes: int) -> list[int]:
        return [part for answer in self._answers[guess] if (part := answer & codes)]


@cache
def _at_least(size: int, branches: int) -> int:
    """A lower bound on the guesses for `size` codes: turn n wins at most branches^(n-1) games."""
    total, wins = 0, 1
    while size > 0:
        total += size
        size -= wins
        wins *= branches
    return total


def main() -> None:
    games = Search(PRESETS["rookie"], BREADTH).games(OPENING)
    TREE_FILE.write_bytes("".join(" ".join(game) + "\n" for game in games).encode("ascii"))
    print(f"{TREE_FILE}: {sum(map(len, games))} guesses, worst {max(map(len, games))}")


if __name__ == "__main__":
    main()
