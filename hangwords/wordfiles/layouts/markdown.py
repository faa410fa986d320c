"""Two layouts from Markdown: tables (left), and words as headings above their clues (right).

Both may have other text around them:

    | Word | Clue      |        ## cat
    |------|-----------|        It purrs.
    | cat  | It purrs. |        ## dog
    | dog  | It barks. |        It barks.
"""

import re
from statistics import mode

from hangwords.language.translation import tr
from hangwords.wordfiles.columns.names import role_of
from hangwords.wordfiles.layouts.decoration import BULLET, undecorated
from hangwords.wordfiles.layouts.headings import RULE
from hangwords.wordfiles.layouts.separated import ALL_MARKS, name_of_layout
from hangwords.wordfiles.layouts.stacked import with_clues
from hangwords.wordfiles.table import Row, Table, most, nearly_all
from hangwords.wordfiles.traits import may_be_a_clue

Section = tuple[Row, list[Row]]  # A heading, and the rows of text below it.

_CELL_BORDER = re.compile(r"(?<!\\)\|")  # A `|` with no backslash before it.
_SHORT_RULE = r"[ :|]*-[-: |]*"  # `|-|:-|`, which has too few dashes for `RULE`.
_MOST_LINES_OF_CLUE = 2  # More lines under a heading are a list of sayings.


def has_table(lines: list[str]) -> bool:
    """Whether any line is the rule of a table, such as `|---|---|`."""
    return any(_is_table_rule(line) for line in lines)


def tables(lines: list[str]) -> Table:
    """Read all of the file's tables as one. The text outside them is left out as prose."""
    rule_lines = set()
    rows = []
    for number, line in enumerate(lines, 1):
        if _is_table_rule(line):
            rule_lines.add(number)
        else:
            rows.append(Row(number, _cells(line), line))
    table_lines = {row.line for row in rows if "|" in row.text}

    table = undecorated(rows, name_of_layout("|"), listed=table_lines)
    for row in table.rows:
        if _is_header(row, table_lines, rule_lines):
            table.header_lines.add(row.line)

    # A list with bullets beside the tables may hold words too, so it counts as unused.
    table.unused += [skipped for skipped in table.skipped if BULLET.match(skipped.text)]
    table.skipped = [skipped for skipped in table.skipped if not BULLET.match(skipped.text)]
    return table


def has_clues_under_headings(lines: list[str]) -> bool:
    """Whether the headings are words, each above a sentence or two.

    Above a list of words, the headings are its categories instead.
    """
    sections = _sections(lines)
    if len(sections) <= 1:
        return False
    if most(row.is_split for row in ALL_MARKS.read(lines).rows):
        return False  # The lines are entries with their own clues, such as `cat - It purrs`.
    if not nearly_all(1 <= len(below) <= _MOST_LINES_OF_CLUE for _, below in sections):
        return False
    first_rows = [below[0] for _, below in sections if below]
    clues = [row for row in first_rows if may_be_a_clue(row.cells[0])]
    return len(clues) >= len(sections) / 2


def under_headings(lines: list[str]) -> Table:
    """Read each heading as a word, and the text below it as its clue."""
    rows = [with_clues(word, clues) for word, clues in _sections(lines)]
    return Table(rows, tr("a clue below each heading"), names=())


def _is_header(row: Row, table_lines: set[int], rule_lines: set[int]) -> bool:
    """Whether a row of a table names its columns. The two sets hold line numbers.

    A header has a rule below it. But some people draw a rule under every row, or under the last,
    so it must also be the first row of its table, or hold nothing but names of columns.
    """
    if row.line + 1 not in rule_lines:
        return False
    line_above = row.line - 1
    if line_above in rule_lines:
        line_above -= 1
    is_first_row = line_above not in table_lines
    return is_first_row or all(role_of(cell) for cell in row.filled)


def _sections(lines: list[str]) -> list[Section]:
    """Each heading of the commonest level, with the lines of text below it."""
    heading_levels = [_heading_level(line) for line in lines if line.startswith("#")]
    if not heading_levels:
        return []
    commonest_level = mode(heading_levels)

    sections: list[Section] = []
    for number, line in enumerate(lines, 1):
        row = Row(number, [line.lstrip("#>-* ")], line)
        if _heading_level(line) == commonest_level:
            sections.append((row, []))
        elif sections and row.filled and not line.startswith("#"):
            _, below = sections[-1]
            below.append(row)
    return sections


def _heading_level(line: str) -> int:
    """How many `#` the line begins with."""
    return len(line) - len(line.lstrip("#"))


def _is_table_rule(line: str) -> bool:
    return "|" in line and bool(RULE.fullmatch(line) or re.fullmatch(_SHORT_RULE, line))


def _cells(line: str) -> list[str]:
    r"""Split a line such as `| cat | a pet |` into its cells. `\|` is a `|` inside a cell."""
    cells = _CELL_BORDER.split(line.strip().removeprefix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]
