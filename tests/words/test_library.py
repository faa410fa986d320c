import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Hangman, HangwordsError, SecretWord
from hangwords.app import Launch, wire
from hangwords.config.sources import ReadOptions
from hangwords.language.alphabet_tables import ALPHABETS
from hangwords.language.characters import tiles
from hangwords.words.clean import clean
from hangwords.words.model import MAX_LIST_BYTES, RawList
from tests.support import on_linux, outcome, write
from tests.wordfiles.sources import OPTIONS, files
from tests.words.opening import THREE_COLUMNS


def test_every_skipped_line_has_its_number_and_reason(read):
    pool = read("list.txt", f"Spelling test\n\ncat\nx\n{'y' * 61}\nCAT\nbe\x7fll\n{'z' * 60}\n")
    assert list(pool.texts) == ["cat", "z" * 60]
    assert [(line, reason) for line, _, reason in sorted(pool.lists[0].raw.skipped)] == [
        (1, "title"),
        (4, "fewer than 2 letters"),
        (5, "longer than 60 characters"),
        (6, "duplicate"),
        (7, "has signs that the game cannot read"),
    ]


@pytest.mark.parametrize("word", ["y", "à", "я", "ו", "و", "き", "งู", "ຫູ"])
def test_a_word_of_one_letter_or_syllable_is_played_with_its_clue(read, entries, word):
    assert entries(read("a.csv", f"word,clue\n{word},small\npero,but")) == [
        f"{word}|small",
        "pero|but",
    ]


def test_with_no_clue_a_syllable_is_a_word_and_a_letter_is_not(read):
    assert list(read("a.txt", "A\nant\nき\nงู").texts) == ["ant", "き", "งู"]


def test_duplicates_merge_their_clues_and_categories(app, entries):
    path = write("list.csv", "word,clue,category\nOrange,,Fruit\norange,Round,Colours\nMasse\nMaße")
    library = app().library
    assert entries(library.pool([path])) == ["Orange|Round|Fruit", "Masse", "Maße"]
    assert entries(library.pool([path], category="COLOURS")) == ["Orange|Round|Colours"]


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("list.txt", " \n", "is empty"),
        ("list.txt", b"\x89PNG\r\n\x1a\n", "does not look like a text file"),
        ("list.txt", "1\n22\nx", "no words that the game can use.*fewer than 2 letters"),
        ("list.yaml", "words: [ox]\nhints: [Moos]\nwords: [cat]", "the same name"),
        ("list.csv", "word,clue\n", "no words that the game can use"),
        ("list.html", "<!DOCTYPE html><p>cat", "web page"),
        ("list.pdf", "%PDF-1.4\ncat", "PDF"),
        ("list.yaml", "- cat\n- [dog", "list.yaml: line 2"),
        ("list.XLSX", b"PK\x03\x04", "plugins install ./plugins/hangwords-spreadsheets"),
        ("list.kvtml", "<kvtml/>", "plugins install ./plugins/hangwords-kvtml"),
        ("list.apkg", b"PK\x03\x04", "plugins install ./plugins/hangwords-anki"),
    ],
)
def test_each_bad_file_has_its_own_error(read, name, content, why):
    with pytest.raises(HangwordsError, match=why):
        read(name, content)


def test_a_missing_list_suggests_the_nearest(app):
    with pytest.raises(HangwordsError, match=r"Cannot find .* Did you mean 'english'"):
        app().library.pool(["inglish"])


def test_what_is_too_large_or_never_ends_is_refused_unread(app):
    os.truncate(write("big.txt", ""), MAX_LIST_BYTES + 1)
    os.mkfifo("pipe.txt")
    for name, why in (("big.txt", "64 MB"), ("pipe.txt", "not an ordinary file")):
        with pytest.raises(HangwordsError, match=why):
            app().library.pool([name])


def test_a_folder_is_all_its_lists(app, entries, notices):
    write("unit/pets.txt", "cat\ndog")
    write("unit/more/fruit.yaml", "[fig, cat]")
    write("unit/README.md", "Not a list")
    write("unit/.git/HEAD", "hidden")
    write("unit/photo.png", b"\x89PNG\r\n\x1a\n")
    game = app()
    pool = game.library.pool(["unit"])
    assert entries(pool) == ["fig||fruit", "cat||fruit", "dog||pets"]
    game.library.tell_doubts(pool)
    assert "photo.png was left out" in notices.take()[-1]


def test_a_folders_unreadable_file_is_not_read_again_until_it_is_edited(notices):
    write("unit/pets.txt", "cat")
    write("unit/fruit.yaml", "[fig")
    loaded = []
    library = wire(Launch(no_plugins=True), notices, loaded.append).library
    for _ in range(3):
        assert [file.text for file in library.pool(["unit"]).unread] == ["fruit.yaml"]
    assert loaded.count("fruit.yaml") == 1
    write("unit/fruit.yaml", "[fig]")
    assert list(library.pool(["unit"]).texts) == ["fig", "cat"]


def test_files_in_the_words_folder_are_offered_by_name(app, home):
    write(home / "words" / "week4.txt", "cat\ndog")
    library = app().library
    assert "week4.txt" in [offer.name for offer in library.catalogue()]
    assert list(library.pool(["week4"]).texts) == ["cat", "dog"]


def test_exclude_takes_words_and_files(app):
    exclude = ["CAT", write("rude.txt", "dog\nelk")]
    assert list(app().library.pool([write("a.txt", "cat\ndog\nhen")], None, exclude).texts) == [
        "hen"
    ]


@pytest.mark.soak
@given(st.text(min_size=2, max_size=8), st.sampled_from([None, *ALPHABETS]), st.booleans())
def test_every_accepted_word_can_be_won_one_key_at_a_time(text, language, strict):
    for word in clean("", RawList(texts=[text, f"a{text}b"]), language).texts.values():
        secret = SecretWord(word, language=language, strict=strict)
        classic = Hangman(word, language=language, strict=strict)
        for tile in tiles(word):
            secret.contains_letter(tile[0])
            classic.make_guess(tile[0])
        assert not secret.has_letters_remaining()
        assert classic.is_found()
        assert secret.misses == classic.incorrect_count == 0


@pytest.mark.soak
@given(files(), st.sampled_from(OPTIONS))
def test_any_bytes_give_clean_words_or_our_own_error(app, file, options):
    library = app().library
    pool, _ = outcome(lambda: library.pool([write(*file)], ReadOptions(**options)))
    if pool:
        shown = "".join(f"{w.text}{w.hint}{w.category}" for w in map(pool.word, pool.texts))
        assert not any(ord(char) < 32 or 127 <= ord(char) < 160 for char in shown)
    # A crash in one of our readers is caught like any plugin's, so look for it there.
    assert [fault for plugin in library.host.plugins for fault in plugin.faults] == []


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
