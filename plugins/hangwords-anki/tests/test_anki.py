"""The decks in data/ are one collection, exported by Anki 26.9.3 and zipped again more tightly."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
import zstandard

from hangwords import HangwordsError, Word
from hangwords.testing import check_plugin

DATA = Path(__file__).parent / "data"
TOO_MANY_BYTES = 64 * 2**20 + 1

FRONTS = [
    Word("perro", "dog", "Animals"),
    Word("pingüino", "penguin", "Animals"),  # It has two cards.
    Word("queso", "cheese", "Food"),  # Its card is lent to a filtered deck.
    Word("hola", "hello", None),  # It is in the Default deck.
    Word("fromage", "cheese", "French"),  # Its fields are Number, French and Meaning.
]
DELETIONS = [
    Word("Canberra", "[city] is the capital of Australia.", "Geography"),
    Word("Australia", "Canberra is the capital of [...].", "Geography"),
    Word("Peru", "Lima is in [...], and [...] is in the Andes.", "Geography"),
]

either_format = pytest.mark.parametrize("deck", ["legacy.apkg", "current.apkg"])


def read(path, column=None):
    return check_plugin("anki", files=[path], column=column)[path.name]


def refusal(path, column=None):
    """The message with which the plugin refuses a file. It must name the file."""
    with pytest.raises(AssertionError) as caught:
        read(path, column)
    assert type(caught.value.__cause__) is HangwordsError
    assert path.name in str(caught.value)
    return str(caught.value)


def package(folder, member, data, method=ZIP_DEFLATED):
    path = folder / "deck.APKG"
    with ZipFile(path, "w", method) as archive:
        archive.writestr(member, data)
    return path


def edited(folder, script, member="collection.anki21"):
    """A copy of the legacy deck, after an SQL script has been run on it."""
    with ZipFile(DATA / "legacy.apkg") as archive:
        collection = Path(archive.extract("collection.anki21", folder))
    with closing(sqlite3.connect(collection)) as database:
        database.executescript(script)
    return package(folder, member, collection.read_bytes())


@either_format
def test_notes_become_words_and_decks_become_categories(deck):
    assert read(DATA / deck) == FRONTS + DELETIONS


def test_a_collection_is_read_like_a_deck(tmp_path):
    path = tmp_path / "all.colpkg"
    path.write_bytes((DATA / "current.apkg").read_bytes())
    assert read(path) == FRONTS + DELETIONS


def test_the_oldest_format_has_only_collection_anki2(tmp_path):
    assert read(edited(tmp_path, "", member="collection.anki2")) == FRONTS + DELETIONS


@either_format
def test_a_field_chosen_by_name_leaves_out_notes_without_it(deck):
    with pytest.warns(UserWarning, match="Some notes were left out"):
        words = read(DATA / deck, column="Back")
    assert [word.text for word in words] == ["dog", "penguin", "cheese", "hello"]
    assert words[0].hint == "perro"


@either_format
def test_a_field_can_be_chosen_by_number(deck):
    texts = [word.text for word in read(DATA / deck, column="2")]
    assert texts == ["dog", "penguin", "cheese", "hello", "fromage"]


def test_a_field_that_no_note_has_is_an_error():
    assert "Did you mean 'Back'?" in refusal(DATA / "current.apkg", column="Bakc")


def test_a_deck_of_only_cloze_notes_ignores_the_column(tmp_path):
    path = edited(tmp_path, "DELETE FROM notes WHERE flds NOT LIKE '%{{c%'")
    assert read(path, column="Text") == DELETIONS


@pytest.mark.parametrize(
    ("member", "data", "cause"),
    [
        ("media", b"{}", "no collection"),
        ("collection.anki2", b"junk" * 100, "not a database"),
        ("collection.anki21b", b"junk", "zstd"),
    ],
)
def test_a_damaged_package_is_explained(tmp_path, member, data, cause):
    message = refusal(package(tmp_path, member, data))
    assert cause in message
    assert "Export it again" in message


def test_a_file_that_is_no_zip_is_explained(tmp_path):
    path = tmp_path / "deck.apkg"
    path.write_text("apple")
    assert "not a zip file" in refusal(path)


def test_a_view_cannot_pose_as_the_notes(tmp_path):
    script = "ALTER TABLE notes RENAME TO other; CREATE VIEW notes AS SELECT * FROM other"
    assert "prohibited" in refusal(edited(tmp_path, script))


def test_zip_unpacking_is_bounded(tmp_path):
    path = package(tmp_path, "collection.anki2", bytes(TOO_MANY_BYTES))
    assert "more than 64 MB" in refusal(path)


def test_zstd_unpacking_is_bounded(tmp_path):
    path = package(tmp_path, "collection.anki21b", zstandard.compress(bytes(TOO_MANY_BYTES)))
    assert "more than 64 MB" in refusal(path)


def test_packing_that_cannot_be_bounded_is_refused(tmp_path):
    assert "Anki does not use" in refusal(package(tmp_path, "collection.anki2", b"", ZIP_BZIP2))


def test_other_files_are_left_alone():
    with pytest.raises(AssertionError, match="does not read"):
        read(Path("words.zip"))
