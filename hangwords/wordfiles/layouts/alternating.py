"""The layout whose lines take turns: a word, and then its clue on the next line.

    cat
    It purrs.
    dog
    It barks.

A block is a group of lines with no empty line or rule between them.
"""

from itertools import pairwise

from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.contrast import are_in_two_languages, differ_in, keep_changing
from hangwords.wordfiles.layouts.headings import RULE
from hangwords.wordfiles.layouts.stacked import has_bullet, unmarked_lines, with_clues
from hangwords.wordfiles.layouts.wrapped import continues, joined
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table, nearly_all
from hangwords.wordfiles.traits import is_latin, is_surely_a_clue, may_be_a_clue

Pair = tuple[Row, Row]  # The row of a word, and the row of its clue.

_FEWEST_PAIRS = 3  # Fewer could fall into a pattern by chance.
_LINES_IN_A_PAIR = 2
_LINES_WITH_AN_EXAMPLE = 3  # A block of this size is a word, its clue and an example.


def pairs(lines: list[str]) -> Table:
    """Read each word with the line below it. Empty lines or rules may set the pairs apart."""
    table = unmarked_lines(lines, tr("a clue below each word"))
    blocks = _blocks(table.rows)
    table.rows = []
    category = None
    for block in blocks:
        if _begins_with_a_heading(block):
            heading = block.pop(0)
            if len(blocks) == 1:
                table.unused.append(heading.skipped(phrase("title")))
            else:
                category = heading.cells[0]
                table.skipped.append(heading.skipped(phrase("heading")))
        table.rows += [
            row._replace(category=row.category or category) for row in _entries_in(block)
        ]
    return table


def has_pairs(sample: list[str]) -> bool:
    """Whether every second line is surely a clue.

    Any lines can be paired, so this asks for a pattern that nearly every pair keeps to.
    """
    candidates = _pairs_in(_blocks_of_lines(sample))
    are_set_out = nearly_all(_is_set_out_as_a_pair(pair, sample) for pair in candidates)
    if len(candidates) > 1 and are_set_out:
        return True
    if len(candidates) < _FEWEST_PAIRS:
        return False
    if nearly_all(has_bullet(word) and has_bullet(clue) for word, clue in candidates):
        return False  # Every line is marked as an entry.
    clues_first = [(second, first) for first, second in candidates]
    return _clues_stand_out(candidates) or _clues_stand_out(clues_first)


def may_have_pairs(sample: list[str]) -> bool:
    """Whether there are signs of clues below words, even if they are too weak to act on.

    One such sign is an empty line after every second line.
    """
    blocks = _blocks_of_lines(sample)
    candidates = _pairs_in(blocks)
    if len(candidates) <= 1:
        return False
    if nearly_all(len(block) == _LINES_IN_A_PAIR for block in blocks):
        return True
    if _clues_stand_out(candidates):
        return True
    words = [word.cells[0] for word, _ in candidates]
    clues = [clue.cells[0] for _, clue in candidates]
    if not nearly_all(not may_be_a_clue(word) for word in words):
        return False
    sure_clues = [clue for clue in clues if is_surely_a_clue(clue)]
    return len(sure_clues) >= len(clues) / 2 or nearly_all(may_be_a_clue(clue) for clue in clues)


def languages_take_turns(sample: list[str]) -> bool:
    """Whether every second line is of another kind. German nouns show it by their capitals."""
    blocks = []
    for block in _blocks_of_lines(sample):
        blocks.append(block[1:] if _begins_with_a_heading(block) else block)
    candidates = _pairs_in(blocks)
    if not candidates:
        return False
    firsts = [first.cells[0] for first, _ in candidates]
    seconds = [second.cells[0] for _, second in candidates]
    return (
        are_in_two_languages(firsts, seconds)
        or any(differ_in(sign, firsts, seconds) for sign in (str.islower, _is_one_word))
        or keep_changing([row.cells[0] for block in blocks for row in block])
    )


def _is_one_word(text: str) -> bool:
    return " " not in text


def _blocks_of_lines(lines: list[str]) -> list[list[Row]]:
    return _blocks(unmarked_lines(lines, layout="").rows)


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """Group the rows into blocks. A file with an empty line after every row is a single block."""
    blocks: list[list[Row]] = []
    for row in rows:
        if blocks and row.follows(blocks[-1][-1]):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    if len(blocks) == len(rows):
        return [list(rows)]
    return [_without_wrapping(block) for block in blocks]


def _without_wrapping(block: list[Row]) -> list[Row]:
    """The rows of a block, with each clue that wraps onto further lines in one row."""
    rows = block[:1]
    for above, row in pairwise(block):
        is_below_a_clue = len(rows) % _LINES_IN_A_PAIR == 0
        if is_below_a_clue and not has_bullet(row) and continues(rows[-1].cells[-1], above, row):
            rows[-1] = joined(rows[-1], row)
        else:
            rows.append(row)
    return rows


def _entries_in(block: list[Row]) -> list[Row]:
    """Join each word of a block with its clue, in one row."""
    has_an_example = len(block) == _LINES_WITH_AN_EXAMPLE
    lines_per_entry = _LINES_WITH_AN_EXAMPLE if has_an_example else _LINES_IN_A_PAIR
    entries = []
    for start in range(0, len(block), lines_per_entry):
        word, *clues = block[start : start + lines_per_entry]
        entries.append(with_clues(word, clues))
    return entries


def _pairs_in(blocks: list[list[Row]]) -> list[Pair]:
    """The rows of each block, two at a time."""
    all_pairs = []
    for block in blocks:
        all_pairs += _in_twos(block)
    return all_pairs


def _in_twos(rows: list[Row]) -> list[Pair]:
    """The first row with the second, the third with the fourth, and so on. An odd one is left."""
    return list(zip(rows[::2], rows[1::2], strict=False))


def _begins_with_a_heading(block: list[Row]) -> bool:
    """Whether there is a row too many for pairs, and the pairs begin at the second row."""
    if len(block) % _LINES_IN_A_PAIR == 0 or len(block) <= _LINES_WITH_AN_EXAMPLE:
        return False
    first, *others = block[:SAMPLE_LINES]
    has_the_only_capital = first.cells[0][:1].isupper() and nearly_all(
        row.cells[0].islower() for row in others
    )
    return has_the_only_capital or _clues_stand_out(_in_twos(others))


def _clues_stand_out(candidates: list[Pair]) -> bool:
    """Whether the second line of nearly every pair is plainly unlike the first.

    Either only the second is a sentence (`cat`, `It purrs.`), or the script changes (`cat`, `猫`).
    """
    texts = [(word.cells[0], clue.cells[0]) for word, clue in candidates]
    return (
        nearly_all(is_surely_a_clue(clue) and not is_surely_a_clue(word) for word, clue in texts)
        or nearly_all(is_latin(word) and not is_latin(clue) for word, clue in texts)
        or nearly_all(is_latin(clue) and not is_latin(word) for word, clue in texts)
    )


def _is_set_out_as_a_pair(pair: Pair, lines: list[str]) -> bool:
    """Whether the way in which two lines are written shows that they belong together.

    Either only the word has a number or bullet (`1. cat`, `a pet`), or a rule such as `-----`
    stands above or below the pair, and no other text touches it.
    """
    word, clue = pair
    if has_bullet(word) and not has_bullet(clue):
        return True
    around = [_line_at(word.line - 1, lines), _line_at(clue.line + 1, lines)]
    touching = [line for line in around if line]
    return len(touching) > 0 and all(RULE.fullmatch(line) for line in touching)


def _line_at(number: int, lines: list[str]) -> str:
    """The line with this number, counted from 1. Lines outside the file are empty."""
    return lines[number - 1] if 1 <= number <= len(lines) else ""
