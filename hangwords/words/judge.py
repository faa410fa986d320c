"""Judge what a reading gave, whatever its layout: are these entries like each other, and words?"""

import re
from collections import Counter

from hangwords.core.letters import MAX_ENTRY, unplayable
from hangwords.core.wording import tr
from hangwords.words.model import Doubt, Example, RawList
from hangwords.words.table import most, nearly_all
from hangwords.words.traits import Trait, may_be_a_clue, traits_of

_JUDGED = 1_000  # The entries whose shapes are looked at.
_SENTENCE = 5  # Words.
_LONGEST_SAYING = 6  # Words.
_MOST_GARBLED = 0.15
_RARE = 0.1
_FEWEST_TO_COMPARE = 3
_LINES_OF_A_TITLE = 3  # As with a class, a teacher and a date.
# What is left in a word when a line was split in the wrong place, or not at all.
_LEFTOVER = re.compile(
    r"[;=|<>\[\]()#_@~\\]|//| [-–—]"
    r"|:(?! [A-Z])|,.*,|,[^ \d]"  # Not as in `Mission: Impossible` or `Hello, world`.
    r"|[a-z] [\u2e80-\ud7ff]"  # A Latin word, and then Chinese, Japanese or Korean.
)
# Names have capitals and spaces, as Santa Claus does. Those alone never make an entry odd.
_IN_NAMES = {Trait.CAPITAL, Trait.ALL_CAPITALS, Trait.PHRASE}
_IN_SAYINGS = {Trait.LONG_PHRASE, Trait.CLOSING_MARK}  # Nor do these, in a list with clues.


def garbled(raw: RawList) -> list[Example]:
    """The entries that are not like words, if they are too many to be slips."""
    entries = _first_entries(raw)
    odd = [entry for entry in entries if _is_garbled(entry.text)]
    if not odd and nearly_all(", " in entry.text for entry in entries):
        odd = entries  # One comma is at home in a saying, but not in every entry.
    return odd if len(odd) > max(1, _MOST_GARBLED * len(entries)) else []


def doubts_about_fields(raw: RawList) -> list[Doubt]:
    """For a format that says which part is an entry, as YAML does."""
    doubts = []
    if examples := garbled(raw):
        doubts.append(garbled_doubt(examples))
    if raw.unused:
        examples = [Example(line, text) for line, text, _ in sorted(raw.unused)]
        text = tr("Some lines are left out. If they are entries, write them like the others.")
        doubts.append(Doubt(text, examples))
    return doubts


def doubts_about_lines(raw: RawList) -> list[Doubt]:
    """For a text file or a sheet, where a person may have typed anything between the entries."""
    doubts = doubts_about_fields(raw)
    if examples := _few_without_a_clue(raw):
        text = tr("A few entries have no clue. Give each a clue, or delete it if it is a title.")
    else:
        examples = _unlike_the_others(raw)
        text = tr("A few entries are unlike the others. Delete any that is a title or a note.")
    named = {example.line for doubt in (*raw.doubts, *doubts) for example in doubt.examples}
    if others := [example for example in examples if example.line not in named]:
        doubts.append(Doubt(text, others))
    return doubts


def garbled_doubt(examples: list[Example]) -> Doubt:
    text = tr("Many entries do not look like words, so the file may have another layout.")
    return Doubt(text, examples)


def _first_entries(raw: RawList) -> list[Example]:
    return list(map(Example, raw.line_numbers, raw.texts[:_JUDGED]))


def _is_garbled(text: str) -> bool:
    is_long = len(text) > MAX_ENTRY or len(text.split()) > _LONGEST_SAYING
    return is_long or bool(_LEFTOVER.search(text))


def _few_without_a_clue(raw: RawList) -> list[Example]:
    """At most a third of the entries. Or half, if they read like the others' examples."""
    missing = len(raw.texts) - len(raw.hints)
    if not 0 < missing <= len(raw.hints):
        return []
    entries = [
        Example(raw.line_numbers[index], text)
        for index, text in enumerate(raw.texts)
        if index not in raw.hints and not unplayable(text)
    ]
    are_few = missing * 2 <= len(raw.hints)
    return entries if are_few or most(may_be_a_clue(entry.text) for entry in entries) else []


def _unlike_the_others(raw: RawList) -> list[Example]:
    """Those that differ in two ways, and are sentences or stand where a title or note would."""
    entries = _first_entries(raw)
    ordinary = _IN_NAMES | _IN_SAYINGS if raw.hints else _IN_NAMES
    if len(entries) < _FEWEST_TO_COMPARE:
        return []
    traits = [traits_of(entry.text) for entry in entries]
    counts = Counter(trait for own in traits for trait in own)
    rare = {trait for trait, count in counts.items() if count <= max(1, _RARE * len(entries))}
    lines = {entry.line for entry in entries}
    odd = []
    for entry, own in zip(entries, traits, strict=True):
        differences = own & rare
        is_by_a_gap = not {entry.line - 1, entry.line + 1} <= lines
        is_at_an_edge = is_by_a_gap or entry in entries[:_LINES_OF_A_TITLE]
        could_be_a_note = is_at_an_edge or len(entry.text.split()) >= _SENTENCE
        if len(differences) > 1 and differences - ordinary and could_be_a_note:
            odd.append(entry)
    return odd
