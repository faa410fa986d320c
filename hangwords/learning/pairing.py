"""Pair a player's cards with what a list has to teach.

A player has a card for each thing that they have been asked, which holds it as it was asked last.
A card belongs to the list's item with the same word and meaning, wherever that stands in the list.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from hangwords.learning.items import Item, listings_by_item
from hangwords.learning.meanings import mean_the_same
from hangwords.learning.schedule import Standing
from hangwords.words.clean import Listing
from hangwords.words.keys import Key
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle


@dataclass(frozen=True)
class Progress:
    new: list[Item]  # In the list's order.
    met: dict[Item, Standing]
    as_last_asked: dict[Item, Puzzle]  # What the card of each item holds, if it has one.

    @property
    def due(self) -> list[Item]:
        """The longest overdue comes first."""
        due = [item for item, standing in self.met.items() if standing.days_left <= 0]
        return sorted(due, key=lambda item: self.met[item].days_left)

    @property
    def resting(self) -> list[Item]:
        """Those that are not due yet. The weakest comes first."""
        resting = [item for item, standing in self.met.items() if standing.days_left > 0]
        return sorted(resting, key=lambda item: self.met[item].stability)

    @property
    def known(self) -> int:
        return len([standing for standing in self.met.values() if standing.is_known])


class _Fit(IntEnum):
    """How surely a card is about an entry with its word. The surest comes last."""

    NONE = 0
    CLUE_CHANGED = 1  # The card came from this very list, or one of the two has no clue.
    SAME_MEANING = 2
    SAME_CLUE = 3
    SAME_CLUE_AND_LANGUAGE = 4


def progress_with(
    pool: WordPool, items: Sequence[Item], standings: Mapping[Puzzle, Standing]
) -> Progress:
    """Sort items of the pool into those that are new to the player and those that are not."""
    progress = Progress(new=[], met={}, as_last_asked=pair_with_items(pool, standings))
    for item in items:
        if item in progress.as_last_asked:
            progress.met[item] = standings[progress.as_last_asked[item]]
        else:
            progress.new.append(item)
    return progress


def pair_with_items(pool: WordPool, last_asked: Collection[Puzzle]) -> dict[Item, Puzzle]:
    """Give each card to the item that it fits best, and each item at most one card.

    So a card for `el banco` as bank takes a changed clue only if its list has no bank any more.
    """
    from_this_list = _from_the_same_list(pool, last_asked)
    candidates = []
    for asked in last_asked:
        for key in keys_of(asked, pool):
            for item, listing in listings_by_item(pool, key, asked.direction).items():
                if fit := _fit_of(asked, listing, asked in from_this_list):
                    candidates.append((fit, item, asked))
    candidates.sort(key=lambda candidate: candidate[0], reverse=True)

    pairs: dict[Item, Puzzle] = {}
    taken = set()
    for _fit, item, asked in candidates:
        if item not in pairs and asked not in taken:
            pairs[item] = asked
            taken.add(asked)
    return pairs


def _from_the_same_list(pool: WordPool, last_asked: Collection[Puzzle]) -> set[Puzzle]:
    """Those that came from the pool's files, unless the files now hold mostly other words."""
    from_its_files = {asked for asked in last_asked if pool.is_made_from(asked.lists)}
    still_there = [asked for asked in from_its_files if keys_of(asked, pool)]
    return from_its_files if len(still_there) > len(from_its_files) / 2 else set()


def keys_of(played: Puzzle, pool: WordPool) -> list[Key]:
    """Where the pool's lists have a word that was played, in any capitals and any category."""
    keys = []
    for spelling in dict.fromkeys([played.key, played.subject.word]):
        keys += pool.keys_spelt(spelling)
    return keys


def _fit_of(asked: Puzzle, listing: Listing, is_from_this_list: bool) -> _Fit:
    clue, language = listing.word.hint, listing.languages.word
    if asked.language and language and asked.language != language:
        return _Fit.NONE
    if asked.hint == clue:
        return _Fit.SAME_CLUE_AND_LANGUAGE if asked.language == language else _Fit.SAME_CLUE
    if not asked.hint or not clue:
        return _Fit.CLUE_CHANGED
    if mean_the_same(asked.hint, clue):
        return _Fit.SAME_MEANING
    return _Fit.CLUE_CHANGED if is_from_this_list else _Fit.NONE
