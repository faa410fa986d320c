"""Questions about text that have the same answer in every language."""

import unicodedata

# The zero-width non-joiner and joiner, which Persian and Indian scripts need inside words.
JOINERS = "\u200c\u200d"
# Unicode classes these as modifiers, but each stands for a syllable, so they count as letters.
JAPANESE_MARKS = "ー々"
UNREADABLE = "\ufffd"  # The replacement character: a question mark in a diamond.

_MODIFIER_LETTER = "Lm"  # A Unicode category.
_RIGHT_TO_LEFT = ("R", "AL")  # Unicode's bidirectional classes for Hebrew and Arabic letters.
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‚‛ʼʻʹ′´`׳", "'"))


def tiles(text: str) -> list[str]:
    """Split text into tiles. A tile is one character, with any accents or signs attached to it."""
    if text.isascii():
        return list(text)
    split: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        is_combining_mark = unicodedata.category(char).startswith("M")
        if split and (is_combining_mark or char in JOINERS):
            split[-1] += char
        else:
            split.append(char)
    return split


def is_letter(tile: str) -> bool:
    """Whether the tile is hidden until guessed. Modifier letters such as ʼ are punctuation."""
    char = tile[0]
    if not char.isalpha():
        return False
    return unicodedata.category(char) != _MODIFIER_LETTER or char in JAPANESE_MARKS


def script(text: str) -> str:
    """The script of the first character, as Unicode names it: LATIN, GREEK and so on."""
    name = unicodedata.name(text[0], "")  # Such as "GREEK SMALL LETTER ALPHA".
    first_word, _, _ = name.partition(" ")
    return first_word


def script_of_word(word: str) -> str:
    """The script of the word's first letter. A word with no letter counts as LATIN."""
    for tile in tiles(word):
        if is_letter(tile):
            return script(tile)
    return "LATIN"


def runs_from_the_right(word: str) -> bool:
    """Whether the word's first letter is of a right-to-left script, such as Hebrew or Arabic."""
    for char in word:
        if is_letter(char):
            return unicodedata.bidirectional(char) in _RIGHT_TO_LEFT
    return False


def one_line(text: str) -> str:
    """The text with single spaces and composed accents, so that texts that look alike are equal."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def with_plain_apostrophes(text: str) -> str:
    """The text with one sign for all those that keyboards and word processors give for '."""
    return text.translate(_APOSTROPHES)


def printable(text: str) -> str:
    """The text with a harmless character in place of each one that could control a terminal."""
    if text.isprintable():
        return text
    return "".join(_printable_char(char) for char in text)


def _printable_char(char: str) -> str:
    if char.isprintable() or char in JOINERS:
        return char
    if char.isspace():
        return " "
    return UNREADABLE
