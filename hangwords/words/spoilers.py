"""Keep a clue from giving its word away."""

import re
from collections.abc import Iterable

from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import script, tiles

_ANY_LANGUAGE = Alphabet()
# In these scripts no space shows where a word ends.
_UNSPACED_SCRIPTS = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER"}
_LONGEST_ARTICLE = 4  # Letters, as in the German "eine".
_SHORT_WORD = 3  # Letters. A word this short begins many others by chance, as "cat" in "cattle".
_ENDINGS = "s|es|ed|ing|ers?|en"


def blanked(text: str, secrets: Iterable[str], inside_words: bool = True) -> str:
    """The text with "..." in place of every word that spells a secret.

    For the secret "café", the clue "A Cafe, or two cafés" becomes "A ..., or two ...". Whole words
    go, since what is left of one would give the rest away. With `inside_words`, a word also goes
    if the secret stands later in it, as "Hund" does in "Haushund".
    """
    patterns = []
    for secret in secrets:
        patterns += [_pattern_for(words, inside_words) for words in _forms_of(secret)]

    # The search runs on the plain spelling, in which one tile may have two characters (ß is ss).
    spellings = _spellings_of_tiles(text)
    tile_of_character = []
    for tile_number, spelling in enumerate(spellings):
        tile_of_character += [tile_number] * len(spelling)
    spoilers = list(re.finditer("|".join(patterns), "".join(spellings)))

    result = tiles(text)
    for spoiler in reversed(spoilers):  # From the end, so that earlier places stay valid.
        first = tile_of_character[spoiler.start()]
        last = tile_of_character[spoiler.end() - 1]
        result[first : last + 1] = ["..."]
    return "".join(result)


def _spellings_of_tiles(text: str) -> list[str]:
    """Each tile in lower case and without its accent. Punctuation becomes a space."""
    return [_ANY_LANGUAGE.spelling(tile) or " " for tile in tiles(text)]


def _forms_of(secret: str) -> list[list[str]]:
    """The secret's words, with and without what may be an article: "der Hund" and "Hund"."""
    words = "".join(_spellings_of_tiles(secret)).split()
    if len(words) > 1 and len(words[0]) <= _LONGEST_ARTICLE:
        return [words, words[1:]]
    return [words]


def _pattern_for(words: list[str], inside_words: bool) -> str:
    """A regular expression for these words in a clue, with or without spaces between them."""
    letters = "".join(words)
    secret = " *".join(re.escape(word) for word in words)
    if any(script(letter) in _UNSPACED_SCRIPTS for letter in letters):
        return secret
    if len(letters) > _SHORT_WORD:  # Any ending counts, and with `inside_words` any beginning.
        return rf"\b\w*{secret}\w*" if inside_words else rf"\b{secret}\w*"
    if len(letters) == _SHORT_WORD:  # Only the usual endings count: "runs" and "running".
        doubled_letter = re.escape(letters[-1])
        return rf"\b{secret}(?:{doubled_letter}?(?:{_ENDINGS}))?\b"
    return rf"\b{secret}\b"  # One or two letters count only as a whole word.
