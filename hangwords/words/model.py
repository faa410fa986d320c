"""Words and lists as providers hand them to the game, and the record of how a list was read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from hangwords.config.sources import ReadOptions
from hangwords.formats.decode import MEGABYTE, Encoding
from hangwords.formats.markup import tidy
from hangwords.language.translation import tr
from hangwords.words.notation import Entry, split_notation

MAX_LIST_BYTES = 64 * MEGABYTE
# Only this many characters of a cell are looked at, which limits the time that a pattern can take.
MAX_CELL = 2_000
_LONGEST_COLUMN_NAME = 40  # Characters that a message shows.


@dataclass(frozen=True)
class Word:
    """A word or phrase to guess.

    Its `note` is shown when the round is over. Guessing one of its `alternatives` also wins.
    """

    text: str
    hint: str | None = None
    category: str | None = None
    _: KW_ONLY
    note: str | None = None
    alternatives: Sequence[str] = ()

    def __post_init__(self) -> None:
        # A tuple keeps the Word hashable. A frozen dataclass refuses a plain assignment.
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
    """A line that gave no word, with the reason in English, such as "duplicate"."""

    line: int
    text: str
    reason: str


class Example(NamedTuple):
    """A line that a doubt points to."""

    line: int
    text: str


class Doubt(NamedTuple):
    """A way in which a file may have been misread."""

    text: str
    examples: Sequence[Example] = ()  # Not in `text`, since one may be a word to guess.
    advice: ReadOptions | None = None  # The options that read the file in the other way.


class ColumnUse(NamedTuple):
    """Which of a table's columns gave the word, the clue and the category. Places count from 0."""

    names: tuple[str, ...]  # One for every column. It is "" for a column with no name.
    word: int
    clue: int | None
    category: int | None

    def __str__(self) -> str:
        """For example, `word 1 (Spanish), clue 2 (English)`."""
        parts = [tr("word {column}", column=self._label(self.word))]
        if self.clue is not None:
            parts.append(tr("clue {column}", column=self._label(self.clue)))
        if self.category is not None:
            parts.append(tr("category {column}", column=self._label(self.category)))
        return ", ".join(parts)

    def _label(self, place: int) -> str:
        return column_label(place, self.names[place])


class Languages(NamedTuple):
    """The codes of the languages of a word and of its clue, where they are known."""

    word: str | None = None
    clue: str | None = None


class RawEntry(NamedTuple):
    """One entry as its list gives it, before it is cleaned."""

    line: int
    text: str
    clues: tuple[str, ...] = ()
    category: str | None = None
    note: str | None = None
    alternatives: tuple[str, ...] = ()
    languages: Languages | None = None  # What its own row or header says. None is the list's.

    def as_word(self) -> Word:
        """The entry as a plugin sees it. A Word has room for the first clue only."""
        hint = tidy(self.clues[0]) if self.clues else ""
        return Word(
            self.text, hint or None, self.category, note=self.note, alternatives=self.alternatives
        )


@dataclass
class RawList:
    """A list's entries before cleaning, and a record of how they were read.

    To a plugin it is an iterable of Words. It is built in one of two ways:

    - Most lists start empty and grow with `add`, which fills both `texts` and `entries`.
    - A bare list, which is nothing but one text on each line, is given all of its `texts` at once
      and has no `entries`. A million lines then cost one `split`, and not a million objects.
      An empty text stands for a line with no entry.
    """

    layout: str = ""  # Its name, for the player. A list that is not read from a file has none.
    texts: list[str] = field(default_factory=list)
    entries: list[RawEntry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unused: list[Skipped] = field(default_factory=list)  # The skipped lines that may be entries.
    doubts: list[Doubt] = field(default_factory=list)
    columns: list[ColumnUse] = field(default_factory=list)
    encoding: Encoding | None = None
    language: str | None = None  # The first that the list names.
    clue_language: str | None = None
    is_dictionary: bool = False

    @property
    def is_bare(self) -> bool:
        return not self.entries

    @property
    def has_clues(self) -> bool:
        return any(entry.clues for entry in self.entries)

    @property
    def mixes_languages(self) -> bool:
        """Whether its words are in several languages, as in a file of missed words."""
        return len({entry.languages.word for entry in self.entries if entry.languages}) > 1

    def entry_at(self, index: int) -> RawEntry:
        """The entry whose text is `texts[index]`. A bare list makes it on demand."""
        if self.is_bare:
            return RawEntry(line=index + 1, text=self.texts[index])
        return self.entries[index]

    def each_entry(self) -> Iterator[RawEntry]:
        """Every entry in order, whether or not the list is bare."""
        for index in range(len(self.texts)):
            yield self.entry_at(index)

    def add(self, line: int, entry: Entry, hint: str | None, category: str | None) -> None:
        """Add an entry that has one clue or none."""
        clues = (hint,) if hint else ()
        self.add_with_clues(line, entry, clues, category)

    def add_with_clues(
        self,
        line: int,
        entry: Entry,
        clues: tuple[str, ...],
        category: str | None,
        languages: Languages | None = None,
    ) -> None:
        text = exact_str(entry.text)
        note = entry.note or None
        self.texts.append(text)
        self.entries.append(
            RawEntry(line, text, clues, category or None, note, entry.alternatives, languages)
        )
        if languages:
            self.language = self.language or languages.word
            self.clue_language = self.clue_language or languages.clue

    def leave_out(self, line: Skipped) -> None:
        """Skip a line that may have been meant as an entry."""
        self.skipped.append(line)
        self.unused.append(line)

    def extend(self, other: "RawList") -> None:
        """Add another list's entries, and its record of how they were read."""
        self.layout = self.layout or other.layout
        self.texts += other.texts
        self.entries += other.each_entry()
        self.skipped += other.skipped
        self.unused += other.unused
        self.doubts += [doubt for doubt in other.doubts if doubt not in self.doubts]
        self.columns += [use for use in other.columns if use not in self.columns]
        self.language = self.language or other.language
        self.clue_language = self.clue_language or other.clue_language

    def __iter__(self) -> Iterator[Word]:
        for entry in self.each_entry():
            if entry.text:
                yield entry.as_word()


def column_label(place: int, name: str) -> str:
    """A column as the player sees it, counted from 1: `2 (English)`, or `2` if it has no name."""
    if name:
        return f"{place + 1} ({name[:_LONGEST_COLUMN_NAME]})"
    return str(place + 1)


def exact_str(text: str) -> str:
    """The text as a plain `str`, since a subclass (YAML's, NumPy's, an enum) cannot be saved."""
    return str.__str__(text)  # `str(text)` would give an enum's name, not its value.


def entry_in(cell: str) -> Entry:
    """The entry in a file's cell. `<b>castle</b> (n.)` gives `castle`, with the note `n.`."""
    if cell.isalpha():  # Most cells are only letters, and have no markup or notes to look for.
        return Entry(cell)
    return split_notation(tidy(cell[:MAX_CELL]))
