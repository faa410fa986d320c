"""Indented lines, which are the clues of the line above them or the words of its category."""

import re

from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.layouts.fields import has_labels
from hangwords.words.layouts.separated import ALL_MARKS
from hangwords.words.layouts.stacked import has_bullet, unmarked_lines, with_clues
from hangwords.words.model import Doubt, entry_in
from hangwords.words.table import Row, Table, most, nearly_all

_MOST_CLUES = 5  # Under one word, on average.


def outline(lines: list[str]) -> Table:
    """Clues indented or quoted under their words, with or without bullets."""
    table, groups = _indented(lines)
    # In `candid - honest` with an example below it, the first line has a clue already.
    tops = {row.line: row for row in ALL_MARKS.read(lines).rows if row.is_split}
    are_split = most(word.line in tops for word, *_ in groups)
    table.rows = []
    for word, *clues in groups:
        if are_split and word.line in tops:
            word = word._replace(cells=tops[word.line].cells)
        table.rows.append(with_clues(word, clues))
    return table


def has_indents(sample: list[str]) -> bool:
    return any(len(group) > 1 for group in _indented(sample)[1])


def is_outline(sample: list[str]) -> bool:
    groups = _indented(sample)[1]
    return len(groups) > 1 and most(len(group) > 1 for group in groups)


def has_indented_lists(sample: list[str]) -> bool:
    """Whether the indented lines are entries, and those at the margin their categories.

    They are if there are many under each, or several that are lone words or have clues.
    """
    groups = _indented(sample)[1]
    indented = [row.cells[0] for _, *rows in groups for row in rows]
    if not indented or len(indented) < 2 * len(groups):
        return False
    if most(row.is_split for row in ALL_MARKS.read([top.text for top, *_ in groups]).rows):
        return False  # Those are words with their clues.
    if len(indented) > _MOST_CLUES * len(groups):
        return True
    if nearly_all(len(entry_in(text).text.split()) == 1 for text in indented):
        return True
    are_clued = nearly_all(row.is_split for row in ALL_MARKS.read(indented).rows)
    return are_clued and not has_labels(sample)


def doubts_about_headings(sample: list[str]) -> list[Doubt]:
    """Few people write a category without a capital, but most write a word so."""
    if not most(top.cells[0].islower() for top, *_ in _indented(sample)[1]):
        return []
    text = tr("The indented lines are read as words, but they may be clues.")
    return [Doubt(text, advice=ReadOptions(layout="outline"))]


def with_headings_marked(lines: list[str]) -> list[str]:
    """The same list, with each line that has indented ones below it written as `[Fruit]`."""
    marked = list(lines)
    for top, *indented in _indented(lines)[1]:
        if indented:
            marked[top.line - 1] = f"[{top.cells[0].strip('[]:')}]"
    return marked


def _indented(lines: list[str]) -> tuple[Table, list[list[Row]]]:
    """Each line at the margin, with those indented below it."""
    lines = [re.sub("^>", "    ", line) for line in lines]
    table = unmarked_lines(lines, "clues indented under words")
    margin = min(map(_indent, table.rows), default=0)
    groups: list[list[Row]] = []
    for row in table.rows:
        if _indent(row) == margin or not groups:
            groups.append([row])
        else:
            groups[-1].append(row)
    if any(has_bullet(top) for top, *_ in groups):  # What stands above the list is prose.
        while len(groups[0]) == 1 and not has_bullet(groups[0][0]):
            table.skipped.append(groups.pop(0)[0].skipped("not in the list"))
    return table, groups


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())
