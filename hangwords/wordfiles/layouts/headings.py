"""Find the headings in a list. A heading names the category of the entries below it.

A block is a group of lines with no empty line between them.
"""

import re
from itertools import pairwise

from hangwords.wordfiles.columns.names import Role, is_exactly
from hangwords.wordfiles.table import SAMPLE_LINES, Row, most

# A line that is drawn across the page: `-----`, `# =====` or `|---|:---|`.
RULE = re.compile(r"(?://|#)?[ |:+]*[-=_*~]{3}[-=_*~ |:+]*")
_UNDERLINE = re.compile(r"-{3,}|={3,}")  # `-----` or `=====`

# The ways to mark a heading. In each, the group is the name of the category.
_IN_BRACKETS = re.compile(r"\[([^\[\]]+)\]")  # `[Fruit]`
_FRAMED = re.compile(r"[-=*~]{2,} *(\w[^*]*?) *[-=*~]{2,}:?")  # `*** Fruit ***` or `==Fruit==`
_AFTER_HASHES = re.compile(r"#+ +(.+?)[ #]*")  # `# Fruit` or `## Fruit ##`
_BEFORE_A_COLON = re.compile(r"([^:,;\t]+):")  # `Fruit:`

_SURELY_MARKDOWN = re.compile(
    r"##+ +\w"  # Several hashes: `## fruit`.
    r"|# +(?![a-z])\w[^:]*$"  # `# Fruit`, but not a comment such as `# my list` or `# By: Sam`.
)
_WORD_AND_NUMBER = re.compile(r"(\w+) \d{1,2}")  # `Unit 3`

_LONGEST_HEADING = 80  # In characters.
_FEWEST_ENTRIES_PER_BLOCK = 2  # On average. With fewer, a block may be a word and its clue.


def marked_headings(rows: list[Row], listed: set[int]) -> dict[int, str]:
    """The names of the headings that are marked as such, by line number.

    They are `# Fruit`, `Fruit:`, `[Fruit]`, `*** Fruit ***`, `Unit 3`, or an underlined line.
    `listed` has the numbers of the lines that had a bullet, which are never headings.
    """
    patterns = _heading_patterns(rows[:SAMPLE_LINES])
    headings = {}
    for index, row in enumerate(rows):
        is_word_with_a_clue = row.text[0].isalpha() and row.cell(1).strip() != ""
        if is_word_with_a_clue or row.line in listed:
            continue
        text = row.text.strip(",;\t ")  # In a CSV file, empty cells follow a heading.
        if name := _heading_name(text, patterns):
            headings[row.line] = name
        elif _is_underlined(rows, index):
            headings[row.line] = text
    return headings


def heads_of_blocks(rows: list[Row]) -> dict[int, str]:
    """The names of the headings that have no mark but begin a block, by line number.

    They count only if one thing sets them all apart from all other lines, as the capital does
    where one block is `Pets`, `cat`, `dog` and the next is `Fruit`, `fig`, `lime`.
    """
    if not rows:
        return {}
    heads = [rows[0]]
    entries = []
    for above, row in pairwise(rows):
        if row.follows(above):
            entries.append(row)
        else:
            heads.append(row)
    if len(heads) == 1 or len(entries) < _FEWEST_ENTRIES_PER_BLOCK * len(heads):
        return {}
    if any(head.is_split for head in heads):
        return {}
    for stands_out in (_has_no_clue, _is_in_capitals, _begins_with_a_capital):
        if all(stands_out(head) for head in heads) and not any(stands_out(row) for row in entries):
            return {head.line: head.filled[0] for head in heads}
    return {}


def _has_no_clue(row: Row) -> bool:
    return not row.is_split


def _is_in_capitals(row: Row) -> bool:
    return row.filled[0].isupper()


def _begins_with_a_capital(row: Row) -> bool:
    text = row.filled[0].strip()
    return text[0].isupper()


def _heading_patterns(sample: list[Row]) -> list[re.Pattern[str]]:
    """The patterns that mark a heading in this file. Two of them mean other things elsewhere."""
    patterns = [_IN_BRACKETS, _FRAMED]
    markdown_headings = [row for row in sample if _SURELY_MARKDOWN.match(row.text)]
    if len(markdown_headings) > 1:  # Otherwise `#` begins a comment.
        patterns.append(_AFTER_HASHES)
    if not most(": " in row.text for row in sample):  # Otherwise `cat:` is a word with no clue.
        patterns.append(_BEFORE_A_COLON)
    return patterns


def _heading_name(text: str, patterns: list[re.Pattern[str]]) -> str | None:
    """The category that a line names (`Fruit` for `[Fruit]`), or None if it is no heading."""
    if len(text) > _LONGEST_HEADING or RULE.fullmatch(text):
        return None
    for pattern in patterns:
        if heading := pattern.fullmatch(text):
            return heading[1]
    # `Unit 3` and `Week 12` are headings, but `Route 66` is an entry.
    numbered = _WORD_AND_NUMBER.fullmatch(text)
    if numbered and text[0].isupper() and is_exactly(numbered[1], Role.CATEGORY):
        return text
    return None


def _is_underlined(rows: list[Row], index: int) -> bool:
    """Whether the row at `index` begins a block, and has `-----` or `=====` below it.

    Below a later line of a block, such a rule only ends that block.
    """
    begins_a_block = index == 0 or not rows[index].follows(rows[index - 1])
    if not begins_a_block or index + 1 == len(rows):
        return False
    return bool(_UNDERLINE.fullmatch(rows[index + 1].text))
