"""Keep a clue from giving its word away."""

import re
from collections.abc import Iterable

from hangwords.core.letters import Alphabet, script, tiles

# In these scripts no space shows where a word ends.
_UNSPACED = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER"}


def blanked(text: str, secrets: Iterable[str], inside_words: bool = True) -> str:
    """The text without any word that spells a secret.

    Whole words go, since what is left of one would give the rest away. With `inside_words`,
    so do compounds that end in the secret.
    """
    parts = tiles(text)
    spelt = _spelt(text)
    tile_at = [index for index, piece in enumerate(spelt) for _ in piece]
    pattern = "|".join(
        _pattern(form, inside_words) for secret in secrets for form in _forms(secret)
    )
    for found in reversed(list(re.finditer(pattern, "".join(spelt)))):
        parts[tile_at[found.start()] : tile_at[found.end() - 1] + 1] = ["..."]
    return "".join(parts)


def _spelt(text: str) -> list[str]:
    """Each tile in any spelling that would pass as a guess."""
    return [Alphabet().spelling(tile) or " " for tile in tiles(text)]


def _forms(secret: str) -> list[list[str]]:
    """Its words, and the same without what may be an article: `der Hund` is also `Hund`."""
    words = "".join(_spelt(secret)).split()
    return [words, words[1:]] if len(words) > 1 and len(words[0]) <= 4 else [words]


def _pattern(words: list[str], inside_words: bool) -> str:
    letters, word = "".join(words), " *".join(map(re.escape, words))
    if _UNSPACED.intersection(map(script, letters)):
        return word
    if len(letters) > 3:
        return rf"\b\w*{word}\w*" if inside_words else rf"\b{word}\w*"
    # A short word begins many others by chance.
    ending = f"(?:{re.escape(letters[-1])}?(?:s|es|ed|ing|ers?|en))?" if len(letters) == 3 else ""
    return rf"\b{word}{ending}\b"
