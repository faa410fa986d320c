"""A clue that wraps onto a second line is kept whole, and no word is taken for the rest of one."""

import pytest

from tests.wordfiles.advice import doubts_in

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


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("a heavy metal hook on a chain that ships have to wait for", "look forward to"),
        ("a heavy hook that holds a ship, or", "los demás"),
        ("the one who or which", "Animals"),
    ],
)
@pytest.mark.parametrize("mark", [" - ", "\t"])
def test_a_word_with_no_clue_below_a_long_clue_is_pointed_out(read, clue, word, mark):
    content = f"anchor - {clue}\n{word}\nsail - cloth\nmast - pole\nkeel - base"
    pool = read("a.txt", content.replace(" - ", mark))
    assert f"line 2 ('{word}')" in doubts_in(pool)[0]


def test_a_short_rest_is_joined_unless_other_words_have_no_clue(read):
    content = "harbour - a sheltered place where ships can\nstay safely\nisle - land\nbay - water"
    assert read("a.txt", content).clues("harbour")[0].endswith("can stay safely")
    assert "stay safely" in read("b.txt", f"{content}\ncape").texts
