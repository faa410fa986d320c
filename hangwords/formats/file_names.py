"""Turn a name that someone typed into a name for a file."""

import unicodedata

from hangwords.language.characters import JOINERS, tiles

_LONGEST_STEM = 80  # Bytes. Two stems and a suffix then fit the 255 that file systems allow.


def file_stem(name: str) -> str:
    """The name with only its letters, their signs and its digits, and hyphens between its words.

    A regular expression would take vowel signs for punctuation, and so make रीना and रानी one name.
    """
    kept = [char if _is_part_of_a_word(char) else " " for char in name]
    stem = ""
    for tile in tiles("-".join("".join(kept).split())):
        if len((stem + tile).encode()) > _LONGEST_STEM:
            break
        stem += tile
    return stem


def _is_part_of_a_word(char: str) -> bool:
    return char.isalnum() or char in JOINERS or unicodedata.category(char).startswith("M")
