"""Spelling, and the speech of other lessons, in the real program with a stand-in for the voice."""

import csv
import json

import pytest

from tests.support import write
from tests.terminal import ENTER, ESC, TAB

LESSON = ("play", "lesson", "--words")
LISTEN = "Listen, and type the word."
SPANISH = "Spanish,English\nel perro,dog\nniño,child"


@pytest.fixture(autouse=True)
def in_order(home):
    write(home / "config.yaml", "lesson: {order: list}")
    write("week.txt", "because\nnecessary\nfriend")


def test_a_bare_list_is_heard_and_typed(terminal, voice, history):
    game = terminal(*LESSON, "week.txt").expect(LISTEN, "says its words in English")
    assert "-v en-gb" in voice.expect("because") or "Samantha" in voice.calls[0][1]
    game.press("bec", TAB).expect("b e c _")
    voice.expect("because", "because")
    assert b"because" not in game.output
    game.press("ause", ENTER).expect("Word 2 of 3")
    voice.expect("because", "because", "necessary")
    game.press("neccesary", ENTER).expect("Guess a letter", "hear again").press("?")
    game.expect("Copy the answer").press("necessary", ENTER).expect("Word 3 of 3")
    game.press("friend", ENTER).expect("Word 2 of 3, again", LISTEN)
    game.press("necessary", ENTER).expect("Known: 2 of 3", "week.txt, spelling")
    assert "/shown" not in history()[0]["moves"]


def test_a_pupil_who_cannot_hear_looks_covers_and_writes(terminal, voice):
    game = terminal(*LESSON, "week.txt").expect(LISTEN)
    voice.expect("because")
    game.press("*").expect("b e c a u s e").press("be").expect("Cover the word first")
    game.press(ENTER).expect("from memory", "Your answer: _")
    assert "because" not in game.text
    game.press("bek", TAB).expect("b e c a u s e").press(ENTER).expect("Your answer: _")
    game.press("because", ENTER).expect("n e c e s s a r y").press(ESC).expect("Continue")
    game.press("c").expect("n e c e s s a r y").press("*").expect(LISTEN)
    voice.expect("because", "necessary")
    game.press("necessary", ENTER).expect("Word 3 of 3", LISTEN)
    game.press("friend", ENTER).expect("PERFECT")


def test_the_clue_is_shown_without_the_word(terminal, voice):
    words = write("a.csv", "English,Clue\nthere,over there\ntheir,It belongs to them")
    game = terminal(*LESSON, words, "--direction", "spell").expect(LISTEN, "Clue: over ...")
    voice.expect("there")
    game.press("their", ENTER).expect("their is not the word")


@pytest.mark.parametrize(
    ("words", "notice"),
    [("Swedish\nhund\nkatt", "no voice for these words"), ("hund\nkatt", "names no language")],
)
def test_a_word_with_no_voice_is_shown(terminal, words, notice):
    game = terminal(*LESSON, write("a.csv", words)).expect("Look at the word", notice)
    assert "listen" not in game.text
    game.press(ENTER).expect("from memory").press(TAB).expect("Look at the word")


def test_the_choice_to_see_the_words_stays_with_its_player(terminal):
    terminal(*LESSON, "week.txt").expect(LISTEN).press("*").expect("Look at the word")
    terminal(*LESSON, "week.txt", "--player", "Red").expect(LISTEN)
    terminal(*LESSON, "week.txt").expect("Look at the word")


def test_a_word_that_comes_back_at_once_is_not_given_away(terminal, run):
    write("a.txt", "friend")
    game = terminal(*LESSON, "a.txt").expect(LISTEN).press("?friend", ENTER)
    assert "friend" not in game.expect("again", LISTEN).text
    output = run(*LESSON, "a.txt", lines=["", "frend", "friend", ""])
    assert "friend" not in output.rpartition("cover the word")[2]


def test_a_word_is_said_once_it_is_known_or_shown(terminal, voice):
    game = terminal(*LESSON, write("a.csv", SPANISH)).expect("dog")
    game.press("/again", ENTER).expect("no word that the game can say")
    game.press("el perro", ENTER).expect("child")
    assert "es" in voice.expect("el perro").lower()
    game.press("nene", ENTER).expect("Guess a letter").press("?").expect("Copy the answer")
    voice.expect("el perro", "niño")


def test_in_reverse_the_word_is_said_as_it_is_shown(terminal, voice):
    game = terminal(*LESSON, write("a.csv", SPANISH), "--direction", "reverse").expect("el perro")
    voice.expect("el perro")
    game.press("dog", ENTER).expect("niño")
    voice.expect("el perro", "niño")


@pytest.mark.parametrize("where", ["config.yaml", "Settings"])
def test_speech_can_be_turned_off(terminal, home, where):
    if where == "Settings":
        terminal().expect("Welcome").press("7").expect("Speech").press("s").expect("off - your")
    else:
        write(home / "config.yaml", "speech: false\nlesson: {order: list}")
    game = terminal(*LESSON, write("a.csv", f"{SPANISH}\ngato,")).expect("dog")
    game.press("el perro", ENTER, "niño", ENTER).expect("g a t o", "Look at the word")


def test_plain_mode_says_the_word_again_and_covers_it(terminal, voice):
    game = terminal(*LESSON, "week.txt", "--plain").expect(LISTEN)
    voice.expect("because")
    game.press("/again", ENTER)
    voice.expect("because", "because")
    game.press("/look", ENTER).expect("Look at the word: because")
    assert "because" not in game.press(ENTER).expect("from memory").text
    game.press("because", ENTER).expect("Look at the word: necessary")
    assert "necessary" not in game.press("/listen", ENTER).expect("Word 2", LISTEN).text
    voice.expect("because", "because", "necessary")
    assert b"\x1b" not in game.output


def test_a_pipe_is_silent_and_cannot_copy_a_word_on_show(run, voice):
    lines = ["because", "", "because", "", "/again", "", "necessary", "", "frend", "friend"]
    output = run(*LESSON, "week.txt", lines=[*lines, "", "friend"])
    assert output.count("Cover the word first") == 1
    assert "Known: 2 of 3" in output
    assert "voice" not in output
    run(*LESSON, write("a.csv", SPANISH), lines=["el perro"])
    assert voice.said == []


def test_the_report_says_how_each_pupil_was_asked(run, terminal, move_to):
    assert "3 words have no clue" in run(
        "assign", "w1.hangwords", "--words", "week.txt", "--class", "3A"
    )
    take = ("play", "lesson", "--assignment", "w1.hangwords", "--player")
    keys = {
        "Red": "because\rnecessary\rfreind\r?friend\rfriend\r",
        "Blue": "because\r*\rnecessary\r\rfriend\r",
        "Green": "*\rbecause\r",
    }
    for name, typed in keys.items():
        move_to(name)
        last = "n e c e s s a r y" if name == "Green" else "Hand in"
        terminal(*take, name).expect(LISTEN).press(typed).expect(last)
        run("hand-in", f"in/{name}.hangwords", "--player", name)
    move_to("teacher")
    run("import", "in")
    report = ("report", "--assignment", "week")
    for table in (run(*report), run(*report, "--by", "grid"), run("report", "--by", "player")):
        assert "Heard the words to spell: Blue (1 word), Red\n" in table
        assert "from memory: Blue (2 words), Green\n" in table
    rows = csv.DictReader(run(*report, "--by", "player", "--format", "csv").splitlines())
    as_json = json.loads(run(*report, "--by", "player", "--format", "json"))
    for pupils in (rows, as_json):
        counts = [[int(row[key]) for key in ("known", "heard", "seen")] for row in pupils]
        assert counts == [[3, 1, 2], [1, 0, 1], [2, 3, 0]]
    hardest = json.loads(run(*report, "--format", "json"))[0]
    assert (hardest["direction"], hardest["wrong_answers"]) == ("spell", ["freind"])
    write("next.csv", run(*report, "--missed", "--format", "csv"))
    assert "Look at the word: friend" in run(*LESSON, "next.csv")


def test_a_players_own_spelling_stands_apart_in_the_report_on_all_games(run):
    write("a.csv", SPANISH)
    run(*LESSON, "a.csv", lines=["el perro"])
    run(*LESSON, "a.csv", "--direction", "spell", lines=["", "el pero"])
    lines = json.loads(run("report", "--format", "json"))
    assert [(each["direction"], each["missed"]) for each in lines] == [("spell", 1), ("forward", 0)]
    assert "First tries, spelling" in run("report")
    assert "el perro, spelling" in run("report", "--by", "grid")
    assert "from memory: Guest" in run("report", "--by", "player")
