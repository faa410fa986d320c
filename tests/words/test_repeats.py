"""A word may have several clues, and may come more than once in its list."""

import pytest

from hangwords.words.clean import clean
from hangwords.words.model import RawList, Skipped
from hangwords.words.puzzle import MAX_CLUES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "- {word: cat, clue: [It purrs, It has whiskers]}"),
        ("a.txt", "cat\n  It purrs\n  It has whiskers\ndog\n  It barks"),
        ("a.csv", "word,clue 1,clue 2\ncat,It purrs,It has whiskers"),
        ("a.csv", "word,clue\ncat,It purrs\ncat,It has whiskers\ncat,It purrs"),
    ],
)
def test_several_clues_stay_apart(read, name, content):
    assert read(name, content).clues("cat") == ["It purrs", "It has whiskers"]


def test_a_word_keeps_only_its_first_clues(read):
    clues = [f"Clue number {number}" for number in range(MAX_CLUES + 2)]
    pool = read("a.csv", "word,clue\n" + "\n".join(f"cat,{clue}" for clue in clues))
    assert pool.clues("cat") == clues[:MAX_CLUES]


def test_a_repeat_gives_its_note_and_its_category(read):
    pool = read("a.csv", "word,clue,topic\ncat,It purrs,Pets\ncat (n.),It purrs,Hunters")
    assert pool.word("cat").note == "n."
    assert pool.categories_of("cat") == ["Pets", "Hunters"]
    assert pool.lists[0].raw.skipped == [Skipped(3, "cat", "duplicate")]


def test_a_bare_list_names_each_repeat_but_no_empty_line():
    raw = RawList(texts=["cat", "", "", "cat", "Cat"])
    assert clean("pets", raw, language=None).texts == {"cat": "cat"}
    assert raw.skipped == [Skipped(4, "cat", "duplicate"), Skipped(5, "Cat", "duplicate")]
