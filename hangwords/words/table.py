"""What a layout makes of a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hangwords.words.model import Skipped


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str = ""  # The line as it stands, where there is one.
    category: str | None = None

    @property
    def filled(self) -> list[str]:
        return list(filter(str.strip, self.cells))

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.line, self.text.strip() or " ".join(self.filled), reason)


@dataclass
class Table:
    rows: list[Row]
    layout: str = "a table"
    names: Sequence[str] | None = None  # None if a row may be the header.
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    explains: float = 1  # How much of the file this layout makes sense of, from 0 to 1.
    delimiter: str = ""  # With one, cells past the last column are a clue that it cut in pieces.
    is_word_grid: bool = False  # Whether every cell is a word.
