"""Mastermind's board."""

from collections.abc import Collection, Sequence

from hangwords.core.mastermind import Feedback, GameBoard, Peg
from hangwords.core.wording import phrase, tr
from hangwords.ui.canvas import COMPACT, LARGE, Region, Span
from hangwords.ui.events import Event, Pick
from hangwords.ui.themes import Style
from hangwords.ui.widgets.scroll import Scroll

BLACK, WHITE = Span("●", Style.BLACK_MARK), Span("○", Style.WHITE_MARK)
_NAMES = {
    Peg.RED: phrase("Red"),
    Peg.GREEN: phrase("Green"),
    Peg.BLUE: phrase("Blue"),
    Peg.YELLOW: phrase("Yellow"),
    Peg.PURPLE: phrase("Purple"),
    Peg.ORANGE: phrase("Orange"),
    Peg.CYAN: phrase("Cyan"),
    Peg.SILVER: phrase("Silver"),
    Peg.TEAL: phrase("Teal"),
    Peg.MAGENTA: phrase("Magenta"),
}


def colour_name(peg: Peg) -> str:
    return tr(_NAMES[peg])


def peg_span(peg: Peg, event: Event | None = None) -> Span:
    # Round, and with no colour behind it, so that pegs above one another stay apart.
    return Span(f"({peg.value})", peg, event)


def marks(feedback: Feedback | None, pegs: int, gap: str = " ") -> list[Span]:
    if feedback is None:
        return [Span(gap + ("·" + gap) * pegs, Style.FAINT)]
    blank = Span(" ", Style.BLACK_MARK)
    row = [BLACK] * feedback.black + [WHITE] * feedback.white + [blank] * (pegs - sum(feedback))
    return [blank._replace(text=gap), *(mark._replace(text=mark.text + gap) for mark in row)]


def open_row(pegs: Sequence[Peg | None], cursor: int, held: Collection[int]) -> list[Span]:
    """The row in play. A held peg has square brackets."""
    return [
        Span(
            ("[{}]" if place in held else "({})").format(peg.value if peg else "_"),
            Style.SELECTED if place == cursor else peg or Style.TITLE,
            Pick(place),
        )
        for place, peg in enumerate(pegs)
    ]


def board_width(board: GameBoard, region: Region) -> int:
    gap = _is_roomy(board, region)
    return 6 + board.difficulty.pegs * (4 + 2 * gap) + gap


def draw_board(
    region: Region, board: GameBoard, scroll: Scroll, follows: bool, current: Sequence[Span] = ()
) -> None:
    """With `follows`, it scrolls to the row in play."""
    size, played = board.difficulty, board.rows
    gap = " " * _is_roomy(board, region)
    step = 2 if region.layout == LARGE and size.guesses * 2 <= region.height + 1 else 1
    region = region.middle(height=size.guesses * step - step + 1)
    keep = len(played) - (not current) if follows else None
    for row, index in enumerate(scroll.show(region, size.guesses, keep)):
        now = index == len(played) and bool(current)
        code, feedback = played[index] if index < len(played) else (None, None)
        holes = current if now else [Span(" · ", Style.FAINT)] * size.pegs
        pegs = [peg_span(peg) for peg in code.pegs] if code else holes
        number = Span(f"{'>' if now else ' '}{index + 1:>2} ", Style.TITLE if now else Style.FAINT)
        spaced = (span for peg in pegs for span in (peg, Span(gap)))
        region.write(row * step, 0, number, *spaced, " ", *marks(feedback, size.pegs, gap))


def _is_roomy(board: GameBoard, region: Region) -> bool:
    return region.layout == LARGE or (region.layout != COMPACT and board.difficulty.pegs <= 5)
