"""Read a word list in YAML or JSON. `layouts/nested.py` finds the entries in the parsed data."""

import re
from itertools import pairwise
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.formats.json_data import load_json
from hangwords.formats.tree import InvalidYamlError
from hangwords.formats.yaml_data import load_yaml
from hangwords.language.translation import tr
from hangwords.wordfiles.columns import entries_of
from hangwords.wordfiles.doubts import doubts_about_data
from hangwords.wordfiles.layouts.nested import Nested, language_of
from hangwords.wordfiles.layouts.runs import are_labelled_runs, words_after_labels
from hangwords.wordfiles.layouts.wrapped import doubt_about_joined_lines
from hangwords.wordfiles.lines import read_lines
from hangwords.wordfiles.opening import file_list
from hangwords.wordfiles.table import SAMPLE_LINES, Table, most
from hangwords.words.model import Doubt, Example, Languages, RawList, WordList

_WORD_AND_CLUE = r"([^:{]+): *[^\s\[{]"  # `cat: gato`, but not `Pets: [cat, dog]`.
_PLAIN_PAIR = r"[^:#]+: +\w"  # Its value is not in quotes, in brackets or in a block.
_INDENTED_ENTRY = r" +\w+(?: \w+){0,2} [-–—=] [^:]+$"  # Up to three words, a dash, and a clue.


def structured_file_list(path: Path, kind: str, options: ReadOptions) -> WordList:
    """A list that reads this file when it is loaded."""
    return file_list(path, options.encoding, lambda text: read_structured(text, kind, options))


def read_structured(text: str, kind: str, options: ReadOptions) -> RawList:
    """The entries in a text whose `kind` is "JSON" or "YAML"."""
    try:
        data = load_json(text) if kind == "JSON" else load_yaml(text)
    except InvalidYamlError as error:
        as_text = _as_words_and_clues(text, options, error.line)
        if as_text is None:
            raise
        return as_text
    if kind == "YAML" and isinstance(data, str):  # YAML would fold bare lines into one long word.
        return read_lines(text, options)
    nested = Nested(data, options)
    parts = []
    for table, language in nested.tables():
        if not options.column and not options.layout and _has_words_after_labels(table):
            table = words_after_labels(table)
        part = entries_of(table, options.column, options.clue_column)
        if language:
            _set_language(part, language)
        parts.append(part)
    raw = _joined(parts)
    raw.extend(nested.remarks)
    raw.layout = tr("{kind} lists and maps", kind=kind)
    raw.doubts += doubts_about_data(raw)
    if kind == "YAML":
        raw.doubts += _doubts_about_folded_entries(text)
    return raw


def _doubts_about_folded_entries(text: str) -> list[Doubt]:
    """YAML adds an indented line to the clue above it, even if it is like `cow - vaca`."""
    lines = text.split("\n")
    folded = []
    for number, (above, line) in enumerate(pairwise(lines), 2):
        if re.match(_INDENTED_ENTRY, line) and re.match(_PLAIN_PAIR, above):
            folded.append(Example(number, line))
    return [doubt_about_joined_lines(folded)] if folded else []


def _as_words_and_clues(text: str, options: ReadOptions, bad_line: int) -> RawList | None:
    """A file that is not valid YAML, read as text, if it has a `word: clue` on most lines.

    People type such files with no thought of YAML's rules. For any other shape this gives None.
    """
    lines = text.split("\n")
    sample = [line for line in lines[:SAMPLE_LINES] if line.strip() and line[0] != "#"]
    keys = [match[1] for line in sample if (match := re.match(_WORD_AND_CLUE, line))]
    if not most(line[0] not in " \t" for line in sample) or len(set(keys)) <= len(sample) / 2:
        return None
    as_table = ReadOptions(layout="table")
    first_key, _, first_value = sample[0].partition(":")
    language = language_of(first_key, first_value.strip())
    if language:
        text = text.replace(sample[0], "", 1)
    raw = read_lines(text, options.overridden_by(as_table))
    raw.language = language or raw.language
    message = tr(
        "This is not valid YAML, so it was read as plain text. That is right if each line is one "
        "word with its clue."
    )
    raw.doubts.insert(0, Doubt(message, [Example(bad_line, lines[bad_line - 1])], as_table))
    return raw


def _set_language(part: RawList, language: str) -> None:
    """Give each entry the language, since other parts of the file may have another."""
    part.language = language
    languages = Languages(language, part.clue_language)
    part.entries = [entry._replace(languages=languages) for entry in part.entries]


def _joined(parts: list[RawList]) -> RawList:
    """The entries of all the tables as one list."""
    if len(parts) == 1:  # Most files are one table, and copying a long one would be slow.
        return parts[0]
    joined = RawList()
    for part in parts:
        joined.extend(part)
    return joined


def _has_words_after_labels(table: Table) -> bool:
    """Whether the rows are like `Week 1: cat, dog, pig`, which YAML reads as a word and a clue."""
    has_only_words_and_clues = list(table.names or ()) == ["word", "clue"]
    return has_only_words_and_clues and are_labelled_runs(table.rows[:SAMPLE_LINES])
