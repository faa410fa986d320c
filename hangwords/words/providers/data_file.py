"""The public `read_words`, for a plugin that keeps its words in a file."""

from collections.abc import Iterable
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.words.model import Word
from hangwords.words.providers import yaml_file


def read_words(path: str | Path) -> Iterable[str | Word | Iterable[Word]]:
    """The entries of a text, CSV, YAML or JSON file, as the game reads a player's own."""
    from hangwords.wordfiles.kinds_of_text import text_file_list  # noqa: PLC0415 (slow)

    file = Path(path)
    structured = yaml_file.hangwords_read_file(
        file, column=None, clue_column=None, encoding=None, layout=None, separator=None
    )
    return (structured or text_file_list(file, ReadOptions())).load()
