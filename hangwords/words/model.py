"""What plugins hand to the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hangwords.formats.decode import MEGABYTE, Encoding

MAX_LIST_BYTES = 64 * MEGABYTE


@dataclass(frozen=True)
class Word:
    """A word or phrase, with an optional clue and category."""

    text: str
    hint: str | None = None
    category: str | None = None


@dataclass(frozen=True)
class WordList:
    """A named list. `load` is called only when the list is chosen, so listing stays cheap."""

    name: str
    load: Callable[[], Iterable["str | Word | Iterable[Word]"]]
    language: str | None = None
    title: str | None = None


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class RawList:
    """Entries before cleaning, with an account of how they were read.

    To a plugin it is an iterable of Words. Inside, entries are columns and not objects, so
    that a million plain lines cost one `split`.
    """

    layout: str = "a plugin's own list"
    texts: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # Empty when entry n is on line n.
    hints: dict[int, str] = field(default_factory=dict)
    categories: dict[int, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    encoding: Encoding | None = None
    columns: str | None = None
    language: str | None = None
    is_dictionary: bool = False

    @property
    def line_numbers(self) -> Sequence[int]:
        return self.lines or range(1, len(self.texts) + 1)

    def add(self, line: int, text: str, hint: str | None, category: str | None) -> None:
        if hint:
            self.hints[len(self.texts)] = hint
        if category:
            self.categories[len(self.texts)] = category
        self.texts.append(text)
        self.lines.append(line)

    def extend(self, other: "RawList") -> None:
        """Take in another reading's entries and its account."""
        for line, word in zip(other.line_numbers, other, strict=True):
            self.add(line, word.text, word.hint, word.category)
        self.skipped += other.skipped
        self.doubts += other.doubts
        self.language = self.language or other.language
        if other.columns and other.columns not in (self.columns or ""):
            self.columns = " / ".join(filter(None, (self.columns, other.columns)))

    def __iter__(self) -> Iterator[Word]:
        for index, text in enumerate(self.texts):
            yield Word(text, self.hints.get(index), self.categories.get(index))
