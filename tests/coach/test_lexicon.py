"""The coach's English is fit for children."""

import codecs
import json

from hangwords.coach.lexicon import lexicon
from tools.lexicon import unfit_words


def test_it_keeps_innocent_words_that_look_like_others():
    assert 35_000 < len(lexicon()) < 45_000
    assert lexicon().keys() >= {"hammer", "egg", "class", "cocktail", "assist", "spices", "pimply"}


def test_it_has_no_unfit_word_and_no_plural_of_one():
    plurals = {f"{word}s" for word in unfit_words() if not word.endswith("s")}
    assert lexicon().keys() & (unfit_words() | plurals) == set()
    assert not lexicon().keys() & {"shit", "fuck", "fucking", "bitch", "whore"}


def test_solve_offers_no_slur(run):
    found = json.loads(run("solve", "word", "fa___", "--wrong", "ceilnrsu", "--format", "json"))
    assert codecs.decode("sntbg", "rot13") not in found["words"]
    assert "fatty" in found["words"]
