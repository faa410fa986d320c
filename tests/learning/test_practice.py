"""Practice follows a list as it stands, and a list that is out of reach loses nothing."""

from pathlib import Path

import pytest

from tests.learning.lessons import due, gather, sit
from tests.support import win, write

TYPO, CORRECTED = "word,clue\npero,dog\ngato,cot", "word,clue\nperro,dog\ngato,cat"


@pytest.fixture
def miss_all(app):
    return lambda *lists: sit(app(words=lists).launcher.new_game("lesson"), lambda word: False)


def practised(app, **flags):
    return {p.text: p.hint for p in app(**flags).launcher.practice("levels").match.puzzles}


@pytest.mark.parametrize("flags", [{}, {"words": ["week.csv"]}])
def test_a_corrected_word_is_not_dealt_and_a_changed_clue_is_shown(app, miss_all, flags):
    miss_all(write("week.csv", TYPO))
    write("week.csv", CORRECTED)
    assert practised(app, **flags) == {"gato": "cat"}


@pytest.mark.parametrize(
    "command", [["play", "--practice"], ["play", "lesson", "--words", "week.csv"]]
)
def test_the_menu_stops_counting_a_corrected_word(run, command):
    write("week.csv", TYPO)
    run("play", "lesson", "--words", "week.csv", "--chances", 1, lines="zzzz")
    assert "Lessons and Class (2 due)" in run()
    write("week.csv", CORRECTED)
    assert "1 word is no longer in its list" in run(*command)
    assert "Lessons and Class (1 due)" in run()
    assert "no longer" not in run(*command)


def test_the_count_beside_practice_follows_the_list_at_once(run):
    run("play", "lesson", "--words", write("week.csv", TYPO), "--chances", 1, lines="zzzz")
    write("week.csv", CORRECTED)
    assert "Practice (1 word)" in run(lines=["6"])
    write("week.csv", TYPO)
    assert "Practice (2 words)" in run(lines=["6"])


def test_a_restored_word_from_a_file_beside_a_built_in_list_is_kept(app, run, move_to):
    lists = ["spanish", write("week.csv", "word,clue,category\nHund,dog,Mine")]
    sit(app(words=lists, category="Mine").launcher.new_game("lesson"), lambda word: False)
    run("export", "backup.hangwords")
    move_to()
    gather(app, "backup.hangwords")
    assert due(app) == ["Hund"]


def test_a_word_that_returns_to_its_list_is_due_again(app, miss_all):
    miss_all(write("week.csv", TYPO))
    write("week.csv", CORRECTED)
    assert due(app) == ["gato"]
    write("week.csv", TYPO)
    assert due(app) == ["gato", "pero"]
    assert app().launcher.due_words().count() == 2


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(bytes(99))])
def test_a_list_out_of_reach_keeps_its_words_while_another_is_followed(app, miss_all, spoil):
    miss_all(write("stick.csv", "word,clue\ncasa,house"), write("week.csv", TYPO))
    spoil(Path("stick.csv"))
    write("week.csv", TYPO.replace("cot", "cat"))
    assert practised(app) == {"casa": "house", "pero": "dog", "gato": "cat"}


def test_an_unreadable_file_in_a_folder_keeps_its_words(app, miss_all):
    write("term/one.csv", "word,clue\ncasa,house")
    write("term/two.csv", TYPO)
    miss_all("term")
    write("term/one.csv", bytes(99))
    assert due(app) == ["casa", "gato", "pero"]


def test_a_word_can_be_learnt_after_its_list_has_named_a_language(app, miss_all):
    miss_all(write("week.csv", TYPO))
    write("week.csv", TYPO.replace("word,clue", "Spanish,English"))
    win(app().launcher.practice("levels"))
    assert due(app) == []
