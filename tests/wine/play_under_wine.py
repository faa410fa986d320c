"""The three games on real windows-curses. Only `make test-wine` runs this file."""

from pathlib import Path

import pytest

from tests.support import ROOT, write
from tests.terminal import BACKSPACE, CTRL_C, DOWN, ENTER, ESC, TAB, UP

WINE = ROOT / ".wine"


@pytest.fixture
def windows(terminal, home):
    command = ["wine", str(WINE / "python" / "python.exe"), str(ROOT / "tests/wine/launcher.py")]
    env = {"WINEPREFIX": str(WINE / "prefix"), "WINEDEBUG": "-all", "HANGWORDS_HOME": f"Z:{home}"}
    return lambda *arguments: terminal(*arguments, command=command, env=env, size=(25, 80))


def test_the_levels_game_on_a_file_from_excel(windows, history):
    write("a.csv", "Mot;Indice\r\nélève;Il va à l'école\r\n".encode("utf-8-sig"))
    game = windows("--words", "a.csv").expect("Welcome", "┌─")
    game.press(DOWN).expect("> 3").press(UP).expect("> 1").press(ENTER).expect("Level 1")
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


def test_the_mouse(windows):
    def click(text):
        row, column = game.place_of(text)
        Path(write("next", f"{column} {row}")).rename("click")
        return game

    game = windows("--words", write("a.txt", "quiz"))
    click("Start Game").expect("Level 1")
    click(" Q ").expect("Q is in the word!")
    click("menu").expect("Continue")


def test_a_lesson_in_german_and_survival(windows):
    lesson = windows(
        "play", "lesson", "--words", write("a.txt", "Tür - door"), "--ui-language", "de"
    )
    lesson.expect("door").press("tur").expect("1 von 1").press(CTRL_C).exit_status()
    windows("play", "survival", "--seed", "a").expect("Lives: 10").press("?").expect("Lives: 9")


def test_mastermind(windows):
    game = windows("play", "mastermind", "--seed", "a").expect("Rookie")
    game.press(TAB).expect("Coach: RRGB").press("rrgb", ENTER).expect("Black 1, White 0")
    game.press("ryyo", ENTER).expect("YOU WIN", "Points: 11")
