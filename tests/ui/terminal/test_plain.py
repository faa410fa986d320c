"""The same games, line by line."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import write
from tests.terminal import ENTER


def in_order(output, *texts):
    assert re.search(".*".join(map(re.escape, texts)), output, re.DOTALL), output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("game", "lines", "ending"),
    [
        (
            "levels",
            "c p g chicaga chicago chicago chicago",
            ["C _ _ C _ G _", "YOU WIN", "Points: 7"],
        ),
        ("levels", "x y z", ["Guesses Remaining: 1", "YOU LOSE", "Points: 0", "CHICAGO"]),
        ("classic", "c x chicago", ["Incorrect: 1", "c??c???", "YOU WIN", "Points: 2"]),
        ("classic", "x y z", ["YOU LOSE", "chicago", "Guesses: 3", "Incorrect: 3"]),
    ],
)
def test_word_games_are_won_and_lost(run, game, lines, ending):
    words = write("a.txt", "Chicago")
    in_order(run("play", game, "--words", words, "--chances", 3, lines=lines.split()), *ending)


def test_mastermind_is_won_and_lost(run):
    play = ("play", "mastermind", "--seed", "a")
    won = run(*play, lines=["rrrr", "RRRR", "/coach", "r y y o", "2"])
    in_order(won, "Black 1, White 0", "already", "Coach:", "YOU WIN", "Points: 11", "Par:")
    lost = run(*play, lines=[a + b * 3 for a in "GB" for b in "RGBYPO"])
    in_order(lost, "Guesses Remaining: 1", "YOU LOSE", "Secret Code: RYYO")


def test_the_menu_and_the_results(run):
    lines = ["what", "1", "cat", "cat", "cat", "", "2", "1", "", "s", "", "", "exit", "unread"]
    in_order(
        run("--words", write("a.txt", "cat"), lines=lines),
        *("Welcome", "1. Start Game", "Invalid option", "YOU WIN", "1 result", "CAT is the word!"),
        *("Win rate", "Goodbye"),
    )


def test_the_end_of_input_saves_the_game(run):
    in_order(run("play", "mastermind", "--seed", "a", lines=["rrrr"]), "saved")
    in_order(run(lines=["c", "/menu"]), "C. Continue", "RRRR: Black 1, White 0", "Welcome")
    in_order(run("resume", lines=["ryyo"]), "Guesses Remaining: 11", "YOU WIN")
    in_order(run("resume"), "no unfinished game")


def test_the_parting_words_are_about_this_run_and_this_player(run):
    assert 'resume --player "Blue"' in run("play", "--player", "Blue")
    assert "saved" not in run("--player", "Blue")


def test_on_a_terminal_it_prompts_and_hides_a_secret(terminal):
    game = terminal("--plain", size=(60, 100)).expect("Choose an option:").press("3", ENTER)
    game.expect("Two players").press("2", ENTER).expect("Secret word:").press("zebra", ENTER)
    game.expect("Clue:").press(ENTER).expect("?????", "Guess a letter:")
    assert b"zebra" not in game.output
    assert b"\x1b" not in game.output


def test_an_option_that_does_not_apply_is_pointed_out(run):
    in_order(run("play", "--difficulty", "pro"), "does not use the option --difficulty", "Level 1")


def test_a_letter_that_the_keyboard_lacks_has_a_number(run):
    words = ("--words", write("a.txt", "año"), "--language", "es")
    in_order(run("play", "classic", *words, lines="a1o"), "number: 1 ñ", "ñ is in", "YOU WIN")


def test_a_game_of_five_levels_is_not_called_three(run):
    run("play", "--levels", 5, "--words", write("a.txt", "cat"), lines=["cat"] * 5)
    assert "5 levels" in run("history")
    assert "Three" not in run("history")


def test_two_players_swap_roles_and_keep_a_score(run):
    lines = ["3", "3", "Red", "Blue", "cat", "", "cat", "1", "dog", "", "x", "dog"]
    assert "Score: Red 6, Blue 7" in run(lines=lines)


@pytest.mark.parametrize("name", ["Year 5's", 'a"; touch gone; "', "$(touch gone)", "a`b`\\", "-x"])
def test_the_hint_for_resuming_can_be_pasted_into_a_shell(run, name):
    hint = run("play", "classic", f"--player={name}", "--words", write("a.txt", "cat"), lines="c")
    command = re.search(r"run `hangwords (resume .*)`\.", hint)[1]
    pasted = subprocess.run(
        f"{shlex.quote(sys.executable)} -m hangwords {command}",
        shell=True,
        input="",
        capture_output=True,
        text=True,
        check=True,
    )
    assert "c??" in pasted.stdout
    assert not Path("gone").exists()
