"""A person can see how a file is read, and settle it."""

import json
import re

import pytest

from tests.support import write
from tests.terminal import END, ENTER
from tests.words.opening import OPEN_A_FILE, THREE_COLUMNS

LIKE_A_PICTURE = "GIF89a"  # Every GIF begins so, and the detector calls such a file binary.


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
    game.press("a").expect("right alphabet").press("6").expect("Enter accept")
    game.press(END).expect("Language: hr")
    game.press(ENTER).expect("Words in use: a.txt")
    assert "Clue: abeille" in run("play", "--levels", 2, lines=["?", "mier", "?"])
    data = words(path)
    assert [word["text"] for word in data["words"]] == ["mier", "bij"]
    assert data["doubts"] == []
    assert words(path, "--column", "1")["words"][0]["text"] == "ant"


def test_plain_mode_changes_the_layout_and_the_encoding(run, words):
    path = write("a.txt", "niño\nchild\npiña\npineapple".encode("cp1252"))
    menu = run(lines=[*OPEN_A_FILE, path, "e"])
    [key] = [line[0] for line in menu.split("\n") if line.endswith("(niño)")]
    run(lines=[*OPEN_A_FILE, path, "e", key, "l", "l", "l", ""])
    data = words(path)
    assert [(word["text"], word["hint"]) for word in data["words"]] == [
        ("niño", "child"),
        ("piña", "pineapple"),
    ]
    assert data["doubts"] == []


def test_the_previews_second_reading_is_the_advice(run, words):
    path = write("a.txt", "cat: a pet\ndog\nhen\nfox")
    run(lines=[*OPEN_A_FILE, path, "2", ""])
    data = words(path)
    assert data["words"][0]["hint"] == "a pet"
    assert data["doubts"] == []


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


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("text", ["el año\nla noche\nel mes", f"{LIKE_A_PICTURE}\nCitroën\nAudi"])
def test_the_preview_offers_excels_encodings_whatever_is_detected(run, words, text, encoding):
    path = write("a.csv", text.encode(encoding))
    to_the_menu = [*OPEN_A_FILE, path]
    if not text.startswith(LIKE_A_PICTURE):  # A file that is refused opens the menu by itself.
        to_the_menu.append("e")
    [key] = re.findall(rf"(\d+)\. {encoding} ", run(lines=to_the_menu))
    run(lines=[*to_the_menu, key, ""])
    shown = words(path)
    assert ([word["text"] for word in shown["words"]], shown["doubts"]) == (text.split("\n"), [])


def test_the_preview_speaks_the_players_language(run):
    path = write("a.csv", "Tiere\n\nWort;Hinweis\nKäse;aus Milch\nBrot;aus Mehl\nKäse;aus Milch")
    shown = run("--ui-language", "de", lines=["7", "w", "f", path]).rpartition("utf-8")[-1]
    assert "Käse" in shown
    assert re.findall(r"\b(?:columns|apart|word|clue|title|duplicate)\b", shown) == []


def test_the_preview_of_a_folder_counts_its_files_and_lists_only_the_first_words(run):
    write("lists/pets.txt", "cat\ndog\nx")
    many = [first + second + "z" for first in "abcdefgh" for second in "abcdefgh"]
    write("lists/many.txt", "\n".join(many))
    shown = run(lines=["7", "w", "f", "lists", "w", "e", "", "1"])
    assert "2 files: 66 words" in shown
    assert "... and 16 more" in shown
    assert "fewer than 2 letters, in pets.txt" in shown
    assert "only one column" in shown
    assert "Words in use: lists" in shown
