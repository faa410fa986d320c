"""The teacher's four steps, with pupils in browser profiles of their own."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from web.tests.driving import PHONE

ROOT = Path(__file__).parents[2]
WORKBOOKS = ROOT / "plugins/hangwords-spreadsheets/tests/data"
WEEK_4 = "Español;English\r\nperro;dog\r\nniño;child\r\ngato;cat\r\n"


def in_the_terminal(home, *arguments, lines=""):
    return subprocess.run(
        [sys.executable, "-m", "hangwords", *arguments],
        input=lines,
        env=os.environ | {"HANGWORDS_HOME": str(home)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout


def link_in_order(teacher):
    teacher.press("Enter", "Enter").expect("Words in use").press("Enter").expect("Order: shuffled")
    return teacher.press("o").expect("Order: as in the list").copied()


def test_the_four_steps(profile, host, tmp_path):
    words = tmp_path / "week4.csv"
    words.write_bytes(WEEK_4.encode("cp1252"))
    teacher = profile().open().expect("Welcome").press("t", "w", "F").expect("Choose a file")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.press("Enter")
    chooser.value.set_files(words)
    link = link_in_order(teacher.expect("week4.csv: 3 words", "niño"))

    red = profile().open(link).expect("Name:").answer("Red").expect("Clue: dog").answer("perro")
    red.expect("Clue: child").reload().expect("Continue").press("Enter").expect("Word 2 of 3")
    red.answer("niño").answer("gato").expect("Known: 3 of 3")
    handed_in = [red.download("5", tmp_path)]

    # A phone's keyboard sends no keys. It rewrites the field.
    blue = profile(PHONE).open(link).expect("Name:")
    field = blue.page.locator("#field")
    field.fill("Blue")
    blue.tap("Enter accept").expect("Clue: dog")
    expect(field).to_be_focused()
    field.fill("pero")
    blue.press("Enter").tap("^p$", "^e$", "^r$", "^o$", "Enter go on").expect("Clue: child")
    field.fill("ni")
    blue.tap("^ñ$")
    expect(field).to_have_value("niñ")
    blue.answer("o")
    for clue, first_try, corrected in [("cat", "gsto", "gato"), ("dog", "p", "perro")]:
        blue.expect(f"Clue: {clue}")
        field.fill(first_try)
        field.fill(corrected)
        blue.press("Enter")
    handed_in.append(blue.expect("Known: 2 of 3").download("5", tmp_path))
    assert [path.name for path in handed_in] == ["Red.hangwords", "Blue.hangwords"]

    # A third pupil uses the terminal.
    lesson = ["play", "lesson", "--words", words, "--player", "Green"]
    in_the_terminal(tmp_path / "green", *lesson, lines="/skip\n" * 12)
    in_the_terminal(tmp_path / "green", "export", tmp_path / "Green.hangwords")

    teacher.drop(*handed_in, tmp_path / "Green.hangwords").expect("Added 3 games.", "Blue", "Red")
    sheet = teacher.download("w", tmp_path).read_text("utf-8-sig")
    hardest = next(csv.DictReader(sheet.splitlines()))
    assert (hardest["word"], hardest["missed"], hardest["wrong_answers"]) == ("perro", "2", "pero")

    in_the_terminal(tmp_path / "teacher", "import", *handed_in)
    report = in_the_terminal(tmp_path / "teacher", "report", "--by", "player", "--format", "json")
    assert {row["player"]: row["known"] for row in json.loads(report)} == {"Red": 3, "Blue": 2}
    assert not [address for address in host.asked if "workbooks" in address]


def test_a_workbook_is_read_and_outlives_a_reload(profile):
    tab = profile().open().expect("Welcome")
    # Calamine refuses the first itself, and runs out of memory on the second.
    for name in ("far-cell.xlsx", "stray-cell.xlsx"):
        tab.drop(WORKBOOKS / name).expect(f"{name} as a spreadsheet: it is too large")
    tab.drop(WORKBOOKS / "book.xlsx").expect("book.xlsx: 4 words", "penguin")
    tab.press("Enter", "Enter").reload().expect("Welcome").press("l").expect("Word 1 of 4")


def test_other_kinds_of_word_file(profile):
    tab = profile().open().expect("Welcome")
    samples = ROOT / "tests/words/samples"
    for path in [samples / "categories.yaml", samples / "objects.json", WORKBOOKS / "book.ods"]:
        assert tab.drop(path).find(rf"{path.name}: (\d+) words")


def test_pasted_cells_and_a_links_text_stay_text(profile):
    markup = "&lt;img src=x onerror=alert(1)&gt;"
    teacher = profile().open().expect("Welcome")
    teacher.paste(f"word\tclue\nperro\t{markup}\ngato\tcat\n").expect("list-1.tsv: 2 words")
    link = link_in_order(teacher)

    pupil = profile().open(link[:-9]).expect("This link is damaged or cut off.")
    pupil.page.goto(link)
    pupil.expect("Name:").answer("Red").expect("<img src=x onerror=alert(1)>")
    pupil.page.get_by_role("button", name="Plain mode").click()
    pupil.answer("c")
    expect(pupil.page.get_by_role("log")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(pupil.page.locator("img")).to_have_count(0)
