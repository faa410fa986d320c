"""Layouts in which a clue stands below its word."""

import re
from collections.abc import Sequence

from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.layouts.decoration import BULLET, undecorated, without_mark
from hangwords.words.layouts.fields import has_labels
from hangwords.words.layouts.headings import RULE
from hangwords.words.layouts.separated import ALL_MARKS
from hangwords.words.model import NEXT_CLUE, Doubt, entry_in
from hangwords.words.table import SAMPLE, Row, Table, most, nearly_all
from hangwords.words.traits import is_latin, is_surely_a_clue, may_be_a_clue

Pair = tuple[Row, Row]

_FEWEST_PAIRS = 3  # Fewer could fall into a pattern by chance.
_MOST_CLUES = 5  # Under one word, on average.
_WORD_CLUE_AND_EXAMPLE = 3  # Lines in a block.


def pairs(lines: list[str]) -> Table:
    """A word's line, then its clue's. Empty lines or rules may set the pairs apart."""
    table = _lines_of(lines, "a clue below each word")
    blocks = _blocks(table.rows)
    if len(blocks) == 1 and len(table.rows) % 2 and _has_a_line_too_many(table.rows[:SAMPLE]):
        table.unused.append(blocks[0].pop(0).skipped("title"))
    table.rows = []
    for block in blocks:
        size = len(block) if len(block) == _WORD_CLUE_AND_EXAMPLE else 2
        for start in range(0, len(block), size):
            table.rows.append(with_clues(block[start], block[start + 1 : start + size]))
    return table


def has_pairs(sample: list[str]) -> bool:
    """Any lines can be paired, so this asks for a pattern that nearly every pair keeps to."""
    found = _pairs_in(sample)
    if len(found) > 1 and nearly_all(_is_set_out_as_a_pair(pair, sample) for pair in found):
        return True
    if len(found) < _FEWEST_PAIRS:
        return False
    if nearly_all(_has_bullet(word) and _has_bullet(clue) for word, clue in found):
        return False  # Every line is marked as an entry.
    return _clues_stand_out(found) or _clues_stand_out([(clue, word) for word, clue in found])


def may_have_pairs(sample: list[str]) -> bool:
    """There are signs of clues below words, but too few or too weak to act on."""
    found = _pairs_in(sample)
    if len(found) <= 1:
        return False
    blocks = _blocks(_lines_of(sample, "").rows)
    if nearly_all(len(block) == 2 for block in blocks) or _clues_stand_out(found):
        return True
    are_words = nearly_all(not may_be_a_clue(word.cells[0]) for word, _ in found)
    clues = [clue.cells[0] for _, clue in found]
    half_are_sure = sum(map(is_surely_a_clue, clues)) * 2 >= len(clues)
    return are_words and (half_are_sure or nearly_all(map(may_be_a_clue, clues)))


def with_clues(word: Row, clues: Sequence[Row]) -> Row:
    """After any clue that the word's own line has."""
    texts = [*word.cells[1:], *(clue.cells[0] for clue in clues)]
    return word._replace(cells=[word.cells[0], NEXT_CLUE.join(texts)])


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


def _lines_of(lines: list[str], layout: str) -> Table:
    rows = [Row(n, [without_mark(line).strip()], line) for n, line in enumerate(lines, 1)]
    table = undecorated(rows, layout, set(), keeps_blocks=True)
    table.names = ()
    return table


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """The runs of rows between empty lines. A file with one after every row is a single run."""
    blocks: list[list[Row]] = []
    for row in rows:
        if blocks and row.follows(blocks[-1][-1]):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return [list(rows)] if len(blocks) == len(rows) else blocks


def _pairs_in(sample: list[str]) -> list[Pair]:
    return [pair for block in _blocks(_lines_of(sample, "").rows) for pair in _in_twos(block)]


def _in_twos(rows: list[Row]) -> list[Pair]:
    return list(zip(rows[::2], rows[1::2], strict=False))


def _has_a_line_too_many(rows: list[Row]) -> bool:
    """Whether the pairs begin at the second line."""
    return _clues_stand_out(_in_twos(rows[1:]))


def _clues_stand_out(found: list[Pair]) -> bool:
    """Whether the second lines are sentences and the first are not, or are in another script."""
    texts = [(word.cells[0], clue.cells[0]) for word, clue in found]
    return (
        nearly_all(is_surely_a_clue(clue) and not is_surely_a_clue(word) for word, clue in texts)
        or nearly_all(is_latin(word) and not is_latin(clue) for word, clue in texts)
        or nearly_all(is_latin(clue) and not is_latin(word) for word, clue in texts)
    )


def _is_set_out_as_a_pair(pair: Pair, lines: list[str]) -> bool:
    """Only the word has a number or bullet, or a rule stands above the word or below the clue."""
    word, clue = pair
    if _has_bullet(word) and not _has_bullet(clue):
        return True
    above = lines[word.line - 2] if word.line > 1 else None
    below = lines[clue.line] if clue.line < len(lines) else None
    return all(RULE.fullmatch(line) for line in (above, below) if line) and bool(above or below)


def _has_bullet(row: Row) -> bool:
    return bool(BULLET.match(row.text))


def _indented(lines: list[str]) -> tuple[Table, list[list[Row]]]:
    """Each line at the margin, with those indented below it."""
    lines = [re.sub("^>", "    ", line) for line in lines]
    table = _lines_of(lines, "clues indented under words")
    margin = min(map(_indent, table.rows), default=0)
    groups: list[list[Row]] = []
    for row in table.rows:
        if _indent(row) == margin or not groups:
            groups.append([row])
        else:
            groups[-1].append(row)
    if any(_has_bullet(top) for top, *_ in groups):  # What stands above the list is prose.
        while len(groups[0]) == 1 and not _has_bullet(groups[0][0]):
            table.skipped.append(groups.pop(0)[0].skipped("not in the list"))
    return table, groups


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())
