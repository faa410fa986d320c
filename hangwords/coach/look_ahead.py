"""Finds the letter that loses fewest words, by playing out the game against every possible word.

The letter that most words have is not always the safest. Take the words "ba ca da of go", with
one chance left. A is in three, but they then look alike, so only one of them is won. O is in two,
but its place tells them apart, so both are won.
"""

from collections.abc import Sequence

from hangwords.coach.bitsets import BitSet
from hangwords.coach.word_index import WordIndex


def safest_key(
    index: WordIndex, candidates: Sequence[str], untried: Sequence[str], chances: int
) -> str:
    """The candidate that loses fewest of the index's words, or the first of those that tie.

    After the candidate, the player is taken to guess whichever untried key most words have.
    """

    def words_lost(key: str) -> int:
        return _lost_after_guess(index, key, index.everything, untried, chances)

    return min(candidates, key=words_lost)


def _lost_after_guess(
    index: WordIndex, key: str, words: BitSet, untried: Sequence[str], chances: int
) -> int:
    """How many of these words the player fails to find, if the next guess is this key."""
    still_untried = [other for other in untried if other != key]
    without_key = words & ~index.with_key[key]
    lost = _lost(index, without_key, still_untried, chances - 1)
    for group in index.split(key, words):
        lost += _lost(index, group, still_untried, chances)
    return lost


def _lost(index: WordIndex, words: BitSet, untried: Sequence[str], chances: int) -> int:
    """How many of these words the player fails to find, by always guessing the commonest key."""
    word_count = words.bit_count()
    if chances <= 0:
        return word_count
    if word_count <= chances:
        return 0  # Each miss rules out a word, and the last word needs no miss.
    count_by_key = {}
    for key in untried:
        count = (index.with_key[key] & words).bit_count()
        if count > 0:
            count_by_key[key] = count
    if not count_by_key:
        return 0  # The words are all revealed, and differ only in case or accents.
    useful_keys = list(count_by_key)
    commonest = max(useful_keys, key=lambda key: count_by_key[key])
    return _lost_after_guess(index, commonest, words, useful_keys, chances)
