"""Checks the lists that a plugin's hooks return, and loads them safely."""

import reprlib
import warnings
from dataclasses import dataclass
from itertools import islice

from hangwords.formats.decode import Encoding, record_encodings
from hangwords.language.characters import printable
from hangwords.language.codes import language_code
from hangwords.language.translation import spoken
from hangwords.words.model import Doubt, RawList, WordList, exact_str
from hangwords.words.plugins.entries import checked_iterable, collect_entries
from hangwords.words.plugins.isolation import isolated
from hangwords.words.plugins.plugin import Plugin, describe
from hangwords.words.plugins.privileges import PrivilegedList, Privileges

MAX_LISTS = 2_000  # From one plugin.
MAX_WARNINGS = 5  # From loading one list. The player is not told of the rest.


@dataclass(frozen=True, kw_only=True)
class ProvidedList(WordList):
    """A checked list, which knows the plugin to blame if it fails to load."""

    plugin: Plugin
    privileges: Privileges
    encodings: tuple[Encoding, ...] = ()  # Of any files that the hook read before `load`.

    def read(self, clue_language: str | None = None) -> RawList:
        """Load the entries, with clues in `clue_language` if the list offers a choice.

        Raises HangwordsError if the plugin fails or refuses its input.
        """
        with (
            self.plugin.blamed(f"loading '{self.name}': ", may_refuse=True),
            isolated(),
            record_encodings() as encodings_while_loading,
            warnings.catch_warnings(record=True) as caught_warnings,
        ):
            warnings.simplefilter("always", UserWarning)
            if self.privileges.load_with_clues_in:
                clue_language = clue_language or spoken()
                raw = collect_entries(self.privileges.load_with_clues_in(clue_language))
                raw.clue_language = language_code(clue_language)
            else:
                raw = collect_entries(self.load())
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
        for answer in checked_iterable(answers, "a list of each plugin's WordLists")
    ]


def checked_lists(answer: object, plugin: Plugin) -> list[ProvidedList]:
    """Check one plugin's answer to `hangwords_word_lists`, which may be an endless generator."""
    items = checked_iterable(answer, "a list of WordLists")
    offered = list(islice(items, MAX_LISTS + 1))
    if len(offered) > MAX_LISTS:
        raise ValueError(f"it offers more than {MAX_LISTS:,} lists")
    return [checked_list(item, plugin) for item in offered]


def checked_list(offered: object, plugin: Plugin) -> ProvidedList:
    """Check one list and note its plugin. Raises a TypeError that says what is wrong with it."""
    if not isinstance(offered, WordList):
        raise TypeError(f"expected a WordList, got {reprlib.repr(offered)}")
    _check_fields(offered)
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


def _check_fields(offered: WordList) -> None:
    if not isinstance(offered.name, str) or not offered.name.strip():
        raise TypeError(f"a list's name must be text, not {reprlib.repr(offered.name)}")
    if not callable(offered.load):
        raise TypeError(f"'{offered.name}' needs a function as load, such as lambda: words")
    for field, value in (("language", offered.language), ("title", offered.title)):
        if value is not None and not isinstance(value, str):
            raise TypeError(f"'{offered.name}' has {field}={reprlib.repr(value)}, but needs text")
