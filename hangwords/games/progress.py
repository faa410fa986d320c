"""What a list has to teach, and how far one player has got with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from hangwords.games.puzzle import Puzzle, Subject
from hangwords.words.clean import MAX_CLUES, Listing
from hangwords.words.keys import Key
from hangwords.words.meanings import meanings_in, translations_in
from hangwords.words.pool import WordPool

_WORDS_SAMPLED = 200  # To tell a list of translations from a list of definitions.


class Item(NamedTuple):
    """One thing that a pool has to teach. The last two fields mean what they do in a `Puzzle`."""

    key: Key
    meaning: int = 1
    is_reverse: bool = False


class Standing(NamedTuple):
    """Where a player stands with one subject that they have met."""

    days_left: int  # Until it is due. It is 0 for today, and less if it is overdue.
    stability: float  # The scheduler's measure of how long it will be remembered.
    is_known: bool  # Whether it was known when it was last asked.


@dataclass(frozen=True)
class Progress:
    new: list[Item]  # In the list's order.
    met: dict[Item, Standing]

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


def progress_with(
    pool: WordPool, items: Sequence[Item], standings: Mapping[Subject, Standing]
) -> Progress:
    """Sort items of the pool into those that are new to the player and those that are not."""
    progress = Progress(new=[], met={})
    words_met = {subject.word for subject in standings}
    for item in items:
        # The first test spares a large list from looking up the language of every word.
        if pool.texts[item.key] in words_met and subject_of(pool, item) in standings:
            progress.met[item] = standings[subject_of(pool, item)]
        else:
            progress.new.append(item)
    return progress


def subject_of(pool: WordPool, item: Item) -> Subject:
    return Subject(pool.language(item.key), pool.texts[item.key], item.meaning, item.is_reverse)


def asks_in(direction: str, is_reverse: bool) -> bool:
    """Whether a lesson with this setting, such as "both", asks that way round."""
    return direction in ("both", "reverse" if is_reverse else "forward")


def items_of(pool: WordPool, direction: str) -> list[Item]:
    """All that a lesson can ask in this direction, in the list's order."""
    repeated = pool.repeated_keys()
    asks_forward = asks_in(direction, is_reverse=False)
    asks_reverse = asks_in(direction, is_reverse=True) and _has_translations(pool)
    items = []
    for key in pool.texts:
        if asks_forward and key in repeated:
            items += _forward_items(pool, key)
        elif asks_forward:
            items.append(Item(key))
        if asks_reverse and _has_translation(pool, key):
            items.append(Item(key, is_reverse=True))
    return items


def can_ask(pool: WordPool, item: Item) -> bool:
    """Whether the pool, which has the item's word, still has that meaning or direction."""
    if item.is_reverse:
        return _has_translation(pool, item.key)
    return item in _forward_items(pool, item.key)


def for_item(puzzle: Puzzle, pool: WordPool, item: Item) -> Puzzle:
    """The puzzle of the item's word, narrowed to the item's meaning and direction."""
    meanings = _separate_meanings(pool, item.key)
    if item.is_reverse or not meanings:
        return replace(puzzle, is_reverse=item.is_reverse)
    word, clues, _languages = meanings[item.meaning - 1]
    return replace(
        puzzle,
        hint=word.hint,
        more_hints=tuple(clues[1:]),
        category=word.category,
        note=word.note,
        alternatives=tuple(word.alternatives),
        meaning=item.meaning,
    )


def _forward_items(pool: WordPool, key: Key) -> list[Item]:
    items = []
    for number, meaning in enumerate(_separate_meanings(pool, key), 1):
        if pool.allows(meaning.word.category):
            items.append(Item(key, number))
    return items or [Item(key)]


def _separate_meanings(pool: WordPool, key: Key) -> list[Listing]:
    """The word's entries if they translate it differently, as bank and bench do `el banco`.

    If they do not, there are none: the entries are then several clues to one meaning.
    """
    separate = []
    earlier: set[str] = set()
    for listing in pool.listings(key):
        clue = listing.word.hint
        if clue and translations_in(clue, listing.word.text):
            if earlier.isdisjoint(meanings_in(clue, None)):
                separate.append(listing)
            earlier |= meanings_in(clue, None)
    return separate[:MAX_CLUES] if len(separate) > 1 else []


def _has_translations(pool: WordPool) -> bool:
    """Whether most clues are translations. In a list of definitions, a few are short by chance."""
    with_clues = [key for key in islice(pool.texts, _WORDS_SAMPLED) if pool.clues(key)]
    translated = [key for key in with_clues if _has_translation(pool, key)]
    return len(translated) > len(with_clues) / 2


def _has_translation(pool: WordPool, key: Key) -> bool:
    clues = pool.clues(key)
    return bool(clues and translations_in(clues[0], pool.texts[key]))
