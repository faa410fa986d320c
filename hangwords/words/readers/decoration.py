"""Strip what surrounds the entries of a text file: quotes, numbering, bullets and counts."""

import re

from hangwords.words.model import Skipped
from hangwords.words.readers.separators import LOOKED_AT, find_separator
from hangwords.words.readers.top_rows import SAMPLE

_QUOTED_ROW = r'^"((?:[^"]|"")*)"[,;\t ]*$'
_NUMBERING = (
    r"^ *(?:\(?\d+ ?[.):-]+(?![\d,;])"
    r"|(?:\(?(?:[a-z]|[IVX]{1,5}|[ivx]{2,5})[.)]|[-*+–>])(?=\s)(?: \[[ x]\])?"
    r"|[•·▪■□◦○●☐☑✓➢►\uf0b7])\s*"
)
_COUNTS = (r" +\d[\d.,]* *$", r"^ *\d[\d.,]* +")


def sample(lines: list[str]) -> list[str]:
    """Lines with text on them, from all over the file."""
    step = len(lines) // SAMPLE // 2 * 2 + 1  # Odd, or a double-spaced file could yield only gaps.
    spread = [line for line in lines[::step] if line.strip()]
    return spread if len(spread) > 20 else [line for line in lines if line.strip()][:SAMPLE]


def strip_decoration(lines: list[str]) -> list[Skipped]:
    """Change the lines in place. Returns the titles that stood above the marked ones."""
    if all(map(str.isalpha, sample(lines))):
        return []
    if _share(lines, _QUOTED_ROW) > 0.5:
        lines[:] = (re.sub(_QUOTED_ROW, lambda row: row[1].replace('""', '"'), s) for s in lines)
    titles = _strip(lines, _NUMBERING) if _share(lines, _NUMBERING) > 0.5 else []
    for pattern in _COUNTS:
        # Numbers beside bare words are counts. In `Route 66` alone, or in a clue, they are text.
        bare = [re.sub(pattern, "", line[:LOOKED_AT]) for line in sample(lines)]
        if _share(lines, pattern) > 0.7 and len(bare) > 1 and not find_separator(bare, False):
            titles += _strip(lines, pattern)
    return titles


def _share(lines: list[str], pattern: str) -> float:
    found = [bool(re.search(pattern, line[:LOOKED_AT])) for line in sample(lines)]
    return sum(found) / max(1, len(found))


def _strip(lines: list[str], pattern: str) -> list[Skipped]:
    mark = re.compile(pattern)
    first = next(index for index, line in enumerate(lines) if mark.search(line[:LOOKED_AT]))
    above = [Skipped(n, line.strip(), "title") for n, line in enumerate(lines[:first], 1)]
    lines[:] = [""] * first + [mark.sub("", line[:LOOKED_AT]) for line in lines[first:]]
    return [title for title in above if title.text]
