"""Headings in a text file, which name the category of the words below them."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from hangwords.words.model import RawList, Skipped
from hangwords.words.readers.column_names import Role, is_exactly
from hangwords.words.readers.decoration import sample
from hangwords.words.readers.separators import GAP, find_separator

_MOST_LINES = 20_000  # Nobody types sections into a longer file, and looking takes time.
_LONGEST = 80
_MARKED = r"\[([^\[\]]+)\]|([^:,;\t]+):|[-=*~]{2,} *(\w.*?) *[-=*~]{2,}"
_RULE = r"[ |:+]*[-=_*~]{3}[-=_*~ |:+]*"
# What can set the first line of each block apart from all other lines.
_TRAITS: tuple[Callable[[str], bool], ...] = (
    str.isupper,
    lambda line: line[0].isupper(),
    lambda line: line.replace(" ", "").isalnum(),
)

Headings = dict[int, str]  # By line number.


def take_headings(lines: list[str]) -> Headings:
    """Blank the headings and any rules, and return the headings."""
    if len(lines) > _MOST_LINES:
        return {}
    headings = dict(_underlined(lines)) | dict(_marked(lines)) or _heads_of_blocks(lines)
    rest = ["" if number in headings else line for number, line in enumerate(lines, 1)]
    # In `word: clue` lines, `word:` is a word with no clue.
    if not (headings and sample(rest)) or find_separator(sample(rest), False) == ":":
        return {}
    lines[:] = rest
    return headings


def file_under(headings: Headings, reading: RawList) -> None:
    reading.skipped += [Skipped(line, name, "heading") for line, name in headings.items()]
    ahead, current = sorted(headings, reverse=True), None
    for index, line in enumerate(reading.line_numbers if headings else ()):
        while ahead and ahead[-1] < line:
            current = headings[ahead.pop()]
        if current:
            reading.categories.setdefault(index, current)


def _underlined(lines: list[str]) -> Iterator[tuple[int, str]]:
    for index, line in enumerate(lines):
        if re.fullmatch(_RULE, line):
            lines[index] = ""
            before, above = (lines[n].strip() if n >= 0 else "" for n in (index - 2, index - 1))
            # The rule under a table's header, in Markdown or between wide spaces, is just a rule.
            if above and not before and set(line) <= set("-= ") and GAP not in above:
                yield index, above


def _marked(lines: list[str]) -> Iterator[tuple[int, str]]:
    """`Fruit:`, `[Fruit]`, `*** Fruit ***`, or `Unit 3`."""
    for number, line in enumerate(lines, 1):
        text = line.rstrip(",;\t ").lstrip(" ")
        if len(text) > _LONGEST:
            continue
        if marked := re.fullmatch(_MARKED, text):
            yield number, next(filter(None, marked.groups()))
        elif re.fullmatch(r"\w+ \d{1,2}", text) and _is_unit(text.split()[0]):
            yield number, text


def _is_unit(name: str) -> bool:
    return name[0].isupper() and is_exactly(name, Role.CATEGORY)


def _heads_of_blocks(lines: list[str]) -> Headings:
    numbered = enumerate((line.strip(",;\t ") for line in lines), 1)
    blocks = [list(block) for filled, block in groupby(numbered, lambda n: bool(n[1])) if filled]
    if len(blocks) < 2 or min(map(len, blocks)) < 3:
        return {}
    heads = dict(block[0] for block in blocks)
    body = [line for block in blocks for _, line in block[1:]]
    apart = any(all(map(has, heads.values())) and not any(map(has, body)) for has in _TRAITS)
    # The same line over every block is a table's header.
    return heads if apart and len(set(heads.values())) == len(heads) else {}
