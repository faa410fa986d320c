import re

import pytest

from hangwords.language.codes import plain_name
from hangwords.words.providers import builtin
from tests.support import DICTIONARY, needs_dictionary

LONGEST_CLUE = 48  # Characters.


@pytest.mark.parametrize(
    ("name", "fewest_words", "fewest_categories"),
    [("english", 1200, 12), ("spanish", 150, 6), ("french", 150, 6), ("german", 150, 6)],
)
def test_a_list_is_large_clean_and_fully_clued(app, name, fewest_words, fewest_categories):
    pool = app().library.pool([name])
    words = [pool.word(key) for key in pool.texts]
    assert len(words) >= fewest_words
    assert len(pool.categories()) >= fewest_categories
    assert pool.lists[0].raw.skipped == []
    assert [word for word in words if not (word.category and word.hint)] == []
    assert [word for word in words if len(word.hint) > LONGEST_CLUE] == []
    assert [word for word in words if plain_name(word.text) in plain_name(word.hint)] == []


def test_english_has_cities_and_no_inflected_padding(app):
    library = app().library
    words = library.pool(["english"]).texts
    assert "chicago" in library.pool(["english"], category="cities").texts
    for ending in ("s", "es", "ed", "ing"):
        assert [word + ending for word in words if word + ending in words] == []


@needs_dictionary
def test_english_is_spelt_as_the_dictionary_has_it(app):
    known = set(DICTIONARY.read_text(encoding="utf-8").split())
    assert set(app().library.pool(["english"]).texts.values()) <= known


@pytest.mark.parametrize("name", ["english", "english-hard"])
def test_no_clue_is_about_alcohol(name):
    alcohol = r"\b(alcohol|ale|beer|drunk|gin|liquor|pub|rum|tankard|tipsy|whiske?y|wine)s?\b"
    clues = [word.hint for word in builtin.load(name)]
    assert [clue for clue in clues if re.search(alcohol, clue, re.IGNORECASE)] == []
