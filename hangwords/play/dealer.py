"""Choose a game's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.decoys import DECOYS
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError
from hangwords.core.hardness import hardness_in
from hangwords.core.keyboard import is_on_keyboard
from hangwords.core.letters import Alphabet
from hangwords.core.sources import Source
from hangwords.core.wording import tr
from hangwords.games.puzzle import Puzzle
from hangwords.games.survival import LADDER
from hangwords.storage.store import Store
from hangwords.words.clean import CleanList
from hangwords.words.library import Library
from hangwords.words.pool import WordPool
from hangwords.words.providers import things

_BAND = 3  # Words drawn for each level, of which one is dealt.
_EASY_RUNGS, _EASY_CHOICE = 3, 5  # Survival opens with three everyday words, the longest of 15.


class _Dealt(NamedTuple):
    key: str  # In its pool.
    puzzle: Puzzle


@dataclass(frozen=True)
class SeenWords:
    """The words that a player has met, which are not dealt again until their list is used up."""

    store: Store
    player: str

    def keys(self) -> set[str]:
        return self.store.seen(self.player)

    def forget(self, keys: Iterable[str]) -> None:
        self.store.forget(self.player, keys)


@dataclass(frozen=True)
class Dealer:
    """With nothing to avoid it deals by its dice alone, so one seed gives everyone one game."""

    library: Library
    settings: Settings
    dice: Dice
    avoid: SeenWords | None = None

    def draw(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A word for each level. Levels that share their words run from easy to hard."""
        return [dealt.puzzle for dealt in self._draw(levels)]

    def _draw(self, levels: Sequence[LevelRules]) -> list[_Dealt]:
        groups: dict[LevelRules, list[int]] = {}
        for index, level in enumerate(levels):
            groups.setdefault(self._words_for(level), []).append(index)
        pools = {rules: self.pool(rules) for rules in groups}
        dealt: dict[int, _Dealt] = {}
        # Small pools first, so that a large one cannot take the only words they have.
        for rules in sorted(groups, key=lambda rules: len(pools[rules].texts)):
            taken = {each.key for each in dealt.values()}
            keys = self._pick(pools[rules], len(groups[rules]), taken)
            for index, key in zip(groups[rules], keys, strict=True):
                dealt[index] = _Dealt(key.rstrip(), self.puzzle(pools[rules], key, levels[index]))
        for pool in pools.values():
            self.library.tell_doubts(pool, secrets=[each.puzzle.key for each in dealt.values()])
        return [dealt[index] for index in sorted(dealt)]

    def climb(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """Words that grow harder, and none twice. The usual list leads into the hard one.

        To someone who knows the language, the shorter word is the harder: it gives less away.
        """

        def longest_first(count: int, words: tuple[str, ...] | None = None) -> list[Puzzle]:
            drawn = self._draw([LevelRules(words=words)] * count)
            return [each.puzzle for each in sorted(drawn, key=lambda each: -len(each.key))]

        if self.settings.words == LADDER[:1] and not self.settings.category:
            easy = longest_first(_EASY_RUNGS * _EASY_CHOICE, LADDER[:1])[:_EASY_RUNGS]
            return easy + longest_first(len(levels) - _EASY_RUNGS, LADDER[1:])
        return longest_first(min(len(levels), len(self.pool().texts)))

    def pool(self, rules: LevelRules | None = None) -> WordPool:
        """The words for those rules, or else for the general settings."""
        rules, now = rules or self._words_for(LevelRules()), self.settings
        pool = self.library.pool(
            rules.words or (), now.reading, now.exclude, rules.category, rules.max_length
        )
        # Only a deal with nothing to avoid is the same for everyone, and so must never change.
        if self.avoid is None and things.ENGLISH in (each.name for each in pool.lists):
            lists = list(map(_under_released_keys, pool.lists))
            return WordPool(lists, rules.category, rules.max_length, pool.unread)
        return pool

    def puzzle(self, pool: WordPool, key: str, level: LevelRules) -> Puzzle:
        lists = tuple(map(self.library.fix, level.words or self.settings.words))
        return replace(puzzle_for(pool, key, level.chances, lists), options=self.settings.reading)

    def _words_for(self, level: LevelRules) -> LevelRules:
        """The level's list, category and length, with the general settings filled in."""
        if level.words:
            return replace(level, chances=None)
        rules = replace(level, chances=None, words=self.settings.words, category=None)
        # The levels' categories were meant for the file's words, and other words may lack them.
        category = level.category if self.settings.words_replaced else None
        if category and not self.pool(rules).has_category(category):
            self.library.notify(
                tr("These words have no category '{name}', so all are used.", name=category)
            )
            return rules
        return replace(rules, category=level.category or self.settings.category)

    def _pick(self, pool: WordPool, count: int, taken: set[str]) -> list[str]:
        keys, dice = list(pool.texts), self.dice
        hardness = hardness_in(keys, pool.lists[0].language)
        avoid = taken | self.avoid.keys() if self.avoid else taken
        fresh = [key for key in keys if key.rstrip() not in avoid] if avoid else keys
        if len(fresh) >= count:
            band = min(_BAND, len(fresh) // count)
            drawn = sorted(dice.sample(fresh, band * count), key=hardness)
            drawn = [dice.choice(drawn[n * band : (n + 1) * band]) for n in range(count)]
        else:
            if self.avoid:
                self.avoid.forget(keys)
            met = [key for key in keys if key.rstrip() in avoid and key.rstrip() not in taken]
            drawn = fresh + dice.sample(met, count - len(fresh))
            while len(drawn) < count:  # The list is too short for a game without repeats.
                drawn += dice.sample(keys, count - len(drawn))
            drawn.sort(key=hardness)
        if self.avoid and len(keys) < 2 * count:
            # Nearly the whole list, from easy to hard, would come in one order every time.
            places = {key: n + dice.below(count // 2 + 3) for n, key in enumerate(drawn)}
            drawn.sort(key=places.__getitem__)
        return drawn


def _under_released_keys(words: CleanList) -> CleanList:
    """Seeds rest on keys, so a corrected English thing is dealt under the label that it had."""
    if words.name != things.ENGLISH:
        return words
    labels = things.english_labels()
    return replace(
        words,
        texts={labels.get(key, key): text for key, text in words.texts.items()},
        hints={labels.get(key, key): hint for key, hint in words.hints.items()},
        categories={labels.get(key, key): names for key, names in words.categories.items()},
    )


def puzzle_for(
    pool: WordPool, key: str, chances: int | None, lists: tuple[str | Source, ...]
) -> Puzzle:
    """One word of a pool, with all that a game needs to go on without its list."""
    word, language, decoys = pool.word(key), pool.language(key), ""
    if not is_on_keyboard(alphabet := Alphabet(language, strict=True), word.text):
        others = "".join(Dice(key).sample(list(islice(pool.texts, 1_000)), DECOYS))
        decoys = "".join(dict.fromkeys("".join(map(alphabet.keys, others))))[:DECOYS]
    return Puzzle(
        word.text,
        chances,
        word.hint,
        word.category,
        language,
        lists,
        more_hints=tuple(pool.clues(key)[1:]),
        note=word.note,
        alternatives=tuple(word.alternatives),
        decoys=decoys,
    )


def with_clue(puzzle: Puzzle, library: Library) -> Puzzle:
    """A bare word with the clue and category that its list gives it, if that list is here."""
    if not puzzle.lists:
        return puzzle
    try:
        word = library.pool(puzzle.lists).word(puzzle.key)
    except (HangwordsError, LookupError):
        return replace(puzzle, lists=None)
    return replace(puzzle, hint=word.hint, category=word.category)
