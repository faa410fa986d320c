"""Waiting for a slow plugin. It is slow until the test makes a file, and never for a set time."""

import re
import signal
import subprocess
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from hangwords.ui.menus.teaching.importing import import_page
from hangwords.ui.waiting import LoadingStopped
from tests.support import on_linux, write
from tests.terminal import CTRL_C, ENTER, ESC, UP

PLUGIN = """
import os, socket, time, hangwords

def wait():
    while not os.path.exists("go"):
        open("waiting", "w").close()
        time.sleep(0.01)

def block(forever):
    if not os.path.exists("go"):
        open("waiting", "w").close()
        forever()

def load():
    yield "cat"
{load}
    yield "dog"

@hangwords.hookimpl
def hangwords_word_lists():
{hook}
    return [hangwords.WordList("slow", load)]

@hangwords.hookimpl
def hangwords_read_file(path):
{reader}

{top}
"""
WAYS_TO_WAIT = {
    "import": {"top": "wait()"},
    "hook": {"hook": "wait()"},
    "sleep": {"load": "block(lambda: time.sleep(3600))"},
    "socket": {"load": "ours, _other = socket.socketpair()\nblock(lambda: ours.recv(1))"},
    "catches Exception": {"load": "try: wait()\nexcept Exception: wait()"},
    "gives half": {"load": "try: wait()\nexcept BaseException: return"},
    "fails instead": {"hook": "try: wait()\nexcept BaseException: raise OSError('no')"},
}


@pytest.fixture
def slow(home):
    def slow(top="", **bodies):
        bodies = {"load": "", "hook": "", "reader": "pass"} | bodies
        indented = {name: textwrap.indent(body, "    ") for name, body in bodies.items()}
        write(home / "plugins" / "slow.py", PLUGIN.format(top=top, **indented))

    slow(load="wait()")
    return slow


def waiting(game):
    game.until(Path("waiting").exists, "the plugin to wait")
    return game


def finish_loading():
    write("go", "")


def test_keys_pressed_during_a_slow_load_are_no_guesses(slow, terminal):
    game = waiting(terminal("play", "--words", "slow")).expect("Loading", "slow", "Esc back")
    game.press("qz", UP, "x").expect("O .")
    finish_loading()
    game.expect("_ _ _", "Guesses Remaining: 7").press("j").expect("Guesses Remaining: 6")
    assert ". . " not in game.text


def test_keys_typed_ahead_of_a_quick_load_count(terminal, monkeypatch):
    # A busy machine can make any load slow, so here every wait counts as a short one.
    start = (
        "import hangwords.cli, hangwords.ui.waiting as waiting\n"
        "waiting._UNSEEN_SECONDS = 60\n"
        "hangwords.cli.main()"
    )
    game = terminal("--words", write("a.txt", "cat"), command=[sys.executable, "-c", start])
    game.press("1qz").expect("Guesses Remaining: 5")


def test_the_loading_screen_moves_in_the_colours_of_the_theme(slow, terminal, home):
    write(home / "config.yaml", "theme: light")
    game = waiting(terminal("play", "--words", "slow")).expect("O . . . .").expect(". . . . O")
    row, column = game.place_of(". .")
    assert game.screen.buffer[row][column].bg == game.screen.buffer[row][2].bg == "white"


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "vt100"}], ids=str)
def test_it_moves_in_the_smallest_window_with_no_colours(slow, terminal, env):
    game = waiting(terminal("play", "--words", "slow", env=env, size=(18, 50)))
    game.expect("Loading...", "Esc back", ". . O . .").press(ESC).expect("Welcome")


def test_ctrl_z_gives_the_terminal_back_meanwhile(slow, terminal):
    shell = terminal(command=["bash", "--norc"], env={"PS1": "ready>", "HISTFILE": ""})
    shell.expect("ready>").press(f"{sys.executable} -m hangwords play --words slow", ENTER)
    waiting(shell).press("\x1a").expect("Stopped").press("clear", ENTER)
    shell.until(lambda: "Stopped" not in shell.text).press("fg", ENTER).expect("Loading...")
    shell.press(ESC).expect("Welcome")


def test_without_animation_it_stands_still_and_still_hears_esc(slow, terminal, home):
    write(home / "config.yaml", "animation: false")
    game = waiting(terminal("play", "--words", "slow")).press(ESC).expect("Welcome")
    assert b"O ." not in game.output


@pytest.mark.parametrize("key", [ESC, CTRL_C], ids=["Esc", "Ctrl-C"])
@pytest.mark.parametrize("way", WAYS_TO_WAIT)
def test_a_load_can_be_stopped_and_tried_again(slow, terminal, history, home, way, key):
    slow(**WAYS_TO_WAIT[way])
    write(home / "config.yaml", "words: slow\nlevels: 2")
    game = waiting(terminal().expect("Welcome").press("1")).press(key).expect("Welcome")
    assert "Continue" not in game.text
    assert "failed" not in game.text
    finish_loading()
    game.press("1").expect("Level 1 of 2")
    assert "failed" not in game.text
    game.press(ESC).expect("Continue").press("7").expect("Word Lists").press("w").expect("search")
    game.press("slow", ENTER).expect("Words in use: slow")
    assert game.press(CTRL_C).exit_status() == 130


def test_a_reader_that_fails_at_being_stopped_is_not_blamed(slow, terminal):
    slow(reader="try: wait()\nexcept BaseException: raise OSError('no')")
    game = waiting(terminal("play", "--words", write("a.txt", "cat"))).press(ESC).expect("Welcome")
    assert "failed" not in game.text


def test_a_click_on_the_hint_leaves_the_player_in_their_menu_with_no_list_chosen(slow, terminal):
    game = terminal().expect("Welcome").press("7").expect("Word Lists").press("w").expect("search")
    waiting(game.press("slow", ENTER)).click("Esc back").expect("Type to search: slow")
    game.press(ESC).expect("Esc back").press("0", "0").expect("Welcome")
    game.press("1").expect("Level 1")


def test_a_plugin_runs_on_the_main_thread(slow, terminal):
    slow(load="import signal; signal.signal(signal.SIGUSR1, signal.SIG_IGN)")
    terminal("play", "--words", "slow").expect("_ _ _")


def test_the_window_can_be_resized_meanwhile(slow, terminal):
    game = waiting(terminal("play", "--words", "slow")).resize(40, 130).expect("O .")
    finish_loading()
    game.expect("Level 1")
    assert len(re.findall(r"\S.*\S", game.text)) > 24


def test_a_request_to_stop_still_ends_the_program(slow, terminal):
    game = waiting(terminal("play", "--words", "slow"))
    game.process.kill(signal.SIGTERM)
    assert game.exit_status() == 1


def test_plain_mode_goes_back_on_ctrl_c_and_drops_typed_lines(slow, terminal):
    game = waiting(terminal("play", "--plain", "--words", "slow", size=(60, 100)))
    game.press(CTRL_C).expect("Choose an option:")
    Path("waiting").unlink()
    waiting(game.press("1", ENTER)).press("q", ENTER, "z", ENTER)
    game.process.expect("Loading slow")  # The screen's own `expect` waits for keys to be read.
    finish_loading()
    game.expect("Guess").press("j", ENTER).expect("Guesses Remaining: 6")
    assert "Guesses Remaining: 5" not in game.text


@on_linux
@pytest.mark.parametrize("is_interrupted", [False, True])
def test_a_pipe_keeps_its_lines_and_is_ended_by_ctrl_c(slow, is_interrupted):
    command = [sys.executable, "-m", "hangwords", "play", "--words", "slow"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        game.stdin.write("q\nz\n")
        game.stdin.flush()
        assert "Loading slow" in game.stderr.readline()
        if is_interrupted:
            game.send_signal(signal.SIGINT)
        else:
            finish_loading()
        output, _ = game.communicate()
    assert game.returncode == (130 if is_interrupted else 0)
    assert ("Guesses Remaining: 5" in output) != is_interrupted


def test_an_import_that_is_stopped_says_that_it_is_not_whole(app, notices):
    def stop(_name):
        raise LoadingStopped

    with pytest.raises(LoadingStopped):
        import_page(replace(app(), show_loading=stop), [Path(write("a.hangwords", ""))])
    assert "Import again to get the rest" in notices.take()[0]
