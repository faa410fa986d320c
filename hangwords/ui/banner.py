"""Block letters for the logo and the end of a game."""

from hangwords.ui.canvas import WIDTH, Canvas, Span
from hangwords.ui.themes import Style

_FONT = """
A     |D     |E    |G     |H     |I |L    |N      |O     |R     |S     |U     |W      |Y     | |
 #### |##### |#####| #####|##  ##|##|##   |##   ##| #### |##### | #####|##  ##|##   ##|##  ##| |
##  ##|##  ##|##   |##    |##  ##|##|##   |###  ##|##  ##|##  ##|##    |##  ##|##   ##|##  ##| |
######|##  ##|#### |## ###|######|##|##   |## # ##|##  ##|##### | #### |##  ##|## # ##| #### | |
##  ##|##  ##|##   |##  ##|##  ##|##|##   |##  ###|##  ##|##  ##|    ##|##  ##|#######|  ##  | |
##  ##|##### |#####| #####|##  ##|##|#####|##   ##| #### |##  ##|##### | #### | ## ## |  ##  | |
"""
_GLYPHS = {
    name[0]: rows
    for name, *rows in zip(*(row.split("|")[:-1] for row in _FONT.strip().split("\n")), strict=True)
}


def draw_banner(canvas: Canvas, top: int, text: str, style: Style, left: int = 0) -> None:
    """Five rows, centred between `left` and the frame."""
    for row, pieces in enumerate(zip(*(_GLYPHS[letter] for letter in text), strict=True), top):
        canvas.centre(row, Span(" ".join(pieces).replace("#", "█"), style), left=left, right=WIDTH)


def draw_logo(canvas: Canvas, top: int) -> None:
    draw_banner(canvas, top, "HANGWORDS", Style.TITLE)
