"""The teacher's job in the browser's front end. web/tests does the same in Chromium."""

import csv
import json
import re

import pytest

from hangwords.config.settings import Settings
from hangwords.language.translation import LANGUAGES
from hangwords.ui.drawing.canvas import LAYOUTS
from tests.support import ROOT, write
from tests.web.page import ENTER, ESCAPE

WEEK_4 = "Español;English\nperro;dog\nniño;child\ngato;cat\n"
WORKBOOK = ROOT / "plugins/hangwords-spreadsheets/tests/data/one-sheet.xlsx"


@pytest.fixture
def link(visit):
    """A link whose lesson asks the words in order."""
    teacher = visit("teacher").drop({"week4.csv": WEEK_4})
    assert "week4.csv: 3 words" in teacher.text
    return teacher.set_assignment("6")


def take_lesson(page, name, answers):
    page.answer(name)
    for answer in answers:
        page.answer(answer)
    assert "Hand in" in page.text
    return (page.press("2") if page.frame["panel"] else page.answer("2")).download


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_the_four_steps(visit, link):
    red = take_lesson(visit("red", link), "रीना", ["perro", "niño", "gato"])
    answers = ["pero", "perro", "niño", "gato", "perro"]
    blue = take_lesson(visit("blue", link, is_plain=True), "Blue", answers)
    assert re.fullmatch(r"रीना-week4-7B-\w{4}\.hangwords", red[0])

    teacher = visit("teacher").drop(dict([red, blue]))
    assert "week4 (7B): 2 handed in" in teacher.text
    name, data = teacher.press("1", "2", "c").download
    assert name == "week4-7B-Marks-by-word.csv"
    hardest = rows_of(data)[0]
    assert (hardest["word"], hardest["missed"], hardest["wrong_answers"]) == ("perro", "1", "pero")
    by_pupil = rows_of(teacher.press(ESCAPE, "1", "c").download[1])
    assert {row["player"]: row["known"] for row in by_pupil} == {"रीना": "3", "Blue": "2"}
    assert rows_of(teacher.press(ESCAPE, "3", "c").download[1])[0]["Blue"] == "missed"
    missed = rows_of(teacher.press(ESCAPE, "5").download[1])
    assert [row["word"] for row in missed] == ["perro"]
    by_week = rows_of(teacher.press(ESCAPE, "c", "1", "m", "c").download[1])
    assert by_week[0] == {"player": "Blue", "week4": "67%"}


def test_a_pupil_cannot_change_a_mark_in_an_assignment(visit, link):
    page = visit("red", link).answer("Red").answer("chucho")
    assert "Red: week4" in page.text
    assert "I was right" not in page.text


def test_files_and_links_go_between_the_browser_and_the_terminal(
    visit, link, run, monkeypatch, home
):
    name, data = take_lesson(visit("red", link), "Red", ["perro", "niño", "gato"])
    backup = visit("teacher").drop({name: data}).press(ESCAPE, ESCAPE, "9", "1").download
    monkeypatch.setenv("HANGWORDS_HOME", str(home))
    run("play", "lesson", "--assignment", link, lines=["Blue", "perro"])
    run("hand-in", "blue.hangwords")
    run("import", write(*backup), "blue.hangwords")
    rows = json.loads(run("report", "--assignment", "week4", "--by", "player", "--format", "json"))
    assert {row["player"]: row["known"] for row in rows} == {"Red": 3, "Blue": 1}


def test_the_settings_are_the_assignments_and_change_nobodys_own(visit):
    teacher = visit("teacher").drop({"week4.csv": WEEK_4})
    pupil = visit("pupil", teacher.set_assignment("4", "6", "5", "2", ENTER)).answer("Red")
    assert "Word 1 of 2" in pupil.text
    assert "What does this mean?" in pupil.text
    assert pupil.app._services.preferences.settings == Settings()
    assert teacher.app._services.preferences.settings.lesson_direction == "forward"


def test_a_list_of_definitions_is_not_reversed(visit):
    rows = [
        "word,clue",
        "friend,someone whom you know well and like",
        "moon,it shines in the sky at night",
    ]
    teacher = visit().paste("\n".join(rows)).press(ENTER, ENTER)
    assert "cannot be asked the other way round" in teacher.press("4", "1").text


def test_the_link_leads_back_into_a_pupils_own_work(visit, link):
    first = visit("shared", link)
    assert not first.frame["has_used_link"]
    assert first.answer("Red").frame["has_used_link"]
    assert first.answer("perro").press(ESCAPE, "2").download[0].startswith("Red-")
    assert "Word 1 of 3" in visit("shared", link).press(*"Blue", ENTER).text
    assert "Name:" in visit("shared").press("c").text  # As after a reload.
    again = visit("shared", link).press(*"red", ENTER)
    assert "Word 2 of 3" in again.press(ENTER).text
    again.answer("niño").answer("gato")
    finished = visit("shared", link).answer("Red")
    assert "Red has answered 3 of 3 words." in finished.text
    assert "3 of 3 words" in finished.press("2").text


def test_a_link_without_a_name_changes_nothing(visit, link, tmp_path):
    page = visit("pupil", link).press(ENTER)
    assert "A name must be" in page.text
    assert "Open an assignment" in page.press(ESCAPE, "6", "3").text
    assert "week4" not in page.text
    assert not (tmp_path / "pupil" / "links").exists()


def test_there_must_be_something_to_hand_in(visit):
    page = visit().press("6", "3", "h")
    assert "nothing to hand in" in page.text
    assert page.frame["download"] is None


def test_pasted_cells_are_a_list(visit):
    page = visit().paste("Deutsch\tEnglish\r\ndie Tür\tdoor\r\nder Bär\tbear\r\n")
    assert "list-1.tsv: 2 words" in page.text
    assert "die Tür door" in page.text
    assert "list-1.tsv: 3 words" in page.paste("Hund\tdog\nKuh\tcow\nEsel\tdonkey").text
    assert "list-2.txt: 2 words" in page.press(ENTER).paste("cat - a pet\ncow - it moos").text


def test_a_paste_in_a_game_is_no_list(visit):
    assert not visit().press("1").app.takes_as_cells("cat\ndog")


def test_open_a_file_asks_the_page_for_one(visit):
    page = visit().press("6", "4", "F")
    assert not page.frame["wants_files"]
    assert page.press(ENTER).frame["wants_files"]
    assert not page.draw().frame["wants_files"]


def test_the_spreadsheet_reader_is_wanted_only_for_a_workbook(visit):
    page = visit().drop({"week4.csv": WEEK_4}).press(ENTER)
    assert not page.app.needs_reader_for(["Red.hangwords", *page.app.kept_files()])
    assert page.app.needs_reader_for(["Week 5.XLSX"])
    page.drop({"week5.xlsx": WORKBOOK.read_bytes()}).press(ENTER)
    assert page.app.needs_reader_for(page.app.kept_files())


def test_a_file_replaces_the_list_of_its_name_only_once_it_is_accepted(visit, home):
    page = visit().drop({"week4.csv": WEEK_4}).press(ENTER)
    assert " week4.csv is empty" in page.drop({"week4.csv": ""}).text
    page.drop({"week4.csv": "sol;sun\nluz;light"}).press(ESCAPE).paste("one\ntwo").press(ESCAPE)
    assert [path.read_text("utf-8") for path in (home / "words").iterdir()] == [WEEK_4]
    page.drop({"week4.csv": "sol;sun\nluz;light"}).set_assignment()
    assert "week4 (7B): 2 words" in page.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.csv": WEEK_4, "b.csv": WEEK_4}, "one word file at a time"),
        ({"deck.apkg": "PK"}, "Notes in Plain Text"),
        ({"Red.hangwords": "cut off"}, "Red.hangwords"),
    ],
)
def test_files_that_cannot_be_used(visit, files, message):
    assert message in visit().drop(files).text


@pytest.mark.parametrize(
    ("rows", "advice", "has_link"),
    [
        (30, "The link is copied.", True),
        (70, "Classroom takes only 2,024", True),
        (600, "too long for a link", False),
    ],
)
def test_a_long_list_is_offered_as_a_file(visit, app, rows, advice, has_link):
    pool = app().library.pool(["english"])
    words = "\n".join(
        f"{word}\t{pool.clues(key)[0]}" for key, word in list(pool.texts.items())[:rows]
    )
    teacher = visit("teacher").paste(f"word\tclue\n{words}")
    link = teacher.set_assignment()
    assert advice in teacher.text
    assert (bool(link), "Classroom" in teacher.text) == (has_link, len(link) > 2_024)
    pupil = visit("pupil").drop(dict([teacher.press("f").download])).answer("Red")
    assert "Word 1 of 30" in pupil.text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browsers_own_screens_clip_nothing(visit, link, monkeypatch, language, layout):
    monkeypatch.setenv("LANGUAGE", language)
    page = visit("pupil", link, room=layout)
    for line in ("Red", "perro", "niño", "gato"):
        page.answer(line)
    handed_in = dict([page.press("2").download])
    for key in (ESCAPE, "2", ESCAPE, ESCAPE, "6", "3", "f", ESCAPE, ESCAPE, "4", "F"):
        assert page.go_on(key).clipped == ""
    page.drop(handed_in)
    for key in ("1", "6", "f", ESCAPE, ESCAPE, "2"):
        assert page.go_on(key).clipped == ""
    assert page.press("c").clipped == ""
    assert page.download[0].endswith(".csv")
