"""What a list has to teach: each meaning of each word, in each direction."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hangwords.language.translation import plural
from hangwords.learning.meanings import meanings_in, translations_in
from hangwords.learning.schedule import asks_in
from hangwords.words.clean import Listing
from hangwords.words.keys import Key
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import MAX_CLUES, Puzzle

_WORDS_SAMPLED = 200  # To tell a list of translations from a list of definitions.

_Rows = list[Listing]  # The entries that are asked as one question.


class Item(NamedTuple):
    """One thing that a pool has to teach. The last two fields mean what they do in a `Puzzle`."""

    key: Key
    meaning: int = 1
    is_reverse: bool = False


def items_of(pool: WordPool, direction: str) -> list[Item]:
    """All that a lesson can ask in this direction, in the list's order."""
    repeated = pool.repeated_keys()
    asks_forward = asks_in(direction, is_reverse=False)
    asks_reverse = asks_in(direction, is_reverse=True) and _has_translations(pool)
    items = []
    for key in pool.texts:
        if asks_forward and key in repeated:
            items += _items_in_use(pool, key, is_reverse=False)
        elif asks_forward:
            items.append(Item(key))
        if asks_reverse:
            items += _items_in_use(pool, key, is_reverse=True)
    return items


def listings_by_item(pool: WordPool, key: Key, is_reverse: bool) -> dict[Item, Listing]:
    """Each question that the word gives in any category, with what the list says for it."""
    return {
        item: _joined(pool, rows) for item, rows in _rows_by_item(pool, key, is_reverse).items()
    }


def for_item(puzzle: Puzzle, pool: WordPool, item: Item) -> Puzzle:
    """The puzzle of the item's word, narrowed to the item's meaning and direction."""
    word, clues, languages = listings_by_item(pool, item.key, item.is_reverse)[item]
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
        is_reverse=item.is_reverse,
    )


def warning_of_missing_clues(entries: Iterable[Puzzle]) -> str | None:
    without_clues = [entry for entry in entries if not entry.hint]
    if not without_clues:
        return None
    return plural(
        len(without_clues),
        "{n} word has no clue. You can find it by its letters, but it will not count as known.",
        "{n} words have no clue. You can find them by their letters, but they will not count as "
        "known.",
    )


def _items_in_use(pool: WordPool, key: Key, is_reverse: bool) -> list[Item]:
    rows_by_item = _rows_by_item(pool, key, is_reverse)
    items = []
    for item, rows in rows_by_item.items():
        if any(pool.allows(row.word.category) for row in rows):
            items.append(item)
    # A repeat with no new clue has no row, though it puts the word into its category.
    return items or list(rows_by_item)[:1]


def _rows_by_item(pool: WordPool, key: Key, is_reverse: bool) -> dict[Item, _Rows]:
    listings = pool.listings(key)
    groups = _by_what_is_shown(listings) if is_reverse else _by_meaning(listings)
    numbered = enumerate(groups[:MAX_CLUES], 1)
    return {Item(key, number, is_reverse): rows for number, rows in numbered}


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
