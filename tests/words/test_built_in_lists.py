import re

import pytest

from hangwords.words.languages import plain
from hangwords.words.providers import builtin
from tests.support import DICTIONARY, needs_dictionary

SIZES = {"english": (1200, 12), "spanish": (150, 6), "french": (150, 6), "german": (150, 6)}


@pytest.mark.parametrize("name", SIZES)
def test_a_list_is_large_clean_and_fully_clued(app, name):
    pool = app().library.pool([name])
    words = [pool.word(key) for key in pool.texts]
    assert len(words) >= SIZES[name][0]
    assert len(pool.categories()) >= SIZES[name][1]
    assert pool.lists[0].raw.skipped == []
    assert [w for w in words if not (w.category and w.hint and len(w.hint) <= 48)] == []
    assert [w for w in words if plain(w.text) in plain(w.hint)] == []


def test_english_has_cities_and_no_inflected_padding(app):
    library = app().library
    words = library.pool(["english"]).texts
    assert "chicago" in library.pool(["english"], category="cities").texts
    assert [w + end for w in words for end in ("s", "es", "ed", "ing") if w + end in words] == []


@needs_dictionary
def test_english_is_spelt_as_the_dictionary_has_it(app):
    known = set(DICTIONARY.read_text(encoding="utf-8").split())
    assert set(app().library.pool(["english"]).texts.values()) <= known


@pytest.mark.parametrize("name", ["english", "english-hard"])
def test_no_clue_is_about_alcohol(name):
    alcohol = r"\b(alcohol|ale|beer|drunk|gin|liquor|pub|rum|tankard|tipsy|whiske?y|wine)s?\b"
    assert [w for w in builtin.load(name) if re.search(alcohol, w.hint, re.IGNORECASE)] == []
