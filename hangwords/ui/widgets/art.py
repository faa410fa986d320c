"""The pictures. Each is drawn beside a map of its strokes."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hangwords.ui.canvas import Region, Span
from hangwords.ui.themes import Style

WIDTH, HEIGHT = 22, 13
_WORRY = ("oo", "oO", "OO", "><")
_SKY = 2  # Rows that a picture can do without.


class Cell(NamedTuple):
    stroke: str  # "." is scenery and always there. Letters are drawn in alphabetical order.
    row: int
    column: int
    char: str


@dataclass(frozen=True, eq=False)
class Picture:
    drawing: str
    colours: dict[Style, str]  # The strokes in each style. The others are plain.

    eyes: tuple[int, int] | None = None  # Where the three characters of its face begin.
    mouth: str = "_"

    @cached_property
    def cells(self) -> list[Cell]:
        return sorted(
            Cell(line[WIDTH + 1 + column], row, column, char)
            for row, line in enumerate(self.drawing.strip("\n").split("\n"))
            for column, char in enumerate(line[:WIDTH])
            if char != " "
        )

    def grown(self, misses: int, chances: int) -> list[Cell]:
        """An equal share more for each miss, and whole only at the last."""
        cells = self.cells
        scenery = [cell for cell in cells if cell.stroke == "."]
        figure = cells[len(scenery) :]
        strokes = sorted({cell.stroke for cell in figure})
        if chances > len(strokes):  # Too few strokes to go round, so share out single cells.
            return scenery + figure[: len(figure) * misses // chances]
        drawn = strokes[: len(strokes) * misses // chances]
        return scenery + [cell for cell in figure if cell.stroke in drawn]

    def face(self, peril: tuple[int, int], is_saved: bool) -> str:
        """It grows more worried with each of so many misses."""
        misses, chances = peril
        eyes = "^^" if is_saved else "xx" if misses == chances else _WORRY[4 * misses // chances]
        return self.mouth.join(eyes)

    def draw(
        self, region: Region, peril: tuple[int, int] | None = None, is_saved: bool = False
    ) -> None:
        """It stands in the middle, whole unless `peril` gives misses and chances."""
        spare = region.height - self.drawing.strip("\n").count("\n") - 1
        top, left = max(-_SKY, min(spare, spare // 2)), max(0, (region.width - WIDTH + 1) // 2)
        face = (
            {
                (self.eyes[0], self.eyes[1] + n): char
                for n, char in enumerate(self.face(peril, is_saved))
            }
            if peril and self.eyes
            else {}
        )
        styles = {stroke: style for style, strokes in self.colours.items() for stroke in strokes}
        styles.setdefault(".", Style.FAINT)
        for stroke, row, column, char in self.grown(*peril or (1, 1)):
            if 0 <= top + row < region.height:
                span = Span(face.get((row, column), char), styles.get(stroke, Style.STRONG))
                region.write(top + row, left + column, span)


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
        eyes=(5, 14),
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
        eyes=(4, 9),
        mouth=" ",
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
BLACKBOARD = Picture(
    r"""
                      |
                      |
 .==================. | aaaaaaaaaaaaaaaaaaaa
 |                  | | a                  a
 |  A  B  C      *  | | a  b  b  b      c  a
 |                  | | a                  a
 |  w o r _ s       | | a  b b b c b       a
 |                  | | a                  a
 '=====__==========.' | aaaaaabbaaaaaaaaaaaa
     //        \\     |     aa        aa
    //          \\    |    aa          aa
   //            \\   |   aa            aa
""",
    {Style.WOOD: "a", Style.TITLE: "c"},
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
