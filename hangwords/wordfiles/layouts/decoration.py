"""Take away what is not an entry: comments, rules, titles, headings, numbering and prose."""

import re
from itertools import pairwise

from hangwords.language.translation import phrase
from hangwords.wordfiles.columns.names import names_a_list
from hangwords.wordfiles.layouts.headings import RULE, heads_of_blocks, marked_headings
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table, nearly_all
from hangwords.wordfiles.traits import MOST_WORDS_IN_A_TERM

# `1.`, `(2)` or `3 -`, but not the start of `1.5` or of the CSV row `1.,cat`.
_ITEM_NUMBER = r"\(?\d+ ?[.):、-]+(?![\d,;])"
_BULLET_SYMBOL = r"[•·▪■□◦○●☐☑✓➢►\uf0b7]"  # The last is the bullet that Word copies.
_ITEM_LETTER = r"\(?(?:[a-z]|[IVX]{1,5}|[ivx]{2,5})[.)]"  # `a)`, `(b)`, `IV.` or `ii.`
_CHECKBOX = r" \[[ x]\]"  # As in `- [ ] cat` and `- [x] dog`.
# A letter, dash, star or plus is a bullet only before a space: `- cat`, but not `-ing`.
_TYPED_BULLET = rf"(?:{_ITEM_LETTER}|[-*+–])(?=\s)(?:{_CHECKBOX})?"
# Whatever marks a line as an item of a list, with the spaces around it.
BULLET = re.compile(rf"\s*(?:{_ITEM_NUMBER}|{_BULLET_SYMBOL}|{_TYPED_BULLET})\s*")
_BARE_NUMBER = re.compile(r"\s*\d[\d.,]* +(?=\D)")  # The `30 ` of `30 cat`.

# A mark is a file's habit if more than this share of the lines begin with it.
_SHARE_NEEDED = {
    BULLET: 0.4,
    _BARE_NUMBER: 0.7,  # It needs more, since a number could begin an entry: `101 Dalmatians`.
}

_COMMENT = re.compile(
    r"#(?![,;\t])"  # `# comment`, but not the header row `#,Word,Clue`.
    r"|//"
    r"|```"  # The edge of a block of code in Markdown.
    r"|> "  # A quotation in Markdown.
    r"|<!--"
    r"|!\[.*\]\(.*\)$"  # A picture: `![A cat](cat.png)`.
    r"|\[.*\]\(#.*\)$"  # A link within the page: `[Top](#top)`.
)

_MOST_ROWS_OF_FRONT_MATTER = 20
_ROWS_COMPARED_FOR_A_TITLE = 50  # The possible title is one of them.
_FEWEST_WORDS_IN_AN_INSTRUCTION = 5


def without_bullets(lines: list[str]) -> tuple[list[str], set[int]]:
    """Take off the bullets or numbers, if they are this file's habit: `1. cat` becomes `cat`.

    Returns the lines, and the numbers of the lines that lost a mark.
    """
    sample = [
        line for line in lines[:SAMPLE_LINES] if line.strip() and not _COMMENT.match(line.strip())
    ]
    for mark, share in _SHARE_NEEDED.items():
        marked = [line for line in sample if mark.match(line)]
        if len(marked) > 1 and len(marked) > share * len(sample):
            listed = {number for number, line in enumerate(lines, 1) if mark.match(line)}
            return [without_mark(line, mark) for line in lines], listed
    return lines, set()


def without_mark(line: str, mark: re.Pattern[str] = BULLET) -> str:
    """The line without the bullet or number at its start, if it has one."""
    match = mark.match(line)
    return line[match.end() :] if match else line


def undecorated(
    rows: list[Row], layout: str, listed: set[int], keeps_blocks: bool = False
) -> Table:
    """A table of the rows that are entries, each with the heading above it as its category.

    `layout` is the name for the table's layout. `listed` has the numbers of the lines that the
    file marks as entries, as with a bullet. If it marks any, the other lines may be prose.
    With `keeps_blocks`, a line is never taken for a heading just because it begins a block.
    """
    filled_rows = [row for row in rows if any(map(str.strip, row.cells))]
    body = _without_front_matter(filled_rows)
    headings = marked_headings(body, listed)
    rows = [row for row in body if row.line in headings or not _is_comment(row.text)]
    if not (listed or headings or keeps_blocks):
        headings = heads_of_blocks(rows)
    entries_have_clues = nearly_all(_is_term_with_a_clue(row) for row in rows[:SAMPLE_LINES])

    table = Table([], layout)
    category = None
    for index, row in enumerate(rows):
        if row.line in headings:
            category = headings[row.line]
            table.skipped.append(row.skipped(phrase("heading")))
        elif listed and row.line not in listed and not _is_term_with_a_clue(row):
            if row.line - 1 in listed:  # Right below an entry, it may be one that lacks its mark.
                table.unused.append(row.skipped(phrase("not in the list")))
            else:
                table.skipped.append(row.skipped(phrase("not in the list")))
        elif not table.rows and _is_title(row, _entries_below(rows, index, headings)):
            table.skipped.append(row.skipped(phrase("title")))
        elif entries_have_clues and not row.cell(1) and _is_instruction(row):
            table.unused.append(row.skipped(phrase("not like the others")))
        elif category:
            table.rows.append(row._replace(category=category))
        else:
            table.rows.append(row)
    return table


def _without_front_matter(rows: list[Row]) -> list[Row]:
    """Drop the settings with which Markdown may begin, between two lines of `---`."""
    if not rows or rows[0].text != "---":
        return rows
    for index in range(1, min(len(rows), _MOST_ROWS_OF_FRONT_MATTER)):
        if rows[index].text == "---":
            return rows[index + 1 :]
    return rows


def _is_comment(text: str) -> bool:
    """Whether the line is a comment such as `# my list`, or a rule such as `-----`."""
    if text[:1].isalpha():  # Nearly every line begins so, and the patterns would only slow it.
        return False
    return bool(RULE.fullmatch(text) or _COMMENT.match(text.strip()))


def _is_term_with_a_clue(row: Row) -> bool:
    """Whether the row has several cells and the first is short, as in `guinea pig - a pet`."""
    return row.is_split and len(row.filled[0].split()) <= MOST_WORDS_IN_A_TERM


def _is_instruction(row: Row) -> bool:
    """Whether the row is one long text, such as `Learn these words by Friday`."""
    return not row.is_split and len(row.text.split()) >= _FEWEST_WORDS_IN_AN_INSTRUCTION


def _entries_below(rows: list[Row], index: int, headings: dict[int, str]) -> list[Row]:
    """The rows with which the row at `index` is compared, to see whether it is a title."""
    below = rows[index + 1 : index + _ROWS_COMPARED_FOR_A_TITLE]
    return [row for row in below if row.line not in headings]


def _is_title(row: Row, below: list[Row]) -> bool:
    """Whether a row at the top of the file is its title.

    A title either names a list, as `Words for week 4` does, or has an empty line below it and is
    unlike the entries, as `Pets` is above `cat` and `dog`.
    """
    text = " ".join(row.filled).strip()
    if len(below) <= 1 or text[0].islower():
        return False
    if not row.is_split and names_a_list(text):
        return True
    return _stands_apart(row, below) and _is_unlike_the_entries(row, below)


def _stands_apart(row: Row, below: list[Row]) -> bool:
    """Whether there is a gap below the row, in a file that does not have one below every row."""
    if below[0].follows(row):
        return False
    return any(lower.follows(upper) for upper, lower in pairwise(below))


def _is_unlike_the_entries(row: Row, entries: list[Row]) -> bool:
    """Whether the row has fewer cells than the entries, more words, or the only capital."""
    # The first of them is left out of this count, since it may be a second line of the title.
    fewest_cells = min(len(entry.filled) for entry in entries[1:])
    if len(row.filled) < fewest_cells:
        return True
    if row.is_split:
        return False
    terms = [entry.filled[0].strip() for entry in entries]
    most_words = max(len(term.split()) for term in terms)
    return len(row.filled[0].split()) > most_words or all(term[0].islower() for term in terms)
