"""Hebrew and Arabic reach the terminal in the order in which they stand on the screen."""

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from hangwords.ui.drawing.direction import in_screen_order
from tests.support import write
from tests.terminal import CTRL_C, ENTER, TAB

HEBREW_LIST = "word,clue\nשלום,ברכה טובה"
# The escape codes that let the terminal reorder right-to-left text, and that stop it.
REORDERING_ON = b"\x1b[8h"
REORDERING_OFF = b"\x1b[8l"


def begins_and_ends_in_hebrew(text):
    letters = [char for char in text if char.isalpha()]
    if not letters:
        return False
    return not letters[0].isascii() and not letters[-1].isascii()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Clue: מה זה?", "Clue: ?הז המ"),
        ("Clue: ... הולך (לבית)", "Clue: (תיבל) ךלוה ..."),
        ("Secret Word: חיות, 7 letters", "Secret Word: תויח, 7 letters"),
        ("שלום is not the word!", "םולש is not the word!"),
        ("יש 1,200 ספרי New York פה", "הפ New York ירפס 1,200 שי"),
        (" ש _ _   ", " _ _ ש   "),
        ("بيت ١٢", "١٢ تيب"),
        ("שָׁם", "םשָׁ"),
        ("élève (é)", "élève (é)"),
    ],
)
def test_right_to_left_text_is_turned_round(text, shown):
    assert in_screen_order(text) == shown


@given(st.text("אבגab12 ,.?!_").map(str.strip))
def test_it_agrees_with_unicodes_algorithm(text):
    if begins_and_ends_in_hebrew(text):
        assert in_screen_order(text) == get_display(text, base_dir="R")
    else:
        # Unicode would move the 7 of "Secret Word: <Hebrew>, 7 letters", and we do not.
        without_digits = "".join(char for char in text if not char.isdigit())
        assert in_screen_order(without_digits) == get_display(without_digits, base_dir="L")


def test_tiles_and_clue_share_one_order_and_the_terminal_is_told(terminal):
    game = terminal("play", "lesson", "--words", write("a.csv", HEBREW_LIST))
    game.expect("Clue: הבוט הכרב").press("של").expect("_ ל ש").press(TAB, "של").expect("_ _ ל ש")
    first_hebrew_letter = game.output.index("ה".encode())
    assert game.output.index(REORDERING_OFF) < first_hebrew_letter
    game.press("ום", ENTER, "שלום", ENTER).expect("2 Review").press("2").expect("Board", "_ ו ל ש")
    game.press(CTRL_C).exit_status()
    assert game.output.rindex(REORDERING_ON) > game.output.rindex(REORDERING_OFF)


def test_plain_mode_leaves_the_order_to_the_terminal(run):
    output = run("play", "lesson", "--words", write("a.csv", HEBREW_LIST), lines="ש")
    assert "ברכה טובה" in output
    assert "ש _ _ _" in output
