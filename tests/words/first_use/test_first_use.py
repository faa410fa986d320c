"""The first use of a file asks a question if there is a real choice, and else says how it read."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import resume, words_of, write
from tests.terminal import ENTER, ESC
from tests.web.page import ENTER as PAGE_ENTER
from tests.web.page import PretendPage
from tests.wordfiles.advice import doubts_in
from tests.words.opening import ALTERNATING, OPEN_A_FILE, THREE_COLUMNS

QUESTION = "Which is right?"
PETS = "cat - gato\ndog - perro\nhen - gallina\nowl - búho"


def test_a_real_choice_is_asked_once_in_a_terminal(terminal, run):
    path = write("a.txt", ALTERNATING)
    game = terminal("play", "lesson", "--words", path).expect(QUESTION, "● 1. anchor (no clue)")
    game.click("2. anchor (clue: kotwica)")
    game.expect("● 2.", "│ kotwica", "│ świeca", "│ drabina").press(ENTER).expect("4 new")
    terminal("play", "lesson", "--words", path).expect("4 new")
    shown = run("play", "--words", path)
    assert "a.txt:" not in shown


def test_keeping_the_games_own_reading_is_an_answer_too(terminal):
    path = write("a.txt", ALTERNATING)
    terminal("play", "--words", path).expect(QUESTION).press(ESC).expect("Welcome")
    terminal("play", "--words", path).expect(QUESTION).press(ENTER).expect("Guesses Remaining")
    terminal("play", "--words", path).expect("Guesses Remaining")


@pytest.mark.parametrize("keys", [["1"], ["3", "1"]], ids=["levels", "classic"])
def test_a_game_from_the_menu_asks_about_each_file_of_the_config(terminal, home, keys):
    write(home / "a.txt", ALTERNATING)
    write(home / "b.txt", "anchor-якорь\nbroom-метла\ncandle-свеча")
    write(home / "config.yaml", "words: [a.txt, {file: b.txt, language: en}]")
    game = terminal().expect("Welcome").press(*keys).expect("a.txt: 8 words").press("2", ENTER)
    game.expect("b.txt: 3 words", QUESTION).press("2", ENTER).expect("Guess a letter")


def test_assign_asks_before_it_writes_anything(terminal, run):
    command = ["assign", "week.hangwords", "--words", write("a.txt", ALTERNATING), "--class", "7B"]
    left = terminal(*command).expect(QUESTION).press("/menu", ENTER)
    # The message begins with a path, so it may wrap anywhere.
    left.until(lambda: "can be read in several ways" in left.text.replace("\n", ""))
    assert not Path("week.hangwords").exists()
    terminal(*command).expect(QUESTION).press("2", ENTER, ENTER).expect("Pupils take it")
    assert "1 of 4" in run("play", "lesson", "--assignment", "week.hangwords", "--player", "Red")


def test_headings_above_alternating_lines_are_categories(read, entries):
    content = "Pets\nperro\ndog\ngato\ncat\n\nFood\nqueso\ncheese\nleche\nmilk"
    assert doubts_in(read("a.txt", content))[0].endswith("--layout pairs")
    pairs = entries(read("a.txt", content, layout="pairs"))
    assert pairs == ["perro|dog|Pets", "gato|cat|Pets", "queso|cheese|Food", "leche|milk|Food"]


def test_an_option_on_the_command_line_is_the_answer(terminal):
    path = write("a.txt", ALTERNATING)
    terminal("play", "--words", path, "--layout", "pairs").expect("Guesses Remaining")


def test_in_a_pipe_a_real_choice_is_a_doubt(run):
    shown = run("play", "--words", write("a.txt", ALTERNATING))
    assert "--layout pairs" in shown
    assert QUESTION not in shown


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ("dog perro\ncat gato\nhen gallina", "--separator space"),
        ("はさみ\u3000剪刀\nウイルス\u3000病毒\n対策\u3000measure", "--separator '\u3000'"),
        (f"{ALTERNATING}\nigła\nrope\nlina\nsail\nżagiel\nbucket\nwiadro", "--layout pairs"),
        (
            "le chien\nthe dog\nle chat\nthe cat\nla vache\nthe cow\nle canard\n"
            "la souris\nthe mouse\nle cheval\nthe horse\nla maison\nthe house",
            "--layout pairs",
        ),
        ("dog-perro\ncat-gato\nhen-gallina", "--separator -"),
        ("Farm Animals\nCow\nPig\nHen", "--column 'Farm Animals'"),
        ("Hund\nchien\nKatze\nchat\nPferd\ncheval\nKuh\nvache\nHuhn\npoule", "--layout pairs"),
        ("English,Spanish,French\ndog,perro,chien\ncat,gato,chat", "--clue-column 3"),
        ("ant\tmier\tfourmi\tAmeise\nbee\tbij\tabeille\tBiene", "--clue-column 4"),
    ],
)
def test_these_are_real_choices(read, content, advice):
    assert doubts_in(read("a.txt", content))[-1].endswith(advice)


@pytest.mark.parametrize("seed", "abcd")
def test_any_other_file_is_introduced_with_an_entry_that_is_not_in_the_game(run, app, seed):
    shown = run("play", "--words", write("a.txt", PETS), "--seed", seed)
    word, clue = re.search(
        r"a.txt: 4 words, such as '(\w+)', with the clue '(\w+)'", shown
    ).groups()
    assert f"{word} - {clue}" in PETS
    assert {"cat", "dog", "hen", "owl"} - set(words_of(resume(app()))) == {word}


def test_a_file_is_introduced_once_and_again_after_an_edit(run):
    path = write("a.txt", "cat\ndog\nhen")
    assert "a.txt: 3 words (one entry a line)." in run("play", "--words", path)
    assert "a.txt:" not in run("play", "--words", path)
    write(path, "cat\ndog\nhen\nowl")
    assert "with no clue." in run("play", "--words", path)


def test_a_remembered_column_that_has_gone_is_forgotten(run):
    path = write("a.txt", "Farm Animals\ncow\npig\nhen")
    run(lines=[*OPEN_A_FILE, path, "2", ""])
    assert "a.txt: 3 words" in run("words", path)
    write(path, "Wild Animals\nfox\nowl\nelk\nbat")
    assert "a.txt: 5 words" in run("words", path)
    assert "2. fox (no clue) - 4 words" in run(lines=[*OPEN_A_FILE, path])


def test_an_answer_holds_for_a_longer_list_but_not_for_another_kind(run):
    path = write("a.txt", ALTERNATING)
    run(lines=[*OPEN_A_FILE, path, "2", ""])
    write(path, f"{ALTERNATING}\nrope\nlina")
    assert "a.txt: 5 words" in run("play")
    write(path, "because\nfriend\npeople\nwhich")
    assert "a.txt: 4 words" in run("play")


def test_an_accepted_doubt_does_not_hide_the_doubts_of_another_list(run):
    path = write("a.txt", "New York\nParis\nLondon\nRome")
    run(lines=[*OPEN_A_FILE, path, ""])
    assert "may be a title" not in run("play", "--words", path)
    write(path, ALTERNATING)
    assert "--layout pairs" in run("play", "--words", path)


def test_a_guessed_encoding_is_forgotten_when_the_file_is_saved_as_unicode(run):
    path = write("a.txt", "niño\npiña".encode("cp1252"))
    run(lines=[*OPEN_A_FILE, path, ""])
    write(path, "niño\npiña\naño")
    assert "año" in run("words", path)


def test_an_answer_that_cannot_be_saved_still_lets_the_game_begin(terminal, run, home):
    run("play", lines=["/give-up"])
    [database] = home.rglob("*.db")
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        game = terminal("play", "lesson", "--words", write("a.txt", ALTERNATING))
        game.expect(QUESTION).press("2", ENTER).expect("Your answer")


def test_a_file_that_is_dropped_again_keeps_its_corrections(monkeypatch, tmp_path_factory):
    page = PretendPage().drop({"week.txt": ALTERNATING})
    page.tap("2. anchor (clue: kotwica)").press(PAGE_ENTER)
    monkeypatch.chdir(tmp_path_factory.mktemp("another inbox"))
    page = PretendPage().drop({"week.txt": f"{ALTERNATING}\nrope\nlina"})
    assert "week.txt: 5 words" in page.text
    assert "● 2." in page.text


def test_a_plugins_sheets_are_called_a_table(run, home):
    plugin = """
from hangwords import WordList, hookimpl, read_table

@hookimpl
def hangwords_read_file(path):
    sheets = [[["cat", "gato"]], [["dog", "perro"]]]
    return WordList(path.name, lambda: map(read_table, sheets))
"""
    write(home / "plugins" / "sheets.py", plugin)
    assert "Layout: a table" in run("words", write("a.book", "any"))


def test_a_doubt_is_told_when_play_starts_until_it_is_accepted(run):
    path = write("a.txt", THREE_COLUMNS)
    assert "--clue-column" in run("play", "--words", path)
    run(lines=[*OPEN_A_FILE, path, ""])
    assert "--clue-column" not in run("play", "--words", path)


def test_a_game_that_was_begun_in_the_menu_points_to_the_menu(run, home):
    write(home / "a.txt", THREE_COLUMNS)
    write(home / "config.yaml", "words: [a.txt]")
    shown = run(lines=["1"])
    assert "choose Word Lists in the menu" in shown
    assert "--clue-column" not in shown
