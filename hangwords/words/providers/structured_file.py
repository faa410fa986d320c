"""YAML and JSON files."""

from pathlib import Path

from hangwords import WordList, hookimpl
from hangwords.core.sources import ReadOptions
from hangwords.formats.json_data import load_json
from hangwords.formats.tree import load_yaml
from hangwords.words.columns import entries_of
from hangwords.words.judge import doubts_about_fields
from hangwords.words.layouts.nested import Nested
from hangwords.words.layouts.runs import after_labels, are_labelled
from hangwords.words.model import RawList
from hangwords.words.providers.files import file_list
from hangwords.words.reading import read_lines
from hangwords.words.table import SAMPLE

_KINDS = {".yaml": "YAML", ".yml": "YAML", ".json": "JSON", ".jsonl": "JSON", ".ndjson": "JSON"}


@hookimpl(trylast=True)
def hangwords_read_file(
    path: Path,
    column: str | None,
    clue_column: str | None,
    encoding: str | None,
    layout: str | None,
    separator: str | None,
) -> WordList | None:
    kind = _KINDS.get(path.suffix.lower())
    if kind is None or layout or separator:  # Those options make it a text file.
        return None
    return file_list(path, encoding, lambda text: read_structured(text, kind, column, clue_column))


def read_structured(text: str, kind: str, column: str | None, clue_column: str | None) -> RawList:
    data = load_json(text) if kind == "JSON" else load_yaml(text)
    if kind == "YAML" and isinstance(data, str):  # YAML would fold bare lines into one long word.
        return read_lines(text, ReadOptions(column=column, clue_column=clue_column))
    nested = Nested(data)
    raw = RawList()
    for table in nested.tables():
        if table.names == ["word", "clue"] and not column and are_labelled(table.rows[:SAMPLE]):
            table = after_labels(table)  # `Week 1: cat, dog, pig` is one text to YAML.
        part = entries_of(table, column, clue_column)
        if raw.texts or raw.skipped:
            raw.extend(part)
        else:  # The only part of a long list is not copied.
            raw = part
    raw.layout, raw.language = f"{kind} lists and maps", nested.language or raw.language
    raw.skipped += nested.skipped
    raw.doubts += doubts_about_fields(raw)
    return raw
