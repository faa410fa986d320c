"""Ways to choose the next Mastermind guess.

A strategy is given the board, the guesses made, and the numbers of the codes still possible,
lowest first.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import chain, product
from math import log2
from pathlib import Path

from hangwords.coach.code_index import CodeIndex, palette, spell
from hangwords.core.dice import Dice
from hangwords.core.mastermind import DifficultyLevel

Choose = Callable[[DifficultyLevel, Sequence[str], Sequence[int]], str]

# Line n holds the guesses that the optimal strategy plays against code n of 4 pegs in 6 colours.
TREE_FILE = Path(__file__).with_name("optimal_4x6.txt")

SAMPLED_SECRETS = 1000
SAMPLED_GUESSES = 400  # Of the possible codes, and as many again of all codes.


def knuth(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The guess whose largest part is smallest (Knuth, 1977)."""
    return _best_of_all(board, possible, cost=lambda parts: max(map(int.bit_count, parts)))


def most_parts(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The guess that can get the most different answers (Kooi, 2005)."""
    return _best_of_all(board, possible, cost=lambda parts: -len(parts))


def best(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str:
    """The optimal guess where it is known, or else the one that tells most."""
    return from_tree(board, played, possible) or most_telling(board, possible)


def from_tree(board: DifficultyLevel, played: Sequence[str], possible: Sequence[int]) -> str | None:
    """The optimal tree's next guess, if the game has followed the tree."""
    if (board.pegs, board.colors) != (4, 6):
        return None
    # All the possible codes have given the same answers, so any of them leads to the same node.
    game = _optimal_games()[possible[0]].split()
    done, to_come = game[: len(played)], game[len(played) :]
    return to_come[0] if to_come and done == list(played) else None


def most_telling(board: DifficultyLevel, possible: Sequence[int]) -> str:
    """The guess that leaves least to find out, judged on samples of guesses and secrets."""
    dice = Dice(f"{len(possible)} from {possible[0]}")
    secrets = spell(board, dice.sample(possible, SAMPLED_SECRETS))
    index = CodeIndex.of(secrets)
    hopeful = secrets[:SAMPLED_GUESSES]
    if perfect := _perfect(index, hopeful):
        return perfect
    probes = spell(board, dice.sample(range(board.codes), SAMPLED_GUESSES))
    return min(
        hopeful + probes,
        key=lambda guess: sum(map(_work_left, index.sizes(guess, index.everything))),
    )


def _best_of_all(
    board: DifficultyLevel, possible: Sequence[int], cost: Callable[[Collection[int]], int]
) -> str:
    """The code whose parts cost least. Ties go to a possible code, then to the lowest."""
    secrets = spell(board, possible)
    index = CodeIndex.of(secrets)
    every_code = map("".join, product(palette(board), repeat=board.pegs))
    return _perfect(index, secrets) or min(
        chain(secrets, every_code),
        key=lambda guess: cost(index.split(guess, index.everything).values()),
    )


def _perfect(index: CodeIndex, hopeful: Iterable[str]) -> str | None:
    """The first of these possible codes that tells all the codes apart. No guess does better."""
    size = index.everything.bit_count()
    return next(
        (code for code in hopeful if len(index.split(code, index.everything)) == size), None
    )


@cache
def _work_left(size: int) -> int:
    """In proportion to the guesses that would win against each of `size` codes.

    Each takes one guess, and one more for about every 3 bits still unknown. The result is a whole
    number so that sums, and so ties, come out the same on every machine.
    """
    return round(1000 * size * (3 + log2(size)))


@cache
def _optimal_games() -> list[str]:
    return TREE_FILE.read_text(encoding="ascii").splitlines()
