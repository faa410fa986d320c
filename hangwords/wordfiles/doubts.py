"""Judge the entries that a file gave, whatever its layout.

Do they look like words, and like each other? If not, the file may have been misread.
"""

import re
from collections import Counter
from itertools import islice

from hangwords.core.playable import MAX_ENTRY, unplayable
from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.table import most, nearly_all
from hangwords.wordfiles.traits import Trait, may_be_a_clue, traits_of
from hangwords.words.model import Doubt, Example, RawList

_ENTRIES_JUDGED = 1_000  # From the start of the list.
_FEWEST_WORDS_IN_A_SENTENCE = 5
_MOST_WORDS_IN_A_SAYING = 6
_GARBLED_BY_MISTAKE = 0.15  # Up to this share of garbled entries may be typing mistakes.
_RARE_SHARE = 0.1  # A trait is rare if no more than this share of the entries have it.
_FEWEST_TO_COMPARE = 3  # Entries.
_LINES_OF_A_TITLE = 3  # As with a class, a teacher and a date.
_FEW_HAVE_NO_CLUE = phrase(
    "A few words have no clue. Add a clue to each one, or delete the line if it is only a title."
)
# What is left in a word when a line was split in the wrong place, or not at all.
_LEFTOVER = re.compile(
    r"""
      [;=|<>\[\]()\#_@~\\] | //  # Marks that words do not have.
    | [ ][-–—]                   # A dash after a space: `cat - gato`.
    | :(?![ ][A-Z])              # A colon, but not as in `Mission: Impossible`.
    | ,.*,                       # Two commas.
    | ,[^ \d]                    # `cat,gato`, but not `Hello, world` or `1,000`.
    | [a-z][ ][\u2e80-\ud7ff]    # A Latin word, and then Chinese, Japanese or Korean.
    """,
    re.VERBOSE,
)
# Names have capitals and spaces, as Santa Claus does. Those alone never make an entry odd.
_TRAITS_OF_NAMES = {Trait.CAPITAL, Trait.ALL_CAPITALS, Trait.PHRASE}
# A list with clues may hold sayings, so there these traits do not make an entry odd either.
_TRAITS_OF_SAYINGS = {Trait.LONG_PHRASE, Trait.CLOSING_MARK}


def garbled_examples(raw: RawList) -> list[Example]:
    """The entries that do not look like words. If they are few, none are returned."""
    entries = _first_entries(raw)
    odd_entries = [entry for entry in entries if _is_garbled(entry.text)]
    if not odd_entries and nearly_all(", " in entry.text for entry in entries):
        odd_entries = entries  # A comma in nearly every entry is a separator, not punctuation.
    mistakes_allowed = max(1, _GARBLED_BY_MISTAKE * len(entries))
    if len(odd_entries) <= mistakes_allowed:
        return []
    return odd_entries


def garbled_doubt(examples: list[Example]) -> Doubt:
    text = tr(
        "Much of what was read does not look like words, so Hangwords may have read the file "
        "wrongly."
    )
    return Doubt(text, examples)


def doubts_about_fields(raw: RawList) -> list[Doubt]:
    """The doubts that apply even to a format that marks its entries, as YAML does."""
    doubts = []
    garbled_entries = garbled_examples(raw)
    if garbled_entries:
        doubts.append(garbled_doubt(garbled_entries))
    if raw.unused:
        left_out = [Example(unused.line, unused.text) for unused in sorted(raw.unused)]
        text = tr(
            "Some lines were not used. If they hold words to guess, write them in the same way as "
            "the other lines."
        )
        doubts.append(Doubt(text, left_out))
    return doubts


def doubts_about_data(raw: RawList) -> list[Doubt]:
    """The doubts about YAML or JSON, where a misspelt key or a lost indent takes a clue away."""
    doubts = doubts_about_fields(raw)
    suspects = _without_a_clue(raw)
    if 0 < len(suspects) <= len(raw.entries) / 2:
        doubts.append(Doubt(tr(_FEW_HAVE_NO_CLUE), suspects))
    return doubts


def doubts_about_lines(raw: RawList) -> list[Doubt]:
    """The doubts about a text file or a sheet, where titles and notes may be among the entries."""
    doubts = doubts_about_fields(raw)
    suspects = _few_without_a_clue(raw)
    if suspects:
        text = tr(_FEW_HAVE_NO_CLUE)
    else:
        suspects = _unlike_the_others(raw)
        text = tr(
            "A few lines look different from the others. If they are titles or notes, delete them "
            "from the file."
        )
    already_named = _lines_named_in(raw.doubts + doubts)
    new_suspects = [suspect for suspect in suspects if suspect.line not in already_named]
    if new_suspects:
        doubts.append(Doubt(text, new_suspects))
    return doubts


def _lines_named_in(doubts: list[Doubt]) -> set[int]:
    lines: set[int] = set()
    for doubt in doubts:
        lines.update(example.line for example in doubt.examples)
    return lines


def _first_entries(raw: RawList) -> list[Example]:
    return [Example(entry.line, entry.text) for entry in islice(raw.each_entry(), _ENTRIES_JUDGED)]


def _is_garbled(text: str) -> bool:
    is_too_long = len(text) > MAX_ENTRY or len(text.split()) > _MOST_WORDS_IN_A_SAYING
    return is_too_long or bool(_LEFTOVER.search(text))


def _without_a_clue(raw: RawList) -> list[Example]:
    """The playable entries that lack a clue, in a list that has clues."""
    if not raw.has_clues:
        return []
    lacking = [entry for entry in raw.entries if not entry.clues]
    return [Example(entry.line, entry.text) for entry in lacking if not unplayable(entry.text)]


def _few_without_a_clue(raw: RawList) -> list[Example]:
    """The entries that lack a clue, if they are at most a third of the list.

    They may be up to half of it if they read like clues, as example sentences do.
    """
    without_clue = [entry for entry in raw.entries if not entry.clues]
    if len(without_clue) > len(raw.entries) / 2:
        return []
    suspects = _without_a_clue(raw)
    are_at_most_a_third = len(without_clue) <= len(raw.entries) / 3
    if are_at_most_a_third or most(may_be_a_clue(suspect.text) for suspect in suspects):
        return suspects
    return []


def _unlike_the_others(raw: RawList) -> list[Example]:
    """The entries that could be a title or a note, and have two or more traits that are rare."""
    entries = _first_entries(raw)
    if len(entries) < _FEWEST_TO_COMPARE:
        return []
    harmless_traits = set(_TRAITS_OF_NAMES)
    if raw.has_clues:
        harmless_traits.update(_TRAITS_OF_SAYINGS)
    traits_by_entry = [traits_of(entry.text) for entry in entries]
    rare_traits = _rare_traits(traits_by_entry)
    odd_entries = []
    for entry, traits in zip(entries, traits_by_entry, strict=True):
        differences = traits & rare_traits
        is_odd = len(differences) > 1 and not differences.issubset(harmless_traits)
        if is_odd and _could_be_a_title_or_note(entry, entries):
            odd_entries.append(entry)
    return odd_entries


def _rare_traits(traits_by_entry: list[set[Trait]]) -> set[Trait]:
    counts: Counter[Trait] = Counter()
    for traits in traits_by_entry:
        counts.update(traits)
    limit = max(1, _RARE_SHARE * len(traits_by_entry))
    return {trait for trait, count in counts.items() if count <= limit}


def _could_be_a_title_or_note(entry: Example, entries: list[Example]) -> bool:
    """Whether it is a sentence, is at the top, or has no entry on the line above or below it."""
    is_a_sentence = len(entry.text.split()) >= _FEWEST_WORDS_IN_A_SENTENCE
    if is_a_sentence or entry in entries[:_LINES_OF_A_TITLE]:
        return True
    lines = {other.line for other in entries}
    return entry.line - 1 not in lines or entry.line + 1 not in lines
