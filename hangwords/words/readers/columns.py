"""Choose the columns that hold the word, its clue and its category."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import unplayable
from hangwords.words.languages import plain
from hangwords.words.readers.column_names import Role, language_of, role
from hangwords.words.readers.top_rows import SAMPLE, Row


class Column(NamedTuple):
    place: int
    name: str
    role: Role | None
    cells: list[str]  # A sample of the filled ones.

    @property
    def is_text(self) -> bool:
        """Not numbers, single letters or identifiers."""
        wordy = (re.search(r"[^\W\d_]\D*[^\W\d_]", c) and not _is_id(c) for c in self.cells)
        return sum(map(bool, wordy)) * 2 > len(self.cells)

    @property
    def repeats(self) -> bool:
        return len(set(self.cells)) <= len(self.cells) * 2 / 3

    @property
    def wordiness(self) -> int:
        """Words in a typical cell; a cell too long to play counts as many."""
        sizes = sorted(20 if unplayable(cell) else len(cell.split()) for cell in self.cells)
        return sizes[(len(sizes) - 1) // 2]

    @property
    def could_be_words(self) -> bool:
        return self.is_text and not self.repeats and self.wordiness < 3

    def __str__(self) -> str:
        return f"{self.place + 1} ({self.name[:40]})" if self.name else str(self.place + 1)


class ChosenColumns(NamedTuple):
    word: Column
    clue: Column | None
    category: Column | None
    may_be_a_grid: bool  # Several columns look like words, and no name says which is.

    def __str__(self) -> str:
        uses = {"word": self.word, "clue": self.clue, "category": self.category}
        return ", ".join(f"{use} {column}" for use, column in uses.items() if column)


def choose_columns(names: Sequence[str], rows: Sequence[Row], wanted: str | None) -> ChosenColumns:
    """Names decide where they can, and what the cells look like decides the rest."""
    header, sample = Row(0, list(names)), rows[:: len(rows) // SAMPLE + 1]
    columns = []
    for place in range(max(len(row.cells) for row in (header, *sample))):
        cells = [row.cell(place) for row in sample if row.cell(place)]
        columns.append(Column(place, header.cell(place), role(header.cell(place)), cells))
    word = _named(columns, wanted) if wanted else _likeliest_word(columns, len(sample))
    others = [column for column in columns if column is not word and column.cells]
    unnamed = [column for column in others if column.role is None and column.is_text]
    clues = _with_role(others, Role.CLUE, Role.WORD, Role.MEANING, Role.LANGUAGE, Role.NAME)
    clues += [column for column in unnamed if not column.repeats]
    categories = _with_role(others, Role.CATEGORY)
    categories += [
        column
        for column in unnamed
        if column.repeats and len(column.cells) == len(sample) and not column.name
    ]
    grid = not (wanted or word.role) and sum(column.could_be_words for column in unnamed) > 1
    return ChosenColumns(word, next(iter(clues), None), next(iter(categories), None), grid)


def _likeliest_word(columns: list[Column], height: int) -> Column:
    free = [column for column in columns if column.role is None and column.cells]
    if named := _with_role(columns, Role.WORD, Role.LANGUAGE, Role.NAME):
        # `English` or `Name` has no better claim than words under some other name before it.
        earlier = [c for c in free if c.name and c.place < named[0].place and c.could_be_words]
        return earlier[0] if earlier and named[0].role is not Role.WORD else named[0]
    if not free:
        raise HangwordsError(
            f"no column is named as the word. Give --column all, or one of: {_menu(columns)}."
        )
    # Rule out what is plainly not the word, for as long as something is left.
    for test in (
        lambda column: column.is_text,
        lambda column: len(column.cells) * 2 > height,
        lambda column: not column.repeats,
        lambda column: column.wordiness < 3,
    ):
        free = list(filter(test, free)) or free
    return free[0]


def _named(columns: list[Column], wanted: str) -> Column:
    language = language_of(wanted)
    matches = [c for c in columns if wanted.strip() == str(c.place + 1)]
    matches += [c for c in columns if c.name and plain(c.name) == plain(wanted)]
    matches += [c for c in columns if language and language_of(c.name) == language]
    if not matches:
        raise HangwordsError(
            f"there is no column '{wanted}'. Give --column one of: {_menu(columns)}."
            + did_you_mean(wanted, [column.name for column in columns])
        )
    return matches[0]


def _with_role(columns: list[Column], *roles: Role) -> list[Column]:
    return [column for wanted in roles for column in columns if column.role is wanted]


def _menu(columns: list[Column]) -> str:
    return ", ".join(map(str, columns[:20]))


def _is_id(cell: str) -> bool:
    return " " not in cell and bool(re.search(r"\d|://", cell))
