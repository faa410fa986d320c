"""The ways to choose words: from easy to hard, for the daily puzzle, and for practice.

Seeds and daily puzzles on the list english must always deal the same words. They rest on every
roll of the dice here, and on the order of the rolls.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from hangwords.config.kinds import LevelRules
from hangwords.dice import Dice
from hangwords.errors import NothingToPlayError
from hangwords.games.hardness import hardness_in
from hangwords.language.characters import is_letter, script
from hangwords.language.translation import tr
from hangwords.learning.schedule import Standing
from hangwords.words.keys import Key, lower_case
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle

Hardness = Callable[[Key], float]

_CANDIDATES_A_LEVEL = 3
_EXTRA_REACH = 3  # In places. It lets a shuffle change the order of even a very few words.


class Memory(Protocol):
    """What is remembered of the player for whom words are chosen."""

    def seen_words(self) -> set[str]:
        """The words that the player has met, in lower case."""

    def forget_seen(self, words: Sequence[str]) -> None:
        """Let these words be dealt again."""

    def was_dealt(self, fingerprint: str) -> bool:
        """Whether the player has had the game with this fingerprint."""

    def has_card_for(self, word: str) -> bool:
        """Whether the word has a schedule, with any meaning. It is far quicker than `standings`."""

    def standings(self) -> dict[Puzzle, Standing]:
        """How well the player knows each thing that they have met, as it was asked last."""


def from_easy_to_hard(
    pool: WordPool, count: int, dice: Dice, taken: set[str], memory: Memory | None
) -> list[Key]:
    """Choose `count` words for one game.

    As far as the pool allows, they are neither `taken` by other levels of the game nor seen by
    the player before. Once the player has seen nearly all words, all may be dealt again.
    """
    keys = list(pool.texts)
    hardness = _hardness_in_pool(pool)
    seen = memory.seen_words() if memory else set()
    avoided = taken | seen
    fresh = keys
    if avoided:  # With nothing to avoid, a large list need not be gone through.
        fresh = [key for key in keys if lower_case(key) not in avoided]
    if len(fresh) >= count:
        chosen = _one_from_each_band(fresh, count, dice, hardness)
    else:
        if memory:
            memory.forget_seen([lower_case(key) for key in keys])
        seen_but_free = seen - taken
        repeats = [key for key in keys if lower_case(key) in seen_but_free]
        chosen = fresh + dice.sample(repeats, count - len(fresh))
        while len(chosen) < count:  # The list is too short for a game without repeats.
            chosen += dice.sample(keys, count - len(chosen))
        chosen.sort(key=hardness)
    takes_most_of_the_list = count > len(keys) / 2
    if memory and takes_most_of_the_list:  # Or every game would have the same order.
        return _loosely_shuffled(chosen, dice)
    return chosen


def for_the_day(pool: WordPool, game: str, puzzle_number: int, count: int) -> list[Key]:
    """Choose a daily puzzle's `count` words.

    The list is cut into `count` shares, from easy to hard. Each level walks through a fixed
    shuffle of its own share, one word a day, so no word returns before its share is used up.
    """
    keys = sorted(pool.texts, key=_hardness_in_pool(pool))
    size = len(keys) // count
    chosen = []
    for level in range(count):
        share = keys[level * size : (level + 1) * size]
        shuffled = Dice(f"daily {game} {level}").sample(share, size)
        chosen.append(shuffled[puzzle_number % size])
    return chosen


def for_practice(due: Sequence[Puzzle], levels: Sequence[LevelRules], dice: Dice) -> list[Puzzle]:
    """Choose due words of one language, from easy to hard. With few words, levels are left out."""
    by_language: dict[str, list[Puzzle]] = {}
    for puzzle in due:
        by_language.setdefault(puzzle.language or _script_of(puzzle.text), []).append(puzzle)
    if not by_language:
        raise NothingToPlayError(
            tr(
                "Nothing to practise now. Words that you miss in a game are saved for you to "
                "practise later."
            )
        )
    candidates = max(by_language.values(), key=len)
    hardness = hardness_in([puzzle.key for puzzle in candidates], language=None)
    chosen = sorted(dice.sample(candidates, len(levels)), key=lambda puzzle: hardness(puzzle.key))
    return [
        replace(puzzle, chances=level.chances)
        for puzzle, level in zip(chosen, levels, strict=False)
    ]


def _hardness_in_pool(pool: WordPool) -> Hardness:
    """A function that tells how hard each word of the pool is."""
    words = [lower_case(key) for key in pool.texts]
    hardness_of_word = hardness_in(words, pool.lists[0].language)
    return lambda key: hardness_of_word(lower_case(key))


def _one_from_each_band(keys: list[Key], count: int, dice: Dice, hardness: Hardness) -> list[Key]:
    """Sort a few random words by hardness, cut them into `count` bands, and take one of each.

    In this way the words get harder, and yet a large list never has to be sorted whole.
    """
    band_size = min(_CANDIDATES_A_LEVEL, len(keys) // count)
    candidates = sorted(dice.sample(keys, band_size * count), key=hardness)
    chosen = []
    for start in range(0, len(candidates), band_size):
        chosen.append(dice.choice(candidates[start : start + band_size]))
    return chosen


def _loosely_shuffled(keys: list[Key], dice: Dice) -> list[Key]:
    """Move each word back by a random distance, so that the order stays roughly as it is."""
    reach = len(keys) // 2 + _EXTRA_REACH
    places = {key: place + dice.below(reach) for place, key in enumerate(keys)}
    return sorted(keys, key=lambda key: places[key])


def _script_of(word: str) -> str:
    """The script of the word's first letter, such as LATIN or GREEK."""
    for char in word:
        if is_letter(char):
            return script(char)
    return "LATIN"
