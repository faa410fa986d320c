"""The pictures. Each is drawn beside a map of its strokes."""

from typing import NamedTuple

from hangwords.ui.canvas import Region, Span
from hangwords.ui.themes import Style

_WIDTH = 22


class Cell(NamedTuple):
    stroke: str  # "." is scenery and always there. Letters are drawn in alphabetical order.
    row: int
    column: int
    char: str


class Picture(NamedTuple):
    drawing: str
    colours: dict[Style, str]  # The strokes in each style. The others are plain.

    def cells(self) -> list[Cell]:
        return sorted(
            Cell(line[_WIDTH + 1 + column], row, column, char)
            for row, line in enumerate(self.drawing.strip("\n").split("\n"))
            for column, char in enumerate(line[:_WIDTH])
            if char != " "
        )

    def grown(self, misses: int, chances: int) -> list[Cell]:
        """An equal share more for each miss, and whole only at the last."""
        cells = self.cells()
        scenery = [cell for cell in cells if cell.stroke == "."]
        figure = cells[len(scenery) :]
        strokes = sorted({cell.stroke for cell in figure})
        if chances > len(strokes):  # Too few strokes to go round, so share out single cells.
            return scenery + figure[: len(figure) * misses // chances]
        drawn = strokes[: len(strokes) * misses // chances]
        return scenery + [cell for cell in figure if cell.stroke in drawn]

    def draw(self, region: Region, misses: int = 1, chances: int = 1) -> None:
        """It stands in the middle. Where the region is too low, it loses its sky."""
        spare = region.height - self.drawing.strip("\n").count("\n") - 1
        top = min(spare, spare // 2)
        left = max(0, (region.width - _WIDTH + 1) // 2)
        styles = {stroke: style for style, strokes in self.colours.items() for stroke in strokes}
        styles.setdefault(".", Style.FAINT)
        for stroke, row, column, char in self.grown(misses, chances):
            region.write(top + row, left + column, Span(char, styles.get(stroke, Style.STRONG)))


PICTURES = {
    "gallows": Picture(
        r"""
  .    *     .    .-. |  .    .     .    ...
     .      *    ( (  |     .      .    . .
   .===========.  '-' |   bccccccdddddd  ...
   || /        |      |   bb d        e
   ||/       .-'-.    |   bbd       fffff
   ||        (o_o)    |   bb        fffff
   ||         /|\     |   bb         igj
   ||        / | \    |   aa        i h j
   ||         / \     |   aa         k m
   ||       _/   \_   |   aa       ll   nn
   ||                 |   aa
 __||_\|/_________,__ | ..aa................
|____________________||......................
""",
        {Style.WOOD: "abcde"},
    ),
    "snowman": Picture(
        r"""
  *      .      *   . |  .      .      .   .
     .       *        |     .       .
 .       ___       *  | .       nnn       .
       _|___|_        |       mmnnnnm
  \/    (o o)    \/   |  ii    eh he    jj
   \    ( > )    /    |   i    f h f    j
    `--.=====.--'     |    iiickkkkkcjjj
      (   o \\)       |      d   g lld
     .'-.___.-'.      |     bbcccccccbb
    (     o     )     |    b     g     b
  *  \         /   .  |  .  a         a   .
 _____'-.___.-'______ | .....aaaaaaaaa......
(____________________)|......................
""",
        {Style.WOOD: "ij", Style.BAD: "kl", Style.KEY: "mn"},
    ),
}
TROPHY = Picture(
    r"""
                      |
                      |
  *    _________   +  |  .    aaaaaaaaa   .
    .-|         |-.   |    aaa         aaa
 + (  |  * * *  |  )  | . a  a  b b b  a  a
    '-|         |-' * |    aaa         aaa .
       \       /      |       a       a
   *    '-. .-'   +   |   .    aaa aaa   .
          | |         |          a a
        __| |__       |        aaa aaa
       [_______]      |       ccccccccc
      [_________]     |      ccccccccccc
""",
    {Style.TITLE: "a", Style.WOOD: "c", Style.GOOD: "."},
)
PADLOCK = Picture(
    r"""
                      |
                      |
                      |
  ?     .-----.       |  .     bbbbbbb
       / .---. \   ?  |       b bbbbb b   .
       | |   | |      |       b b   b b
     .-'-'---'-'-.    |     aaaaaaaaaaaaa
  ?  |     _     |    |  .  a     b     a
     |    (_)    |  ? |     a    bbb    a  .
     |    /_\    |    |     a    bbb    a
     |           |    |     a           a
     '-----------'    |     aaaaaaaaaaaaa
""",
    {Style.WOOD: "a"},
)
