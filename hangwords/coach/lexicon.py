"""Common English words, from SCOWL. tools/lexicon.py writes the file; see SCOWL-COPYRIGHT.txt."""

from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("lexicon.txt")


@cache
def lexicon() -> dict[str, str]:
    """Keyed as a word list is."""
    return {word: word for word in FILE.read_text(encoding="ascii").split()}
