"""Measure, cut and wrap text by the cells that it takes on a terminal."""

import unicodedata

from hangwords.core.letters import tiles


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
    return text if width(text) <= cells else _split(text, cells - 3)[0].rstrip() + "..."


def wrap(text: str, cells: int, gap: str = " ") -> list[str]:
    """Break lines at `gap`, and inside a word only if it is wider than a line."""
    if width(text) <= cells:
        return [text]
    lines = [""]
    for word in text.split(gap):
        if lines[-1] and width(lines[-1] + gap + word) <= cells:
            lines[-1] += gap + word
            continue
        if lines[-1]:
            lines.append("")
        while width(word) > cells:
            head, word = _split(word, cells)
            lines[-1:] = [head.rstrip(), ""]
        lines[-1] = word.lstrip()
    return lines


def labelled(label: str, text: str, cells: int, gap: str = " ") -> list[str]:
    """Wrap text after a label, with later lines indented to match."""
    first, *rest = wrap(text, cells - width(label), gap)
    return [label + first, *(" " * width(label) + line for line in rest)]


def _split(text: str, cells: int) -> tuple[str, str]:
    parts, used = tiles(text), 0
    for index, tile in enumerate(parts):
        used += width(tile)
        if used > cells and index:
            return "".join(parts[:index]), "".join(parts[index:])
    return text, ""
