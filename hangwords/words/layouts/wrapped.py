"""Clues that wrap onto a second line, as they do in a pasted handout.

anchor - a heavy hook that
holds a boat still.
"""

from hangwords.words.model import MAX_CELL
from hangwords.words.table import Row
from hangwords.words.traits import MOST_WORDS_IN_A_TERM, SENTENCE_ENDS

_SHORTEST_FULL_LINE = 50  # Characters. A shorter line had room for more.
_ARTICLES = {"a", "an", "the"}
# Few clues end in one of these. A preposition is no such sign, as `to wait for` shows.
_WORDS_THAT_LEAD_ON = {"and", "or", "that", "which", "who", "whose", "where"}


def continues(clue: str, above: Row, below: Row) -> bool:
    """Whether the line `below` is the rest of a clue, which so far ends on the line `above`.

    In doubt it is not, since it may be a word that has no clue.
    """
    words = clue[-MAX_CELL:].split()
    rest = below.text[:MAX_CELL].strip()
    if len(words) <= MOST_WORDS_IN_A_TERM or words[-1].endswith(SENTENCE_ENDS):
        return False
    if not below.follows(above) or not rest[:1].isalpha() or rest.endswith(":"):
        return False
    if words[-1] in _ARTICLES:
        return True
    if not rest[0].islower():
        return False
    if rest.endswith(".") or below.indent > above.indent:
        return True
    breaks_off = words[-1] in _WORDS_THAT_LEAD_ON or words[-1].endswith(",")
    is_too_long_for_a_word = len(rest.split()) > MOST_WORDS_IN_A_TERM
    return is_too_long_for_a_word and (breaks_off or len(above.text) >= _SHORTEST_FULL_LINE)


def joined(row: Row, rest: Row) -> Row:
    """The row with the rest of its clue added to its last cell."""
    *cells, clue = row.cells
    whole_clue = f"{clue} {rest.filled[0].strip()}"
    return row._replace(cells=[*cells, whole_clue[:MAX_CELL]])
