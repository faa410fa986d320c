"""How far one player has got with a list.

A player has a card for each thing that they have been asked, which holds it as it was asked last.
A card belongs to the list's item with the same word and meaning, wherever that stands in the list.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from hangwords.games.items import Item, listings_by_item
from hangwords.games.puzzle import Puzzle
from hangwords.words.clean import Listing
from hangwords.words.keys import Key
from hangwords.words.meanings import mean_the_same
from hangwords.words.pool import WordPool


class Standing(NamedTuple):
    """Where a player stands with one thing that they have met."""

    days_left: int  # Until it is due. It is 0 for today, and less if it is overdue.
    stability: float  # The scheduler's measure of how long it will be remembered.
    is_known: bool  # Whether it was known when it was last asked.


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


def pair_with_items(pool: WordPool, cards: Iterable[Puzzle]) -> dict[Item, Puzzle]:
    """Give each card to the item that it fits best, and each item at most one card.

    So a card for `el banco` as bank takes a changed clue only if its list has no bank any more.
    """
    candidates = []
    for card in cards:
        for key in keys_of(card, pool):
            for item, listing in listings_by_item(pool, key, card.is_reverse).items():
                if fit := _fit_of(card, listing, pool):
                    candidates.append((fit, item, card))
    candidates.sort(key=lambda candidate: candidate[0], reverse=True)

    pairs: dict[Item, Puzzle] = {}
    taken = set()
    for _fit, item, card in candidates:
        if item not in pairs and card not in taken:
            pairs[item] = card
            taken.add(card)
    return pairs


def keys_of(played: Puzzle, pool: WordPool) -> list[Key]:
    """Where the pool's lists have a word that was played, in any capitals and any category."""
    keys = []
    for spelling in dict.fromkeys([played.key, played.subject.word]):
        keys += pool.keys_spelt(spelling)
    return keys


def _fit_of(card: Puzzle, listing: Listing, pool: WordPool) -> _Fit:
    clue, language = listing.word.hint, listing.languages.word
    if card.language and language and card.language != language:
        return _Fit.NONE
    if card.hint == clue:
        return _Fit.SAME_CLUE_AND_LANGUAGE if card.language == language else _Fit.SAME_CLUE
    if not card.hint or not clue:
        return _Fit.CLUE_CHANGED
    if mean_the_same(card.hint, clue):
        return _Fit.SAME_MEANING
    return _Fit.CLUE_CHANGED if pool.is_made_from(card.lists) else _Fit.NONE
