"""Markdown's tables, and its headings as words."""

import re
from collections import Counter

from hangwords.words.layouts.decoration import BULLET, undecorated
from hangwords.words.layouts.headings import RULE
from hangwords.words.layouts.separated import SPACED_MARKS
from hangwords.words.layouts.stacked import is_sentence, with_clues
from hangwords.words.table import Row, Table, most, nearly_all

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_FEWEST_HEADINGS = 3


def has_table(lines: list[str]) -> bool:
    return any(map(_is_table_rule, lines))


def tables(lines: list[str]) -> Table:
    """The row above each rule is a header, and all outside the tables is prose."""
    rows = [Row(number, _cells(line), line) for number, line in enumerate(lines, 1)]
    in_tables = {row.line for row in rows if "|" in row.text}
    table = undecorated(rows, "columns set apart by '|'", in_tables)
    table.header_lines = {row.line - 1 for row in rows if _is_table_rule(row.text)}
    # A list beside the tables may hold words too.
    table.unused += [skipped for skipped in table.skipped if BULLET.match(skipped.text)]
    table.skipped = [skipped for skipped in table.skipped if not BULLET.match(skipped.text)]
    return table


def has_clues_under_headings(lines: list[str]) -> bool:
    """Whether the headings stand over sentences. Over a list of words, they are its categories."""
    sections = _sections(lines)
    if len(sections) < _FEWEST_HEADINGS or most(r.is_split for r in SPACED_MARKS.read(lines).rows):
        return False
    return nearly_all(
        below and all(is_sentence(row.cells[0]) for row in below) for _, *below in sections
    )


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
