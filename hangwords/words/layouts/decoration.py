"""Take away what is not an entry: comments, rules, titles, headings, numbering and prose."""

import re

from hangwords.words.columns.names import names_a_list
from hangwords.words.layouts.headings import RULE, heads_of_blocks, marked_headings
from hangwords.words.table import SAMPLE, Row, Table, nearly_all

BULLET = re.compile(
    r"\s*(?:\(?\d+ ?[.):、-]+(?![\d,;])|[•·▪■□◦○●☐☑✓➢►\uf0b7]"
    r"|(?:\(?(?:[a-z]|[IVX]{1,5}|[ivx]{2,5})[.)]|[-*+–])(?=\s)(?: \[[ x]\])?)\s*"
)
_BARE_NUMBER = re.compile(r"\s*\d[\d.,]* +(?=\D)")
# Each with the share of lines that must have it. A number could begin an entry, so it needs more.
_LIST_MARKS = ((BULLET, 0.4), (_BARE_NUMBER, 0.7))
# Markdown's quotations, pictures and links within the page count as comments too.
_COMMENT = re.compile(r"#(?![,;\t])|//|```|> |<!--|!\[.*\]\(.*\)$|\[.*\]\(#.*\)$")
_FRONT_MATTER = 20  # Lines, at most.
_BELOW_A_TITLE = 50  # Rows that it is compared with.
_LONGEST_TERM, _LONGEST_PHRASE = 3, 4  # In words.


def without_bullets(lines: list[str]) -> tuple[list[str], set[int]]:
    """The lines and the numbers of those that had a mark, if marks are this file's habit."""
    top = [line for line in lines[:SAMPLE] if line.strip() and not _COMMENT.match(line.strip())]
    for mark, share in _LIST_MARKS:
        if sum(bool(mark.match(line)) for line in top) > max(1, share * len(top)):
            listed = {number for number, line in enumerate(lines, 1) if mark.match(line)}
            return [without_mark(line, mark) for line in lines], listed
    return lines, set()


def without_mark(line: str, mark: re.Pattern[str] = BULLET) -> str:
    found = mark.match(line)
    return line[found.end() :] if found else line


def undecorated(
    rows: list[Row], layout: str, listed: set[int], keeps_blocks: bool = False
) -> Table:
    """`listed` are the lines that are marked as entries, where any are. Others may be prose.

    With `keeps_blocks`, the first line of a block is never taken for its heading.
    """
    rows = _without_front_matter([row for row in rows if any(map(str.strip, row.cells))])
    headings = marked_headings(rows, listed)
    rows = [row for row in rows if row.line in headings or not _is_comment(row.text)]
    if not (listed or headings or keeps_blocks):
        headings = heads_of_blocks(rows)
    are_clued = nearly_all(row.is_split and _is_term(row) for row in rows[:SAMPLE])
    table, category = Table([], layout), None
    for index, row in enumerate(rows):
        if row.line in headings:
            category = headings[row.line]
            table.skipped.append(row.skipped("heading"))
        elif listed and row.line not in listed and not (row.is_split and _is_term(row)):
            is_inside_the_list = row.line - 1 in listed
            left_out = table.unused if is_inside_the_list else table.skipped
            left_out.append(row.skipped("not in the list"))
        elif not table.rows and _is_title(row, _entries_below(rows, index, headings)):
            table.skipped.append(row.skipped("title"))
        elif are_clued and not row.cell(1) and _is_instruction(row):
            table.unused.append(row.skipped("not like the others"))
        else:
            table.rows.append(row._replace(category=category) if category else row)
    return table


def _without_front_matter(rows: list[Row]) -> list[Row]:
    """Markdown may begin with settings between two lines of `---`."""
    if rows and rows[0].text == "---":
        for index, row in enumerate(rows[1:_FRONT_MATTER], 1):
            if row.text == "---":
                return rows[index + 1 :]
    return rows


def _is_comment(text: str) -> bool:
    if text[:1].isalpha():  # Nearly every line, which the patterns would only slow down.
        return False
    return bool(RULE.fullmatch(text) or _COMMENT.match(text.strip()))


def _is_term(row: Row) -> bool:
    return len(row.filled[0].split()) <= _LONGEST_TERM


def _is_instruction(row: Row) -> bool:
    return not row.is_split and len(row.text.split()) > _LONGEST_PHRASE


def _entries_below(rows: list[Row], index: int, headings: dict[int, str]) -> list[Row]:
    return [row for row in rows[index + 1 : index + _BELOW_A_TITLE] if row.line not in headings]


def _is_title(row: Row, below: list[Row]) -> bool:
    """It names a list, or it stands apart from rows that it is unlike."""
    text = " ".join(row.filled).strip()
    if not below[1:] or text[0].islower():
        return False
    if not row.is_split and names_a_list(text):
        return True
    is_narrower = len(row.filled) < min(len(other.filled) for other in below[1:])
    if row.is_split and not is_narrower:
        return False
    words = [other.filled[0].strip() for other in below]
    is_longer = len(text.split()) > max(len(word.split()) for word in words)
    is_unlike = is_narrower or is_longer or all(word[0].islower() for word in words)
    are_all_apart = not any(map(Row.follows, below[1:], below))
    return is_unlike and not below[0].follows(row) and not are_all_apart
