"""Checks the entries that a list's `load` gives, and holds them to the limits."""

import reprlib
from collections.abc import Iterable, Mapping

from hangwords.formats.decode import MEGABYTE
from hangwords.words.model import MAX_LIST_BYTES, RawList, Word, entry_in
from hangwords.words.notation import Entry

MAX_ENTRIES = 2_000_000


def collect_entries(loaded: object) -> RawList:
    """Gather what `load` returned or yielded. Raises TypeError or ValueError if it is unfit."""
    if isinstance(loaded, RawList):  # It is the result of `read_table`.
        return loaded
    if hasattr(loaded, "columns"):  # A loop over a pandas frame gives only its column names.
        raise TypeError("expected a list of words, got a table. Return read_table(table)")
    entries = checked_iterable(loaded, "a list of words")
    if isinstance(entries, set | frozenset):  # A set's order would make seeds deal differently.
        entries = sorted(entries, key=str)
    raw = RawList()
    characters = 0
    for line, entry in enumerate(entries, 1):
        characters += _add_entry(raw, line, entry)
        # An entry may be a table of many words or of none, so entries and words are both counted.
        if line > MAX_ENTRIES or len(raw.texts) > MAX_ENTRIES or characters > MAX_LIST_BYTES:
            raise ValueError(
                f"it gives more than {MAX_ENTRIES:,} words or {MAX_LIST_BYTES // MEGABYTE} MB"
            )
    return raw


def checked_iterable(answer: object, expected: str) -> Iterable[object]:
    """Return an answer that holds several items. For text or a dict, say what was `expected`."""
    if not isinstance(answer, Iterable) or isinstance(answer, str | bytes | Mapping):
        raise TypeError(f"expected {expected}, got {reprlib.repr(answer)}")
    return answer


def _add_entry(raw: RawList, line: int, entry: object) -> int:
    """Add a text, a Word or a whole table to `raw`, and return its size in characters."""
    if isinstance(entry, str):
        raw.add(line, entry_in(entry), None, None)
        return len(entry)
    if isinstance(entry, RawList):
        raw.extend(entry)
        return sum(len(text) for text in entry.texts)
    if isinstance(entry, Word):
        _check_fields(entry)
        with_notation = Entry(entry.text, entry.note, tuple(entry.alternatives))
        raw.add(line, with_notation, entry.hint, entry.category)
        return len(entry.text) + len(entry.hint or "")
    raise TypeError(f"expected text or a Word, got {reprlib.repr(entry)}")


def _check_fields(word: Word) -> None:
    """Raise a TypeError that names the first field of the wrong type."""
    if not isinstance(word.text, str):
        raise _wrong_field(word, "text", word.text, "text")
    for field, value in (("hint", word.hint), ("category", word.category), ("note", word.note)):
        if value is not None and not isinstance(value, str):
            raise _wrong_field(word, field, value, "text or None")
    if not _is_tuple_of_texts(word.alternatives):  # A Word turns a list into a tuple.
        raise _wrong_field(word, "alternatives", word.alternatives, "a list of texts")


def _is_tuple_of_texts(value: object) -> bool:
    return isinstance(value, tuple) and all(isinstance(item, str) for item in value)


def _wrong_field(word: Word, field: str, value: object, expected: str) -> TypeError:
    return TypeError(
        f"Word({reprlib.repr(word.text)}) has {field}={reprlib.repr(value)}, but needs {expected}"
    )
