"""YAML and JSON files."""

from pathlib import Path

from hangwords import WordList, hookimpl
from hangwords.words.file_list import file_list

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
    """The list in a YAML or JSON file. None leaves any other file to the other providers."""
    kind = _KINDS.get(path.suffix.lower())
    if kind is None or layout or separator:  # With those options, it is read as a text file.
        return None
    # This import is slow, and most games never need it.
    from hangwords.words.structured_files import read_structured  # noqa: PLC0415

    return file_list(path, encoding, lambda text: read_structured(text, kind, column, clue_column))
