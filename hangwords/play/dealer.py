"""Choose a game's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError, NothingToPlayError
from hangwords.core.hardness import hardness_in
from hangwords.core.keyboard import is_on_keyboard
from hangwords.core.letters import Alphabet
from hangwords.games.puzzle import Puzzle
from hangwords.storage.store import Store
from hangwords.words.library import Library
from hangwords.words.pool import WordPool

_BAND = 3  # Words drawn for each level, of which one is dealt.
_DECOYS = 24


@dataclass(frozen=True)
class SeenWords:
    """The words that a player has met, which are not dealt again until their list is used up."""

    store: Store
    player: str

    def keys(self) -> set[str]:
        return self.store.seen(self.player)

    def forget(self, keys: Iterable[str]) -> None:
        self.store.forget(self.player, keys)


class Dealer:
    """With nothing to avoid it deals by its dice alone, so one seed gives everyone one game."""

    def __init__(
        self, library: Library, settings: Settings, dice: Dice, avoid: SeenWords | None = None
    ) -> None:
        self._library = library
        self._settings = settings
        self._dice = dice
        self._avoid = avoid

    def draw(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        """A word for each level. Levels that share their words run from easy to hard."""
        groups: dict[LevelRules, list[int]] = {}
        for index, level in enumerate(levels):
            groups.setdefault(self._words_for(level), []).append(index)
        pools = {rules: self._pool(rules) for rules in groups}
        dealt: dict[int, Puzzle] = {}
        # Small pools first, so that a large one cannot take the only words they have.
        for rules in sorted(groups, key=lambda rules: len(pools[rules].texts)):
            lists = tuple(map(self._library.fix, rules.words or ()))
            taken = {puzzle.key for puzzle in dealt.values()}
            keys = self._pick(pools[rules], len(groups[rules]), taken)
            for index, key in zip(groups[rules], keys, strict=True):
                puzzle = puzzle_from(pools[rules], key, levels[index].chances)
                dealt[index] = replace(puzzle, lists=lists, options=self._settings.reading)
        for pool in pools.values():
            self._library.tell_doubts(pool, secrets=[puzzle.key for puzzle in dealt.values()])
        return [dealt[index] for index in sorted(dealt)]

    def _words_for(self, level: LevelRules) -> LevelRules:
        """The level's list, category and length, with the general settings filled in."""
        if level.words:
            return replace(level, chances=None)
        rules = replace(level, chances=None, words=self._settings.words, category=None)
        # The levels' categories were meant for the file's words, and other words may lack them.
        category = level.category if self._settings.words_replaced else None
        if category and not self._pool(rules).has_category(category):
            self._library.notify(f"These words have no category '{category}', so all are used.")
            return rules
        return replace(rules, category=level.category or self._settings.category)

    def _pool(self, rules: LevelRules) -> WordPool:
        options, exclude = self._settings.reading, self._settings.exclude
        sources = rules.words or ()
        return self._library.pool(sources, options, exclude, rules.category, rules.max_length)

    def _pick(self, pool: WordPool, count: int, taken: set[str]) -> list[str]:
        keys, dice = list(pool.texts), self._dice
        hardness = hardness_in(keys, Alphabet(pool.lists[0].language))
        avoid = taken | self._avoid.keys() if self._avoid else taken
        fresh = [key for key in keys if key.rstrip() not in avoid] if avoid else keys
        if len(fresh) >= count:
            band = min(_BAND, len(fresh) // count)
            drawn = sorted(dice.sample(fresh, band * count), key=hardness)
            return [dice.choice(drawn[n * band : (n + 1) * band]) for n in range(count)]
        if self._avoid:
            self._avoid.forget(keys)
        met = [key for key in keys if key.rstrip() in avoid and key.rstrip() not in taken]
        drawn = fresh + dice.sample(met, count - len(fresh))
        while len(drawn) < count:  # The list is too short for a game without repeats.
            drawn += dice.sample(keys, count - len(drawn))
        return sorted(drawn, key=hardness)


class PracticeDealer:
    """Deals the words that the player has yet to master, on fewer levels if they are few."""

    def __init__(self, due: Iterable[Puzzle], excluded: Iterable[str], dice: Dice) -> None:
        unwanted = {word.lower() for word in excluded}
        self._due = {puzzle.key: puzzle for puzzle in due if puzzle.key not in unwanted}
        self._dice = dice

    def draw(self, levels: Sequence[LevelRules]) -> list[Puzzle]:
        if not (keys := sorted(self._due)):
            raise NothingToPlayError("Nothing to practise: words that you miss will wait here.")
        drawn = sorted(self._dice.sample(keys, len(levels)), key=hardness_in(keys, Alphabet()))
        return [
            replace(self._due[key], chances=level.chances)
            for key, level in zip(drawn, levels, strict=False)
        ]


def puzzle_from(pool: WordPool, key: str, chances: int | None) -> Puzzle:
    word, decoys = pool.word(key), ""
    if not is_on_keyboard(alphabet := Alphabet(pool.language(key), strict=True), word.text):
        others = "".join(Dice(key).sample(list(islice(pool.texts, 1_000)), _DECOYS))
        decoys = "".join(dict.fromkeys("".join(map(alphabet.keys, others))))[:_DECOYS]
    return Puzzle(
        word.text,
        chances,
        word.hint,
        word.category,
        pool.language(key),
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
