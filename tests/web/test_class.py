"""The teacher's job in the browser's front end. web/tests does the same in Chromium."""

import csv
import json

import pytest

from hangwords.core.wording import LANGUAGES
from hangwords.ui.canvas import LAYOUTS
from tests.support import ROOT, write
from tests.web.page import ENTER, ESCAPE

WEEK_4 = "Español;English\nperro;dog\nniño;child\ngato;cat\n"
WORKBOOK = ROOT / "plugins/hangwords-spreadsheets/tests/data/one-sheet.xlsx"


@pytest.fixture
def link(visit):
    """A link whose lesson asks the words in order."""
    teacher = visit("teacher").drop({"week4.csv": WEEK_4})
    assert "week4.csv: 3 words" in teacher.text
    teacher.link_for_pupils()
    assert "Order: as in the list" in teacher.press("o").text
    assert teacher.frame["copies"]
    return teacher.frame["copyable"]


def take_lesson(page, name, answers):
    page.answer(name)
    for answer in answers:
        page.answer(answer)
    assert "Hand in" in page.text
    return (page.press("5") if page.frame["panel"] else page.answer("5")).download


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_the_four_steps(visit, link):
    red = take_lesson(visit("red", link), "Red", ["perro", "niño", "gato"])
    answers = ["pero", "perro", "niño", "gato", "perro"]
    blue = take_lesson(visit("blue", link, is_plain=True), "Blue", answers)
    assert (red[0], blue[0]) == ("Red.hangwords", "Blue.hangwords")

    teacher = visit("teacher").drop(dict([red, blue]))
    assert "Added 2 games." in teacher.text
    name, data = teacher.press("w").download
    assert name.startswith("report-words-")
    hardest = rows_of(data)[0]
    assert (hardest["word"], hardest["missed"], hardest["wrong_answers"]) == ("perro", "1", "pero")
    known = {row["player"]: row["known"] for row in rows_of(teacher.press("p").download[1])}
    assert known == {"Red": "3", "Blue": "2"}
    assert rows_of(teacher.press("g").download[1])[0]["Blue"] == "missed"
    missed = rows_of(teacher.press(ESCAPE, "6").download[1])
    assert [row["word"] for row in missed] == ["perro"]


def test_a_pupil_cannot_change_a_mark_in_a_teachers_lesson(visit, link):
    page = visit("red", link).answer("Red").answer("chucho")
    assert "I was right" not in page.text
    plain = visit("blue", link, is_plain=True).answer("Blue").answer("chucho")
    assert "There is no mark that you can change now." in plain.answer("/right").text


def test_the_reports_can_be_narrowed_to_this_weeks_list(visit, link):
    take_lesson(
        visit("red", link, is_plain=True), "Red", ["/skip", "perro", "niño", "gato", "perro"]
    )
    next_link = visit("teacher").drop({"week5.csv": "sol;sun\nluz;light"}).link_for_pupils()
    answers = ["/skip", "sol", "luz", "sol"]
    both_weeks = take_lesson(visit("red", next_link, is_plain=True), "Red", answers)

    teacher = visit("teacher").drop(dict([both_weeks]))
    assert "5 of 5" in teacher.text
    assert "Only the words of week5.csv are counted." in teacher.press("l").text
    assert "2 of 2" in teacher.text
    assert [row["word"] for row in rows_of(teacher.press("w").download[1])] == ["sol", "luz"]
    assert [row["word"] for row in rows_of(teacher.press(ESCAPE, "6").download[1])] == ["sol"]
    assert "perro" not in teacher.press("1").text
    assert "perro" in teacher.press("l").text


def test_a_pupils_file_imports_in_the_terminal(visit, link, run, monkeypatch, home):
    name, data = take_lesson(visit("red", link), "Red", ["perro", "niño", "gato"])
    monkeypatch.setenv("HANGWORDS_HOME", str(home))
    run("import", write(name, data))
    [red] = json.loads(run("report", "--by", "player", "--format", "json"))
    assert (red["player"], red["known"]) == ("Red", 3)


def test_the_links_settings_are_the_pupils(visit):
    teacher = visit("teacher").drop({"week4.csv": WEEK_4})
    teacher.link_for_pupils()
    teacher.press("d", "o", "n").answer("2")
    pupil = visit("pupil", teacher.frame["copyable"]).answer("Red")
    assert "Word 1 of 2" in pupil.text
    assert pupil.app._services.preferences.settings.lesson_new == 0  # So reviews have room.
    assert "What does this mean?" in pupil.text


def test_a_list_without_clues_gets_a_warning_and_is_not_reversed(visit):
    teacher = visit().paste("because\nnecessary\nfriend")
    link = teacher.link_for_pupils()
    assert "3 words have no clue" in teacher.text
    assert "cannot be asked the other way round" in teacher.press("d").text
    assert teacher.press(ESCAPE, "k").frame["copyable"] == link


def test_the_link_leads_back_into_a_pupils_own_lesson(visit, link):
    first = visit("shared", link)
    assert not first.frame["has_used_link"]
    assert first.answer("Red").frame["has_used_link"]
    first.answer("perro")
    again = visit("shared", link)
    assert "Word 2 of 3" in again.press(*"red", ENTER).text
    again.answer("niño").answer("gato")
    assert "Word 1 of 3" in visit("shared", link).press(*"Blue", ENTER).text
    finished = visit("shared", link).answer("Red")
    assert "Choose Hand in" in finished.text
    assert finished.press("5").download[0] == "Red.hangwords"


def test_a_link_without_a_name_changes_nothing(visit, link, tmp_path):
    page = visit("pupil", link).press(ENTER)
    assert "A name must be" in page.text
    assert "Words in use: english" in page.press(ESCAPE, "t", "w").text
    assert not (tmp_path / "pupil" / "links").exists()


def test_there_must_be_something_to_hand_in(visit):
    page = visit().press("t", "3").answer("Red")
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
    page = visit().press("t", "w", "F")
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
    page = visit().drop({"week4.csv": WEEK_4}).press(ENTER, ENTER)
    assert " week4.csv is empty" in page.drop({"week4.csv": ""}).text
    page.drop({"week4.csv": "sol;sun\nluz;light"}).press(ESCAPE).paste("one\ntwo").press(ESCAPE)
    assert [path.read_text("utf-8") for path in (home / "words").iterdir()] == [WEEK_4]
    page.drop({"week4.csv": "sol;sun\nluz;light"}).link_for_pupils()
    assert "week4.csv: 2 words" in page.text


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


def test_a_list_too_long_for_a_link(visit):
    page = visit().press("t", "k")
    assert "too long for a link" in page.text
    assert not page.frame["copies"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browsers_own_screens_clip_nothing(visit, link, monkeypatch, language, layout):
    monkeypatch.setenv("LANGUAGE", language)
    page = visit("pupil", link, room=layout)
    for line in ("Red", "perro", "niño", "gato"):
        page.answer(line)
    handed_in = dict([page.press("5").download])
    for key in (ESCAPE, "5", ESCAPE, ESCAPE, "t", "k", "n", ESCAPE, "4", ESCAPE, "w", "F"):
        assert page.press(key).clipped == ""
    assert page.drop(handed_in).press("w").clipped == ""
    assert page.download[0].endswith(".csv")
