"""YAML and JSON files."""

from pathlib import Path

from hangwords import WordList, hookimpl
from hangwords.words.providers.files import file_list
from hangwords.words.readers.nested import read_structured

_KINDS = {".yaml": "YAML", ".yml": "YAML", ".json": "JSON", ".jsonl": "JSON", ".ndjson": "JSON"}


@hookimpl(trylast=True)
def hangwords_read_file(path: Path, column: str | None, encoding: str | None) -> WordList | None:
    kind = _KINDS.get(path.suffix.lower())
    if kind is None:
        return None
    return file_list(path, encoding, lambda text: read_structured(text, kind, column))
