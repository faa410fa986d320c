"""The words that a level is dealt from."""

import copy
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from hangwords.config.sources import Source, file_of
from hangwords.errors import HangwordsError, did_you_mean
from hangwords.language.characters import tiles
from hangwords.language.codes import plain_name
from hangwords.language.translation import tr
from hangwords.words.categories import Category
from hangwords.words.clean import CleanList, Listing, has_a_clue
from hangwords.words.keys import Key, next_key_after
from hangwords.words.model import Languages, Skipped, Word

_MOST_CATEGORIES_NAMED = 30  # In an error message.
_MOST_LISTS_NAMED = 5  # In an error message.


class Lengths(NamedTuple):
    """How long a word may be. None is no limit."""

    shortest: int | None = None
    longest: int | None = None

    def allow(self, text: str) -> bool:
        length = len(tiles(text))
        return (self.shortest or 0) <= length <= (self.longest or length)

    def __str__(self) -> str:
        """Such as "4-8" or "10+". Games are ranked under this text, so it must not change."""
        shortest = self.shortest or 1
        return f"{shortest}-{self.longest}" if self.longest else f"{shortest}+"


class WordPool:
    """The words of one or more lists, narrowed to a category if one is given.

    Where several lists have a word, the first one gives its spelling and its language, and all of
    them give clues and categories.
    """

    def __init__(
        self,
        lists: Sequence[CleanList],
        category: str | None = None,
        unread: Sequence[Skipped] = (),
        locations: Collection[str] = (),
    ) -> None:
        self.lists = lists
        self.unread = unread  # The files of a folder that could not be read as word lists.
        self._locations = set(locations)  # The names and paths that were opened to make it.
        self.texts = _merged_texts(lists)
        self.category = None  # The one that it is narrowed to, as its list spells it.
        self._allowed: set[str] = set()  # That one and those inside it, as `plain_name` gives them.
        if category:
            self.category = self._find_category(category)
            self._narrow_to(self.category)

    def within(self, lengths: Lengths) -> "WordPool":
        """The pool with only its words of those lengths, of which there may be none."""
        if lengths == Lengths():
            return self
        narrowed = copy.copy(self)
        narrowed.texts = {key: text for key, text in self.texts.items() if lengths.allow(text)}
        return narrowed

    def categories(self) -> Counter[str]:
        """How many words each category holds. A parent holds those of the ones inside it."""
        counts: Counter[str] = Counter()
        for word_list in self.lists:
            for names in word_list.categories.values():
                parents: list[str] = []
                for name in names:
                    if name in word_list.inner_categories:
                        parents += word_list.inner_categories[name].parents
                counts.update(_without_repeats(parents + names))
        return counts

    def word(self, key: Key) -> Word:
        """The word as its first list has it. If that list has no clue, a later one may give it."""
        word = self._lists_with(key)[0].word(key)
        hint = word.hint
        if not hint:
            clues = self.clues(key)
            hint = clues[0] if clues else None
        return replace(word, hint=hint, category=self.category or word.category)

    def clues(self, key: Key) -> list[str]:
        """The word's clues from every list, each once."""
        clues = []
        for word_list in self._lists_with(key):
            clues += word_list.clues(key)
        return _without_repeats(clues)

    def listings(self, key: Key) -> list[Listing]:
        """What each entry of each list says of the word."""
        listings = []
        for word_list in self._lists_with(key):
            listings += word_list.listings(key)
        return listings

    def listings_in_use(self, key: Key) -> list[Listing]:
        """The word's entries, without those from categories that the pool leaves out."""
        listings = [each for each in self.listings(key) if self.allows(each.word.category)]
        # A repeat with no new clue has no listing, though it puts the word into its category.
        return listings or [Listing(self.word(key), self.clues(key), self.languages(key))]

    def keys_spelt(self, lower_case_word: str) -> list[Key]:
        """The keys of a word in any category. German `essen` and `Essen` have one each."""
        keys = []
        key: Key = lower_case_word
        while self._lists_with(key):
            keys.append(key)
            key = next_key_after(key)
        return keys

    def is_made_from(self, sources: Sequence[str | Source] | None) -> bool:
        """Whether it holds all those lists, as they are now. With None, the lists are not known."""
        if not sources:
            return False
        return all(file_of(source) in self._locations for source in sources)

    def repeated_keys(self) -> set[Key]:
        """The words that have several entries, in one list or in several."""
        repeated: set[Key] = set()
        earlier: set[Key] = set()
        for word_list in self.lists:
            repeated.update(word_list.repeated)
            if len(self.lists) > 1:  # One large list is not copied.
                repeated.update(earlier.intersection(word_list.texts))
                earlier.update(word_list.texts)
        return repeated

    def keys_without_clues(self) -> set[Key]:
        """The words that have no clue in any list or category."""
        keys = set(self.texts)
        for word_list in self.lists:
            keys -= {key for key, entry in word_list.entries.items() if has_a_clue(entry)}
        return keys

    def categories_of(self, key: Key) -> list[str]:
        """The word's categories from every list, or only the one that the pool is narrowed to."""
        if self.category:
            return [self.category]
        names = []
        for word_list in self._lists_with(key):
            names += word_list.categories.get(key, [])
        return _without_repeats(names)

    def languages(self, key: Key) -> Languages:
        word_list = self._lists_with(key)[0]
        return word_list.languages_of(word_list.entries.get(key))

    def language(self, key: Key) -> str | None:
        return self.languages(key).word

    def has_category(self, wanted: str) -> bool:
        """Whether any list has the category, ignoring case, accents and punctuation."""
        return any(plain_name(name) == plain_name(wanted) for name in self._every_category_name())

    def allows(self, category: str | None) -> bool:
        """Whether an entry with this category, or with none, belongs to the pool's category."""
        if self.category is None or not category:
            return True
        return plain_name(category) in self._allowed

    def _lists_with(self, key: Key) -> list[CleanList]:
        return [word_list for word_list in self.lists if key in word_list.texts]

    def _find_category(self, wanted: str) -> str:
        """The category's name as its list spells it. The player may give its translation."""
        for name in self._every_category_name():
            if plain_name(wanted) in (plain_name(name), plain_name(tr(name))):
                return name
        names = list(self.categories())
        missing = tr(
            "There is no category '{name}' in {lists}.", name=wanted, lists=self.list_names()
        )
        if names:
            advice = tr("Choose from: {names}.", names=", ".join(names[:_MOST_CATEGORIES_NAMED]))
        else:
            advice = tr("It has no categories.")
        raise HangwordsError(f"{missing}{did_you_mean(wanted, names)} {advice}")

    def _every_category_name(self) -> list[str]:
        """The names that are shown, and then the longer and shorter ones of inner categories."""
        names = list(self.categories())
        for word_list in self.lists:
            for inner in word_list.inner_categories.values():
                names += inner.other_names
        return names

    def _narrow_to(self, category: str) -> None:
        """Keep only the words that are in the category, however each list spells its name."""
        members = set()
        for word_list in self.lists:
            within = _categories_within(category, word_list)
            self._allowed.update(plain_name(name) for name in within)
            for key, names in word_list.categories.items():
                if within.intersection(names):
                    members.add(key)
        self.texts = {key: text for key, text in self.texts.items() if key in members}

    def list_names(self) -> str:
        return ", ".join(word_list.name for word_list in self.lists[:_MOST_LISTS_NAMED])


def _categories_within(wanted: str, word_list: CleanList) -> set[str]:
    """The names of the list's categories that are the wanted one, or lie inside it."""
    by_shown_name = set()
    by_other_name = set()
    for name in word_list.members:
        category = word_list.inner_categories.get(name, Category(name))
        if plain_name(wanted) in map(plain_name, (name, *category.parents)):
            by_shown_name.add(name)
        elif plain_name(wanted) in map(plain_name, category.other_names):
            by_other_name.add(name)
    return by_shown_name or by_other_name


def _merged_texts(lists: Sequence[CleanList]) -> dict[Key, str]:
    """The words of all the lists in order, each spelt as in the first list that has it."""
    if len(lists) == 1:
        return lists[0].texts  # A large list is not copied.
    merged: dict[Key, str] = {}
    for word_list in lists:
        for key, text in word_list.texts.items():
            merged.setdefault(key, text)
    return merged


def _without_repeats(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(texts))
