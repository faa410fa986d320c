"""The dealer turns word lists into the puzzles of a new game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Settings
from hangwords.dice import Dice
from hangwords.games import choosing
from hangwords.games.choosing import Memory
from hangwords.language.translation import tr
from hangwords.words.keys import Key, lower_case
from hangwords.words.library import Library
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle


class _Dealt(NamedTuple):
    word: str  # In lower case, as its pool lists it.
    puzzle: Puzzle


@dataclass(frozen=True)
class Dealer:
    """All that a game's rules are given to deal a game with.

    Without a `memory` of the player it goes by its dice alone, so one seed gives everyone the
    same game.
    """

    library: Library
    settings: Settings
    dice: Dice
    memory: Memory | None = None

    def draw(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A puzzle for each level. Levels that share a word list run from easy to hard."""
        return [dealt.puzzle for dealt in self._draw(levels)]

    def draw_longest_first(self, count: int, lists: tuple[str, ...] | None = None) -> list[Puzzle]:
        """Draw `count` puzzles with no limit on chances, from `lists` or else the lists in use."""
        drawn = self._draw([LevelRules(words=lists)] * count)
        drawn.sort(key=lambda dealt: len(dealt.word), reverse=True)
        return [dealt.puzzle for dealt in drawn]

    def draw_daily(self, game: str, number: int, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A puzzle for each level of the game's daily puzzle with that number."""
        pool = self.pool()
        keys = choosing.for_the_day(pool, game, number, len(levels))
        return [self.puzzle(pool, key, level) for key, level in zip(keys, levels, strict=True)]

    def pool(self, rules: LevelRules | None = None) -> WordPool:
        """The words that those rules allow. Without rules, the words that are in use."""
        rules = rules or self._word_rules(LevelRules())
        return self.library.pool(
            rules.words or (),
            self.settings.reading,
            self.settings.exclude,
            rules.category,
            rules.max_length,
        )

    def puzzle(self, pool: WordPool, key: Key, level: LevelRules) -> Puzzle:
        """One word of the pool as a puzzle, which remembers its lists and how they were read."""
        lists = tuple(
            self.library.locate_source(source) for source in level.words or self.settings.words
        )
        puzzle = puzzle_for(pool, key, level.chances, lists)
        return replace(puzzle, options=self.settings.reading)

    def _draw(self, levels: Sequence[LevelRules]) -> list[_Dealt]:
        # Levels that draw on the same words are dealt together, so that they can be ordered.
        places: dict[LevelRules, list[int]] = {}  # The indexes in `levels` that share the rules.
        for place, level in enumerate(levels):
            places.setdefault(self._word_rules(level), []).append(place)
        pools = {rules: self.pool(rules) for rules in places}

        dealt: dict[int, _Dealt] = {}
        taken: set[str] = set()
        # Small pools go first, so that a large one cannot take the only words that they have.
        for rules in sorted(pools, key=lambda rules: len(pools[rules].texts)):
            pool = pools[rules]
            count = len(places[rules])
            keys = choosing.from_easy_to_hard(pool, count, self.dice, taken, self.memory)
            last_asked = self._cards_for(pool, keys)
            for place, key in zip(places[rules], keys, strict=True):
                puzzle = self.puzzle(pool, key, levels[place])
                puzzle = puzzle.with_card_of(last_asked.get(key))
                dealt[place] = _Dealt(lower_case(key), puzzle)
                taken.add(lower_case(key))

        secrets = [puzzle.key for _, puzzle in dealt.values()]
        for pool in pools.values():
            self.library.tell_doubts(pool, secrets)
        return [dealt[place] for place in range(len(levels))]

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

    def _word_rules(self, level: LevelRules) -> LevelRules:
        """The level's lists, category and length, with the general settings filled in.

        The chances are left out, so that levels which draw on the same words have equal rules.
        """
        if level.words:
            return replace(level, chances=None)
        any_category = replace(level, chances=None, words=self.settings.words, category=None)
        # A level's category was meant for the lists in config.yaml. Other lists may lack it.
        may_be_missing = self.settings.words_replaced
        wanted = level.category
        if wanted and may_be_missing and not self.pool(any_category).has_category(wanted):
            self.library.notify(
                tr(
                    "This word list has no category '{name}', so the game uses the whole list.",
                    name=wanted,
                )
            )
            return any_category
        return replace(any_category, category=wanted or self.settings.category)
