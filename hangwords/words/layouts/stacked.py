"""Layouts in which a clue stands below its word."""

import re
from collections.abc import Callable
from itertools import dropwhile

from hangwords.core.wording import tr
from hangwords.words.layouts.decoration import BULLET, undecorated
from hangwords.words.layouts.separated import fit_of
from hangwords.words.model import NEXT_CLUE, entry_in
from hangwords.words.table import Row, Table

# What can tell every second line from the others.
_TRAITS: tuple[Callable[[str], object], ...] = (
    lambda text: len(text.split()) > 2,
    lambda text: text.endswith("."),
    lambda text: max(text) > "\u036f" and not re.match("[a-zA-Z]{2}", text),
    lambda text: re.match("(?i)(to|the|an?) ", text),
    lambda text: not text.isascii(),
)


def pairs(lines: list[str]) -> Table:
    """A word's line, then its clue's. Blank lines or rules may set the pairs apart."""
    rows = [Row(n, [line.strip()], line) for n, line in enumerate(lines, 1)]
    table = undecorated(rows, "a clue below each word", set(), keeps_blocks=True)
    blocks: list[list[Row]] = []
    for row in table.rows:
        if not blocks or row.line > blocks[-1][-1].line + 1:
            blocks.append([])
        blocks[-1].append(row)
    in_twos = sum(len(block) == 2 for block in blocks) / len(blocks) if len(blocks) > 2 else 0
    if all(len(block) == 1 for block in blocks):
        blocks = [table.rows]
    couples = [block[n : n + 2] for block in blocks for n in range(0, len(block), 2)]
    bullets = [[bool(BULLET.match(row.text)) for row in couple] for couple in couples]
    if bullets.count([True, True]) * 2 > len(couples):  # Every line is marked as an entry.
        in_twos = -1
    elif bullets.count([True, False]) * 2 > len(couples) > 1:
        in_twos = bullets.count([True, False]) / len(couples)
    table.rows = [_joined(word, [row.cells[0] for row in clue]) for word, *clue in couples]
    table.names = ()
    whole = [row.cells for row in table.rows[:200] if row.cells[1]]
    differences = (
        sum(bool(has(word)) - bool(has(clue)) for word, clue in whole) for has in _TRAITS
    )
    contrast = max(map(abs, differences)) / max(2, len(whole))
    # Any lines can be paired, so only a pattern in them counts. Chance makes weak ones in few.
    evidence = max(in_twos, contrast if contrast**2 * len(whole) > 1.9 else 0)
    table.explains = fit_of(table.rows) * (
        0.6 + 0.8 * evidence if evidence > 0.3 and in_twos >= 0 else 0
    )
    return table


def outline(lines: list[str]) -> Table:
    """Clues indented or quoted under their words, with or without bullets."""
    table, groups = _indented(lines, "clues indented under words")
    table.rows = [_joined(word, [row.cells[0] for row in clues]) for word, *clues in groups]
    with_clues = sum(len(group) > 1 for group in groups) / max(2, len(groups))
    table.explains = fit_of(table.rows) * 1.3 * with_clues if with_clues > 0.5 else 0
    return table


def indented_lists(lines: list[str]) -> Table:
    """Several lone words under every line are more likely its category's than its clues."""
    table, groups = _indented(lines, "words indented under categories")
    table.rows = [row._replace(category=head.cells[0]) for head, *rest in groups for row in rest]
    are_lone = all(len(entry_in(row.cells[0]).text.split()) == 1 for row in table.rows)
    table.explains = 1.35 if are_lone and len(table.rows) >= 2 * len(groups) > 0 else 0
    return table


def _indented(lines: list[str], layout: str) -> tuple[Table, list[list[Row]]]:
    """Each line at the margin, with those indented below it."""
    lines = [re.sub("^>", "    ", line) for line in lines]
    rows = [Row(n, [_unmarked(line)], line) for n, line in enumerate(lines, 1)]
    table = undecorated(rows, layout, set(), keeps_blocks=True)
    table.names, rows = (), table.rows
    margin = min(map(_indent, rows), default=0)
    if any(BULLET.match(row.text) and _indent(row) == margin for row in rows):
        rows = list(dropwhile(lambda row: not BULLET.match(row.text), rows))
        table.skipped += [row.skipped("not in the list") for row in table.rows[: -len(rows)]]
    groups: list[list[Row]] = []
    for row in rows:
        if _indent(row) == margin or not groups:
            groups.append([])
        groups[-1].append(row)
    return table, groups


def under_headings(lines: list[str]) -> Table:
    """Markdown in which each heading is a word, and the text below it is its clue."""
    depths = [len(line) - len(line.lstrip("#")) for line in lines]
    depth = min((n for n in set(depths) if n and depths.count(n) > 2), default=None)
    groups: list[list[Row]] = [[]]
    for number, (line, own) in enumerate(zip(lines, depths, strict=True), 1):
        groups += [[]] if own == depth else []
        if own == depth or (line.strip() and not own):
            groups[-1].append(Row(number, [line.lstrip("#>-* ")], line))
    rows = [_joined(word, [row.cells[0] for row in clues]) for word, *clues in groups[1:]]
    # Over a list, a heading is a category; but few would write those in lower case.
    are_words = sum(len(group) < 4 or group[0].cells[0].islower() for group in groups[1:])
    explains = 1.3 * fit_of(rows) * are_words / max(1, len(rows))
    doubt = tr("Headings are read as words; --layout table makes them categories.")
    return Table(rows, "a clue below each heading", (), doubts=[doubt], explains=explains)


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())


def _unmarked(line: str) -> str:
    return line[found.end() :] if (found := BULLET.match(line)) else line


def _joined(word: Row, clues: list[str]) -> Row:
    return word._replace(cells=[_unmarked(word.cells[0]), NEXT_CLUE.join(clues)])
