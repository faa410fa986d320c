"""A clue that wraps onto a second line is kept whole, and no word is taken for the rest of one."""

import pytest

from tests.words.advice import doubts_in

CLUES = {
    "anchor": "a big, heavy hook that | holds a boat still",
    "oar": "a long pole with a flat end for rowing a | boat.",
    "keel": "the long beam along the bottom of a ship, which keeps | it from tipping over",
    "sail": "a sheet of cloth to catch the wind on the | Atlantic",
}


@pytest.mark.parametrize(
    "form",
    [
        "{word} - {start}\n{rest}",
        "{word}: {start}\n    {rest}",
        "{word}\t{start}\n{rest}",
        "1. {word} - {start}\n   {rest}",
        "{word}\n  {start}\n  {rest}",
        "{word}\n{start}\n{rest}\n",
        "## {word}\n{start}\n{rest}\n",
        "Word: {word}\nMeaning: {start}\n{rest}\n",
    ],
)
def test_a_wrapped_clue_is_whole(read, entries, form):
    lines = []
    for word, clue in CLUES.items():
        start, rest = clue.split(" | ")
        lines.append(form.format(word=word, start=start, rest=rest))
    pool = read("a.txt", "\n".join(lines))
    assert entries(pool) == [f"{word}|{clue.replace(' | ', ' ')}" for word, clue in CLUES.items()]
    assert doubts_in(pool) == []


@pytest.mark.parametrize("word", ["oar", "ice cream", "Noah's ark"])
def test_a_word_with_no_clue_below_a_long_clue_stays_a_word(read, word):
    long_clue = "a heavy metal hook on a chain that ships have to wait for"
    pool = read("a.txt", f"anchor - {long_clue}\n{word}\nsail - cloth\nmast - pole\nkeel - base")
    assert pool.clues("anchor") == [long_clue]
    assert word in pool.texts.values()
