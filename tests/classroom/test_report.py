"""What a teacher sees of a class."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest

from hangwords.play.links import assignment_link, read_link
from hangwords.words.clean import clean
from hangwords.words.pool import WordPool
from tests.classroom.assignments import assignment_of
from tests.learning.lessons import gather
from tests.support import ROOT, win, write
from tests.terminal import ENTER

WEEK = """Español,English,Topic
bonito/a,pretty,Looks
el hotel,hotel,Town
el banco,bank,Town
el banco,bench,Town
"""


@pytest.fixture
def take(app, home, clock):
    """A pupil types these lines in a lesson, which asks the words in their order."""

    def take(player, *lines, **flags):
        clock.advance(hours=1)
        launcher = app(words=[write("week.csv", WEEK)], player=player, **flags).launcher
        session = launcher.seeded("lesson", "a")
        for line in lines:
            session.play(line)
        return session

    write(home / "config.yaml", "lesson: {order: list}")
    return take


@pytest.fixture
def report(run):
    return lambda *options: json.loads(run("report", "--format", "json", *options))


def sheet(text):
    return list(csv.reader(text.removeprefix("\ufeff").splitlines()))


def test_a_pupil_who_stopped_early_is_not_the_best(take, run, report):
    take("Red", "bonita")
    take("Blue", "bonito", "el hotel", "banco", "el banco")
    take("Green")  # This lesson was only opened.
    blue, red = report("--by", "player")
    assert red == {
        "player": "Red",
        "asked": 1,
        "known": 1,
        "first_asked": 1,
        "first_known": 1,
        "total": 4,
        "last_played": "2030-03-14T16:09:00+09:00",
    }
    assert (blue["asked"], blue["known"], blue["total"]) == (4, 3, 4)
    _, blue_row, red_row, *_ = run("report", "--by", "player").splitlines()
    assert blue_row.split()[:6] == ["Blue", "4", "of", "4", "3", "75%"]
    assert red_row.split()[:6] == ["Red", "1", "of", "4", "1", "25%"]
    assert red_row.endswith("2030-03-14 16:09")


def test_the_word_on_which_a_lesson_was_given_up_is_not_asked(take, report, run):
    take("Red", "bonita").give_up()
    assert [(line["word"], line["missed"]) for line in report()] == [("bonito", 0)]
    assert "Stopped" in run("history")


def test_wrong_answers_come_commonest_first_and_stay_text(take, run, report):
    take("Red", "=guapo()", "lindo\x1b[2J")
    take("Blue", "bello", "x")
    take("Green", "bello")
    take("Grey", "Bello")
    assert report()[0]["wrong_answers"] == ["bello", "=guapo()", "lindo\ufffd[2J"]
    assert "bello (3) | =guapo() | lindo\ufffd[2J" in run("report")
    assert sheet(run("report", "--format", "csv", "--player", "Red"))[1][-1].startswith("'=guapo")


def test_directions_and_meanings_are_kept_apart(take, report):
    take("Red", "bonito", "el hotel", "el banco", "/skip")
    take("Red", "pretty", "inn", direction="reverse")
    assert {(line["word"], line["clue"], line["missed"]) for line in report()} == {
        ("bonito", "pretty", 0),
        ("el hotel", "hotel", 0),
        ("el banco", "bank", 0),
        ("el banco", "bench", 1),
        ("pretty", "bonito", 0),
        ("hotel", "el hotel", 1),
    }


def test_first_tries_and_retakes_are_kept_apart(take, run, clock):
    take("Red", "/skip")
    clock.advance(days=1)
    take("Red", "bonito")
    first_tries, retakes = run("report").split("Retakes")
    assert "bonito       1      1" in first_tries
    assert "bonito       0      1" in retakes
    assert "First tries" not in run("report", "--since", clock().date())


def test_the_grid_has_a_column_for_each_pupil(take, run, report):
    take("Red", "/skip", "bonito", "hotel")
    take("Red", "bonito")
    take("Blue", "bonita")
    assert sheet(run("report", "--by", "grid", "--format", "csv")) == [
        ["word", "clue", "direction", "Blue", "Red"],
        ["el hotel", "hotel", "forward", "", "nearly"],
        ["bonito", "pretty", "forward", "known", "missed, retake known"],
    ]
    assert "bonito (pretty)   +     x+" in run("report", "--by", "grid")
    players = report("--by", "grid")[1]["players"]
    assert players["Red"] == {"first_try": "missed", "retake": "known"}


def test_the_missed_words_are_ready_to_play_after_an_import(take, run, app, move_to):
    take("Red", "guapo", "bonito", "el hotel", "el banco", "/skip")
    take("Red", "ugly", direction="reverse")
    run("export", "red.hangwords")
    move_to()
    gather(app, "red.hangwords")
    next_week = write("next.csv", run("report", "--missed", "--format", "csv"))
    pool = app().library.pool([next_week])
    words = [pool.word(key) for key in pool.texts]
    assert [(word.text, word.hint, word.category, word.alternatives) for word in words] == [
        ("bonito", "pretty", "Looks", ("bonita",)),
        ("el banco", "bench", "Town", ()),
    ]
    assert pool.languages("bonito") == ("es", "en")


def test_missed_words_in_several_languages_keep_their_own(app, run):
    lists = {
        "es.csv": "Spanish,English\naño,year\nhotel,hotel",
        "de.csv": "German,French\nTür,porte\nhotel,hotel",
        "none.csv": "word,clue\nniño,child",
    }
    for name, text in lists.items():
        session = app(words=[write(name, text)]).launcher.new_game("lesson")
        while not session.match.is_over:
            session.play("/skip")
    path = write("next.csv", run("report", "--missed", "--format", "csv"))
    expected = {
        ("año", "es", "en"),
        ("hotel", "es", "en"),
        ("Tür", "de", "fr"),
        ("hotel", "de", "fr"),
        ("niño", None, None),
    }
    questions = app(words=[path]).launcher.new_game("lesson").match.questions
    dealt = [question.entry for question in questions]
    assert {(each.text, each.language, each.clue_language) for each in dealt} == expected

    link = assignment_link(assignment_of(app(), app().library.pool([path])))
    from_link = WordPool([clean("next", read_link(link).words.as_raw(), None)])
    assert {(text, *from_link.languages(key)) for key, text in from_link.texts.items()} == expected


def test_a_row_that_a_teacher_adds_to_the_missed_words_takes_their_language(app):
    path = write("next.csv", "word,clue,asked,missed,language\naño,year,1,1,es\nniño,child,,,")
    assert app().library.pool([path]).language("niño") == "es"


@pytest.mark.parametrize("header", ["word,clue,asked,missed,language\nbonito,pretty,1,1,es", None])
def test_a_whole_report_plays_as_a_list_in_one_direction(take, run, app, header):
    take("Red", "pretty", direction="reverse")
    pool = app().library.pool([write("all.csv", header or run("report", "--format", "csv"))])
    assert (list(pool.texts), pool.clues("bonito")) == (["bonito"], ["pretty"])


def test_missed_with_nothing_missed_or_with_players(take, run):
    take("Red", "bonito")
    assert "Nobody has missed a word." in run("report", "--missed")
    assert "--by word" in run("report", "--missed", "--by", "player", status=2)


def test_the_menu_saves_the_missed_words_and_replaces_no_file(take, terminal):
    take("Red", "/skip")
    write("mine.csv", "mine")
    game = terminal().expect("Welcome").press("6", "8", "r").expect("4  Save the missed words")
    game.press("4").expect("Path:").press("mine.csv", ENTER).expect("exists")  # The line may break.
    game.press("\x7f" * 8, "next", ENTER).expect("The file is saved")
    game.press("0", "0", "4").expect("next.csv")
    assert Path("mine.csv").read_text() == "mine"
    assert "bonita" in Path("next.csv").read_text(encoding="utf-8")


def test_the_menu_has_the_grid(take, terminal):
    take("Red", "bonito")
    game = terminal().expect("Welcome").press("6", "8", "r", "3")
    game.expect("Red", "bonito (pretty)  +")


def test_unnamed_pupils_are_apart_from_each_other_and_from_the_teacher(app, run, report, move_to):
    words = write("week.csv", WEEK)
    for pupil in ("one", "two"):
        move_to(pupil)
        app(words=[words]).launcher.new_game("lesson").play("/skip")
        run("export", f"inbox/{pupil}.hangwords")
    move_to("teacher")
    run("import", "inbox")
    app(words=[words]).launcher.new_game("lesson").play("/skip")
    assert [line["player"] for line in report("--by", "player")] == ["Guest", "Guest 2", "Guest 3"]


def test_leaving_does_not_undo_asking_for_letters(take, report):
    take("Red", "b", "o")
    take("Red", "bonito")
    assert report("--by", "grid")[0]["players"]["Red"] == {"first_try": "nearly", "retake": "known"}


def test_a_first_try_stays_first_when_its_lesson_is_finished_later(
    app, clock, run, report, move_to
):
    words = write("one.csv", "word,clue\nuno,one")
    monday = app(words=[words]).launcher.new_game("lesson")
    monday.play("dos")
    clock.advance(days=1)
    app(words=[words]).launcher.new_game("lesson").play("uno")
    clock.advance(days=1)
    monday.play("uno")
    run("export", "red.hangwords")
    move_to()
    run("import", "red.hangwords")
    grades = report("--by", "grid")[0]["players"]["Guest"]
    assert grades == {"first_try": "missed", "retake": "known"}


@pytest.mark.parametrize("words", [[], ["week.csv"]])
def test_hangman_does_not_make_up_for_a_lesson(take, app, run, words):
    take("Red", "bonita")
    for player in ("Red", "Blue"):
        win(app(player=player, words=words).launcher.new_game("levels"))
    _header, blue, red = run("report", "--by", "player").splitlines()[:3]
    assert "1 of 4" in red
    assert "25%" in red
    assert "100%" in blue  # Blue has had no lesson.


def test_the_missed_words_keep_their_synonyms_and_may_be_edited(app, run):
    words = write("cars.csv", "Deutsch,English\ndas Auto,car\nder Wagen,car")
    session = app(words=[words]).launcher.new_game("lesson")
    session.play("/skip")
    rows = sheet(run("report", "--missed", "--format", "csv"))
    rows.append(["der/die Lehrer(in)", "teacher"])
    rows[0] = [name.title() for name in [*rows[0], "checked"]]
    pool = app().library.pool([write("next.csv", "\n".join(map(";".join, rows)))])
    answers = [{pool.word(key).text, *pool.word(key).alternatives} for key in pool.texts]
    assert answers == [{"das Auto", "der Wagen"}, {"der Lehrer", "die Lehrerin"}]


@pytest.fixture
def two_lessons(run):
    """Red has known the pets, and has missed the fruit."""
    pets = write("pets.txt", "cat - It purrs")
    fruit = write("fruit.txt", "fig - It is sweet")
    run("play", "lesson", "--words", pets, "--player", "Red", lines=["cat"])
    run("play", "lesson", "--words", fruit, "--player", "Red", lines=["x", "y", "fig", "fig"])


@pytest.mark.usefixtures("two_lessons")
@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--words", "pets.txt"], ["cat"]),
        (["--since", "2020-01-31"], ["fig", "cat"]),
        (["--since", "2020/01/31"], ["fig", "cat"]),
        (["--since", "31.01.2999"], []),
    ],
)
def test_the_report_is_narrowed_by_list_and_by_date(report, options, words):
    assert [line["word"] for line in report(*options)] == words


@pytest.mark.usefixtures("two_lessons")
def test_the_report_by_player_as_csv(run):
    rows = run("report", "--by", "player", "--format", "csv").removeprefix("\ufeff").split()
    assert rows[0] == "player,asked,known,total,last_played,first_asked,first_known"
    assert re.fullmatch(r"Red,2,1,2,20\d\d-\S+,2,1", rows[1])


def test_the_report_counts_games_from_the_first_release(report, home, history):
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1" / "hangwords.db", home)
    played = set()
    for game in history():
        if game["game"] == "levels":
            played.update(word.lower() for word in game["words"])
    assert played
    assert played <= {line["word"].lower() for line in report()}
