"""What a word game shows on the game-over screen: a picture, and a table of its words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangwords.games.moves import Mark
from hangwords.games.round import Round
from hangwords.games.word_match import WordMatch
from hangwords.language.characters import runs_from_the_right, tiles
from hangwords.language.translation import tr
from hangwords.ui.boards.ending import draw_narrow_ending
from hangwords.ui.drawing.art import NO_CHANCES_LEFT, PICTURE_WIDTH, Picture
from hangwords.ui.drawing.canvas import COMPACT, LARGE, NARROW, STANDARD, Region, Span
from hangwords.ui.drawing.document import Cell, Table
from hangwords.ui.drawing.frame import Stage
from hangwords.ui.drawing.themes import Style
from hangwords.ui.drawing.tiles import Tile, draw_tiles, tiles_height
from hangwords.words.puzzle import Puzzle

# The scene above the rule gives up rows to the details below it, within these bounds.
_FEWEST_SCENE_ROWS = {COMPACT: 4, STANDARD: 10, LARGE: 17}
_MOST_SCENE_ROWS = {COMPACT: 8, STANDARD: 13, LARGE: 20}
_WORD_ROWS = {NARROW: 3, COMPACT: 3, STANDARD: 3, LARGE: 9}
_SQUARES = {Mark.HIT: Span("■", Style.GOOD), Mark.MISS: Span("□", Style.BAD)}


class FeaturedWord(NamedTuple):
    """The word that a game's last screen shows as tiles, such as the one that was missed."""

    text: str
    style: Style = Style.BAD

    @property
    def letters(self) -> list[Tile]:
        return [Tile(tile, self.style) for tile in tiles(self.text)]

    def draw(self, region: Region) -> None:
        draw_tiles(region, self.letters, runs_from_the_right(self.text))


def draw_word_ending(
    picture: Picture, word: FeaturedWord | None, body: Region, detail_rows: int
) -> Stage:
    """Draw the picture, a word as tiles in its style if one is given, and a rule below them."""
    layout = body.layout
    if layout == NARROW:
        word_rows = 0
        if word:
            usual_rows = _WORD_ROWS[layout]  # A long phrase needs more.
            word_rows = max(usual_rows, tiles_height(word.letters, body.rows(0, usual_rows)))
        stage = draw_narrow_ending(picture, body, detail_rows, word_rows)
        if word:
            word.draw(stage.verdict.rows(-word_rows))
        return stage._replace(verdict=stage.verdict.rows(0, stage.verdict.height - word_rows))
    fewest_rows = _FEWEST_SCENE_ROWS[layout]
    if word and layout == COMPACT:  # The larger layouts always have room for the word.
        fewest_rows += _WORD_ROWS[layout]
    spare_rows = body.uncovered().height - 1 - detail_rows
    height = max(fewest_rows, min(_MOST_SCENE_ROWS[layout], spare_rows))
    body.canvas.rule(body.top + height)

    verdict = body.rows(0, height)
    if layout != COMPACT:
        inside = verdict.within_margins()
        picture.draw(inside.columns(0, PICTURE_WIDTH), NO_CHANCES_LEFT)
        margin = inside.left - verdict.left
        verdict = verdict.columns(margin + PICTURE_WIDTH + 1, -1)
    if word:
        rows = _WORD_ROWS[layout]
        word.draw(verdict.rows(-rows))
        verdict = verdict.rows(0, -rows)
    return Stage(verdict, details=body.rows(height + 1))


def rounds_table(match: WordMatch, rounds: Sequence[Round]) -> Table:
    """A row for each of these rounds. A column with nothing in it is left out."""
    header = ["", tr("Word"), tr("Guesses"), tr("Chances"), tr("Clue")]
    rows = [_row(match, played) for played in rounds]
    filled = [column for column in range(len(header)) if any(row[column] != "" for row in rows)]
    return Table(
        [header[column] for column in filled],
        [[row[column] for column in filled] for row in rows],
    )


def clue_and_note(puzzle: Puzzle) -> str:
    """For example "a king's home (n.)". Either part may be missing."""
    parts = []
    if puzzle.hint:
        parts.append(puzzle.hint)
    if puzzle.note:
        parts.append(f"({puzzle.note})")
    return " ".join(parts)


def word_span(match: WordMatch, played: Round) -> Span:
    return Span(match.secret_of(played).text, Style.STRONG if played.is_solved else Style.BAD)


def mark_squares(played: Round) -> list[Span]:
    return [_SQUARES[mark] for mark in played.marks]


def _row(match: WordMatch, played: Round) -> list[Cell]:
    return [
        played.number,
        [word_span(match, played)],
        mark_squares(played),
        "" if played.chances_left is None else played.chances_left,
        clue_and_note(played.puzzle),
    ]
