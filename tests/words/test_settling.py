"""A person can see how a file is read, and settle it."""

import csv
import json
import os
from pathlib import Path

import pytest

from hangwords.formats.spreadsheet import as_csv
from hangwords.words.clean_list import clean_list
from tests.support import on_linux, write
from tests.terminal import END, ENTER
from tests.wordfiles.sources import SAMPLES
from tests.words.opening import OPEN_A_FILE, THREE_COLUMNS


@pytest.fixture
def words(run):
    """Run `hangwords words` with these arguments, and give its JSON as data."""
    return lambda *arguments: json.loads(run("words", *arguments, "--format", "json"))


def test_the_preview_follows_each_key_and_the_choice_is_remembered(terminal, run, words):
    path = write("a.txt", THREE_COLUMNS)
    game = terminal().expect("Welcome").press("7", "w").expect("Open a file")
    game.press("F", "a.txt", ENTER).expect("● 1. ant (clue: mier)", "Column 3 is not used")
    game.press("c").expect("● 3. ant (clue: fourmi)")
    game.press("w").expect("● 4. mier (clue: ant)").press("c").expect("● 4. mier (clue: fourmi)")
    game.press("a").expect("right alphabet").press("6", END).expect("Language: hr")
    game.press(ENTER).expect("All words").press("1").expect("Words in use: a.txt")
    assert "Clue: abeille" in run("play", "--levels", 2, lines=["?", "mier", "?"])
    data = words(path)
    assert [word["text"] for word in data["words"]] == ["mier", "bij"]
    assert data["doubts"] == []
    assert words(path, "--column", "1")["words"][0]["text"] == "ant"


def test_plain_mode_changes_the_layout_and_the_encoding(run, words):
    path = write("a.txt", "niño\nchild\npiña\npineapple".encode("cp1252"))
    menu = run(lines=[*OPEN_A_FILE, path, "e"])
    [key] = [line[0] for line in menu.split("\n") if line.endswith("(niño)")]
    run(lines=[*OPEN_A_FILE, path, "e", key, "l", "l", "l", "", "All words"])
    data = words(path)
    assert [(word["text"], word["hint"]) for word in data["words"]] == [
        ("niño", "child"),
        ("piña", "pineapple"),
    ]
    assert data["doubts"] == []


def test_the_previews_second_reading_is_the_advice(run, words):
    path = write("a.txt", "cat: a pet\ndog\nhen\nfox")
    run(lines=[*OPEN_A_FILE, path, "2", "", "All words"])
    data = words(path)
    assert data["words"][0]["hint"] == "a pet"
    assert data["doubts"] == []


def test_a_doubt_is_told_when_play_starts_until_it_is_accepted(run):
    path = write("a.txt", THREE_COLUMNS)
    assert "--clue-column" in run("play", "--words", path)
    run(lines=[*OPEN_A_FILE, path, "", "All words"])
    assert "--clue-column" not in run("play", "--words", path)


def test_config_gives_each_file_its_own_options(run, home):
    write(home / "a.txt", THREE_COLUMNS)
    write(home / "config.yaml", "words: [{file: a.txt, column: 3, clue_column: 1, language: fr}]")
    assert "Clue: ant" in run("play", "--levels", 2, lines=["?", "abeille", "?"])
    assert "clue_column: '1'" in run("config")
    write(home / "config.yaml", "words: [{file: a.txt, layout: grid}]")
    assert "one of lines, table, pairs, outline" in run("play", status=2)


def test_an_option_that_a_reader_ignores_is_pointed_out(run):
    path = write("a.kvtml", "<kvtml><e><o>cat</o></e></kvtml>")
    assert "--layout has no effect" in run("play", "--words", path, "--layout", "pairs")


def round_trip(run, words, path, *options):
    """Check that the file's clean list reads back the same, and return that list's rows."""
    clean = write("clean.csv", run("words", path, *options, "--format", "csv"))
    before = words(path, *options)
    after = words(clean)
    assert after["words"] == before["words"]
    assert after["language"] == before["language"]
    assert after["doubts"] == []
    with Path(clean).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_a_clean_list_reads_back_the_same_and_holds_no_formula(run, words):
    text = "der Hund, -e\t=1+1;@x\nder Hund\tdog\n"
    text += "el niño / la niña\t&lt;b&gt;'-a\nEssen\tfood\nessen\teat"
    rows = round_trip(run, words, write("a.txt", text), "--language", "de")
    assert rows[1:3] == [
        ["der Hund", "'=1+1;'@x", "", "'-e", "", "de"],
        ["der Hund", "dog", "", "'-e", "", "de"],
    ]
    round_trip(
        run,
        words,
        write("b.txt", "keep (n.)\n#hash tag\n1. one\n2. two\n- three"),
        "--layout",
        "lines",
    )


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_sample_reads_back_the_same(app, sample):
    library = app().library
    pool = library.pool([str(sample)])
    again = library.pool([write("clean.csv", b"".join(as_csv(clean_list(pool))))])
    assert list(map(again.word, again.texts)) == list(map(pool.word, pool.texts))


@on_linux
@pytest.mark.parametrize(
    "name",
    ["単語\u3000帳", "a\xa0b", "می\u200cرود", "🐱\U0001faea", os.fsdecode(b"caf\xe9")],
    ids=ascii,
)
def test_any_file_name_works(run, name):
    path = write(f"unit/{name}.txt", "cat")
    assert "YOU WIN" in run("play", "classic", "--words", path, lines=["/coach", "cat"])
    assert "YOU WIN" in run("play", "classic", "--words", "unit", lines=["cat"])


def test_an_edit_inside_a_folder_is_noticed(app):
    library = app().library
    write("unit/deep/a.txt", "cat")
    assert list(library.pool(["unit"]).texts) == ["cat"]
    write("unit/deep/a.txt", "horse")
    assert list(library.pool(["unit"]).texts) == ["horse"]


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h", "cat/h\ncatt/ad"),
        ("FLAG long\nNOSUGGEST ab", "cat/xaby\ncatt/xyab"),
        ("FLAG num\nONLYINCOMPOUND 1", "cat/11,21\ncatt/21,1"),
        ("AF 2\nAF A\nAF A!\nNOSUGGEST !", "cat/1\ncatt/2"),
    ],
)
def test_hunspell_flags_in_each_spelling(read, affixes, entries):
    write("a.aff", affixes)
    assert list(read("a.dic", f"2\n{entries}").texts) == ["cat"]


@pytest.mark.parametrize(
    ("content", "other"),
    [
        ("cat: a pet\ndog\nhen\nfox", "cat (clue: a pet) - 4 words"),
        ("cat, dog, hen\nfox, owl, bee", "cat (clue: dog) - 2 words"),
        ("Farm Animals\ncow\npig\nhen", "cow (no clue) - 3 words"),
        ("City,Country\nLima,Peru\nOslo,Norway", "Lima (clue: Peru) - 2 words"),
        (
            "break the ice today,start\nhit the nail hard,right\nlet the cat out,tell",
            "break the ice today (clue: start) - 3 words",
        ),
    ],
)
def test_the_preview_numbers_the_other_reading_and_names_no_flag(run, content, other):
    path = write("a.txt", content)
    before, _, after = run(lines=[*OPEN_A_FILE, path, "2"]).partition("play with these words:")
    assert f"2. {other}\n" in before
    assert " --" not in before
    assert f"2. {other} (chosen)" in after


def test_a_game_that_was_begun_in_the_menu_points_to_the_menu(run, home):
    write(home / "a.txt", THREE_COLUMNS)
    write(home / "config.yaml", "words: [a.txt]")
    shown = run(lines=["1"])
    assert "choose Word Lists in the menu" in shown
    assert "--clue-column" not in shown
