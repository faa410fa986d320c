"""What a list has to teach: each meaning of each word, in each direction."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hangwords.language.translation import tr
from hangwords.learning.meanings import meanings_in, translations_in
from hangwords.learning.schedule import directions_of
from hangwords.words.clean import Listing
from hangwords.words.keys import Key
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import MAX_CLUES, Direction, Puzzle

_WORDS_SAMPLED = 200  # To tell a list of translations from a list of definitions.

_Rows = list[Listing]  # The entries that are asked as one question.


class Item(NamedTuple):
    """One thing that a pool has to teach. The last two fields mean what they do in a `Puzzle`."""

    key: Key
    meaning: int = 1
    direction: Direction = Direction.FORWARD


def items_to_ask(pool: WordPool, setting: str) -> list[Item]:
    """All that a lesson asks with this setting, such as "both", in the list's order.

    A word with no clue can only be spelt, whatever the setting.
    """
    without_clues = keys_that_lack_a_clue(pool)
    items = [item for item in items_of(pool, setting) if item.key not in without_clues]
    if without_clues:
        items += [item for item in items_of(pool, "spell") if item.key in without_clues]
        places = {key: place for place, key in enumerate(pool.texts)}
        items.sort(key=lambda item: places[item.key])
    return items


def keys_that_lack_a_clue(pool: WordPool) -> set[Key]:
    """Also those whose only clue stands in another category, or is for another language."""
    keys = pool.keys_without_clues()
    for key in pool.repeated_keys().intersection(pool.texts):
        listings = listings_by_item(pool, key, Direction.FORWARD)
        if not all(listings[item].clues for item in _items_in_use(pool, key, Direction.FORWARD)):
            keys.add(key)
    return keys


def has_only_long_clues(pool: WordPool) -> bool:
    """Whether it has clues, and none of them can be asked for."""
    return len(keys_that_lack_a_clue(pool)) < len(pool.texts) and not items_of(pool, "reverse")


def items_of(pool: WordPool, setting: str) -> list[Item]:
    """The items in exactly the directions of this setting, in the list's order."""
    repeated = pool.repeated_keys()
    directions = directions_of(setting)
    if Direction.REVERSE in directions and not _has_translations(pool):
        directions.remove(Direction.REVERSE)
    items = []
    for key in pool.texts:
        for direction in directions:
            if key in repeated or direction is Direction.REVERSE:
                items += _items_in_use(pool, key, direction)
            else:
                items.append(Item(key, direction=direction))
    return items


def listings_by_item(pool: WordPool, key: Key, direction: Direction) -> dict[Item, Listing]:
    """Each question that the word gives in any category, with what the list says for it."""
    return {item: _joined(pool, rows) for item, rows in _rows_by_item(pool, key, direction).items()}


def for_item(puzzle: Puzzle, pool: WordPool, item: Item) -> Puzzle:
    """The puzzle of the item's word, narrowed to the item's meaning and direction."""
    word, clues, languages = listings_by_item(pool, item.key, item.direction)[item]
    return replace(
        puzzle,
        text=word.text,
        hint=word.hint,
        more_hints=tuple(clues[1:]),
        category=word.category,
        note=word.note,
        alternatives=tuple(word.alternatives),
        language=languages.word,
        clue_language=languages.clue,
        meaning=item.meaning,
        is_reverse=item.direction is Direction.REVERSE,
        is_spelling=item.direction is Direction.SPELL,
    )


def advice_about_pairs(entries: Iterable[Puzzle]) -> str | None:
    """A spelling list may mean two words by `their/there`. The advice must give neither away."""
    if any(entry.is_spelling and entry.alternatives and not entry.hint for entry in entries):
        return tr("If a line has two words, only the first is asked. Give each word its own line.")
    return None


def _items_in_use(pool: WordPool, key: Key, direction: Direction) -> list[Item]:
    rows_by_item = _rows_by_item(pool, key, direction)
    items = []
    for item, rows in rows_by_item.items():
        if any(pool.allows(row.word.category) for row in rows):
            items.append(item)
    # A repeat with no new clue has no row, though it puts the word into its category.
    return items or list(rows_by_item)[:1]


def _rows_by_item(pool: WordPool, key: Key, direction: Direction) -> dict[Item, _Rows]:
    listings = pool.listings(key)
    if direction is Direction.REVERSE:
        groups = _by_what_is_shown(listings)
    elif direction is Direction.SPELL:
        groups = _by_language(listings)
    else:
        groups = _by_meaning(listings)
    numbered = enumerate(groups[:MAX_CLUES], 1)
    return {Item(key, number, direction): rows for number, rows in numbered}


def _by_meaning(listings: list[Listing]) -> list[_Rows]:
    """Entries that translate the word differently, as bank and bench do `el banco`, are apart.

    Any others are several clues to one meaning.
    """
    groups: list[_Rows] = []
    for listing in listings:
        for rows in groups:
            if _has_the_meaning_of(rows, listing):
                rows.append(listing)
                break
        else:
            groups.append([listing])
    return groups


def _has_the_meaning_of(rows: _Rows, listing: Listing) -> bool:
    languages = {rows[0].languages.word, listing.languages.word} - {None}
    if len(languages) > 1:
        return False
    earlier: set[str] = set()
    for row in rows:
        earlier |= _translated_meanings(row)
    own = _translated_meanings(listing)
    return not earlier or not own or not own.isdisjoint(earlier)


def _translated_meanings(listing: Listing) -> set[str]:
    if not _is_translated(listing):
        return set()
    return meanings_in(listing.clues[0], listing.languages.clue)


def _by_what_is_shown(listings: list[Listing]) -> list[_Rows]:
    """In reverse a word is shown with its note, so `baker (m.)` and `baker (f.)` are apart.

    A word with no note may be answered by any of its translations.
    """
    translated = [listing for listing in listings if _is_translated(listing)]
    groups: dict[tuple[str | None, str | None], _Rows] = {}
    for listing in translated:
        groups.setdefault((listing.languages.word, listing.word.note), []).append(listing)
    for (language, note), rows in groups.items():
        if not note:
            rows += [row for row in translated if row.word.note and row.languages.word == language]
    return list(groups.values())


def _by_language(listings: list[Listing]) -> list[_Rows]:
    """A word has one spelling, however many meanings it has."""
    groups: dict[str | None, _Rows] = {}
    for listing in listings:
        groups.setdefault(listing.languages.word, []).append(listing)
    return list(groups.values())


def _joined(pool: WordPool, rows: _Rows) -> Listing:
    """The first row that is in the pool's category, with the clues of all that are."""
    rows = [row for row in rows if pool.allows(row.word.category)] or rows
    word, _, languages = rows[0]
    clues: list[str] = []
    for row in rows:
        clues += [clue for clue in row.clues if clue not in clues]
    hint = clues[0] if clues else None
    word = replace(word, hint=hint, category=pool.category or word.category)
    return Listing(word, clues[:MAX_CLUES], languages)


def _has_translations(pool: WordPool) -> bool:
    """Whether most clues are translations. In a list of definitions, a few are short by chance."""
    first_listings = [pool.listings(key)[0] for key in islice(pool.texts, _WORDS_SAMPLED)]
    with_clues = [listing for listing in first_listings if listing.clues]
    translated = [listing for listing in with_clues if _is_translated(listing)]
    return len(translated) > len(with_clues) / 2


def _is_translated(listing: Listing) -> bool:
    return bool(listing.clues and translations_in(listing.clues[0], listing.word.text))
