"""A file as rows of cells. Every layout turns its files into a `Table`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hangwords.words.model import Doubt, Skipped

SAMPLE_LINES = 400  # A file's layout is chosen from this many of its first lines.
_NEARLY_ALL = 0.8  # Not quite all, since a list that a person typed has a few mistakes.


class Row(NamedTuple):
    """One row of a table. A cell's "place" is its index, counted from 0."""

    line: int
    cells: list[str]
    text: str = ""  # The line as the file has it. It is empty if the file has no lines.
    category: str | None = None
    # The cells that hold a list of values, such as several clues, by their places.
    # In `cells`, such a list is one text with spaces between its values.
    lists: Mapping[int, Sequence[str]] | None = None

    @property
    def filled(self) -> list[str]:
        """The cells that are not blank."""
        return list(filter(str.strip, self.cells))

    @property
    def is_split(self) -> bool:
        """Whether more than one cell is filled, as with a word and its clue."""
        return len(self.filled) > 1

    @property
    def indent(self) -> int:
        """How many spaces and tabs its line begins with."""
        return len(self.text) - len(self.text.lstrip())

    def follows(self, above: "Row") -> bool:
        """Whether this row is right below `above`, with no empty line or comment between."""
        return self.line == above.line + 1

    def cell(self, place: int | None) -> str:
        """The cell at that place, or "" if the row is too short or the place is None."""
        if place is None or place >= len(self.cells):
            return ""
        return self.cells[place]

    def values_in(self, place: int) -> Sequence[str]:
        """The separate values of a cell that holds a list. Any other cell is one value."""
        if self.lists and place in self.lists:
            return self.lists[place]
        return [self.cell(place)]

    def between(self, start: int, end: int) -> "Row":
        """The same row with only the cells from place `start` up to, but not including, `end`."""
        lists = {}
        for place, values in (self.lists or {}).items():
            if start <= place < end:
                lists[place - start] = values
        return self._replace(cells=self.cells[start:end], lists=lists or None)

    def skipped(self, reason: str) -> Skipped:
        """The record that says why this row gave no word."""
        return Skipped(self.line, self.text.strip() or " ".join(self.filled), reason)


@dataclass
class Table:
    """The rows that a layout found in a file, before any column is chosen as the word."""

    rows: list[Row]
    layout: str = ""  # The layout's name, as `hangwords words` shows it.
    # The columns' names. None means that they are not known yet, so one row may be a header.
    # An empty sequence means that the columns have no names, and that no row is a header.
    names: Sequence[str] | None = None
    header_lines: set[int] = field(default_factory=set)  # Rows that the file marks as headers.
    skipped: list[Skipped] = field(default_factory=list)  # Lines that are surely not entries.
    unused: list[Skipped] = field(default_factory=list)  # Lines left out that may be entries.
    doubts: list[Doubt] = field(default_factory=list)
    # The mark between the cells, if there is one. A clue that holds it may have been cut in pieces.
    delimiter: str = ""
    is_word_grid: bool = False  # Whether every cell is a word.


def nearly_all(values: Iterable[object]) -> bool:
    """Whether at least four in five of the values are true. With no values, it is False."""
    truths = [bool(value) for value in values]
    if not truths:
        return False
    return truths.count(True) >= _NEARLY_ALL * len(truths)


def most(values: Iterable[object]) -> bool:
    """Whether more than half of the values are true. With no values, it is False."""
    truths = [bool(value) for value in values]
    return truths.count(True) > len(truths) / 2
