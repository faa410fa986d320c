"""Letters to hide a word's own among, where no keyboard has them and no list supplies any."""

from functools import cache

from hangwords.core.dice import Dice
from hangwords.core.letters import Alphabet, script

DECOYS, FEWEST_DECOYS = 24, 12
_BLOCK = 128  # Unicode keeps most alphabets within one run of so many code points.

# Most Han characters and Hangul syllables are so rare that a real word's would stand out among
# them. These national encodings keep the everyday ones together, under these first bytes.
_EVERYDAY = {
    "gb2312": range(0xB0, 0xD8),
    "big5": range(0xA4, 0xC6),
    "euc_jp": range(0xB0, 0xD0),
    "euc_kr": range(0xB0, 0xC9),
}
_SECOND_BYTES = range(0xA1, 0xFF)


def look_alikes(keys: set[str], alphabet: Alphabet) -> list[str]:
    """Other keys of the same scripts. They are the same every time that the word is shown."""
    candidates: set[str] = set()
    for key in keys:
        if script(key) in ("CJK", "HANGUL"):
            candidates.update(_everyday(_encoding_for(key, alphabet.language)))
        else:
            start = ord(key) - ord(key) % _BLOCK
            block = map(chr, range(start, start + _BLOCK))
            candidates.update(other for other in block if script(other) == script(key))
    others = sorted(other for other in candidates - keys if alphabet.keys(other) == other)
    return Dice("".join(sorted(keys))).sample(others, DECOYS)


def _encoding_for(key: str, language: str | None) -> str:
    if script(key) == "HANGUL":
        return "euc_kr"
    if language == "ja":
        return "euc_jp"
    return "gb2312" if key in _everyday("gb2312") else "big5"  # Simplified, or traditional.


@cache
def _everyday(encoding: str) -> str:
    pairs = (bytes([first, second]) for first in _EVERYDAY[encoding] for second in _SECOND_BYTES)
    return "".join(pair.decode(encoding, "ignore") for pair in pairs)
