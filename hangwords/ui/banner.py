"""Block letters for the logo and the end of a game."""

from hangwords.ui.canvas import Region, Span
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


def draw_banner(region: Region, text: str, style: Style) -> None:
    """Five rows, centred."""
    for row, pieces in enumerate(zip(*(_GLYPHS[letter] for letter in text), strict=True)):
        region.centre(row, Span(" ".join(pieces).replace("#", "█"), style))


def draw_logo(region: Region) -> None:
    draw_banner(region, "HANGWORDS", Style.TITLE)
