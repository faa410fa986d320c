"""The ways to read one file, between which the preview lets a person choose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.words.model import Word
from hangwords.words.pool import WordPool

_WORDS_COMPARED = 400  # Two readings are the same if so many of their first words are.
_MOST_READINGS = 9  # Each is chosen with a digit.


@dataclass(frozen=True)
class Reading:
    options: ReadOptions
    pool: WordPool

    @cached_property
    def first_words(self) -> list[Word]:
        return [self.pool.word(key) for key in islice(self.pool.texts, _WORDS_COMPARED)]

    @property
    def advice(self) -> list[ReadOptions]:
        """The options of the other readings that this one's doubts offer."""
        doubts = self.pool.lists[0].raw.doubts
        return [self.options.overridden_by(doubt.advice) for doubt in doubts if doubt.advice]

    def is_like(self, other: "Reading") -> bool:
        same_size = len(self.pool.texts) == len(other.pool.texts)
        return same_size and self.first_words == other.first_words


def readings_beside(current: Reading, read: Callable[[ReadOptions], WordPool]) -> list[Reading]:
    """The game's own reading and those that it offers, then the current one and its offers.

    Each gives other words or clues than those before it. A folder has only the current one.
    """
    if len(current.pool.lists) > 1:
        return [current]
    readings: list[Reading] = []

    def add(options: ReadOptions) -> None:
        try:
            reading = Reading(options, read(options))
        except HangwordsError:
            return
        if not any(reading.is_like(earlier) for earlier in readings):
            readings.append(reading)

    add(current.options.without_arrangement)
    first_advice = readings[0].advice if readings else []
    for options in [*first_advice, current.options, *current.advice]:
        add(options)
    return readings[:_MOST_READINGS]


def telling_words(readings: Sequence[Reading]) -> list[Word]:
    """A word of each reading, from the first place where they all differ, or else where any do."""
    best = [reading.first_words[0] for reading in readings]
    for words in zip(*(reading.first_words for reading in readings), strict=False):
        if _variety(words) > _variety(best):
            best = list(words)
    return best


def _variety(words: Sequence[Word]) -> int:
    return len({(word.text, word.hint) for word in words})
