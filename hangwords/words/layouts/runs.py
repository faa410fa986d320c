"""Lists that run on, with several entries on a line."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice

from hangwords.core.letters import MAX_ENTRY
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.columns.header import is_header
from hangwords.words.columns.names import Role, is_exactly
from hangwords.words.layouts import delimited
from hangwords.words.layouts.separated import split_lines
from hangwords.words.model import Doubt
from hangwords.words.table import Row, Table
from hangwords.words.traits import are_lone_words

_LABEL_OR_WORD_AND_CLUE = re.compile(r"[^,;\t]*(: | - )[^;]*$")
_FEWEST_IN_A_RUN = 3  # Two items could as well be a word and its clue.
_LONGEST_ITEM = 2  # In words.


def pieces_of_only_line(lines: list[str], options: ReadOptions) -> list[str]:
    """The lines that a file of one line stands for. It is empty for any other file."""
    line, *others = list(islice(filter(str.strip, lines), 2)) or [""]
    if others or _LABEL_OR_WORD_AND_CLUE.match(line):
        return []
    for mark in ";\t|,":
        pieces = [piece for piece in line.split(mark) if piece.strip()]
        if mark != options.separator and len(pieces) > 1:
            return pieces if _are_entries(pieces, mark, options) else []
    words = line.split()
    return words if len(line.strip()) > MAX_ENTRY and words[1:] and not options.layout else []


def _are_entries(pieces: list[str], mark: str, options: ReadOptions) -> bool:
    """As opposed to the cells of one row."""
    if is_header(Row(1, pieces), []):
        return False
    if mark == ";" and all(re.search("[,\t]", piece) for piece in pieces):
        return True  # Quizlet can end each card with a semicolon.
    if len(pieces) < _FEWEST_IN_A_RUN:
        return mark == "," and len(pieces[1].split()) <= _LONGEST_ITEM and not options.column
    return not options.column


def layout_of(sample: list[str]) -> Callable[[list[str]], Table] | None:
    """The layout, if the lines are runs of words."""
    rows = _split_at_the_colon(sample).rows
    if rows and all(map(_is_labelled_run, rows)):
        return _after_labels
    for delimiter in ";,":
        rows = delimited.read(delimiter, sample).rows
        cells = [cell for row in rows for cell in row.filled]
        if len(cells) > (_FEWEST_IN_A_RUN - 1) * len(rows) and are_lone_words(cells):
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


def _after_labels(lines: list[str]) -> Table:
    """`Animals: cat, dog, horse`."""
    table = _split_at_the_colon(lines)
    table.rows = [
        row._replace(cells=row.cells[-1].split(","), category=_label(row)) for row in table.rows
    ]
    table.names, table.is_word_grid = (), True
    if any(row.category for row in table.rows):
        table.doubts.append(every_item_doubt())
    return table


def _split_at_the_colon(lines: list[str]) -> Table:
    return split_lines(lines, lambda line: line.split(":", 1), "words after labels")


def _label(row: Row) -> str | None:
    label = row.cells[0].strip()
    return label if row.is_split and not is_exactly(label, Role.WORD) else None


def _is_labelled_run(row: Row) -> bool:
    """Without the capital, as in `big: large, huge, vast`, the items are a clue."""
    items = [item.split() for item in row.cell(1).split(",")]
    if len(items) < _FEWEST_IN_A_RUN or not all(0 < len(item) <= _LONGEST_ITEM for item in items):
        return False
    label = _label(row)
    return not label or (label[0].isupper() and items[0][0][0].islower())
