"""Clues that wrap onto a second line, as they do in a pasted handout.

anchor - a heavy hook that
holds a boat still.
"""

from hangwords.words.model import MAX_CELL
from hangwords.words.table import Row
from hangwords.words.traits import SENTENCE_ENDS, WORDS_IN_A_LONG_PHRASE

_FEWEST_WORDS_ABOVE = 5  # A shorter line had room for more.
_SHORTEST_FULL_LINE = 50  # Characters.
# No clue ends in one of these. A preposition may, as in `to wait for`.
_WORDS_THAT_LEAD_ON = {"a", "an", "the", "and", "or", "that", "which", "who", "whose", "where"}


def continues(above: Row, below: Row) -> bool:
    """Whether the line `below` is the rest of a clue that the line `above` ends with.

    In doubt it is not, since it may be a word that has no clue.
    """
    start = above.text[-MAX_CELL:].strip()
    rest = below.text[:MAX_CELL].strip()
    words = start.split()
    if (
        not below.follows(above)
        or len(words) < _FEWEST_WORDS_ABOVE
        or start.endswith(SENTENCE_ENDS)
    ):
        return False
    if words[-1] in _WORDS_THAT_LEAD_ON:
        return True
    if not rest[:1].islower():
        return False
    if rest.endswith(".") or below.indent > above.indent:
        return True
    was_cut = start.endswith(",") or len(start) >= _SHORTEST_FULL_LINE
    return was_cut and len(rest.split()) >= WORDS_IN_A_LONG_PHRASE


def joined(row: Row, rest: Row) -> Row:
    """The row with the rest of its clue added to its last cell."""
    *cells, clue = row.cells
    whole_clue = f"{clue} {rest.filled[0].strip()}"
    return row._replace(cells=[*cells, whole_clue[:MAX_CELL]])
