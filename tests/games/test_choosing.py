from hypothesis import given
from hypothesis import strategies as st

from hangwords.dice import Dice
from hangwords.games.hardness import hardness_in


@given(st.text(), st.integers(0, 30), st.integers(0, 40))
def test_a_sample_has_no_repeats(seed, size, count):
    picked = Dice(seed).sample(range(size), count)
    assert len(set(picked)) == len(picked) == min(size, count)


def test_a_sample_can_come_in_any_order():
    assert len({tuple(Dice(str(seed)).sample("abc", 3)) for seed in range(100)}) == 6


def test_short_words_with_rare_letters_are_the_hard_ones():
    words = ["jazz", "entertainer", "book"]
    assert sorted(words, key=hardness_in(words, None)) == ["entertainer", "book", "jazz"]


def test_rare_means_rare_in_the_list_at_hand():
    words = ["корова", "ворона", "сорока", "корона", "щи"]
    assert max(words, key=hardness_in(words, None)) == "щи"
