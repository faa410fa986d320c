"""The built-in puzzles of Thread."""

import codecs
import csv
from collections import Counter
from itertools import combinations

from hangwords.games.thread.dealing import built_in_threads
from hangwords.words.providers.builtin import FOLDER
from tests.support import DICTIONARY, ROOT, needs_dictionary

THREADS = built_in_threads()


def every_word():
    return {word for thread in THREADS for each in thread.puzzles for word in each.key.split()}


def kinds_by_day():
    with (FOLDER / "threads.tsv").open(encoding="utf-8") as file:
        return [row["kind"] for row in csv.DictReader(file, delimiter="\t")]


def test_no_seven_days_have_more_than_three_compounds():
    is_compound = [kind in ("before", "after") for kind in kinds_by_day() * 2]
    assert [day for day in range(len(THREADS)) if sum(is_compound[day : day + 7]) > 3] == []


def test_they_fill_whole_weeks_and_mix_the_kinds():
    kinds = Counter(kinds_by_day())
    assert kinds.total() == len({thread.link.key for thread in THREADS}) >= 400
    assert kinds.total() % 7 == 0
    assert set(kinds) == {"set", "before", "after", "have", "meaning"}
    assert min(kinds.values()) >= 50


def test_each_has_five_words_a_short_link_and_one_line():
    for words, link in THREADS:
        assert len({word.key for word in words} - {link.key}) == 5, link
        assert all(3 <= len(word.text) <= 12 and word.text.isalpha() for word in words), link
        assert len(link.text.split()) <= 2, link
        assert len(link.text) <= 16, link
        assert len(link.hint) <= 76, link
        assert link.hint.endswith((".", "!")), link


def test_no_two_share_three_words():
    words = {link.text: {word.key for word in words} for words, link in THREADS}
    assert [(a, b) for a, b in combinations(words, 2) if len(words[a] & words[b]) >= 3] == []


@needs_dictionary
def test_they_are_spelt_as_the_dictionary_has_them():
    assert every_word() <= set(DICTIONARY.read_text(encoding="utf-8").lower().split())


def test_no_word_is_one_that_the_coach_may_not_say():
    lines = (ROOT / "tools" / "unfit_words.txt").read_text(encoding="utf-8").splitlines()
    unfit = " ".join(line for line in lines if not line.startswith("#"))
    assert every_word().isdisjoint(codecs.decode(unfit, "rot13").split())


def test_the_list_gives_the_same_threads_as_any_plugin_could(app):
    word_list = app().library.pool(["threads"]).lists[0]
    for thread in THREADS:
        *words, link = word_list.words_in(thread.link.text)
        assert [word.text.lower() for word in words] == [word.key for word in thread.words]
        assert (link.hint, link.alternatives) == (thread.link.hint, thread.link.alternatives)
