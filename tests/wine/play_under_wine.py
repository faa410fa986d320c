"""The three games on real windows-curses. Only `make test-wine` runs this file."""

from pathlib import Path

import pytest

from tests.support import ROOT, write
from tests.terminal import BACKSPACE, CTRL_C, DOWN, ENTER, ESC, TAB, UP

WINE = ROOT / ".wine"
# Windows' mouse events, each as its buttons and its flags. A wheel's turn is in the high word.
CLICK, QUICK_SECOND_CLICK = [(1, 0), (0, 0)], [(1, 2), (0, 0)]
WHEEL_UP, WHEEL_DOWN = [(0x0078_0000, 4)], [(0xFF88_0000, 4)]


def use_mouse(game, text, events=CLICK):
    row, column = game.place_of(text)
    lines = (f"{column} {row} {buttons} {flags}" for buttons, flags in events)
    Path(write("next", "\n".join(lines))).rename("mouse")
    return game


@pytest.fixture
def windows(terminal, home):
    command = ["wine", str(WINE / "python" / "python.exe"), str(ROOT / "tests/wine/launcher.py")]
    env = {"WINEPREFIX": str(WINE / "prefix"), "WINEDEBUG": "-all", "HANGWORDS_HOME": f"Z:{home}"}
    return lambda *arguments: terminal(*arguments, command=command, env=env, size=(25, 80))


def test_the_levels_game_on_a_file_from_excel(windows, history):
    write("a.csv", "Mot;Indice\r\nélève;Il va à l'école\r\n".encode("utf-8-sig"))
    game = windows("--words", "a.csv").expect("Welcome", "┌─")
    game.press(DOWN, DOWN).expect("> 2").press(UP).expect("> 1").press(ENTER).expect("Level 1")
    game.press("é").expect("É _ È _ E").press("\x1bOP", "z").expect("Guesses Remaining: 6")
    game.press("?").expect("Il va à l'école").press("lv").expect("Solved!")
    game.press(ENTER).expect("Level 2")
    game.press(ENTER, "elevx", BACKSPACE, "e", ENTER).expect("Solved!")
    game.press(ENTER).expect("Level 3")
    game.press("elv").expect("YOU WIN", "Points: 20").press(ENTER).expect("Welcome")
    assert game.press("0").expect("Goodbye").exit_status() == 0
    assert history()[0]["points"] == 20


def test_classic_is_left_resumed_and_lost(windows):
    write("a.txt", "жук")
    game = windows("play", "classic", "--words", "a.txt", "--chances", 2).expect("? ? ?")
    game.press("ж").expect("ж ? ?").press(ESC).expect("Continue").press(CTRL_C).exit_status()
    windows("resume").expect("ж ? ?").press("ая").expect("YOU LOSE", "жук")


def test_clicks(windows):
    """The keys between them keep two clicks from being taken for a double click."""
    game = windows("--words", write("a.txt", "quiz"))
    use_mouse(game, "Start Game").expect("Level 1").press("z").expect("Z is in the word!")
    use_mouse(game, " Q ").expect("Q is in the word!").press("u").expect("U is in the word!")
    use_mouse(game, "menu").expect("Continue")


def test_the_wheel(windows):
    game = windows().expect("Welcome").press("7").expect("Language", "> W")
    use_mouse(game, "Language", WHEEL_DOWN).until(lambda: "> W" not in game.text)
    use_mouse(game, "Language", WHEEL_UP).expect("> W")


def test_a_quick_second_click_places_a_second_peg(windows):
    game = windows("play", "mastermind", "--seed", "a")
    use_mouse(game, "Red", (CLICK + QUICK_SECOND_CLICK) * 2).expect("(R) (R) (R) (R)")
    game.press(ENTER).expect("Guesses Remaining: 11")


def test_a_lesson_in_german(windows, history):
    words = write("a.txt", "Tür - door")
    game = windows("play", "lesson", "--words", words, "--ui-language", "de").expect("door")
    game.press("Tu", UP, "r").expect("T ù r _").press(BACKSPACE * 2, "ür", ENTER)
    game.expect("Gewusst: 1 von 1")
    assert game.press(ENTER).expect("Willkommen").press("0").exit_status() == 0
    assert history()[0]["moves"] == ["Tür"]


def test_with_no_voice_a_word_to_spell_is_shown_and_covered(windows):
    """Wine has no speech."""
    game = windows("play", "lesson", "--words", write("a.txt", "necessary"))
    game.expect("Look at the word", "Settings of Windows").press(ENTER).expect("from memory")
    game.press("necessary", ENTER).expect("Known: 1 of 1")


def test_survival(windows):
    windows("play", "survival", "--seed", "a").expect("Lives: 10").press("?").expect("Lives: 9")


def test_mastermind(windows):
    game = windows("play", "mastermind", "--seed", "a").expect("Rookie")
    game.press(TAB).expect("Coach: Try RRGB").press("rrgb", ENTER).expect("Black 1, White 0")
    game.press("ryyo", ENTER).expect("YOU WIN", "Points: 11")
