"""Marks a Mastermind guess against many codes at once.

Here a code is its text, such as "RRGB". Its number is its place among all the board's codes,
counted in the order of the palette.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from hangwords.coach.bitsets import in_at_least, in_exactly, positions
from hangwords.core.mastermind import DifficultyLevel

Marks = tuple[int, int]  # Equal to a Feedback, and much cheaper to make.


class CodeIndex:
    """A list of codes, held as sets: bit i of each set speaks for code i."""

    def __init__(self, size: int, places: Sequence[Mapping[str, int]]) -> None:
        """`places[place][color]` is the set of the codes that have that colour there."""
        self.everything = (1 << size) - 1
        self._places = places
        self._holding = {
            color: in_at_least([place.get(color, 0) for place in places], self.everything)
            for color in {color for place in places for color in place}
        }

    @classmethod
    def of(cls, codes: Sequence[str]) -> "CodeIndex":
        return cls(len(codes), [positions(column) for column in zip(*codes, strict=True)])

    def split(self, guess: str, among: int) -> dict[Marks, int]:
        """The codes of `among`, grouped by the marks that they give the guess."""
        in_place = [place.get(color, 0) for place, color in zip(self._places, guess, strict=True)]
        # The guess's second red peg earns a mark from the codes that hold two reds or more.
        marked = [
            self._holding[color][guess.count(color, 0, end)]
            for end, color in enumerate(guess, 1)
            if color in self._holding
        ]
        by_marks = in_exactly(marked, among)
        return {
            (black, white): part
            for black, codes in enumerate(in_exactly(in_place, among))
            if codes
            for white, others in enumerate(by_marks[black:])
            if (part := codes & others)
        }

    def sizes(self, guess: str, among: int) -> list[int]:
        """How many codes each answer to the guess would leave. A win leaves none."""
        parts = self.split(guess, among)
        parts.pop((len(guess), 0), None)
        return [part.bit_count() for part in parts.values()]


@cache
def whole_board(pegs: int, colors: str) -> CodeIndex:
    """Every code by its number. The sets are stripes, so no code needs to be listed."""
    size = len(colors) ** pegs
    places = []
    for run in _weights(pegs, colors):
        stripes, width = (1 << run) - 1, run * len(colors)
        while width < size:
            stripes |= stripes << width
            width *= 2
        stripes &= (1 << size) - 1
        places.append({color: stripes << run * shift for shift, color in enumerate(colors)})
    return CodeIndex(size, places)


def palette(board: DifficultyLevel) -> str:
    """The letters of the colours in play."""
    return "".join(peg.value for peg in board.palette)


def spell(board: DifficultyLevel, numbers: Iterable[int]) -> list[str]:
    """The codes that have these numbers."""
    colors = palette(board)
    weights = _weights(board.pegs, colors)
    return ["".join([colors[n // weight % board.colors] for weight in weights]) for n in numbers]


def _weights(pegs: int, colors: str) -> list[int]:
    """What one step of colour at each place adds to a code's number."""
    return [len(colors) ** power for power in reversed(range(pegs))]
