"""How an entry is looked up in its list.

Nearly every key is simply the word in lower case. German has both Essen (food) and essen (to eat),
though, so the second such entry needs a key of its own.
"""

from typing import NamedTuple


class Homonym(NamedTuple):
    """The key of an entry that differs from an earlier one only in its capitals and its clue."""

    lower_case: str
    number: int  # The second entry has 2, the third 3, and so on.


Key = str | Homonym


def lower_case(key: Key) -> str:
    """The word that a key stands for, in lower case."""
    return key.lower_case if isinstance(key, Homonym) else key


def next_key_after(key: Key) -> Homonym:
    """The key to try when `key` belongs to another entry already."""
    if isinstance(key, Homonym):
        return Homonym(key.lower_case, key.number + 1)
    return Homonym(key, 2)
