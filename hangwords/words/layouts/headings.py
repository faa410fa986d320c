"""Find the lines that name a category. Each function gives their names, by line number."""

import re
from collections.abc import Callable
from itertools import pairwise

from hangwords.words.columns.names import Role, is_exactly
from hangwords.words.table import SAMPLE, Row, most

RULE = re.compile(r"(?://|#)?[ |:+]*[-=_*~]{3}[-=_*~ |:+]*")
_HASHED = re.compile(r"#+ +(.+?)[ #]*")
_SURELY_MARKDOWN = re.compile(r"##+ +\w|# +[^\Wa-z][^:]*$")  # And not a `# comment`.
_WITH_A_COLON = re.compile(r"([^:,;\t]+):")
_FRAMED = re.compile(r"\[([^\[\]]+)\]|[-=*~]{2,} *(\w[^*]*?) *[-=*~]{2,}:?")
_NUMBERED = re.compile(r"(\w+) \d{1,2}")
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_LONGEST = 80

_WAYS_TO_STAND_OUT: tuple[Callable[[Row], bool], ...] = (
    lambda row: not row.is_split,
    lambda row: row.filled[0].isupper(),
    lambda row: row.filled[0].strip()[0].isupper(),
)


def marked_headings(rows: list[Row], listed: set[int]) -> dict[int, str]:
    """`# Fruit`, `Fruit:`, `[Fruit]`, `*** Fruit ***`, `Unit 3`, or an underlined line."""
    forms = [_FRAMED]
    if sum(bool(_SURELY_MARKDOWN.match(row.text)) for row in rows[:SAMPLE]) > 1:
        forms.append(_HASHED)
    if not most(": " in row.text for row in rows[:SAMPLE]):  # Or `cat:` is a word with no clue.
        forms.append(_WITH_A_COLON)
    headings = {}
    for index, row in enumerate(rows):
        if row.line in listed or (row.text[0].isalpha() and row.cell(1).strip()):
            continue
        text = row.text.strip(",;\t ")
        if name := _name_in(text, forms):
            headings[row.line] = name
        elif _is_underlined(rows, index):
            headings[row.line] = text
    return headings


def heads_of_blocks(rows: list[Row]) -> dict[int, str]:
    """The first lines of the blocks, if something sets them all apart from all other lines."""
    heads, others = rows[:1], list[Row]()
    for above, row in pairwise(rows):
        (others if row.follows(above) else heads).append(row)
    if len(heads) == 1 or len(others) < 2 * len(heads) or any(row.is_split for row in heads):
        return {}
    for stands_out in _WAYS_TO_STAND_OUT:
        if all(map(stands_out, heads)) and not any(map(stands_out, others)):
            return {row.line: row.filled[0] for row in heads}
    return {}


def _name_in(text: str, forms: list[re.Pattern[str]]) -> str | None:
    if len(text) > _LONGEST or RULE.fullmatch(text):
        return None
    for form in forms:
        if found := form.fullmatch(text):
            return next(filter(None, found.groups()))
    unit = _NUMBERED.fullmatch(text)
    is_unit = unit and text[0].isupper() and is_exactly(unit[1], Role.CATEGORY)
    return text if is_unit else None


def _is_underlined(rows: list[Row], index: int) -> bool:
    """A rule below the last line of a block only ends that block."""
    begins_a_block = index == 0 or not rows[index].follows(rows[index - 1])
    below = rows[index + 1].text if index + 1 < len(rows) else ""
    return begins_a_block and bool(_UNDERLINE.fullmatch(below))
