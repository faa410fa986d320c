"""A lesson's panel while no letters are guessed: the clue on a card, and the answer below it."""

from collections.abc import Sequence
from typing import NamedTuple

from hangwords.language.characters import runs_from_the_right
from hangwords.ui.boards.word_scene import draw_lines, draw_word_status
from hangwords.ui.boards.word_view import Status
from hangwords.ui.drawing.canvas import COMPACT, LARGE, STANDARD, Region, Span
from hangwords.ui.drawing.text import wrap
from hangwords.ui.drawing.themes import Style
from hangwords.ui.drawing.tiles import Tile, draw_tiles

_CARD_ROWS = {COMPACT: 3, STANDARD: 6, LARGE: 9}
_CARD_WIDTH = {COMPACT: 46, STANDARD: 64, LARGE: 84}
_TILE_ROWS = {COMPACT: 3, STANDARD: 3, LARGE: 9}
_WIDEST_TILE = 2  # Cells, at the smallest size.


class Flashcard(NamedTuple):
    status: Status
    caption: str  # What to do, or what was typed.
    clue: str
    more_clues: Sequence[str]  # They are shown as far as there is room.
    answer: Sequence[Tile]

    def draw(self, body: Region) -> Region:
        """Draw the card and the answer, and return the room that is left below them."""
        stage = draw_word_status(body, self.status).within_margins()
        layout = stage.layout
        card = stage.rows(0, _CARD_ROWS[layout]).middle(width=_CARD_WIDTH[layout])
        self._draw_texts(card if layout == COMPACT else _framed(card))

        place = stage.rows(card.height, card.height + _TILE_ROWS[layout])
        most_tiles = place.width // _WIDEST_TILE * place.height
        shown = self.answer[-most_tiles:]
        draw_tiles(place, shown, runs_from_the_right("".join(tile.text for tile in shown)))
        return stage.rows(card.height + place.height)

    def _draw_texts(self, region: Region) -> None:
        draw_lines(region.rows(0, 1), Span(self.caption, Style.FAINT))
        clues = [Span(self.clue, Style.TITLE), *(Span(clue) for clue in self.more_clues)]
        heights = [len(wrap(clue.text, region.width)) for clue in clues]
        room = region.rows(1).middle(height=sum(heights))
        for clue, height in zip(clues, heights, strict=True):
            draw_lines(room.rows(0, height), clue)
            room = room.rows(height)


def _framed(region: Region) -> Region:
    """Draw a box round the edge of the region, and return its inside."""
    edge = "─" * (region.width - 2)
    region.write(0, 0, Span(f"┌{edge}┐", Style.WOOD))
    for row in range(1, region.height - 1):
        region.write(row, 0, Span("│", Style.WOOD))
        region.right(row, Span("│", Style.WOOD))
    region.write(region.height - 1, 0, Span(f"└{edge}┘", Style.WOOD))
    return region.rows(1, -1).columns(2, -2)
