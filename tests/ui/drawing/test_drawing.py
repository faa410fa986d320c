import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.core.level import MAX_CHANCES
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.art import PICTURES
from hangwords.ui.drawing.canvas import STANDARD, Canvas
from hangwords.ui.drawing.text import width, wrap
from tests.support import write


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_grows_with_every_miss_and_is_whole_only_at_the_last(name):
    picture = PICTURES[name]
    for chances in range(1, MAX_CHANCES + 1):
        sizes = [len(picture.grown(misses, chances)) for misses in range(chances + 1)]
        assert sizes[-2] < sizes[-1] == len(picture.cells)
        if chances <= 50:
            assert all(before < after for before, after in itertools.pairwise(sizes))


@given(st.text(max_size=100), st.integers(0, STANDARD.width + 5))
def test_text_never_spills_over_the_frame(text, column):
    canvas = Canvas(STANDARD)
    canvas.whole.write(5, column, text * 3)
    rows = str(canvas).split("\n")
    assert [width(row) for row in rows] == [STANDARD.width] * STANDARD.height
    assert rows[5].endswith("│")


@given(st.text("ab 猫", max_size=60), st.integers(2, 20))
def test_wrapping_loses_nothing_and_fits(text, cells):
    lines = wrap(text, cells)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(width, lines)) <= cells


def test_a_long_phrase_wraps_between_its_words(app):
    words = write("a.txt", "extraordinary international celebrations")
    screen = screen_for(app(), app(words=[words]).launcher.new_game("levels"))
    rows = [row[26:].count("_") for row in str(screen.draw(STANDARD)).split("\n")[3:12]]
    assert list(filter(None, rows)) == [13, 13 + 12]


def test_the_letter_panel_shows_the_languages_alphabet(app):
    screen = screen_for(app(), app(words=["spanish"]).launcher.new_game("levels"))
    assert " K   L   Ñ " in str(screen.draw(STANDARD))
