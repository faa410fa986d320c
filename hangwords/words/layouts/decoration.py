"""Take away what is not an entry: comments, rules, titles, headings, numbering and prose."""

import re
from collections.abc import Callable, Iterator

from hangwords.words.columns.names import Role, is_exactly, names_a_list
from hangwords.words.model import MAX_CELL
from hangwords.words.table import Row, Table

SAMPLE = 400  # The lines by which a file is judged.
RULE = re.compile(r"(?://|#)?[ |:+]*[-=_*~]{3}[-=_*~ |:+]*")
BULLET = re.compile(
    r"\s*(?:\(?\d+ ?[.):、-]+(?![\d,;])|[•·▪■□◦○●☐☑✓➢►\uf0b7]"
    r"|(?:\(?(?:[a-z]|[IVX]{1,5}|[ivx]{2,5})[.)]|[-*+–])(?=\s)(?: \[[ x]\])?)\s*"
)
_NUMBER = re.compile(r"\s*\d[\d.,]* +(?=\D)")
_COMMENT = re.compile(r"#(?![,;\t])|//|```|> |<!--|!?\[.*\]\(.*\)$")
_HEADING = re.compile(
    r"#+ +(.+?)[ #]*|\[([^\[\]]+)\]|([^:,;\t]+):|[-=*~]{2,} *(\w[^*]*?) *[-=*~]{2,}:?"
)
_TRAITS: tuple[Callable[[Row], bool], ...] = (
    lambda row: len(row.filled) == 1,
    lambda row: row.filled[0].isupper(),
    lambda row: row.filled[0].strip()[0].isupper(),
)


def without_bullets(lines: list[str]) -> tuple[list[str], set[int]]:
    """The lines and the numbers of those that had a mark, if marks are this file's habit."""
    top = [line for line in lines[:SAMPLE] if line.strip() and not _COMMENT.match(line.strip())]
    for mark, share in ((BULLET, 0.4), (_NUMBER, 0.7)):
        if sum(bool(mark.match(line)) for line in top) > max(1, share * len(top)):
            found = [mark.match(line) for line in lines]
            bare = [line[m.end() :] if m else line for line, m in zip(lines, found, strict=True)]
            return bare, {number for number, m in enumerate(found, 1) if m}
    return lines, set()


def undecorated(
    rows: list[Row], layout: str, listed: set[int], keeps_blocks: bool = False
) -> Table:
    """`listed` are the lines that are marked as entries, where any are. Others are prose."""
    table, rows = Table([], layout), [row for row in rows if any(map(str.strip, row.cells))]
    if rows and rows[0].text == "---":  # Markdown's front matter.
        end = next((n for n, row in enumerate(rows[1:20], 2) if row.text == "---"), 0)
        rows = rows[end:]
    headings = dict(_marked_headings(rows, listed))
    rows = [
        row
        for row in rows
        if row.line in headings
        or row.text[0].isalpha()
        or not (RULE.fullmatch(row.text) or _COMMENT.match(row.text.strip()))
    ]
    if not (listed or headings or keeps_blocks):
        headings = _heads_of_blocks(rows)
    # Among short words that nearly all have clues, a long line without one is an instruction.
    clued = [row for row in rows[:SAMPLE] if len(row.filled) > 1 and len(row.filled[0].split()) < 4]
    longest = 4 if len(clued) > 0.75 * len(rows[:SAMPLE]) else MAX_CELL
    category = None
    for index, row in enumerate(rows):
        if table.rows and not (listed or headings) and row.cell(1):  # Nearly every row.
            table.rows.append(row)
        elif row.line in headings:
            category = headings[row.line]
            table.skipped.append(row.skipped("heading"))
        elif (
            listed
            and row.line not in listed
            and (len(row.filled) == 1 or len(row.filled[0].split()) > 3)
        ):
            table.skipped.append(row.skipped("not in the list"))
        elif len(row.filled) == 1 and len(row.text.split()) > longest:
            table.skipped.append(row.skipped("not like the others"))
        elif not table.rows and _is_title(row, rows[index + 1 : index + 50]):
            table.skipped.append(row.skipped("title"))
        else:
            table.rows.append(row._replace(category=category) if category else row)
    return table


def _marked_headings(rows: list[Row], listed: set[int]) -> Iterator[tuple[int, str]]:
    """`# Fruit`, `Fruit:`, `[Fruit]`, `*** Fruit ***`, `Unit 3`, or an underlined line."""
    is_markdown = (
        sum(bool(re.match(r"##+ +\w|# +[^\Wa-z][^:]*$", row.text)) for row in rows[:SAMPLE]) > 1
    )
    # In `word: clue` lines, `word:` is a word with no clue.
    has_colons = sum(": " in row.text for row in rows[:SAMPLE]) * 2 > len(rows[:SAMPLE])
    for index, row in enumerate(rows):
        if (row.text[0].isalpha() and row.cell(1).strip()) or row.line in listed:
            continue
        text = row.text.strip(",;\t ")[:81]
        stands_alone = index == 0 or rows[index - 1].line < row.line - 1
        below = rows[index + 1].text if index + 1 < len(rows) else ""
        if len(text) <= 80 and (found := _HEADING.fullmatch(text)):
            if (is_markdown if found[1] else not (found[3] and has_colons)) and not RULE.fullmatch(
                text
            ):
                yield row.line, next(filter(None, found.groups()))
        elif (stands_alone and re.fullmatch(r"-{3,}|={3,}", below)) or _is_unit(text):
            yield row.line, text


def _is_unit(text: str) -> bool:
    found = re.fullmatch(r"(\w+) \d{1,2}", text)
    return bool(found and text[0].isupper() and is_exactly(found[1], Role.CATEGORY))


def _heads_of_blocks(rows: list[Row]) -> dict[int, str]:
    """The first lines of the blocks, if something sets them all apart from all other lines."""
    starts = {n for n, row in enumerate(rows) if n == 0 or row.line > rows[n - 1].line + 1}
    if not 2 <= len(starts) <= len(rows) / 3:
        return {}
    heads, body = [rows[n] for n in starts], [r for n, r in enumerate(rows) if n not in starts]
    apart = any(all(map(has, heads)) and not any(map(has, body)) for has in _TRAITS)
    is_lone = all(len(row.filled) == 1 for row in heads)
    return {row.line: row.filled[0] for row in heads} if apart and is_lone else {}


def _is_title(row: Row, below: list[Row]) -> bool:
    """It names a list, or stands apart from rows that it is unlike."""
    text = " ".join(row.filled).strip()
    if len(below) < 2 or text[0].islower():
        return False
    narrow = len(row.filled) < min(len(other.filled) for other in below[1:])
    if len(row.filled) > 1 and not narrow:
        return False
    longer = len(text.split()) > max(len(other.filled[0].split()) for other in below)
    unlike = narrow or longer or all(other.filled[0].strip()[0].islower() for other in below)
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line < 2 * len(below) - 2
    return (set_apart and unlike) or (len(row.filled) == 1 and names_a_list(text))
