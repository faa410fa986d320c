"""Measure, cut and wrap text by the cells that it takes on a terminal."""

import re
import unicodedata

from hangwords.core.letters import tiles
from hangwords.core.wording import spoken

_ASCII = str.maketrans(
    "─│┌┐└┘├┤═║╔╗╚╝█▀▄♥·■□●○▁▂▃▅▆▇",
    '-|++++++=|++++#"o*.#-Xo_.-=##',
)

_WIDE = str.maketrans({"🟩": "+ ", "🟥": "- ", "🟨": "o ", "⬛": ". ", "💡": "? ", "🧠": "! "})


def in_ascii(text: str) -> str:
    """With a stand-in for each symbol that the game draws."""
    return text.translate(_ASCII | _WIDE)


def width(text: str) -> int:
    # By the C library's rule, which curses follows: a spacing vowel sign takes a cell.
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def pad(text: str, cells: int) -> str:
    return text + " " * (cells - width(text))


def shorten(text: str, cells: int) -> str:
    if width(text) > cells < 5:
        return "." * cells
    return text if width(text) <= cells else _split(text, cells - 3)[0].rstrip() + "..."


def wrap(text: str, cells: int) -> list[str]:
    """Break lines at spaces, and inside a word only if it is wider than a line."""
    if width(text) <= cells:
        return [text]
    lines = [""]
    # French sets these marks apart with a space, and no line may start with one.
    for word in re.split(r" (?![;:!?»](?: |$))" if spoken() == "fr" else " ", text):
        if lines[-1] and width(f"{lines[-1]} {word}") <= cells:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        while width(word) > cells:
            head, word = _split(word, cells)
            lines[-1:] = [head.rstrip(), ""]
        lines[-1] = word.lstrip()
    return lines


def _split(text: str, cells: int) -> tuple[str, str]:
    parts, used = tiles(text), 0
    for index, tile in enumerate(parts):
        used += width(tile)
        if used > cells and index:
            return "".join(parts[:index]), "".join(parts[index:])
    return text, ""
