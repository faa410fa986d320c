"""What the text and YAML providers share: decode a file, then hand it to a reader."""

from collections.abc import Callable
from pathlib import Path

from hangwords import HangwordsError, WordList
from hangwords.formats.decode import read_text
from hangwords.words.model import Reading


def file_list(
    path: Path, encoding: str | None, language: str | None, read: Callable[[str], Reading]
) -> WordList:
    def load() -> Reading:
        decoded = read_text(path, encoding, language)
        if not decoded.text.strip():
            raise HangwordsError(f"{path} is empty. Put some words in it, one on each line.")
        try:
            reading = read(decoded.text)
        except HangwordsError as error:
            raise HangwordsError(f"{path}: {error}") from error
        reading.encoding = decoded.encoding
        if decoded.doubt:
            reading.doubts.append(decoded.doubt)
        return reading

    return WordList(path.name, load)
