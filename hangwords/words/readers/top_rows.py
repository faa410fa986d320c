"""Tell the rows above the words, titles and a header, from the words themselves."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangwords.words.languages import plain
from hangwords.words.readers.column_names import Role, is_exactly, role

_REACH = 12  # How many rows down a header may be.
SAMPLE = 300


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def find_header(rows: Sequence[Row], column: str | None) -> int | None:
    """The index of the row that names the columns, if one does. `rows` has no empty row."""
    width = usual_width(rows)
    scores = [_header_score(rows, index, width, column) for index in range(len(rows[:_REACH]))]
    if any(scores):
        return scores.index(max(scores))
    first = count_titles(rows)
    return first if width > 1 and _stands_out(rows[first], rows[first + 1 : SAMPLE]) else None


def count_titles(rows: Sequence[Row]) -> int:
    """How many of the first rows are a title. Each title is unlike every row below it."""
    gaps = [n for n in range(1, len(rows[:SAMPLE])) if rows[n].line > rows[n - 1].line + 1]
    set_apart = gaps[0] if gaps and gaps[0] <= 3 and gaps[0] < len(rows) - 1 else 0
    # Where every row is followed by a gap, a gap means nothing.
    if set_apart and set_apart + 1 not in gaps and _is_title(rows[0], rows[set_apart:SAMPLE], True):
        return set_apart
    return int(len(rows) > 2 and _is_title(rows[0], rows[1:SAMPLE], False))


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.filled) for row in rows[:SAMPLE])
    return max(widths, key=lambda width: (widths[width], width))


def _is_title(row: Row, body: Sequence[Row], set_apart: bool) -> bool:
    text = " ".join(row.filled)
    words = len(text.split())
    longest = max(len(other.filled[0].split()) for other in body)
    numbered = _has_digit(text) and not any(_has_digit(other.filled[0]) for other in body)
    narrow = len(row.filled) < min(len(other.filled) for other in body)
    if len(row.filled) > 1:
        return set_apart and (narrow or _has_digit(text))
    named = text[0].isupper() and role(text) in (Role.WORD, Role.CATEGORY)
    if set_apart:
        capital = text[0].isupper() and all(other.filled[0][0].islower() for other in body)
        return narrow or numbered or named or capital or (words > longest and text[0].isupper())
    if words == 1 or not text[0].isupper():
        return False
    return named or (narrow and words > longest) or (words > longest + 1 and numbered)


def _header_score(rows: Sequence[Row], index: int, width: int, column: str | None) -> int:
    """How many cells of a row are column names; 0 if it is no header."""
    row, below = rows[index], rows[index + 1 : index + 3]
    if len(row.filled) < min(2, width):
        return 0
    if column and not column.isdecimal() and plain(column) in map(plain, row.filled):
        return len(row.cells) + 1
    # In a list of languages, a language is a word.
    roles = [
        found
        for place, cell in enumerate(row.cells)
        if (found := role(cell))
        and not (found is Role.LANGUAGE and any(role(r.cell(place)) is found for r in below))
    ]
    if len(row.filled) == 1:
        return int(index == count_titles(rows) and _names_one_column(row.filled[0], roles, below))
    if len(roles) > 1 and len(set(roles)) == 1 and roles[0] is not Role.LANGUAGE:
        return int(index == 0 and row.filled[0][0].isupper())  # `week, semana` is a translation.
    after_titles = (
        index == 0
        or row.line > rows[index - 1].line + 1
        or all(len(above.filled) < len(row.filled) for above in rows[:index])
    )
    exact = [cell for cell in row.filled if is_exactly(cell, *Role)]
    if len(roles) >= 2 and (exact or len(roles) == len(row.filled) or Role.WORD in roles):
        distinct = len(set(roles)) > 1 and len(exact) > 1
        return len(roles) if after_titles or distinct else 0
    short = all(len(cell.split()) <= 2 for cell in row.filled)
    capitals = not any(cell[0].islower() for cell in row.filled)
    return int(after_titles and short and bool(exact) and (Role.WORD in roles or capitals))


def _names_one_column(text: str, roles: list[Role], below: Sequence[Row]) -> bool:
    if not below or not is_exactly(text, Role.WORD, Role.LANGUAGE, Role.NAME):
        return False
    capital = text[0].isupper() and all(row.filled[0][0].islower() for row in below)
    return Role.WORD in roles or (bool(roles) and capital)


def _stands_out(row: Row, body: Sequence[Row]) -> bool:
    """Whether a row of names that we do not know is plainly not like the rows below."""
    if len(body) < 2 or not all(c[0].isalpha() and len(c.split()) <= 2 for c in row.filled):
        return False
    capitals = all(cell[0].isupper() for cell in row.filled)
    columns = [[r.cell(n) for r in body if r.cell(n)] for n, cell in enumerate(row.cells) if cell]
    columns = [cells for cells in columns if cells]
    lower = [all(cell[0].islower() for cell in cells) for cells in columns]
    numbers = any(all(cell.isdecimal() for cell in cells) for cells in columns)
    sentences = any(len(c) > 2 and all(len(cell.split()) > 2 for cell in c) for c in columns)
    return numbers or (capitals and (sentences or (len(lower) > 1 and all(lower))))


def _has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))
