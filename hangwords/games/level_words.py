"""Which words a level may use. Where none fits, the error names the line of config.yaml."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangwords.config.kinds import LevelRules, Sources
from hangwords.config.settings import Settings
from hangwords.errors import HangwordsError
from hangwords.language.characters import tiles
from hangwords.language.translation import tr
from hangwords.words.library import Library
from hangwords.words.pool import Lengths, WordPool


class WordRules(NamedTuple):
    """A level's own rules about words, with the general settings filled in."""

    lists: Sources
    category: str | None
    lengths: Lengths


class LevelWords:
    """Opens the words of levels under one set of settings."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self._library = library
        self._settings = settings
        self._pools: dict[WordRules, WordPool] = {}

    def pool(self, level: LevelRules) -> WordPool:
        """The words that fit the level. Levels with equal rules get the very same pool."""
        rules = self._rules_of(level)
        if rules not in self._pools:
            of_any_length = self.of_any_length(level)
            pool = of_any_length.within(rules.lengths)
            if not pool.texts:
                with self._naming_the_line(level, *_limits_to_blame(of_any_length, rules.lengths)):
                    raise _no_length_fits(of_any_length, rules.lengths)
            self._pools[rules] = pool
        return self._pools[rules]

    def any_fit(self, level: LevelRules) -> bool:
        return bool(self.of_any_length(level).within(self.lengths_of(level)).texts)

    def of_any_length(self, level: LevelRules) -> WordPool:
        rules = self._rules_of(level)
        self._library.excluded_words(self._settings.exclude)  # Its error is no level's fault.
        with self._naming_the_line(level, "words"):
            pool = self._open(rules.lists)
        if not rules.category:
            return pool
        with self._naming_the_line(level, "category"):
            return self._open(rules.lists, rules.category)

    def lengths_of(self, level: LevelRules) -> Lengths:
        settings = self._settings
        shortest = settings.min_length if level.min_length is None else level.min_length
        longest = settings.max_length if level.max_length is None else level.max_length
        return Lengths(shortest or None, longest or None)

    def lengths_to_rank_by(self, levels: Sequence[LevelRules]) -> tuple[Lengths, ...]:
        """Each level's lengths, or one for all if they agree, or none if there are no limits."""
        lengths = tuple(self.lengths_of(level) for level in levels)
        if len(set(lengths)) > 1:
            return lengths
        return () if lengths[0] == Lengths() else lengths[:1]

    def _rules_of(self, level: LevelRules) -> WordRules:
        settings = self._settings
        lists = level.words or settings.words
        category = settings.category_of(level)
        # A level's category was meant for the lists in config.yaml. Other lists may lack it.
        has_other_lists = settings.words_replaced and not level.words
        if (
            has_other_lists
            and level.category
            and not self._open(lists).has_category(level.category)
        ):
            self._library.notify(
                tr(
                    "This word list has no category '{name}', so the game uses the whole list.",
                    name=level.category,
                )
            )
            category = None
        return WordRules(lists, category, self.lengths_of(level))

    def _open(self, lists: Sources, category: str | None = None) -> WordPool:
        return self._library.pool(lists, self._settings.reading, self._settings.exclude, category)

    @contextlib.contextmanager
    def _naming_the_line(self, level: LevelRules, *names: str) -> Iterator[None]:
        """Begin an error with the line that gives the level one of these settings, if any does."""
        lines = [level.where for name in names if getattr(level, name) and level.where]
        for name in names:
            if getattr(self._settings, name) and name in self._settings.where:
                lines.append(self._settings.where[name])
        try:
            yield
        except HangwordsError as error:
            if not lines:
                raise
            raise HangwordsError(f"{lines[0]}: {error}") from error


def _limits_to_blame(pool: WordPool, lengths: Lengths) -> list[str]:
    """The limit that no word would fit even alone, or else both."""
    if not pool.within(Lengths(shortest=lengths.shortest)).texts:
        return ["min_length"]
    if not pool.within(Lengths(longest=lengths.longest)).texts:
        return ["max_length"]
    return ["min_length", "max_length"]


def _no_length_fits(pool: WordPool, lengths: Lengths) -> HangwordsError:
    limits = []
    if lengths.shortest:
        limits.append(f"min_length: {lengths.shortest}")
    if lengths.longest:
        limits.append(f"max_length: {lengths.longest}")
    letters = [len(tiles(text)) for text in pool.texts.values()]
    return HangwordsError(
        tr(
            "No word in {lists} fits {limits}. Its words have {fewest} to {most} letters. Allow "
            "other lengths, or choose other words.",
            lists=f"{pool.list_names()} ({pool.category})" if pool.category else pool.list_names(),
            limits="{" + ", ".join(limits) + "}",
            fewest=min(letters),
            most=max(letters),
        )
    )
