"""Markdown's tables, and its headings as words."""

import re
from collections import Counter

from hangwords.words.columns.names import role
from hangwords.words.layouts.decoration import BULLET, undecorated
from hangwords.words.layouts.headings import RULE
from hangwords.words.layouts.separated import ALL_MARKS
from hangwords.words.layouts.stacked import with_clues
from hangwords.words.table import Row, Table, most, nearly_all
from hangwords.words.traits import may_be_a_clue

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_MOST_LINES_OF_CLUE = 2  # More are a list of sayings.


def has_table(lines: list[str]) -> bool:
    return any(map(_is_table_rule, lines))


def tables(lines: list[str]) -> Table:
    """A table's first row is its header if a rule follows. All outside the tables is prose."""
    rules = {number for number, line in enumerate(lines, 1) if _is_table_rule(line)}
    rows = [Row(n, _cells(line), line) for n, line in enumerate(lines, 1) if n not in rules]
    in_tables = {row.line for row in rows if "|" in row.text}
    table = undecorated(rows, "columns set apart by '|'", in_tables)
    for row in table.rows:
        if row.line + 1 in rules:
            # Some people draw a rule under every row, or under the last.
            has_a_row_above = row.line - 1 in in_tables or (
                row.line - 1 in rules and row.line - 2 in in_tables
            )
            if not has_a_row_above or all(map(role, row.filled)):
                table.header_lines.add(row.line)
    # A list beside the tables may hold words too.
    table.unused += [skipped for skipped in table.skipped if BULLET.match(skipped.text)]
    table.skipped = [skipped for skipped in table.skipped if not BULLET.match(skipped.text)]
    return table


def has_clues_under_headings(lines: list[str]) -> bool:
    """Whether the headings stand over sentences. Over a list of words, they are its categories."""
    sections = _sections(lines)
    if len(sections) <= 1 or most(row.is_split for row in ALL_MARKS.read(lines).rows):
        return False
    texts = [[row.cells[0] for row in below] for _, *below in sections]
    clues = [text[0] for text in texts if text and may_be_a_clue(text[0])]
    are_short = nearly_all(0 < len(text) <= _MOST_LINES_OF_CLUE for text in texts)
    return are_short and len(clues) * 2 >= len(sections)


def under_headings(lines: list[str]) -> Table:
    """Each heading is a word, and the text below it is its clue."""
    rows = [with_clues(word, clues) for word, *clues in _sections(lines)]
    return Table(rows, "a clue below each heading", names=())


def _sections(lines: list[str]) -> list[list[Row]]:
    """Each heading of the commonest level, with the lines of text below it."""
    levels = [len(line) - len(line.lstrip("#")) for line in lines]
    counts = Counter(filter(None, levels))
    commonest = max(counts, key=counts.__getitem__, default=None)
    sections: list[list[Row]] = []
    for number, (line, level) in enumerate(zip(lines, levels, strict=True), 1):
        row = Row(number, [line.lstrip("#>-* ")], line)
        if level == commonest:
            sections.append([row])
        elif sections and row.filled and not level:
            sections[-1].append(row)
    return sections


def _is_table_rule(line: str) -> bool:
    return "|" in line and bool(RULE.fullmatch(line) or re.fullmatch(r"[ :|]*-[-: |]*", line))


def _cells(line: str) -> list[str]:
    cells = _CELL_BORDER.split(line.strip().removeprefix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]
