"""Checks what a plugin hands over, and holds it to the limits."""

import reprlib
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from hangwords.core.letters import printable
from hangwords.formats.decode import MEGABYTE, Encoding, encodings_taken
from hangwords.words.model import (
    MAX_LIST_BYTES,
    Doubt,
    RawList,
    Word,
    WordList,
    entry_in,
    exact_str,
)
from hangwords.words.notation import Entry
from hangwords.words.plugins.isolation import at_arms_length
from hangwords.words.plugins.plugin import Plugin, describe

MAX_LISTS = 2_000
MAX_ENTRIES = 2_000_000


@dataclass(frozen=True, kw_only=True)
class ProvidedList(WordList):
    """A checked list, which knows whom to blame if it fails to load."""

    plugin: Plugin
    encodings: tuple[Encoding, ...] = ()  # Of any file that the hook itself read.

    def read(self) -> RawList:
        """Its warnings are a plugin's way to tell the player that something was left out."""
        with (
            self.plugin.blamed(f"loading '{self.name}': ", may_refuse=True),
            at_arms_length(),
            encodings_taken() as taken,
            warnings.catch_warnings(record=True) as raised,
        ):
            warnings.simplefilter("always", UserWarning)
            raw = _collect(self.load())
        raw.encoding = next(reversed([*self.encodings, *taken]), None)
        for warning in raised[:5]:
            if warning.category is UserWarning:
                raw.doubts.append(Doubt(describe(warning.message) + "."))
        return raw


def checked_lists(answer: object, plugin: Plugin) -> list[ProvidedList]:
    offered = list(islice(_items(answer, "a list of WordLists"), MAX_LISTS + 1))
    if len(offered) > MAX_LISTS:
        raise ValueError(f"it offers more than {MAX_LISTS:,} lists")
    return [checked_list(found, plugin) for found in offered]


def checked_list(found: object, plugin: Plugin) -> ProvidedList:
    if not isinstance(found, WordList):
        raise TypeError(f"expected a WordList, got {reprlib.repr(found)}")
    if not (isinstance(found.name, str) and found.name.strip()):
        raise TypeError(f"a list's name must be text, not {reprlib.repr(found.name)}")
    if not callable(found.load):
        raise TypeError(f"'{found.name}' needs a function as load, such as lambda: words")
    for field in ("language", "title"):
        if not _is_text(value := getattr(found, field)):
            raise TypeError(f"'{found.name}' has {field}={reprlib.repr(value)}, but needs text")
    if isinstance(found, ProvidedList):  # A wrapper has passed it on.
        return found
    name = printable(exact_str(found.name))
    return ProvidedList(name, found.load, found.language, found.title, plugin=plugin)


def _collect(loaded: object) -> RawList:
    if isinstance(loaded, RawList):
        return loaded
    raw, size = RawList(), 0
    if hasattr(loaded, "columns"):  # It would yield the names of its columns.
        raise TypeError("expected a list of words, got a table. Return read_table(table)")
    entries = _items(loaded, "a list of words")
    if isinstance(entries, set | frozenset):  # A set's order would make seeds deal differently.
        entries = sorted(entries, key=str)
    for line, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            raw.add(line, entry_in(entry), None, None)
            size += len(entry)
        elif isinstance(entry, RawList):
            raw.extend(entry)
            size += sum(map(len, entry.texts))
        elif isinstance(entry, Word):
            _check_fields(entry)
            raw.add(
                line,
                Entry(entry.text, entry.note, tuple(entry.alternatives)),
                entry.hint,
                entry.category,
            )
            size += len(entry.text) + len(entry.hint or "")
        else:
            raise TypeError(f"expected text or a Word, got {reprlib.repr(entry)}")
        if max(line, len(raw.texts)) > MAX_ENTRIES or size > MAX_LIST_BYTES:
            raise ValueError(
                f"it gives more than {MAX_ENTRIES:,} words or {MAX_LIST_BYTES // MEGABYTE} MB"
            )
    return raw


def _items(answer: object, expected: str) -> Iterable[object]:
    if not isinstance(answer, Iterable) or isinstance(answer, str | bytes | Mapping):
        raise TypeError(f"expected {expected}, got {reprlib.repr(answer)}")
    return answer


def _is_text(value: object) -> bool:
    return value is None or isinstance(value, str)


def _check_fields(word: Word) -> None:
    if not isinstance(word.text, str):
        raise _wrong_field(word, "text", "text")
    for name in ("hint", "category", "note"):
        if not _is_text(getattr(word, name)):
            raise _wrong_field(word, name, "text or None")
    others = word.alternatives
    if not (isinstance(others, tuple) and all(isinstance(other, str) for other in others)):
        raise _wrong_field(word, "alternatives", "a list of texts")


def _wrong_field(word: Word, name: str, expected: str) -> TypeError:
    value = reprlib.repr(getattr(word, name))
    return TypeError(f"Word({reprlib.repr(word.text)}) has {name}={value}, but needs {expected}")
