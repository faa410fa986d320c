"""What a layout makes of a file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hangwords.words.model import Doubt, Skipped

SAMPLE = 400  # A file's layout is chosen from so many of its first lines.
_NEARLY_ALL = 0.8


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str = ""  # The line as it stands, where there is one.
    category: str | None = None

    @property
    def filled(self) -> list[str]:
        return list(filter(str.strip, self.cells))

    @property
    def is_split(self) -> bool:
        """Whether it has more than a word."""
        return len(self.filled) > 1

    def follows(self, above: "Row") -> bool:
        """Whether it stands right below that row, with no empty line or comment between."""
        return self.line == above.line + 1

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.line, self.text.strip() or " ".join(self.filled), reason)


@dataclass
class Table:
    rows: list[Row]
    layout: str = "a table"
    names: Sequence[str] | None = None  # None if a row may be the header.
    header_lines: set[int] = field(default_factory=set)  # Rows that the file marks as headers.
    skipped: list[Skipped] = field(default_factory=list)
    unused: list[Skipped] = field(default_factory=list)  # Left out too, but maybe entries.
    doubts: list[Doubt] = field(default_factory=list)
    delimiter: str = ""  # With one, cells past the last column are a clue that it cut in pieces.
    is_word_grid: bool = False  # Whether every cell is a word.


def nearly_all(truths: Iterable[object]) -> bool:
    """Four in five, since a list that a person typed has its slips. It is false of nothing."""
    found = [bool(truth) for truth in truths]
    return bool(found) and sum(found) >= _NEARLY_ALL * len(found)


def most(truths: Iterable[object]) -> bool:
    found = [bool(truth) for truth in truths]
    return sum(found) * 2 > len(found)
