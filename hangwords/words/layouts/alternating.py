"""Lines that take turns: a word, and then its clue."""

from hangwords.words.layouts.headings import RULE
from hangwords.words.layouts.stacked import has_bullet, unmarked_lines, with_clues
from hangwords.words.table import SAMPLE, Row, Table, nearly_all
from hangwords.words.traits import is_latin, is_surely_a_clue, may_be_a_clue

Pair = tuple[Row, Row]

_FEWEST_PAIRS = 3  # Fewer could fall into a pattern by chance.
_WORD_CLUE_AND_EXAMPLE = 3  # Lines in a block.


def pairs(lines: list[str]) -> Table:
    """A word's line, then its clue's. Empty lines or rules may set the pairs apart."""
    table = unmarked_lines(lines, "a clue below each word")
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
    found = _pairs_in(_blocks(unmarked_lines(sample, "").rows))
    if len(found) > 1 and nearly_all(_is_set_out_as_a_pair(pair, sample) for pair in found):
        return True
    if len(found) < _FEWEST_PAIRS:
        return False
    if nearly_all(has_bullet(word) and has_bullet(clue) for word, clue in found):
        return False  # Every line is marked as an entry.
    return _clues_stand_out(found) or _clues_stand_out([(clue, word) for word, clue in found])


def may_have_pairs(sample: list[str]) -> bool:
    """There are signs of clues below words, but too few or too weak to act on."""
    blocks = _blocks(unmarked_lines(sample, "").rows)
    found = _pairs_in(blocks)
    if len(found) <= 1:
        return False
    if nearly_all(len(block) == 2 for block in blocks) or _clues_stand_out(found):
        return True
    are_words = nearly_all(not may_be_a_clue(word.cells[0]) for word, _ in found)
    clues = [clue.cells[0] for _, clue in found]
    half_are_sure = sum(map(is_surely_a_clue, clues)) * 2 >= len(clues)
    return are_words and (half_are_sure or nearly_all(map(may_be_a_clue, clues)))


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """The runs of rows between empty lines. A file with one after every row is a single run."""
    blocks: list[list[Row]] = []
    for row in rows:
        if blocks and row.follows(blocks[-1][-1]):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return [list(rows)] if len(blocks) == len(rows) else blocks


def _pairs_in(blocks: list[list[Row]]) -> list[Pair]:
    return [pair for block in blocks for pair in _in_twos(block)]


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
    if has_bullet(word) and not has_bullet(clue):
        return True
    above = lines[word.line - 2] if word.line > 1 else None
    below = lines[clue.line] if clue.line < len(lines) else None
    return all(RULE.fullmatch(line) for line in (above, below) if line) and bool(above or below)
