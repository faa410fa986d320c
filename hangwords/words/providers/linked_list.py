"""A word list that travels in a link, and the file that keeps it in a pupil's browser.

It holds the entries as the teacher's file was read, so nothing is guessed at a second time.
"""

from pathlib import Path

import msgspec

from hangwords import HangwordsError, WordList, hookimpl
from hangwords.core.wording import tr
from hangwords.formats.decode import read_bytes
from hangwords.words.clean import Listing
from hangwords.words.clean_list import escaped
from hangwords.words.keys import Key
from hangwords.words.model import RawList
from hangwords.words.notation import Entry
from hangwords.words.pool import WordPool

SUFFIX = ".lesson"


class LinkedEntry(msgspec.Struct, frozen=True, array_like=True):
    """In JSON it is an array, such as ["perro", ["dog"], "Animals", "", []]."""

    text: str
    clues: tuple[str, ...] = ()
    category: str = ""
    note: str = ""
    alternatives: tuple[str, ...] = ()


class LinkedList(msgspec.Struct, frozen=True):
    name: str  # It is only a label.
    language: str | None
    entries: tuple[LinkedEntry, ...]

    def as_raw(self) -> RawList:
        raw = RawList(layout="", language=self.language)
        for line, entry in enumerate(self.entries, 1):
            word = Entry(entry.text, entry.note, entry.alternatives)
            raw.add_with_clues(line, word, entry.clues, entry.category)
        return raw


def linked_list_of(pool: WordPool) -> LinkedList:
    """The words of a pool that has one list."""
    [word_list] = pool.lists
    entries = []
    for key in pool.texts:
        for word, clues in _listings_in_use(pool, key):
            entry = LinkedEntry(
                escaped(word.text),
                tuple(escaped(clue) for clue in clues),
                escaped(word.category or ""),
                escaped(word.note or ""),
                tuple(escaped(other) for other in word.alternatives),
            )
            entries.append(entry)
    return LinkedList(Path(word_list.name).stem, word_list.language, tuple(entries))


def _listings_in_use(pool: WordPool, key: Key) -> list[Listing]:
    """The word's entries, without those from categories that the pool leaves out."""
    listings = []
    for listing in pool.listings(key):
        if not listing.word.category or pool.allows(listing.word.category):
            listings.append(listing)
    # A repeat with no new clue has no listing, though it puts the word into its category.
    return listings or [Listing(pool.word(key), pool.clues(key))]


def write_list(words: LinkedList, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(words))


@hookimpl
def hangwords_read_file(path: Path) -> WordList | None:
    if path.suffix != SUFFIX:
        return None
    return WordList(path.name, lambda: _read_list(path).as_raw())


def _read_list(path: Path) -> LinkedList:
    try:
        return msgspec.json.decode(read_bytes(path), type=LinkedList)
    except (ValueError, RecursionError) as error:
        raise HangwordsError(
            tr("The list {name} is damaged. Open your teacher's link again.", name=path.name)
        ) from error
