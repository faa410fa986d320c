"""Lists that run on, with several entries on a line."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from hangwords.core.letters import MAX_ENTRY
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.columns.header import is_header
from hangwords.words.columns.names import Role, is_exactly, names_a_list, role
from hangwords.words.layouts import delimited
from hangwords.words.layouts.decoration import without_mark
from hangwords.words.layouts.separated import split_lines
from hangwords.words.model import Doubt
from hangwords.words.table import SAMPLE, Row, Table, most, nearly_all
from hangwords.words.traits import are_lone_words

_LABEL_OR_WORD_AND_CLUE = re.compile(r"[^,;\t]*(: | - )[^;]*$")
_NUMBERED = re.compile(r"\s*(\d+)[.)] ")
_FEWEST_IN_A_RUN = 3  # Two items could as well be a word and its clue.
_LONGEST_ITEM = 2  # In words.


def pieces_of_only_line(lines: list[str], options: ReadOptions) -> list[str]:
    """The lines that a file of one line stands for. It is empty for any other file."""
    filled = list(islice(filter(str.strip, lines), 2))
    if len(filled) != 1 or _LABEL_OR_WORD_AND_CLUE.match(filled[0]):
        return []
    line = filled[0]
    for mark in ";\t|,":
        pieces = [piece.strip() for piece in line.split(mark) if piece.strip()]
        if mark != options.separator and len(pieces) > 1:
            return pieces if _are_entries(pieces, mark, options) else []
    words = line.split()
    return words if len(line.strip()) > MAX_ENTRY and words[1:] and not options.layout else []


def _are_entries(pieces: list[str], mark: str, options: ReadOptions) -> bool:
    """As opposed to the cells of one row."""
    if most(map(role, pieces)) and is_header(Row(1, pieces), []):
        return False
    if mark == ";" and all(re.search("[,\t]", piece) for piece in pieces):
        return True  # Quizlet can end each card with a semicolon.
    if len(pieces) < _FEWEST_IN_A_RUN:
        return mark == "," and len(pieces[1].split()) <= _LONGEST_ITEM and not options.column
    return not options.column


def layout_of(sample: list[str], is_csv: bool) -> Callable[[list[str]], Table] | None:
    """The layout, if the lines are runs of words. In a CSV file, cells are columns."""
    if are_labelled(_split_at_the_colon(sample).rows):
        return lambda lines: after_labels(_split_at_the_colon(lines))
    if is_csv:
        return None
    for delimiter in ";,":
        rows = delimited.read(delimiter, sample).rows
        cells = [cell for row in rows for cell in row.filled]
        are_runs = len(cells) > (_FEWEST_IN_A_RUN - 1) * len(rows)
        if are_runs and most(row.is_split for row in rows) and are_lone_words(cells):
            return partial(_every_item, delimiter)
    return None


def every_item_doubt() -> Doubt:
    text = tr("Every item is read as a word, but a line may be one word with its clues.")
    return Doubt(text, advice=ReadOptions(column="1"))


def _every_item(delimiter: str, lines: list[str]) -> Table:
    table = delimited.read(delimiter, lines)
    table.is_word_grid = True
    table.doubts.append(every_item_doubt())
    return table


def are_labelled(rows: list[Row]) -> bool:
    """`Animals: cat, dog, horse`. Without the capital, as in `big: large, huge`, it is a clue."""
    runs = [_items(row.cell(1)) for row in rows]
    if not any(len(items) >= _FEWEST_IN_A_RUN for items in runs):
        return False
    for row, items in zip(rows, runs, strict=True):
        if len(items) <= 1 or any(len(item.split()) > _LONGEST_ITEM for item in items):
            return False
        label = _label(row)
        if label and not (label[0].isupper() and items[0][0].islower()):
            return False
    return True


def after_labels(table: Table) -> Table:
    """From rows of a label and its run."""
    rows = [row._replace(cells=_items(row.cells[-1]), category=_label(row)) for row in table.rows]
    labels = [row.category for row in rows if row.category]
    doubts = [] if all(map(names_a_list, labels)) else [every_item_doubt()]
    return replace(table, rows=rows, names=(), is_word_grid=True, doubts=doubts)


def with_numbered_cells_as_words(table: Table) -> Table:
    """A numbered list may be set in columns: `1. apple    4. grape`."""
    beside = [_NUMBERED.match(row.filled[1]) for row in table.rows[:SAMPLE] if row.is_split]
    numbers = [found[1] for found in beside if found]
    if not nearly_all(beside) or len(set(numbers)) < len(numbers):  # A clue's senses begin at 1.
        return table
    rows = [row._replace(cells=list(map(without_mark, row.cells))) for row in table.rows]
    return replace(table, rows=rows, names=(), is_word_grid=True)


def _split_at_the_colon(lines: list[str]) -> Table:
    return split_lines(lines, lambda line: line.split(":", 1), "words after labels")


def _label(row: Row) -> str | None:
    label = row.cells[0].strip()
    return label if row.is_split and not is_exactly(label, Role.WORD) else None


def _items(run: str) -> list[str]:
    """A run may end as a sentence does: `rain, snail and chain.`"""
    items = re.split(r",(?: and )?| and (?=[^,]*$)", run.removesuffix("."))
    return [item.strip() for item in items if item.strip()]
