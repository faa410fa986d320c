"""Regenerate the coach's optimal strategy for 4 pegs in 6 colours.

    python tools/mastermind_tree.py

The search is depth first, remembers its results, and tries only the most promising guesses in
each position. So it proves nothing itself: its strategy is optimal because the total,
5,625 guesses, is the least possible (Koyama and Lai, 1993).
"""

import sys
from functools import cache
from typing import NamedTuple

from hangwords.coach.bitsets import BitSet, members, only
from hangwords.coach.code_index import palette, spell, whole_board
from hangwords.coach.strategies import TREE_FILE
from hangwords.core.mastermind import PRESETS, DifficultyLevel

OPENING = "RRGB"
BREADTH = 20  # How many guesses are searched in each position.


class Plan(NamedTuple):
    """A way to play against a set of codes."""

    total: int  # The guesses that it takes to win against all of them, one game each.
    guess: int  # The guess to begin with.


class Search:
    """Finds short games on one board. A guess is a code's number, and `codes` is a set of those."""

    def __init__(self, board: DifficultyLevel) -> None:
        self._texts = spell(board, range(board.codes))
        self._index = whole_board(board.pegs, palette(board))
        # For each guess, the codes that give each answer other than the winning one.
        self._groups_by_guess: list[list[BitSet]] = []
        for guess, text in enumerate(self._texts):
            groups = self._index.split(text, self._index.everything).values()
            self._groups_by_guess.append([group for group in groups if group != only(guess)])
        self._most_groups = max(len(groups) for groups in self._groups_by_guess)
        self._best_plans: dict[BitSet, Plan] = {}

    def games(self, opening: str) -> list[list[str]]:
        """For each code in order, the guesses that find it after this opening guess."""
        games: list[list[str]] = [[] for _ in self._texts]

        def play(guess: int, codes: BitSet) -> None:
            for secret in members(codes):
                games[secret].append(self._texts[guess])
            for group in self._groups(guess, codes):
                play(self._solve(group).guess, group)

        play(self._texts.index(opening), self._index.everything)
        return games

    def _solve(self, codes: BitSet) -> Plan:
        """The best plan found for these codes."""
        if codes in self._best_plans:
            return self._best_plans[codes]
        best = Plan(total=sys.maxsize, guess=0)  # Any real plan beats this one.
        for estimate in self._promising(codes):
            total = estimate.total
            # Replace each group's lower bound with its real cost, until the guess cannot be best.
            for group in self._groups(estimate.guess, codes):
                if total >= best.total:
                    break
                total -= _lower_bound(group.bit_count(), self._most_groups)
                total += self._solve(group).total
            if total < best.total:
                best = Plan(total, estimate.guess)
        self._best_plans[codes] = best
        return best

    def _promising(self, codes: BitSet) -> list[Plan]:
        """The guesses that are worth a search, each with a lower bound in place of its total."""
        size = codes.bit_count()
        for guess in members(codes):
            # Nothing beats a guess that can win and tells all the other codes apart. It wins
            # one game in one guess, and each of the others in two.
            if len(self._groups(guess, codes)) == size - 1:
                return [Plan(1 + 2 * (size - 1), guess)]

        # Guesses whose groups have the same sizes are mostly mirror images. One stands for all.
        guess_by_sizes: dict[tuple[int, ...], int] = {}
        for guess in range(len(self._texts)):
            group_sizes = sorted(group.bit_count() for group in self._groups(guess, codes))
            guess_by_sizes.setdefault(tuple(group_sizes), guess)
        guess_by_sizes.pop((size,), None)  # A guess that leaves all in one group tells nothing.

        ranked = []
        for sizes, guess in guess_by_sizes.items():
            bound = size + sum(_lower_bound(count, self._most_groups) for count in sizes)
            unevenness = sum(count**2 for count in sizes)  # It breaks ties.
            ranked.append((bound, unevenness, guess))
        ranked.sort()
        return [Plan(bound, guess) for bound, _, guess in ranked[:BREADTH]]

    def _groups(self, guess: int, codes: BitSet) -> list[BitSet]:
        """These codes, grouped by their answer to the guess. The guess itself is left out."""
        groups = [group & codes for group in self._groups_by_guess[guess]]
        return [group for group in groups if group]


@cache
def _lower_bound(size: int, most_groups: int) -> int:
    """The fewest guesses that could win against `size` codes.

    The first turn can win only one game, and each later turn at most `most_groups` times as many
    as the turn before it.
    """
    total = 0
    games_left = size
    wins_this_turn = 1
    while games_left > 0:
        total += games_left  # Each unfinished game takes a guess.
        games_left -= wins_this_turn
        wins_this_turn *= most_groups
    return total


def main() -> None:
    games = Search(PRESETS["rookie"]).games(OPENING)
    text = "".join(" ".join(game) + "\n" for game in games)
    TREE_FILE.write_text(text, encoding="ascii", newline="\n")
    lengths = [len(game) for game in games]
    print(f"{TREE_FILE}: {sum(lengths)} guesses, worst {max(lengths)}")


if __name__ == "__main__":
    main()
