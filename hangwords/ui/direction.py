"""Right-to-left text, put in the order in which it stands on the screen.

Tiles and keys are placed cell by cell, so all other text must be too, and the terminal is told not
to reorder it again. This is a simplified form of Unicode's bidirectional algorithm, for one line.
"""

import re
import unicodedata

from hangwords.core.letters import tiles

# The patterns match a line's kinds, one character for each tile: L is a left-to-right letter, R a
# right-to-left one, 9 a digit or a sign such as %, and a dot is what joins digits, as in 10:30.
# A space stays a space, and anything else is a question mark.
_KINDS = {"L": "L", "R": "R", "AL": "R", "WS": " "}
_KINDS |= {"EN": "9", "AN": "9", "ET": "9", "CS": ".", "ES": "."}
_WHOLE_LINE = re.compile(r"\S.*\S")
_FROM_THE_RIGHT = re.compile(r"R([^L]*R)?")  # A stretch inside a left-to-right line.
_NUMBER, _LATIN_WORDS = r"9(\.?9)*", r"L([^R]*[L9])?"
_PIECE = re.compile(f"({_NUMBER})?{_LATIN_WORDS}|{_NUMBER}|.")  # Each keeps its inner order.
_MIRRORED = dict(zip("()[]{}<>«»", ")(][}{><»«", strict=True))


def in_screen_order(text: str) -> str:
    """Spaces at either end stay where they are, since they are padding."""
    if text.isascii():
        return text
    parts = tiles(text)
    kinds = _kinds_of(parts)
    if "R" not in kinds:
        return text
    label, colon, value = text.partition(": ")
    if colon and "R" not in _kinds_of(tiles(label)):
        return label + colon + in_screen_order(value)  # A clue has a direction of its own.
    letters = re.findall("[LR]", kinds)
    # Both ends are asked, because an English message may begin with the letter that was guessed.
    stretches = _WHOLE_LINE if letters[0] == letters[-1] == "R" else _FROM_THE_RIGHT
    for stretch in stretches.finditer(kinds):
        start, end = stretch.span()
        parts[start:end] = _reversed(parts[start:end], stretch[0])
    return "".join(parts)


def _kinds_of(parts: list[str]) -> str:
    return "".join(_KINDS.get(unicodedata.bidirectional(tile[0]), "?") for tile in parts)


def _reversed(parts: list[str], kinds: str) -> list[str]:
    result: list[str] = []
    for piece in reversed(list(_PIECE.finditer(kinds))):
        if piece[0] == "?":
            result.append(_MIRRORED.get(parts[piece.start()], parts[piece.start()]))
        else:
            result += parts[piece.start() : piece.end()]
    return result
