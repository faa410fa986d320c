"""What plugins hand to the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from hangwords.core.sources import ReadOptions
from hangwords.formats.decode import MEGABYTE, Encoding
from hangwords.formats.markup import tidy
from hangwords.words.notation import Entry, split

MAX_LIST_BYTES = 64 * MEGABYTE
MAX_CELL = 2_000  # Characters that are looked at. It bounds the time that any pattern can take.
NEXT_CLUE = "\x1f"  # Between several clues in one text.


@dataclass(frozen=True)
class Word:
    """A word or phrase. Its note is shown once it is over, and an alternative wins as a guess."""

    text: str
    hint: str | None = None
    category: str | None = None
    _: KW_ONLY
    note: str | None = None
    alternatives: Sequence[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.alternatives, list):
            object.__setattr__(self, "alternatives", tuple(self.alternatives))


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


class Example(NamedTuple):
    line: int
    text: str


class Doubt(NamedTuple):
    """A way in which a file may have been misread."""

    text: str
    examples: Sequence[Example] = ()  # They are kept apart, since one may be a game's secret.
    advice: ReadOptions | None = None  # The options that read the file in the other way.


class ColumnUse(NamedTuple):
    """Which of a table's columns were taken, by their places."""

    names: tuple[str, ...]
    word: int
    clue: int | None
    category: int | None

    def label(self, place: int) -> str:
        return f"{place + 1} ({self.names[place][:40]})" if self.names[place] else str(place + 1)

    def __str__(self) -> str:
        uses = {"word": self.word, "clue": self.clue, "category": self.category}
        return ", ".join(f"{use} {self.label(n)}" for use, n in uses.items() if n is not None)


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
    notation: dict[int, Entry] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    unused: list[Skipped] = field(default_factory=list)  # The part of those that may be entries.
    doubts: list[Doubt] = field(default_factory=list)
    columns: list[ColumnUse] = field(default_factory=list)
    encoding: Encoding | None = None
    language: str | None = None
    is_dictionary: bool = False

    @property
    def line_numbers(self) -> Sequence[int]:
        return self.lines or range(1, len(self.texts) + 1)

    def add(self, line: int, entry: Entry, hint: str | None, category: str | None) -> None:
        index = len(self.texts)
        if hint:
            self.hints[index] = hint
        if category:
            self.categories[index] = category
        if entry.note or entry.alternatives:
            self.notation[index] = entry
        self.texts.append(exact_str(entry.text))
        self.lines.append(line)

    def leave_out(self, entry: Skipped) -> None:
        """Skip a line that may have been meant as an entry."""
        self.skipped.append(entry)
        self.unused.append(entry)

    def extend(self, other: "RawList") -> None:
        """Take in another list's entries and its account."""
        for index, line in enumerate(other.line_numbers):
            self.add(line, other.entry(index), other.hints.get(index), other.categories.get(index))
        self.skipped += other.skipped
        self.unused += other.unused
        self.doubts += [doubt for doubt in other.doubts if doubt not in self.doubts]
        self.columns += [use for use in other.columns if use not in self.columns]
        self.language = self.language or other.language

    def entry(self, index: int) -> Entry:
        return self.notation.get(index) or Entry(self.texts[index])

    def __iter__(self) -> Iterator[Word]:
        for index in range(len(self.texts)):
            text, note, others = self.entry(index)
            hint = tidy(self.hints.get(index, "").partition(NEXT_CLUE)[0]) or None
            if text:
                yield Word(text, hint, self.categories.get(index), note=note, alternatives=others)


def exact_str(text: str) -> str:
    """Text as a `str` itself, since a subclass (YAML's, NumPy's, an enum) cannot be saved."""
    return str.__str__(text)  # `str(text)` would give an enum's name, not its value.


def entry_in(cell: str) -> Entry:
    """A cell as a file has it, without its markup and with its notation set apart."""
    return Entry(cell) if cell.isalpha() else split(tidy(cell[:MAX_CELL]))
