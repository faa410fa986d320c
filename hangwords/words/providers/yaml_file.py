"""YAML and JSON files."""

from pathlib import Path

from hangwords import WordList, hookimpl
from hangwords.words.model import Reading
from hangwords.words.providers.files import file_list

_PARSERS = {".yaml": "YAML", ".yml": "YAML", ".json": "JSON", ".jsonl": "JSON", ".ndjson": "JSON"}


@hookimpl
def hangwords_read_file(
    path: Path, column: str | None, encoding: str | None, language: str | None
) -> WordList | None:
    kind = _PARSERS.get(path.suffix.lower())
    if kind is None:
        return None
    return file_list(path, encoding, language, lambda text: read_structured(text, kind, column))


def read_structured(text: str, kind: str, column: str | None) -> Reading:
    from hangwords.formats.tree import Scalar, parse_json, parse_yaml
    from hangwords.words.readers.nested import read_nested
    from hangwords.words.readers.text import read_lines

    documents = parse_json(text) if kind == "JSON" else parse_yaml(text)
    if all(isinstance(node, Scalar) and not node.quoted for node in documents):
        return read_lines(text, column)  # YAML would fold bare lines into one long word.
    reading = read_nested(documents, column)
    reading.layout = f"{kind} lists and maps"
    return reading
