"""One word on a panel: its picture, tiles, clue and keyboard."""

from dataclasses import dataclass
from typing import NamedTuple

from hangwords.games.moves import CLUE
from hangwords.games.word_moves import Tiles
from hangwords.language.characters import runs_from_the_right
from hangwords.language.translation import plural, tr
from hangwords.ui.boards.word_view import Chances, Status, WordView
from hangwords.ui.drawing.art import PICTURE_HEIGHT, PICTURE_WIDTH, Picture
from hangwords.ui.drawing.canvas import COMPACT, LARGE, NARROW, Region, Span
from hangwords.ui.drawing.frame import draw_status
from hangwords.ui.drawing.keyboard import Keyboard
from hangwords.ui.drawing.text import shorten, wrap
from hangwords.ui.drawing.themes import Style
from hangwords.ui.drawing.tiles import Tile, draw_tiles, tiles_height
from hangwords.ui.events import Event
from hangwords.words.puzzle import Puzzle

_TURN_SECONDS = 0.1  # How long a tile that was just found is seen edge on.
_SHAKE_SECONDS = 0.25  # How long the picture shakes after a miss.
_SHAKES_A_SECOND = 20
_SHAKE_COLUMNS = 1  # How far the picture jumps to either side.
_PICTURE_COLUMNS = PICTURE_WIDTH + 2 * _SHAKE_COLUMNS
_MOST_HEARTS = 12
_FACE_COLUMNS = 5  # In the compact layout a face such as (o_o) stands in for the picture.
_CLUE_ROWS = 2
_COMPACT_KEYBOARD_ROWS = 4
_COMPACT_TILE_ROWS = 2  # The fewest. A long phrase may need more.
_MOST_TILE_ROWS = 6  # In the standard layout and the narrow one.
_FEWEST_NARROW_ROWS = 9  # A footer that leaves fewer hides part of the scene, until the next move.
_NOTE_ROWS = 2
_REWARD_ROWS = 2
_ROWS_BELOW_FINISHED_WORD = 3  # As many as the usual keyboard has, so that the word stays put.


class _Places(NamedTuple):
    """Where the parts of the scene go, from top to bottom."""

    caption: Region
    tiles: Region
    clue: Region
    below: Region  # For the keyboard, or for what is said of a finished word.


@dataclass(frozen=True)
class WordScene:
    """The scene at one moment. While the last move is animated, `tiles_before` is given."""

    view: WordView
    picture: Picture
    tiles_before: Tiles | None
    age: float  # Seconds since the last move.
    is_touch: bool  # If so, the keys are buttons outside the panel.
    on_clue: Event | None = CLUE  # What a click on the clue means.

    def draw_in_play(self, body: Region, keyboard: Keyboard) -> None:
        view = self.view
        # A finger could hit this line by mistake, so on a touch screen only the button asks.
        on_clue = None if self.is_touch else self.on_clue
        clue = Span(view.clue_offer, Style.FAINT, on_clue)
        if view.clue:
            clue = Span(tr("Clue: {clue}", clue=view.clue), Style.TITLE, on_clue)
        tiles = self.tiles()
        places = self._draw_background(body, tiles, clue.text, len(keyboard.rows))
        draw_lines(places.caption, self._caption(places.caption))
        draw_tiles(places.tiles, tiles, self._is_from_the_right())
        draw_lines(places.clue, clue)
        self.draw_keyboard(places.below, keyboard)

    def draw_finished(self, body: Region, puzzle: Puzzle, reward: str) -> None:
        """Draw the whole word with all that its list says of it, and what it has earned."""
        tiles = self.tiles(reveal=True)  # They may be wider than their blanks were.
        places = self._draw_background(body, tiles, puzzle.hint or "", _ROWS_BELOW_FINISHED_WORD)
        if self.view.is_solved:
            draw_lines(places.caption, Span(tr("Solved!"), Style.GOOD))
        else:
            draw_lines(places.caption, Span(tr("The word was:"), Style.BAD))
        draw_tiles(places.tiles, tiles, self._is_from_the_right())
        draw_lines(places.clue, Span(puzzle.hint or "", Style.TITLE))
        below = places.below
        if puzzle.note or puzzle.alternatives:
            forms = " / ".join([puzzle.text, *puzzle.alternatives])
            note = f"{forms} ({puzzle.note})" if puzzle.note else forms
            draw_lines(below.rows(0, _NOTE_ROWS), Span(note, Style.STRONG))
        if puzzle.note or puzzle.alternatives or below.layout != NARROW:
            below = below.rows(_NOTE_ROWS)
        draw_lines(below.middle(height=_REWARD_ROWS), Span(reward, Style.GOOD))

    def _caption(self, place: Region) -> Span:
        view = self.view
        if view.actual:
            return Span(tr("Actual Word: {fact}", fact=view.actual), Style.FAINT)
        size = plural(view.letter_count, "{n} letter", "{n} letters")
        if place.layout == NARROW:
            return Span(f"{view.topic}: {size}" if view.topic else size)
        if view.topic:
            return Span(tr("Category: {fact}", fact=f"{view.topic} ({size})"))
        return Span(tr("Secret Word: {fact}", fact=size))

    def draw_keyboard(self, region: Region, keyboard: Keyboard) -> None:
        """Wrong guesses that have no key to mark are listed below the keys."""
        view = self.view
        keys = "".join(keyboard.rows)
        missed = [shown for key, shown in view.missed_letters.items() if key not in keys]
        missed += view.missed_words
        if missed:
            region = region.uncovered()
            text = tr("Missed: {fact}", fact=", ".join(missed))
            draw_lines(region.rows(-1), Span(text, Style.BAD))
            region = region.rows(0, -1)
        if not self.is_touch:
            keyboard.draw(region, view.tried)

    def _draw_background(
        self, body: Region, tiles: list[Tile], clue: str, keyboard_rows: int
    ) -> _Places:
        """Draw the status line and the picture, and share out the room that is left."""
        rows_below = 0 if self.is_touch else keyboard_rows
        stage = draw_word_status(body, self.view.status)
        if stage.layout == LARGE:
            return self._arrange_large(stage)
        if stage.layout == COMPACT:
            return self._arrange_compact(stage, tiles)
        if stage.layout == NARROW:
            return self._arrange_narrow(stage, tiles, clue, rows_below)
        return self._arrange_standard(stage, tiles, rows_below)

    def _arrange_large(self, stage: Region) -> _Places:
        """The word has the whole width. The picture and the keyboard stand below it."""
        upper = stage.rows(0, -PICTURE_HEIGHT).columns(1, -1)
        lower = stage.rows(-PICTURE_HEIGHT).within_margins()
        self._draw_picture(self.picture, lower.columns(0, _PICTURE_COLUMNS))
        return _Places(
            caption=upper.rows(1, 2),
            tiles=upper.rows(2, -_CLUE_ROWS),
            clue=upper.rows(-_CLUE_ROWS),
            below=lower.columns(_PICTURE_COLUMNS),
        )

    def _arrange_compact(self, stage: Region, tiles: list[Tile]) -> _Places:
        """Only the picture's face is drawn, and the tiles get every row that can be spared."""
        face = self.picture.face(self.view.peril, self.view.is_solved)
        stage.write(0, 0, Span(f"({face})", Style.STRONG))
        text = stage.columns(1, -1)
        needed_tile_rows = tiles_height(tiles, text.rows(0, _COMPACT_TILE_ROWS))
        fewest_tile_rows = max(_COMPACT_TILE_ROWS, needed_tile_rows)
        clue_top = max(1 + fewest_tile_rows, text.height - _CLUE_ROWS - _COMPACT_KEYBOARD_ROWS)
        return _Places(
            caption=text.rows(0, 1).columns(_FACE_COLUMNS),
            tiles=text.rows(1, clue_top),
            clue=text.rows(clue_top, clue_top + _CLUE_ROWS),
            below=text.rows(clue_top + _CLUE_ROWS),
        )

    def _arrange_narrow(
        self, stage: Region, tiles: list[Tile], clue: str, rows_below: int
    ) -> _Places:
        """The word has the whole width. Above it is the largest picture for which there is room."""
        whole_height = stage.height
        stage = stage.uncovered(at_least=_FEWEST_NARROW_ROWS)
        covered_rows = whole_height - stage.height
        most_tile_rows = min(_MOST_TILE_ROWS, stage.height - _CLUE_ROWS - 1)
        tile_rows = tiles_height(tiles, stage.rows(0, most_tile_rows))
        rows_below = max(1, min(rows_below, _COMPACT_KEYBOARD_ROWS))
        text = stage.within_margins()
        free_rows = stage.height - tile_rows - rows_below
        clue_rows = max(_CLUE_ROWS, min(len(wrap(clue, text.width)), free_rows - 1))
        spare_rows = free_rows - clue_rows
        if spare_rows > PICTURE_HEIGHT:
            self._draw_picture(self.picture, text.rows(1, 1 + PICTURE_HEIGHT))
            caption, head_rows = text.rows(0, 1), 1 + PICTURE_HEIGHT
        elif picture := self.picture.within(min(spare_rows, PICTURE_HEIGHT - 1)):
            head = text.rows(0, picture.height)
            picture_columns = picture.width + 2 * _SHAKE_COLUMNS
            self._draw_picture(picture, stage.rows(0, picture.height).columns(0, picture_columns))
            caption, head_rows = head.columns(picture_columns).rows(2), picture.height
        else:
            caption, head_rows = text.rows(0, 1), 1
        spare_rows = max(0, spare_rows - head_rows)
        gap = min((spare_rows + covered_rows) // 3, spare_rows // 2)  # So the word seldom moves.
        clue_top = head_rows + gap + tile_rows + gap
        below_top = clue_top + clue_rows + min(gap, 1)
        return _Places(
            caption,
            tiles=stage.rows(head_rows, clue_top),
            clue=text.rows(clue_top, below_top),
            below=stage.rows(below_top),
        )

    def _arrange_standard(self, stage: Region, tiles: list[Tile], rows_below: int) -> _Places:
        """The picture is on the left. The other parts have empty rows between, if those fit."""
        self._draw_picture(self.picture, stage.columns(0, _PICTURE_COLUMNS))
        text = stage.columns(_PICTURE_COLUMNS + 1, -1)
        tile_rows = tiles_height(tiles, text.rows(0, _MOST_TILE_ROWS))
        parts = [1, tile_rows, _CLUE_ROWS, rows_below]  # The heights of the four places.
        height_with_gaps = sum(part + 1 for part in parts)
        gap = 1 if height_with_gaps <= text.height else 0
        tiles_top = gap + 1
        clue_top = tiles_top + gap + tile_rows + gap
        return _Places(
            caption=text.rows(gap, tiles_top),
            tiles=text.rows(tiles_top, clue_top),
            clue=text.rows(clue_top, clue_top + _CLUE_ROWS),
            below=text.rows(clue_top + _CLUE_ROWS),
        )

    def _draw_picture(self, picture: Picture, region: Region) -> None:
        """Draw the picture, which jumps from side to side after a move that uncovered nothing."""
        left = (region.width - picture.width) // 2
        uncovered_nothing = self.tiles_before is not None and self.tiles_before == self.view.tiles
        if uncovered_nothing and self.age < _SHAKE_SECONDS:
            shakes = int(self.age * _SHAKES_A_SECOND)
            left += -_SHAKE_COLUMNS if shakes % 2 == 0 else _SHAKE_COLUMNS
        place = region.columns(left, left + picture.width)
        picture.draw(place, self.view.peril, self.view.is_solved)

    def tiles(self, reveal: bool = False) -> list[Tile]:
        """The word's tiles. With `reveal`, the letters that were not found are shown too."""
        view = self.view
        tiles_before = self.tiles_before or view.tiles  # With no move to animate, no tile is new.
        tiles = []
        for tile, letter, before in zip(view.tiles, view.answer, tiles_before, strict=False):
            if tile is not None:
                tiles.append(self._found_tile(tile, is_new=before is None))
            elif reveal:
                tiles.append(Tile(letter, Style.BAD))
            else:
                tiles.append(Tile(view.hidden_sign, Style.FAINT))
        return tiles

    def _found_tile(self, letter: str, is_new: bool) -> Tile:
        is_turning = is_new and self.age < _TURN_SECONDS
        if self.view.is_solved:
            return Tile(letter, Style.LIT, is_turning)
        return Tile(letter, Style.GOOD if is_new else Style.STRONG, is_turning)

    def _is_from_the_right(self) -> bool:
        return runs_from_the_right("".join(self.view.answer))


def draw_word_status(body: Region, status: Status) -> Region:
    """Draw the counters at the top of the body, and return the rest of the body."""
    place = Span(status.place, Style.TITLE)
    chances = _chances_spans(status.chances, has_room=body.layout != NARROW)
    return draw_status(body, place, chances, Span(status.score, Style.TITLE))


def _chances_spans(chances: Chances | None, has_room: bool) -> list[Span]:
    """The chances in words, and as hearts if they are few enough. Without room, just one form."""
    if chances is None:
        return []
    if chances.total > _MOST_HEARTS:
        return [Span(chances.text, Style.STRONG)]
    hearts = [
        Span(" ♥" * chances.left, Style.BAD),
        Span(" ·" * (chances.total - chances.left), Style.FAINT),
    ]
    if has_room:
        return [Span(chances.text, Style.STRONG), Span(" "), *hearts]
    return [*hearts, Span(" ")]


def draw_lines(region: Region, span: Span) -> None:
    """Wrap and centre the text. What does not fit is cut short on the region's last row."""
    if not region.height:
        return
    lines = wrap(span.text, region.width)
    if len(lines) > region.height:
        last = region.height - 1
        lines = [*lines[:last], shorten(" ".join(lines[last:]), region.width)]
    for row, line in enumerate(lines):
        region.centre(row, span._replace(text=line))
