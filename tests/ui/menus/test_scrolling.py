"""A list that does not fit says so, however many of its rows the footer covers."""

import re

import pytest

from hangwords.language.translation import LANGUAGES, speak
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import COMPACT, LARGE, LAYOUTS, Canvas
from hangwords.ui.drawing.keyboard import Keyboard
from hangwords.ui.events import Click, Key
from hangwords.ui.menus.menu import FixedMenu, Item
from hangwords.ui.menus.settings import SettingsMenu
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Pop
from tests.support import write


def hidden_rows(text):
    """The sum of the numbers in the signs, which stand in a rule."""
    rules = "".join(row for row in text.split("\n") if row.startswith("├"))
    return sum(map(int, re.findall(r"\d+", rules)))


def board_for(app, words):
    game = app(words=[words])
    return screen_for(game, game.launcher.new_game("classic"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_settings_shows_the_selected_row_and_counts_the_hidden_ones(app, language):
    menu = SettingsMenu(app())
    speak(language)
    menu.enter()
    menu.handle(Key.HOME)
    for item in menu.items:
        text = str(menu.draw(COMPACT))
        shown = re.findall(r"^│[> ] \w  ", text, re.MULTILINE)
        assert f"│> {item.key}  " in text
        assert len(shown) + hidden_rows(text) == len(menu.items), text
        menu.handle(Key.DOWN)


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
@pytest.mark.parametrize("footer_lines", [0, 1, 3, 6])
def test_a_page_scrolls_to_its_last_line_above_any_footer(size, footer_lines):
    page = Page("Title", [f"line {number}." for number in range(50)])
    for key, line in [(Key.HOME, "line 0."), (Key.END, "line 49.")]:
        page.draw(size, ["A notice."] * footer_lines)
        page.handle(key)
        text = str(page.draw(size, ["A notice."] * footer_lines))
        assert line in text
        assert text.count("line ") + hidden_rows(text) == 50


def test_a_double_spaced_menu_closes_up_above_a_long_footer():
    menu = FixedMenu("Title", "Heading", [Item(label, Pop) for label in "abcd"])
    menu.enter()
    assert "0  Back" in str(menu.draw(COMPACT, ["A notice."] * 3))


def test_a_list_that_fits_has_no_sign(app):
    assert " more " not in str(board_for(app, "english").draw(COMPACT))


def test_the_arrows_bring_every_row_of_keys_into_view(app):
    board = board_for(app, write("a.txt", "ねこ"))
    assert "v 2 more" in str(board.draw(COMPACT))
    for key in "あいうえお":
        board.handle(Key.DOWN)
        assert key in str(board.draw(COMPACT))
    assert "^ 2 more" in str(board.draw(COMPACT))


def test_a_click_on_the_sign_shows_the_hidden_keys(app):
    board = board_for(app, write("a.txt", "ねこ"))
    canvas = board.draw(COMPACT)
    [(row, line)] = [each for each in enumerate(str(canvas).split("\n")) if "more" in each[1]]
    board.handle(canvas.event_at(Click(row, line.index("more"))))
    assert "お" in str(board.draw(COMPACT))


def test_keys_that_fill_the_width_leave_the_scroll_mark_alone():
    canvas = Canvas(COMPACT)
    Keyboard(["abcdefghijklmnop", "q"], str.upper).draw(canvas.whole.rows(1, 2), tried={})
    first_row = str(canvas).split("\n")[1]
    assert " P " in first_row
    assert first_row.endswith("v│")


@pytest.mark.parametrize("footer_lines", range(1, 11))
def test_large_keys_make_way_for_a_long_footer(app, footer_lines):
    text = str(board_for(app, "english").draw(LARGE, ["A notice."] * footer_lines))
    assert all(f" {key} " in text for key in "qsz"), text
