"""Clues that wrap onto a second line.

A pasted handout has them:

    anchor - a heavy hook that
    holds a boat still.
"""

from itertools import pairwise

from hangwords.coach.lexicon import is_mostly_english
from hangwords.language.translation import tr
from hangwords.wordfiles.table import Row
from hangwords.wordfiles.traits import MOST_WORDS_IN_A_TERM, SENTENCE_ENDS
from hangwords.words.model import MAX_CELL, Doubt, Example

_SHORTEST_FULL_LINE = 40  # Characters. A shorter line had room for more.
_ARTICLES = {"a", "an", "the"}
# Few clues end in one of these. A preposition is no such sign, as `to wait for` shows.
_WORDS_THAT_LEAD_ON = {"and", "or", "that", "which", "who", "whose", "where"}


def continues(clue: str, above: Row, below: Row) -> bool:
    """Whether the line `below` is surely the rest of a clue, which so far ends on line `above`."""
    if not may_continue(clue, above, below):
        return False
    rest = below.text[:MAX_CELL].strip()
    is_too_long_for_a_word = len(rest.split()) > MOST_WORDS_IN_A_TERM
    return is_too_long_for_a_word or _is_marked_as_the_rest(clue, above, below)


def may_continue(clue: str, above: Row, below: Row) -> bool:
    """Whether the line `below` could be the rest of the clue. It could also be a word."""
    words = clue[-MAX_CELL:].split()
    rest = below.text.strip()
    if len(words) <= MOST_WORDS_IN_A_TERM or words[-1].endswith(SENTENCE_ENDS):
        return False
    if not below.follows(above) or not rest[:1].isalpha() or rest.endswith(":"):
        return False
    if _is_marked_as_the_rest(clue, above, below):
        return True
    breaks_off = words[-1] in _WORDS_THAT_LEAD_ON or words[-1].endswith(",")
    return rest[0].islower() and (breaks_off or len(above.text) >= _SHORTEST_FULL_LINE)


def _is_marked_as_the_rest(clue: str, above: Row, below: Row) -> bool:
    """Whether it follows `the`, or has a small letter and is indented or ends the sentence."""
    if _ends_in_an_article(clue):
        return True
    rest = below.text.strip()
    return rest[0].islower() and (rest.endswith(".") or below.indent > above.indent)


def _ends_in_an_article(clue: str) -> bool:
    """Only English counts, since `Hier legen Schiffe an` and `ce qu'il y a` are whole."""
    if clue.rpartition(" ")[-1] not in _ARTICLES:
        return False
    return clue.endswith(" the") or is_mostly_english(clue[-MAX_CELL:], share=1 / 2)


def joined(row: Row, rest: Row) -> Row:
    """The row with the rest of its clue added to its last cell."""
    *cells, clue = row.cells
    whole_clue = f"{clue} {rest.filled[0].strip()}"
    return row._replace(cells=[*cells, whole_clue[:MAX_CELL]])


def with_clues_whole(rows: list[Row], listed: set[int]) -> tuple[list[Row], list[Doubt]]:
    """Join each `word - clue` row with the rest of its clue. A `listed` line begins an entry.

    A line that could also be a word is joined too, with a doubt, unless other words lack a clue.
    """
    lone_rows = [(above, row) for above, row in pairwise(rows) if len(row.cells) == 1]
    some_lack_a_clue = any(
        row.text[:1].islower() and not may_continue(above.cells[-1], above, row)
        for above, row in lone_rows
    )
    whole_rows = rows[:1]
    unsure = []
    for above, row in pairwise(rows):
        entry = whole_rows[-1]
        clue = entry.cells[-1]
        if len(row.cells) > 1 or len(entry.cells) == 1 or row.line in listed:
            whole_rows.append(row)
        elif continues(clue, above, row):
            whole_rows[-1] = joined(entry, row)
        elif may_continue(clue, above, row) and not some_lack_a_clue:
            whole_rows[-1] = joined(entry, row)
            unsure.append(Example(row.line, row.text))
        else:
            whole_rows.append(row)
    return whole_rows, [doubt_about_joined_lines(unsure)] if unsure else []


def doubt_about_joined_lines(lines: list[Example]) -> Doubt:
    text = tr(
        "Some lines were read as the rest of the clue above. If one is a word, give it a clue."
    )
    return Doubt(text, lines)
