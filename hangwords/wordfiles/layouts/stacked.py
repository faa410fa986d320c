"""Helpers for the layouts in which clues are on the lines below their word."""

from collections.abc import Sequence
from itertools import pairwise

from hangwords.wordfiles.layouts.decoration import BULLET, undecorated, without_mark
from hangwords.wordfiles.layouts.wrapped import continues
from hangwords.wordfiles.table import Row, Table
from hangwords.words.model import MAX_CELL

_CLUE_PLACE = 1  # The cell after the word.


def unmarked_lines(lines: list[str], layout: str) -> Table:
    """A table with each line as a row of one cell, without its number or bullet."""
    rows = [Row(number, [without_mark(line).strip()], line) for number, line in enumerate(lines, 1)]
    table = undecorated(rows, layout, listed=set(), keeps_blocks=True)
    table.names = ()  # These layouts have no header.
    return table


def with_clues(word: Row, clues: Sequence[Row]) -> Row:
    """One row of two cells: the word, and all of its clues from the lines below it.

    A clue on the word's own line comes first.
    """
    text, *clue_texts = word.cells
    for above, clue in pairwise([word, *clues]):
        if clue_texts and not has_bullet(clue) and continues(clue_texts[-1], above, clue):
            clue_texts[-1] = f"{clue_texts[-1]} {clue.cells[0]}"[:MAX_CELL]
        else:
            clue_texts.append(clue.cells[0])
    row = word._replace(cells=[text, " ".join(clue_texts)])
    if len(clue_texts) > 1:
        return row._replace(lists={_CLUE_PLACE: clue_texts})
    return row


def has_bullet(row: Row) -> bool:
    return bool(BULLET.match(row.text))
