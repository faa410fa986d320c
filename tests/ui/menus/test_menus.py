import pytest

from hangwords.play.challenge import code_of
from tests.support import lose, win, write
from tests.terminal import DOWN, END, ENTER, ESC


def test_a_list_and_a_category_are_chosen_and_remembered(terminal):
    game = terminal().expect("Welcome").press("7w").expect("spanish").press("1")
    game.expect("choose a category", "Cities").press("4").expect("Words in use: english (Cities)")
    terminal("play").expect("Category: Cities (")


def test_a_file_is_opened_previewed_and_remembered(terminal):
    write("week 4.csv", "Wort;Hinweis\nKäse;aus Milch\n7;zu kurz".encode("utf-16"))
    game = terminal().expect("Welcome").press("7w").expect("Open a file").press("F")
    game.expect("Path:").press("'week 4.cs", ENTER).expect("Cannot find").press("v'", ENTER)
    game.expect("utf-16", "Käse", "aus Milch").press(*[DOWN] * 3)
    game.expect("fewer than 2 letters").press(ENTER)
    game.expect("Accents").press("0", "1").expect("_ _ _ _")
    terminal().expect("Welcome").press("7w").expect("week 4.csv", "Opened before")


@pytest.mark.parametrize(
    ("rows", "is_asked"),
    [("cat,\ndog,", False), ("cat,pets\ndog,pets", False), ("cat,pets\ndog,pets\nsun,", True)],
)
def test_a_category_is_asked_for_only_if_there_is_a_choice(run, rows, is_asked):
    path = write("a.csv", f"word,category\n{rows}")
    output = run(lines=["Words and Settings", "Word Lists", "Open a file", path, ""])
    assert ("choose a category" in output) is is_asked
    assert ("Words in use: a.csv" in output) is not is_asked


def test_settings_take_effect_at_once_and_last(terminal):
    game = terminal().expect("Welcome").press("7").expect("gallows").press("3").expect("(o o)")
    game.press("4", "100", ENTER).expect("│  Type a number from 1 to 99,", "Chances: 100_")
    game.press(ESC).expect("Accents")
    game.press("4", "9", ENTER, "p", "n", "Blue", ENTER, "0").expect("Welcome to Hangwords, Blue!")
    terminal("play").expect("Guesses Remaining: 9")


def test_results_scroll_filter_and_open(terminal, app, clock):
    player = app()
    first = lose(player.launcher.new_game("levels"))
    for _ in range(20):
        clock.advance(days=1)
        win(player.launcher.new_game("mastermind"))
    game = terminal().expect("Welcome").press("2").expect("21 results", "2030-04-03 15:09")
    game.press(END).expect("Game 21 of 21", "2030-03-14 15:09", "Lost")
    game.press("f").expect("Three levels: 1 result").press(ENTER)
    game.expect("QQ is not the word!", code_of(first.match)).press("r").expect(
        "YOU LOSE", "Move 1:"
    )
    game.press(ENTER, ENTER, "s").expect("Win rate", "95%", "Lost |████", "Points in the last")


def test_lists_are_searched_and_show_their_categories(terminal):
    game = terminal().expect("Welcome").press("7w").expect("Spanish", "things-es").press(DOWN)
    game.expect("Categories:", "Cities").press("fren").expect("search: fren", "french")
    assert "spanish" not in game.text
    game.press(ESC).expect("spanish").press("fren", ENTER).expect("french: choose a category")
