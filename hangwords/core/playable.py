"""Which texts can be the secret of a word game."""

from hangwords.language.characters import UNREADABLE, is_letter, printable, script, tiles
from hangwords.language.translation import phrase

MAX_ENTRY = 60  # The most characters in a secret. A message below has this number too.

# In these scripts one character or syllable can be a word.
_SYLLABIC_SCRIPTS = {
    "BENGALI",
    "CJK",
    "DEVANAGARI",
    "ETHIOPIC",
    "GUJARATI",
    "GURMUKHI",
    "HANGUL",
    "HIRAGANA",
    "KANNADA",
    "KATAKANA",
    "KHMER",
    "LAO",
    "MALAYALAM",
    "MYANMAR",
    "ORIYA",
    "SINHALA",
    "TAMIL",
    "TELUGU",
    "THAI",
    "TIBETAN",
}


def unplayable(text: str, allow_one_letter: bool = False) -> str | None:
    """Why the text cannot be a secret, or None if it can.

    Allow one letter where a clue shows that it is meant as a word, like Spanish "y" with the
    clue "and". A letter alone on a line is more likely a heading in a list that runs from A to Z.
    """
    if len(text) > MAX_ENTRY:
        return phrase("longer than 60 characters")
    if UNREADABLE in printable(text):  # `printable` also turns control characters into it.
        return phrase("has signs that the game cannot read")
    letters = [tile for tile in tiles(text) if is_letter(tile)]
    if len(letters) > 1:
        return None
    if len(letters) == 1 and (allow_one_letter or script(letters[0]) in _SYLLABIC_SCRIPTS):
        return None
    return phrase("fewer than 2 letters")


def can_be_an_answer(text: str) -> bool:
    """Whether a lesson can ask for the text. It can ask for one letter, or for a number."""
    if len(text) > MAX_ENTRY or UNREADABLE in printable(text):
        return False
    return any(is_letter(char) or char.isdecimal() for char in text)
