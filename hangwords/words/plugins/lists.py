"""Checks the lists that a plugin's hooks return, and the entries that those lists load."""

import reprlib
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from hangwords.formats.decode import MEGABYTE, Encoding, record_encodings
from hangwords.language.characters import printable
from hangwords.language.codes import language_code
from hangwords.language.translation import spoken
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
from hangwords.words.plugins.isolation import isolated
from hangwords.words.plugins.plugin import Plugin, describe
from hangwords.words.plugins.privileges import PrivilegedList, Privileges

MAX_LISTS = 2_000  # From one plugin.
MAX_WARNINGS = 5  # From loading one list. The player is not told of the rest.
MAX_ENTRIES = 2_000_000  # In one list.


@dataclass(frozen=True, kw_only=True)
class ProvidedList(WordList):
    """A checked list, which knows the plugin to blame if it fails to load."""

    plugin: Plugin
    privileges: Privileges
    encodings: tuple[Encoding, ...] = ()  # Of any files that the hook read before `load`.
    path: str = ""  # Of the file that it is read from. A list that is offered by name has none.

    def read(self, clue_language: str | None = None) -> RawList:
        """Load the entries, with clues in `clue_language` if the list offers a choice.

        Raises HangwordsError if the plugin fails or refuses its input.
        """
        source = self.path or self.name
        with (
            self.plugin.blamed(f"loading '{self.name}': ", may_refuse=True, source=source),
            isolated(),
            record_encodings() as encodings_while_loading,
            warnings.catch_warnings(record=True) as caught_warnings,
        ):
            warnings.simplefilter("always", UserWarning)
            if self.privileges.load_with_clues_in:
                clue_language = clue_language or spoken()
                raw = _collect_entries(self.privileges.load_with_clues_in(clue_language))
                raw.clue_language = language_code(clue_language)
            else:
                raw = _collect_entries(self.load())
        encodings = [*self.encodings, *encodings_while_loading]
        raw.encoding = encodings[-1] if encodings else None
        # A warning is a plugin's way to tell the player that something was left out.
        for warning in caught_warnings[:MAX_WARNINGS]:
            if warning.category is UserWarning:
                raw.doubts.append(Doubt(describe(warning.message) + "."))
        return raw


def checked_answers(answers: object, wrapper: Plugin) -> list[list[ProvidedList]]:
    """Check what a wrapper of `hangwords_word_lists` returns: an answer for each plugin."""
    return [
        [] if answer is None else checked_lists(answer, wrapper)
        for answer in _checked_iterable(answers, "a list of each plugin's WordLists")
    ]


def checked_lists(answer: object, plugin: Plugin) -> list[ProvidedList]:
    """Check one plugin's answer to `hangwords_word_lists`, which may be an endless generator."""
    items = _checked_iterable(answer, "a list of WordLists")
    offered = list(islice(items, MAX_LISTS + 1))
    if len(offered) > MAX_LISTS:
        raise ValueError(f"it offers more than {MAX_LISTS:,} lists")
    return [checked_list(item, plugin) for item in offered]


def checked_list(offered: object, plugin: Plugin) -> ProvidedList:
    """Check one list and note its plugin. Raises a TypeError that says what is wrong with it."""
    if not isinstance(offered, WordList):
        raise TypeError(f"expected a WordList, got {reprlib.repr(offered)}")
    _check_list_fields(offered)
    if isinstance(offered, ProvidedList):  # A wrapper has passed on another plugin's list.
        return offered
    return ProvidedList(
        name=printable(exact_str(offered.name)),
        load=offered.load,
        language=offered.language,
        title=offered.title,
        plugin=plugin,
        privileges=offered.privileges if isinstance(offered, PrivilegedList) else Privileges(),
    )


def _check_list_fields(offered: WordList) -> None:
    if not isinstance(offered.name, str) or not offered.name.strip():
        raise TypeError(f"a list's name must be text, not {reprlib.repr(offered.name)}")
    if not callable(offered.load):
        raise TypeError(f"'{offered.name}' needs a function as load, such as lambda: words")
    for field, value in (("language", offered.language), ("title", offered.title)):
        if value is not None and not isinstance(value, str):
            raise TypeError(f"'{offered.name}' has {field}={reprlib.repr(value)}, but needs text")


def _collect_entries(loaded: object) -> RawList:
    """Gather what `load` returned or yielded. Raises TypeError or ValueError if it is unfit."""
    if isinstance(loaded, RawList):  # It is the result of `read_table`.
        return loaded
    if hasattr(loaded, "columns"):  # A loop over a pandas frame gives only its column names.
        raise TypeError("expected a list of words, got a table. Return read_table(table)")
    entries = _checked_iterable(loaded, "a list of words")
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


def _checked_iterable(answer: object, expected: str) -> Iterable[object]:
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
        _check_word_fields(entry)
        with_notation = Entry(entry.text, entry.note, tuple(entry.alternatives))
        raw.add(line, with_notation, entry.hint, entry.category)
        return len(entry.text) + len(entry.hint or "")
    raise TypeError(f"expected text or a Word, got {reprlib.repr(entry)}")


def _check_word_fields(word: Word) -> None:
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
