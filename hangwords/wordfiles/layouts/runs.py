"""Layouts with several entries on a line. Such a row of entries is called a run.

A run may stand alone, follow a label, or be numbered:

    cat, dog, rat
    Pets: cat, dog, rat
    1. cat    2. dog    3. rat
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hangwords.config.sources import ReadOptions
from hangwords.core.playable import MAX_ENTRY
from hangwords.language.translation import tr
from hangwords.wordfiles.columns.header import is_header
from hangwords.wordfiles.columns.names import Role, is_exactly, names_a_list, role_of
from hangwords.wordfiles.layouts import delimited
from hangwords.wordfiles.layouts.decoration import without_mark
from hangwords.wordfiles.layouts.separated import split_lines
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table, most, nearly_all
from hangwords.wordfiles.traits import are_lone_words
from hangwords.words.model import Doubt

# A line that has `: ` or ` - ` before any comma or tab, and has no semicolon:
# `Pets: cat, dog` or `cat - small, furry`.
_LABEL_OR_WORD_AND_CLUE = re.compile(r"[^,;\t]*(: | - )[^;]*$")
_ITEM_NUMBER = re.compile(r"\s*(\d+)[.)] ")  # The start of `4. grape` or `4) grape`.
_BETWEEN_ITEMS = r",(?: and )?"  # A comma, or a comma with `and`.

_FEWEST_ITEMS_IN_A_RUN = 3  # Two items could as well be a word and its clue.
_MOST_WORDS_IN_AN_ITEM = 2


def pieces_of_only_line(lines: list[str], options: ReadOptions) -> list[str] | None:
    """Cut up a file that is all on one line, such as `cat, dog, rat`, into a line for each entry.

    Returns None for a file with more lines, or whose line is a single entry.
    """
    line = _only_line(lines)
    if line is None or _LABEL_OR_WORD_AND_CLUE.match(line):
        return None
    for mark in (";", "\t", "|", ","):
        if mark == options.separator:  # The person says that it stands before a clue.
            continue
        pieces = [piece.strip() for piece in line.split(mark) if piece.strip()]
        if len(pieces) > 1:
            return pieces if _are_entries(pieces, mark, options) else None
    words = line.split()
    is_too_long_for_an_entry = len(line.strip()) > MAX_ENTRY
    if is_too_long_for_an_entry and len(words) > 1 and not options.layout:
        return words
    return None


def _only_line(lines: list[str]) -> str | None:
    """The line that has text, or None unless there is exactly one."""
    only_line = None
    for line in lines:
        if not line.strip():
            continue
        if only_line is not None:
            return None
        only_line = line
    return only_line


def _are_entries(pieces: list[str], mark: str, options: ReadOptions) -> bool:
    """Whether the pieces of a line that was cut at `mark` are entries, and not one row's cells.

    `cat, dog` is two entries, but `Word,Clue` and `cat, a small furry pet` are each one row.
    """
    if most(role_of(piece) for piece in pieces) and is_header(Row(1, pieces), below=[]):
        return False
    if mark == ";" and all("," in piece or "\t" in piece for piece in pieces):
        return True  # Quizlet can end each card with a semicolon: `perro,dog;gato,cat`.
    if options.column:  # The person says that the line has columns.
        return False
    if len(pieces) >= _FEWEST_ITEMS_IN_A_RUN:
        return True
    return mark == "," and _is_short_enough_for_an_item(pieces[1])


def layout_of(sample: list[str], is_csv: bool) -> Callable[[list[str]], Table] | None:
    """The layout that reads these lines as runs of words, or None if they are not runs."""
    if are_labelled_runs(_split_at_the_colon(sample).rows):
        return _read_labelled_runs
    if is_csv:  # There, the cells of a line are columns.
        return None
    for delimiter in (";", ","):
        if _are_runs(delimited.read(delimiter, sample).rows):
            return partial(_read_every_item, delimiter)
    return None


def _are_runs(rows: list[Row]) -> bool:
    """Whether the cells are single words, and too many to be a word and its clue on each row."""
    cells = []
    for row in rows:
        cells += row.filled
    cells_if_rows_were_pairs = 2 * len(rows)
    if len(cells) <= cells_if_rows_were_pairs:
        return False
    return most(row.is_split for row in rows) and are_lone_words(cells)


def every_item_doubt() -> Doubt:
    """The doubt that offers `--column 1`, which reads each run as a word and its clues."""
    text = tr(
        "Each line was read as several words to guess, but it may be one word followed by its "
        "clues."
    )
    return Doubt(text, advice=ReadOptions(column="1"))


def _read_every_item(delimiter: str, lines: list[str]) -> Table:
    """Read lines such as `cat, dog, rat` as a table in which every cell is a word."""
    table = delimited.read(delimiter, lines)
    table.is_word_grid = True
    table.doubts.append(every_item_doubt())
    return table


def _read_labelled_runs(lines: list[str]) -> Table:
    """Read lines such as `Pets: cat, dog, rat`."""
    return words_after_labels(_split_at_the_colon(lines))


def are_labelled_runs(rows: list[Row]) -> bool:
    """Whether each row is a label and a run, as `Pets` and `cat, dog, rat` are."""
    runs = [_items(row.cell(1)) for row in rows]
    if not any(len(items) >= _FEWEST_ITEMS_IN_A_RUN for items in runs):
        return False
    return all(_is_labelled_run(row, items) for row, items in zip(rows, runs, strict=True))


def _is_labelled_run(row: Row, items: list[str]) -> bool:
    """Whether the row has several short items, after a label that can be their category.

    The label must have a capital and the first item must not. `big: large, huge` is a word and
    its clue.
    """
    if len(items) <= 1 or not all(_is_short_enough_for_an_item(item) for item in items):
        return False
    category = _category(row)
    if not category:
        return True
    first_item = items[0]
    return category[0].isupper() and first_item[0].islower()


def words_after_labels(table: Table) -> Table:
    """Turn rows of a label and its run into rows of words, with the label as their category."""
    rows = [
        row._replace(cells=_items(row.cells[-1]), category=_category(row)) for row in table.rows
    ]
    categories = [row.category for row in rows if row.category]
    doubts = []
    # `Week 1` can only be a label, but `Pets` could be a word.
    if not all(names_a_list(category) for category in categories):
        doubts.append(every_item_doubt())
    return replace(table, rows=rows, names=(), is_word_grid=True, doubts=doubts)


def with_numbered_cells_as_words(table: Table) -> Table:
    """Make every cell a word, if the table is a numbered list in columns: `1. apple    4. grape`.

    Any other table is returned as it is.
    """
    second_cells = [row.filled[1] for row in table.rows[:SAMPLE_LINES] if row.is_split]
    matches = [_ITEM_NUMBER.match(cell) for cell in second_cells]
    if not nearly_all(match is not None for match in matches):
        return table
    numbers = [match[1] for match in matches if match]
    if len(set(numbers)) < len(numbers):  # Numbers repeat where they count each clue's meanings.
        return table
    rows = []
    for row in table.rows:
        words = [without_mark(cell) for cell in row.cells]
        rows.append(row._replace(cells=words))
    return replace(table, rows=rows, names=(), is_word_grid=True)


def _split_at_the_colon(lines: list[str]) -> Table:
    return split_lines(lines, lambda line: line.split(":", 1), tr("words after labels"))


def _category(row: Row) -> str | None:
    """The label before a run. None if there is no label, or if it only says `Words`."""
    label = row.cells[0].strip()
    if not row.is_split or is_exactly(label, Role.WORD):
        return None
    return label


def _items(run: str) -> list[str]:
    """The entries in a run, which may end as a sentence does: `rain, snail and chain.`"""
    *items, last = re.split(_BETWEEN_ITEMS, run.removesuffix("."))
    items += last.split(" and ")
    return [item.strip() for item in items if item.strip()]


def _is_short_enough_for_an_item(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_IN_AN_ITEM
