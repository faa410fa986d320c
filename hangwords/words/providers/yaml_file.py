"""YAML and JSON files."""

from pathlib import Path

from hangwords import WordList, hookimpl
from hangwords.config.sources import ReadOptions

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
    # An outline is a word with its clues below it, which YAML and JSON can hold. With another
    # layout, or with a separator, the file is read as text.
    if kind is None or layout not in (None, "outline") or separator:
        return None
    from hangwords.wordfiles.yaml_and_json import structured_file_list  # noqa: PLC0415 (slow)

    options = ReadOptions(encoding=encoding, column=column, clue_column=clue_column, layout=layout)
    return structured_file_list(path, kind, options)
