"""Read the entries of a YAML or JSON text."""

from hangwords.core.sources import ReadOptions
from hangwords.formats.json_data import load_json
from hangwords.formats.yaml_data import load_yaml
from hangwords.words.columns import entries_of
from hangwords.words.judge import doubts_about_fields
from hangwords.words.layouts.nested import Nested
from hangwords.words.layouts.runs import are_labelled_runs, words_after_labels
from hangwords.words.model import RawList
from hangwords.words.reading import read_lines
from hangwords.words.table import SAMPLE_LINES, Table


def read_structured(text: str, kind: str, column: str | None, clue_column: str | None) -> RawList:
    """The entries in a text whose `kind` is "JSON" or "YAML"."""
    data = load_json(text) if kind == "JSON" else load_yaml(text)
    if kind == "YAML" and isinstance(data, str):  # YAML would fold bare lines into one long word.
        return read_lines(text, ReadOptions(column=column, clue_column=clue_column))
    nested = Nested(data)
    parts = []
    for table in nested.tables():
        if not column and _has_words_after_labels(table):
            table = words_after_labels(table)
        parts.append(entries_of(table, column, clue_column))
    raw = _joined(parts)
    raw.layout = f"{kind} lists and maps"
    raw.language = nested.language or raw.language
    raw.skipped += nested.skipped
    raw.doubts += doubts_about_fields(raw)
    return raw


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
