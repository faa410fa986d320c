"""The dealer turns word lists into the puzzles of a new game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hangwords.config.kinds import PLAIN_LEVEL, LevelRules
from hangwords.config.settings import Settings
from hangwords.dice import Dice
from hangwords.games import choosing
from hangwords.games.choosing import Memory
from hangwords.games.level_words import LevelWords
from hangwords.words.keys import Key, lower_case
from hangwords.words.library import Library
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle


class Chosen(NamedTuple):
    pool: WordPool
    key: Key


@dataclass(frozen=True)
class Dealer:
    """All that a game's rules are given to deal a game with.

    Without a `memory` of the player and `todays_number` it goes by its dice alone, so one seed
    gives everyone the same game on any day.
    """

    library: Library
    settings: Settings
    dice: Dice
    memory: Memory | None = None
    todays_number: int | None = None  # That of today's daily puzzles.

    @cached_property
    def words(self) -> LevelWords:
        return LevelWords(self.library, self.settings)

    def pool(self) -> WordPool:
        """The words that the general settings allow."""
        return self.words.pool(PLAIN_LEVEL)

    def draw(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A puzzle for each level. Levels that share a word list run from easy to hard."""
        return self._puzzles(self.choose(levels), levels)

    def draw_longest_first(self, count: int, level: LevelRules) -> list[Puzzle]:
        """Draw `count` of that level's words, or all of them if it has fewer."""
        levels = [level] * min(count, len(self.words.pool(level).texts))
        chosen = self.choose(levels)
        chosen.sort(key=lambda each: len(lower_case(each.key)), reverse=True)
        return self._puzzles(chosen, levels)

    def draw_daily(self, game: str, number: int, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A puzzle for each level of the game's daily puzzle with that number."""
        pool = self.pool()
        keys = choosing.for_the_day(pool, game, number, len(levels))
        return [self.puzzle(pool, key, level) for key, level in zip(keys, levels, strict=True)]

    def puzzle(self, pool: WordPool, key: Key, level: LevelRules) -> Puzzle:
        """One word of the pool as a puzzle, which remembers its lists and how they were read."""
        lists = tuple(
            self.library.locate_source(source) for source in level.words or self.settings.words
        )
        puzzle = puzzle_for(pool, key, level.chances, lists)
        return replace(puzzle, options=self.settings.reading)

    def choose(self, levels: Sequence[LevelRules]) -> list[Chosen]:
        """A word for each level."""
        # Levels that draw on the same words are dealt together, so that they can be ordered.
        places: dict[WordPool, list[int]] = {}  # The indexes in `levels` that share the pool.
        for place, level in enumerate(levels):
            places.setdefault(self.words.pool(level), []).append(place)

        chosen: dict[int, Chosen] = {}
        taken: set[str] = set()
        # Small pools go first, so that a large one cannot take the only words that they have.
        for pool in sorted(places, key=lambda pool: len(pool.texts)):
            count = len(places[pool])
            keys = choosing.from_easy_to_hard(pool, count, self.dice, taken, self.memory)
            for place, key in zip(places[pool], keys, strict=True):
                chosen[place] = Chosen(pool, key)
                taken.add(lower_case(key))
        return [chosen[place] for place in range(len(levels))]

    def _puzzles(self, chosen: Sequence[Chosen], levels: Sequence[LevelRules]) -> list[Puzzle]:
        """Make the chosen words ready to play, and tell the player how their lists were read."""
        keys_by_pool: dict[WordPool, list[Key]] = {}
        for pool, key in chosen:
            keys_by_pool.setdefault(pool, []).append(key)
        cards = {pool: self._cards_for(pool, keys) for pool, keys in keys_by_pool.items()}
        puzzles = []
        for (pool, key), level in zip(chosen, levels, strict=True):
            puzzles.append(self.puzzle(pool, key, level).with_card_of(cards[pool].get(key)))
        for pool in keys_by_pool:
            self.library.tell_doubts(pool, secrets=[puzzle.key for puzzle in puzzles])
        return puzzles

    def _cards_for(self, pool: WordPool, keys: Sequence[Key]) -> dict[Key, Puzzle]:
        """Any game counts as a review of a word that has a card, even under an earlier clue."""
        if self.memory is None:
            return {}
        dealt = [Puzzle(pool.texts[key], chances=None, language=pool.language(key)) for key in keys]
        if not any(self.memory.has_card_for(puzzle.subject.word) for puzzle in dealt):
            return {}
        from hangwords.learning.items import Item  # noqa: PLC0415 (slow)
        from hangwords.learning.pairing import pair_with_items  # noqa: PLC0415 (slow)

        cards = pair_with_items(pool, self.memory.standings())
        return {key: cards[Item(key)] for key in keys if Item(key) in cards}
