"""The confetti that falls on a success."""

from hangwords.dice import Dice
from hangwords.ui.drawing.canvas import Region, Span
from hangwords.ui.drawing.themes import Style

CONFETTI_SECONDS = 1.5
_PIECES = [
    Span("*", Style.TITLE),
    Span("+", Style.GOOD),
    Span("o", Style.BAD),
    Span(".", Style.KEY),
]


def draw_confetti(region: Region, age: float) -> None:
    """In CONFETTI_SECONDS, the confetti falls from above the region to below it."""
    dice = Dice("confetti")  # Every frame rolls the same, so each piece keeps its column.
    fallen = int(age / CONFETTI_SECONDS * 2 * region.height)
    for _ in range(region.width // 2):
        column = dice.below(region.width)
        piece = dice.choice(_PIECES)
        row = fallen - dice.below(region.height)
        if 0 <= row < region.height:
            region.write(row, column, piece)
