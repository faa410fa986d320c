"""The public `read_words`, for a plugin that keeps its words in a file."""

from collections.abc import Iterable
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.words.model import Word
from hangwords.words.providers import text_file, yaml_file


def read_words(path: str | Path) -> Iterable[str | Word | Iterable[Word]]:
    """The entries of a text, CSV, YAML or JSON file, as the game reads a player's own."""
    options = ReadOptions().settable
    word_list = text_file.hangwords_read_file(Path(path), **options)
    del options["language"]  # Only the reader of text takes it.
    return (yaml_file.hangwords_read_file(Path(path), **options) or word_list).load()
