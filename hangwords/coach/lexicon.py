"""Common English words, from SCOWL. tools/lexicon.py writes the file; see SCOWL-COPYRIGHT.txt."""

import re
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("lexicon.txt")


@cache
def lexicon() -> dict[str, str]:
    """Each word, keyed by itself. A word list's texts have this shape, so the two can merge."""
    return {word: word for word in FILE.read_text(encoding="ascii").split()}


def is_mostly_english(text: str, share: float) -> bool:
    """Whether more than that share of its words are English. Short words tell nothing."""
    words = re.findall(r"[^\W\d]{3,}", text.lower())
    return len([word for word in words if word in lexicon()]) > share * len(words)
