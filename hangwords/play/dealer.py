"""Choose a game's secrets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError, NothingToPlayError
from hangwords.core.hardness import hardness_in
from hangwords.core.letters import Alphabet
from hangwords.play.puzzle import Puzzle

if TYPE_CHECKING:
    from hangwords.play.arcade import Arcade
    from hangwords.words.pool import Pool

_BAND = 3  # Words drawn for each level, of which one is dealt.


class Dealer:
    """Deals by its dice alone, so that one seed gives everyone the same game."""

    def __init__(
        self, arcade: Arcade, settings: Settings, options: dict[str, str], seed: str
    ) -> None:
        self.settings = settings
        self.dice = Dice(seed)
        self._arcade = arcade
        self._options = options

    def puzzles(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A word for each level. Levels that share their words run from easy to hard."""
        groups: dict[tuple[tuple[str, ...], str | None, int | None], list[int]] = {}
        for index, level in enumerate(levels):
            words = level.words or self.settings.words
            groups.setdefault((words, self._category(level), level.max_length), []).append(index)
        library, exclude = self._arcade.library, self.settings.exclude
        pools = {
            rules: library.pool(rules[0], self._options, exclude, *rules[1:]) for rules in groups
        }
        dealt: dict[int, Puzzle] = {}
        # Small pools first, so that a large one cannot take the only words they have.
        for rules in sorted(groups, key=lambda rules: len(pools[rules].texts)):
            lists = [library.locate(source) for source in rules[0]]
            taken = {puzzle.key for puzzle in dealt.values()}
            keys = self._draw(pools[rules], len(groups[rules]), taken)
            for index, key in zip(groups[rules], keys, strict=True):
                word, language = pools[rules].word(key)
                details = (word.hint, word.category, language, lists, self._options)
                dealt[index] = Puzzle(word.text, levels[index].chances, *details)
        return [dealt[index] for index in sorted(dealt)]

    def look_up(self, puzzle: Puzzle, source: str) -> Puzzle:
        """A bare word with the clue and category that a list gives it, if the list is here."""
        try:
            word, _ = self._arcade.library.pool([source], {}).word(puzzle.key)
        except (HangwordsError, LookupError):
            return puzzle
        return puzzle._replace(hint=word.hint, category=word.category, lists=[source])

    def _category(self, level: LevelRules) -> str | None:
        if level.words or not level.category:
            return level.category if level.words else self.settings.category
        # The file's categories were meant for the file's words, and other words may lack them.
        arcade, words = self._arcade, self.settings.words
        if words != arcade.config.settings.words:
            pool = arcade.library.pool(words, self._options, self.settings.exclude)
            if not pool.has_category(level.category):
                arcade.notify(f"These words have no category '{level.category}', so all are used.")
                return None
        return level.category

    def _draw(self, pool: Pool, count: int, taken: set[str]) -> list[str]:
        keys = list(pool.texts)
        hardness = hardness_in(keys, Alphabet(pool.lists[0].language))
        avoid = taken | self._seen()
        fresh = [key for key in keys if key not in avoid] if avoid else keys
        if len(fresh) >= count:
            band = min(_BAND, len(fresh) // count)
            drawn = sorted(self.dice.sample(fresh, band * count), key=hardness)
            return [self.dice.choice(drawn[n * band : (n + 1) * band]) for n in range(count)]
        self._start_over(keys)
        met = [key for key in keys if key in avoid and key not in taken]
        drawn = fresh + self.dice.sample(met, count - len(fresh))
        while len(drawn) < count:  # The list is too short for a game without repeats.
            drawn += self.dice.sample(keys, count - len(drawn))
        return sorted(drawn, key=hardness)

    def _seen(self) -> set[str]:
        return set()

    def _start_over(self, keys: list[str]) -> None:
        """Called when a list is used up."""


class FreshDealer(Dealer):
    """Deals no word that the player has seen, until the list is used up."""

    def _seen(self) -> set[str]:
        return self._arcade.store.seen(self._arcade.player)

    def _start_over(self, keys: list[str]) -> None:
        self._arcade.store.forget(self._arcade.player, keys)


class PracticeDealer(Dealer):
    """Deals the words that the player has yet to master, on fewer levels if they are few."""

    def puzzles(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        excluded = {word.lower() for word in self._arcade.library.excluded(self.settings.exclude)}
        due = self._arcade.store.practice(self._arcade.player)
        keys = sorted(due.keys() - excluded)
        if not keys:
            raise NothingToPlayError("Nothing to practise: words that you miss will wait here.")
        drawn = sorted(self.dice.sample(keys, len(levels)), key=hardness_in(keys, Alphabet()))
        return [
            Puzzle(**due[key])._replace(chances=level.chances)
            for key, level in zip(drawn, levels, strict=False)
        ]
