"""Marks a Mastermind guess against many codes at once.

Here a code is its text, such as "RRGB". Its number is its position among all the board's codes,
counted in the order of the palette: RRRR is 0, RRRG is 1, RRRB is 2, and so on. So a code is its
number written in base `board.colors`, with colours for digits.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from hangwords.coach.bitsets import EMPTY, BitSet, all_below, in_at_least, in_exactly, positions
from hangwords.core.mastermind import DifficultyLevel

Marks = tuple[int, int]  # Black and white, as in a Feedback, which is much slower to make.


class CodeIndex:
    """A list of codes, arranged for quick marking. Its sets hold positions in that list."""

    def __init__(self, size: int, codes_by_place: Sequence[Mapping[str, BitSet]]) -> None:
        """`codes_by_place[2]["R"]` is the set of the codes whose third peg is red."""
        self.everything = all_below(size)
        self._codes_by_place = codes_by_place
        colors: set[str] = set()
        for codes_by_color in codes_by_place:
            colors.update(codes_by_color)
        # `_with_at_least["R"][2]` is the set of the codes that have two or more red pegs.
        self._with_at_least: dict[str, list[BitSet]] = {}
        for color in colors:
            at_each_place = [by_color.get(color, EMPTY) for by_color in codes_by_place]
            self._with_at_least[color] = in_at_least(at_each_place, self.everything)

    @classmethod
    def of(cls, codes: Sequence[str]) -> "CodeIndex":
        """Make the index of these codes."""
        columns = zip(*codes, strict=True)  # All the first pegs, all the second pegs, and so on.
        return cls(len(codes), [positions(column) for column in columns])

    def split(self, guess: str, among: BitSet) -> dict[Marks, BitSet]:
        """The codes of `among`, grouped by the marks that they give the guess."""
        by_black_marks = in_exactly(self._codes_giving_black(guess), among)
        by_all_marks = in_exactly(self._codes_giving_a_mark(guess), among)
        groups = {}
        for black, with_that_many_black in enumerate(by_black_marks):
            if with_that_many_black == EMPTY:
                continue
            for total in range(black, len(by_all_marks)):
                group = with_that_many_black & by_all_marks[total]
                if group != EMPTY:
                    white = total - black
                    groups[black, white] = group
        return groups

    def sizes(self, guess: str, among: BitSet) -> list[int]:
        """How many codes each answer to the guess would leave. The winning answer is left out."""
        groups = self.split(guess, among)
        all_black = (len(guess), 0)
        groups.pop(all_black, None)
        return [group.bit_count() for group in groups.values()]

    def can_win(self, guess: str, among: BitSet) -> bool:
        """Whether the guess is one of the codes of `among`."""
        all_black = (len(guess), 0)
        return all_black in self.split(guess, among)

    def _codes_giving_black(self, guess: str) -> list[BitSet]:
        """For each peg of the guess, the codes that have its colour in the same place."""
        return [
            codes_by_color.get(color, EMPTY)
            for codes_by_color, color in zip(self._codes_by_place, guess, strict=True)
        ]

    def _codes_giving_a_mark(self, guess: str) -> list[BitSet]:
        """For each peg of the guess whose colour some code has, the codes that give it any mark.

        The guess's first red peg earns a mark from the codes with at least one red peg, its second
        red peg from those with at least two, and so on.
        """
        sets = []
        for place, color in enumerate(guess):
            if color in self._with_at_least:
                pegs_so_far = guess.count(color, 0, place + 1)
                sets.append(self._with_at_least[color][pegs_so_far])
        return sets


@cache
def whole_board(pegs: int, colors: str) -> CodeIndex:
    """The index of every code, in order. It is made without listing them, which would be slow.

    At each place the colours take turns, in runs of equal length. With 2 pegs in 3 colours:

        number       0 1 2 3 4 5 6 7 8
        first peg    R R R G G G B B B    runs of 3
        second peg   R G B R G B R G B    runs of 1
    """
    size = len(colors) ** pegs
    codes_by_place = []
    for run_length in _place_values(pegs, colors):
        period = run_length * len(colors)
        first_color_codes = _repeated(all_below(run_length), period, size)
        codes_by_color = {}
        for turn, color in enumerate(colors):
            # Shifting a set left adds the same amount to each of its members.
            codes_by_color[color] = first_color_codes << (turn * run_length)
        codes_by_place.append(codes_by_color)
    return CodeIndex(size, codes_by_place)


def _repeated(pattern: BitSet, period: int, limit: int) -> BitSet:
    """The pattern, repeated every `period` numbers below `limit`: {0}, 3, 9 gives {0, 3, 6}."""
    covered = period
    while covered < limit:
        pattern |= pattern << covered  # A copy of everything so far doubles the length.
        covered *= 2
    return pattern & all_below(limit)


def palette(board: DifficultyLevel) -> str:
    """The letters of the colours in play, such as "RGBYPO"."""
    return "".join(peg.value for peg in board.palette)


def spell(board: DifficultyLevel, numbers: Iterable[int]) -> list[str]:
    """The codes that have these numbers. On a board of 4 pegs, [0, 1] gives ["RRRR", "RRRG"]."""
    colors = palette(board)
    place_values = _place_values(board.pegs, colors)
    codes = []
    for number in numbers:
        pegs = [colors[(number // value) % board.colors] for value in place_values]
        codes.append("".join(pegs))
    return codes


def _place_values(pegs: int, colors: str) -> list[int]:
    """What each place is worth in a code's number: [100, 10, 1] for 3 pegs in 10 colours."""
    return [len(colors) ** power for power in reversed(range(pegs))]
