"""Decoys are wrong keys that are shown beside the right ones, so that the word is not given away.

A word needs them if no keyboard has its letters, as in Chinese. They normally come from the other
words of its list. This module supplies them when there is no list, or too short a one.
"""

from functools import cache

from hangwords.dice import Dice
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import script

DECOYS = 24  # How many are chosen for a word.
FEWEST_DECOYS = 12  # If a list supplies fewer than this, look-alikes are added.
_BLOCK_SIZE = 128  # Unicode keeps most alphabets within one block of this many code points.

# Most Han characters and Hangul syllables are so rare that those of a real word would stand out
# among them. These national encodings use two bytes for a character, and keep the everyday
# characters together, under these first bytes.
_EVERYDAY_FIRST_BYTES = {
    "gb2312": range(0xB0, 0xD8),  # Simplified Chinese.
    "big5": range(0xA4, 0xC6),  # Traditional Chinese.
    "euc_jp": range(0xB0, 0xD0),  # Japanese.
    "euc_kr": range(0xB0, 0xC9),  # Korean.
}
_SECOND_BYTES = range(0xA1, 0xFF)


def look_alikes(keys: set[str], alphabet: Alphabet) -> list[str]:
    """Choose other keys of the same scripts as these. The same keys always get the same ones."""
    candidates: set[str] = set()
    for key in keys:
        if script(key) in ("CJK", "HANGUL"):
            candidates.update(_everyday_characters(_encoding_for(key, alphabet.language)))
        else:
            candidates.update(_neighbours_in_unicode(key))
    # A character is a key if it is revealed by itself. That leaves out capitals and punctuation.
    other_keys = sorted(char for char in candidates - keys if alphabet.keys(char) == char)
    seed = "".join(sorted(keys))
    return Dice(seed).sample(other_keys, DECOYS)


def _neighbours_in_unicode(key: str) -> list[str]:
    """The characters that share both a block of code points and a script with the key."""
    block_start = ord(key) - ord(key) % _BLOCK_SIZE
    block = [chr(code) for code in range(block_start, block_start + _BLOCK_SIZE)]
    return [char for char in block if script(char) == script(key)]


def _encoding_for(key: str, language: str | None) -> str:
    """The national encoding whose everyday characters this Han or Hangul key would fit among."""
    if script(key) == "HANGUL":
        return "euc_kr"
    if language == "ja":
        return "euc_jp"
    if key in _everyday_characters("gb2312"):
        return "gb2312"
    return "big5"


@cache
def _everyday_characters(encoding: str) -> str:
    characters = []
    for first_byte in _EVERYDAY_FIRST_BYTES[encoding]:
        for second_byte in _SECOND_BYTES:
            # Some pairs of bytes stand for no character.
            characters.append(bytes([first_byte, second_byte]).decode(encoding, errors="ignore"))
    return "".join(characters)
