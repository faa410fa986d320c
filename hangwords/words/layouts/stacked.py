"""What the layouts with a clue below its word share."""

from collections.abc import Sequence

from hangwords.words.layouts.decoration import BULLET, undecorated, without_mark
from hangwords.words.model import NEXT_CLUE
from hangwords.words.table import Row, Table


def unmarked_lines(lines: list[str], layout: str) -> Table:
    """Each line as a row of one cell, without its number or bullet."""
    rows = [Row(n, [without_mark(line).strip()], line) for n, line in enumerate(lines, 1)]
    table = undecorated(rows, layout, set(), keeps_blocks=True)
    table.names = ()
    return table


def with_clues(word: Row, clues: Sequence[Row]) -> Row:
    """One row for a word and the lines below it. A clue on the word's own line comes first."""
    texts = [*word.cells[1:], *(clue.cells[0] for clue in clues)]
    return word._replace(cells=[word.cells[0], NEXT_CLUE.join(texts)])


def has_bullet(row: Row) -> bool:
    return bool(BULLET.match(row.text))
