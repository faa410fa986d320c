"""The kana keyboard is a table: a column for each consonant, and a row for each vowel."""

import pytest

from hangwords.language.alphabet import Alphabet
from hangwords.language.keyboard import keyboard
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import LAYOUTS, Canvas
from hangwords.ui.drawing.keyboard import Keyboard
from hangwords.ui.drawing.text import width
from hangwords.ui.events import Key
from tests.support import write

COLUMNS = ["あいうえお", "かきくけこ", "まみむめも", "やゆよ", "らりるれろ", "わをん", "ー"]


def column_of(key, canvas):
    [row] = [row for row in str(canvas).split("\n") if key in row]
    return width(row[: row.index(key)])


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("word", ["ねこ", "ネコ", "消しゴム"])
def test_the_columns_line_up(size, strict, word):
    rows = keyboard(Alphabet("ja", strict=strict), word)
    canvas = Canvas(size)
    Keyboard(rows, str).draw(canvas.whole.rows(1, -1), tried={"き": True, "ゆ": False})
    for keys in [*COLUMNS, [row[0] for row in rows]]:
        assert len({column_of(key, canvas) for key in keys}) == 1, str(canvas)
    assert canvas.clipped == []


@pytest.mark.parametrize(
    ("moves", "picked"),
    [
        ([Key.RIGHT] * 7 + [Key.DOWN], "ゆ"),
        ([Key.RIGHT] * 8 + [Key.DOWN], "り"),
        ([Key.LEFT, Key.DOWN], "を"),
        ([Key.DOWN] + [Key.RIGHT] * 7, "り"),
        ([Key.DOWN, Key.LEFT], "り"),
        ([Key.UP, Key.LEFT, Key.UP], "を"),
    ],
)
def test_the_cursor_keeps_its_column_and_steps_over_holes(moves, picked):
    keys = Keyboard(keyboard(Alphabet("ja"), "ねこ"), str)
    for move in [Key.DOWN, *moves]:  # The first move only makes the cursor appear.
        keys.move(move)
    assert keys.picked == picked


def test_plain_mode_gives_no_number_to_a_hole(app):
    game = app(words=[write("a.txt", "ねこ")])
    text = "\n".join(screen_for(game, game.launcher.new_game("classic")).lines())
    assert "17 み, 18 り, 19 う" in text
    assert text.endswith("45 ろ, 46 ん, 47 ー")
