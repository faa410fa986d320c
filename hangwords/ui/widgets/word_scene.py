"""One word on the board: its picture, tiles, clue and keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hangwords.core.letters import runs_from_the_right, tiles
from hangwords.core.wording import plural, tr
from hangwords.games.word_match import CLUE, Round
from hangwords.ui.canvas import COMPACT, LARGE, Region, Span
from hangwords.ui.text import shorten, wrap
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import HEIGHT, WIDTH, Picture
from hangwords.ui.widgets.frame import Stage
from hangwords.ui.widgets.keyboard import Keyboard
from hangwords.ui.widgets.tiles import Tile, draw_tiles, tiles_height

_TURN_SECONDS, _SHAKE_SECONDS = 0.1, 0.25
_MOST_HEARTS = 10


def hearts(left: int, chances: int) -> list[Span]:
    if chances > _MOST_HEARTS:
        return []
    return [Span(" " + " ♥" * left, Style.BAD), Span(" ·" * (chances - left), Style.FAINT)]


@dataclass(frozen=True)
class WordScene:
    """An animation is a function of the tiles before the last move, those now, and the time."""

    round: Round
    cased: Callable[[str], str]
    hidden: str
    picture: Picture
    peril: tuple[int, int]  # Misses, out of so many.
    before: Sequence[str | None] | None  # None once all is still.
    age: float

    def draw(self, stage: Region, keyboard: Keyboard, actual: str, clue_offer: str) -> None:
        word, puzzle = self.round.word, self.round.puzzle
        caption, place, clue, below = self._set(stage, len(keyboard.rows))
        letters = sum(bool(word.alphabet.keys(tile)) for tile in tiles(puzzle.text))
        size = plural(letters, "{n} letter", "{n} letters")
        about = f"{tr(puzzle.topic)}, {size}" if puzzle.topic else size
        if actual:
            _draw_lines(caption, Span(tr("Actual Word: {fact}", fact=actual), Style.FAINT))
        else:
            _draw_lines(caption, Span(tr("Secret Word: {fact}", fact=about), Style.TEXT))
        draw_tiles(place, self._tiles(), runs_from_the_right(puzzle.text))
        if self.round.clue:
            _draw_lines(clue, Span(tr("Clue: {clue}", clue=self.round.clue), Style.TITLE, CLUE))
        elif puzzle.hint:
            _draw_lines(clue, Span(clue_offer, Style.FAINT, CLUE))
        on_keys = "".join(keyboard.rows)
        others = [key for key, right in word.tried.items() if not (right or key in on_keys)]
        if missed := self.cased(", ".join([*others, *word.wrong_words])):
            _draw_lines(below.rows(-1), Span(tr("Missed: {fact}", fact=missed), Style.BAD))
        keyboard.draw(below.rows(0, -1) if missed else below, word.tried)

    def draw_finished(self, stage: Region, reward: str) -> None:
        puzzle, solved = self.round.puzzle, self.round.is_solved
        caption, place, clue, below = self._set(stage, 3)
        praise = tr("Solved!") if solved else tr("The word was:")
        caption.centre(0, Span(praise, Style.GOOD if solved else Style.BAD))
        draw_tiles(place, self._tiles(is_over=True), runs_from_the_right(puzzle.text))
        _draw_lines(clue, Span(puzzle.hint or "", Style.TITLE))
        forms = " / ".join([puzzle.text, *puzzle.alternatives])
        if puzzle.note or puzzle.alternatives:
            note = f"{forms} ({puzzle.note})" if puzzle.note else forms
            _draw_lines(below.rows(0, 2), Span(note, Style.STRONG))
        _draw_lines(below.rows(2).middle(height=2), Span(reward, Style.GOOD))

    def _set(self, stage: Region, key_rows: int) -> tuple[Region, Region, Region, Region]:
        """Draw the picture. Returns the places of the caption, tiles, clue and keyboard."""
        if stage.layout == LARGE:
            text, lower = (
                stage.rows(0, -HEIGHT).columns(1, -1),
                stage.rows(-HEIGHT).within_margins(),
            )
            self._draw_picture(lower.columns(0, WIDTH + 2))
            return text.rows(1, 2), text.rows(2, -2), text.rows(-2), lower.columns(WIDTH + 2)
        if stage.layout == COMPACT:
            stage.write(
                0,
                0,
                Span(f"({self.picture.face(self.peril, self.round.is_solved)})", Style.STRONG),
            )
            text = stage.columns(1, -1)
            least = 1 + max(2, tiles_height(self._tiles(), text.rows(0, 2)))
            room = text.rows(0, max(least, text.height - 6))
            return (
                room.rows(0, 1).columns(5),
                room.rows(1),
                text.rows(room.height, room.height + 2),
                text.rows(room.height + 2),
            )
        self._draw_picture(stage.columns(0, WIDTH + 2))
        text = stage.columns(WIDTH + 3, -1)
        height = tiles_height(self._tiles(), text.rows(0, 6))
        air = int(height + key_rows + 7 <= text.height)
        clue = 2 * air + 1 + height + air
        return (
            text.rows(air, air + 1),
            text.rows(air + 1, clue),
            text.rows(clue, clue + 2),
            text.rows(clue + 2),
        )

    def _draw_picture(self, region: Region) -> None:
        missed = self.before == self.round.word.shown and self.age < _SHAKE_SECONDS
        shake = int(self.age * 20) % 2 * 2 if missed else 1
        self.picture.draw(region.columns(shake, shake + WIDTH), self.peril, self.round.is_solved)

    def _tiles(self, is_over: bool = False) -> list[Tile]:
        shown, actual = self.round.word.shown, tiles(self.round.puzzle.text)
        found = []
        for tile, letter, was in zip(shown, actual, self.before or shown, strict=False):
            if tile is None:
                found.append(
                    Tile(self.cased(letter), Style.BAD)
                    if is_over
                    else Tile(self.hidden, Style.FAINT)
                )
            else:
                is_new = was is None
                style = (
                    Style.LIT if self.round.is_solved else Style.GOOD if is_new else Style.STRONG
                )
                found.append(Tile(self.cased(tile), style, is_new and self.age < _TURN_SECONDS))
        return found


def draw_word_ending(picture: Picture, missed: str | None, body: Region, rows_below: int) -> Stage:
    """The picture, and any word that was missed, above a rule."""
    least, most = {COMPACT: (7 if missed else 4, 8), LARGE: (17, 20)}.get(body.layout, (10, 13))
    height = max(least, min(most, body.height - 1 - rows_below))
    top = body.rows(0, height)
    body.canvas.rule(body.top + height)
    if body.layout != COMPACT:
        picture.draw(top.within_margins().columns(0, WIDTH), (1, 1))
        top = top.columns(top.within_margins().left - top.left + WIDTH + 1, -1)
    if missed:
        rows = 9 if body.layout == LARGE else 3
        shown = [Tile(tile, Style.BAD) for tile in tiles(missed)]
        draw_tiles(top.rows(-rows), shown, runs_from_the_right(missed))
        top = top.rows(0, -rows)
    return Stage(top, body.rows(height + 1))


def _draw_lines(region: Region, span: Span) -> None:
    """Centred, and cut short if the region is too small."""
    lines = wrap(span.text, region.width)
    if len(lines) > region.height > 0:
        lines[region.height - 1 :] = [shorten(" ".join(lines[region.height - 1 :]), region.width)]
    for row, line in enumerate(lines[: region.height]):
        region.centre(row, span._replace(text=line))
