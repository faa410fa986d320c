"""Ways to choose the next Mastermind guess.

A strategy is given the board, the guesses played, and the numbers of the codes that are still
possible, lowest first. A guess splits those codes into groups, one for each answer it can get.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import product
from math import log2
from pathlib import Path

from hangwords.coach.bitsets import BitSet
from hangwords.coach.code_index import CodeIndex, palette, spell
from hangwords.core.mastermind import DifficultyLevel
from hangwords.dice import Dice

Choose = Callable[[DifficultyLevel, Sequence[str], Sequence[int]], str]

# Line n holds the guesses that the optimal strategy plays against code number n.
TREE_FILE = Path(__file__).with_name("optimal_4x6.txt")
_TREE_PEGS = 4
_TREE_COLORS = 6

SAMPLED_SECRETS = 1000
SAMPLED_GUESSES = 400  # This many of the possible codes are tried, and as many of all codes.

_BITS_LEARNT_PER_GUESS = 3  # Roughly: a guess leaves about an eighth of the codes.
_WORK_SCALE = 1000  # Keeps three decimal places when an estimate is rounded to a whole number.


def knuth(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The guess whose largest group is smallest (Knuth, 1977)."""

    def largest_size(groups: Collection[BitSet]) -> int:
        return max(group.bit_count() for group in groups)

    return _cheapest_of_all_codes(board, possible, cost=largest_size)


def most_parts(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The guess that makes the most groups (Kooi, 2005)."""
    # The lowest cost wins, so more groups must cost less.
    return _cheapest_of_all_codes(board, possible, cost=lambda groups: -len(groups))


def best(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The optimal guess where it is known, or else the one that tells most."""
    return from_tree(board, played, possible) or most_telling(board, possible)


def from_tree(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str | None:
    """The next guess of the stored optimal strategy, or None if the game has not followed it."""
    if board.pegs != _TREE_PEGS or board.colors != _TREE_COLORS:
        return None
    # All the possible codes have given the same answers, so the game against any of them will do.
    optimal_guesses = _optimal_games()[possible[0]].split()
    turn = len(played)
    if turn < len(optimal_guesses) and optimal_guesses[:turn] == list(played):
        return optimal_guesses[turn]
    return None


def most_telling(board: DifficultyLevel, possible: Sequence[int]) -> str:
    """The guess that leaves least to find out, judged on samples of guesses and secrets."""
    dice = Dice(f"{len(possible)} from {possible[0]}")  # The same position gets the same advice.
    secrets = spell(board, dice.sample(possible, SAMPLED_SECRETS))
    index = CodeIndex.of(secrets)
    possible_guesses = secrets[:SAMPLED_GUESSES]  # The secrets are in random order.
    perfect_guess = _perfect_guess(index, possible_guesses)
    if perfect_guess:
        return perfect_guess

    def work_after(guess: str) -> int:
        return sum(_work_left(size) for size in index.sizes(guess, index.everything))

    # A code that cannot be the secret may still tell more than one that can.
    other_guesses = spell(board, dice.sample(range(board.codes), SAMPLED_GUESSES))
    return min(possible_guesses + other_guesses, key=work_after)


def _cheapest_of_all_codes(
    board: DifficultyLevel, possible: Sequence[int], cost: Callable[[Collection[BitSet]], int]
) -> str:
    """The guess whose groups cost least. Ties go to a possible code, and then to the lowest."""
    secrets = spell(board, possible)
    index = CodeIndex.of(secrets)
    perfect_guess = _perfect_guess(index, secrets)
    if perfect_guess:
        return perfect_guess

    def cost_of(guess: str) -> int:
        return cost(index.split(guess, index.everything).values())

    every_code = ["".join(pegs) for pegs in product(palette(board), repeat=board.pegs)]
    # Of equal guesses `min` returns the first, so the possible codes are listed first.
    return min(secrets + every_code, key=cost_of)


def _perfect_guess(index: CodeIndex, possible_guesses: Iterable[str]) -> str | None:
    """The first of these guesses that puts each code in a group of its own, if one does."""
    code_count = index.everything.bit_count()
    for guess in possible_guesses:
        if len(index.split(guess, index.everything)) == code_count:
            return guess
    return None


@cache
def _work_left(size: int) -> int:
    """A score in proportion to the guesses that it takes to win against each of `size` codes.

    Each code takes one guess, and more for the log2(size) bits that are still unknown. The score
    is a whole number so that sums, and therefore ties, come out the same on every machine.
    """
    return round(_WORK_SCALE * size * (_BITS_LEARNT_PER_GUESS + log2(size)))


@cache
def _optimal_games() -> list[str]:
    return TREE_FILE.read_text(encoding="ascii").splitlines()
