"""Choose the columns that hold the word, its clue, its category and its note."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import script, unplayable
from hangwords.core.wording import tr
from hangwords.formats.markup import tidy
from hangwords.words.columns.names import Role, language_of, role
from hangwords.words.languages import plain
from hangwords.words.model import MAX_CELL, entry_in
from hangwords.words.notation import is_grammar, shares_stem
from hangwords.words.table import Row

NO_COLUMN = "none"
_SAMPLE = 100
_IPA = r"(\[[^\]]*\]|/[^/]*/|(?=.*[ˈˌːəɪʊʌɒɔʃʒɛɑ])[ -\u03ff]{1,40})$"
_KANA_OR_PINYIN = r"[\u3040-\u30ff ・]+$|.*[āēīōūǎěǐǒǔǖǘǚǜáíóúàìòù]|([a-z:]+[1-5] ?)+$"


@dataclass(eq=False)
class Column:
    place: int
    name: str
    cells: list[str]  # A sample, the same rows in every column.

    def __post_init__(self) -> None:
        self.role = role(self.name)
        self.filled = list(filter(None, self.cells))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.filled) * 2 > len(self.filled)

    @cached_property
    def is_text(self) -> bool:
        """Not numbers, single letters, identifiers or parts of speech."""
        return self.mostly(_is_text)

    @property
    def is_full(self) -> bool:
        return len(self.filled) * 2 > len(self.cells)

    @property
    def repeats(self) -> bool:
        return len(set(self.filled)) <= len(self.filled) * 2 / 3

    @property
    def is_wordy(self) -> bool:
        return self.mostly(lambda cell: len(entry_in(cell).text.split()) > 3 or "__" in cell)

    @property
    def is_ipa(self) -> bool:
        return self.mostly(partial(re.match, _IPA))

    def is_sound_of(self, word: "Column") -> bool:
        """Whether it says how the words are pronounced."""
        if self.role:
            return self.role is Role.SOUND
        is_han = word.mostly(lambda cell: "CJK" in map(script, cell))
        return self.is_ipa or (is_han and self.mostly(partial(re.match, _KANA_OR_PINYIN)))

    def is_form_of(self, word: "Column") -> bool:
        pairs = [pair for pair in zip(word.cells, self.cells, strict=True) if all(pair)]
        bare = [(entry_in(text).text, entry_in(form).text) for text, form in pairs]
        alike = sum(text == form or shares_stem(text, form) for text, form in bare)
        return not (self.role or self.is_wordy) and alike > 0.6 * len(pairs)


class ChosenColumns:
    """Names decide where they can, and what the cells look like decides the rest."""

    def __init__(
        self, names: Sequence[str], rows: Sequence[Row], word: str | None, clue: str | None
    ) -> None:
        header, sample = Row(0, list(names)), rows[:: len(rows) // _SAMPLE + 1]
        self.all = [
            Column(n, tidy(header.cell(n)), [tidy(row.cell(n)[:MAX_CELL]) for row in sample])
            for n in range(max(len(row.cells) for row in (header, *sample)))
        ]
        self.doubts: list[str] = []
        self.word = self._named(word, "--column") if word else self._likeliest_word()
        others = [column for column in self.all if column is not self.word]
        self.clues = self._likeliest_clues(others) if not clue else []
        if clue and clue.lower() != NO_COLUMN:
            self.clues = [self._named(clue, "--clue-column")]
        others = [column for column in others if column not in self.clues]
        groups = [c for c in others if not c.name and c.is_text and c.repeats and c.is_full]
        self.category = next(iter([*_with_role(others, Role.CATEGORY), *groups]), None)
        self.notes = [c for c in others if c.role is Role.NOTE or c.is_sound_of(self.word)]
        if word or clue:  # The player has looked at the columns.
            self.doubts.clear()

    def _likeliest_word(self) -> Column:
        free = [column for column in self.all if column.role is None and column.filled]
        if named := list(_with_role(self.all, Role.WORD, Role.LANGUAGE, Role.NAME)):
            # `English` or `Name` has no better claim than words under some other name before it.
            free = [c for c in free if c.place < named[0].place and c.is_text and not c.repeats]
            return free[0] if free and named[0].role is not Role.WORD else named[0]
        if not free:
            raise HangwordsError(
                tr(
                    "no column is named as the word. Give --column all, or one of: {names}.",
                    names=self._menu(),
                )
            )
        texts = [column for column in free if column.is_text and column.is_full] or free
        short = [column for column in texts if not column.is_wordy] or texts
        word = next((column for column in short if not column.repeats), short[0])
        if word is not texts[0] and not texts[0].repeats:
            self.doubts.append(
                tr(
                    "Column {played} is played, since the first holds long phrases; "
                    "--column {first} plays those.",
                    played=word.place + 1,
                    first=texts[0].place + 1,
                )
            )
        return word

    def _likeliest_clues(self, others: list[Column]) -> list[Column]:
        filled = [column for column in others if column.filled]
        if clues := list(_with_role(filled, Role.CLUE)):
            return clues
        unnamed = [
            c for c in filled if c.role is None and c.is_text and not (c.repeats and c.is_full)
        ]
        sounds = [column for column in unnamed if column.is_sound_of(self.word)]
        meanings = [column for column in unnamed if column not in sounds]
        meanings = [c for c in meanings if not c.is_form_of(self.word)] or meanings
        named = list(_with_role(filled, Role.MEANING, Role.LANGUAGE, Role.WORD, Role.NAME))
        if not named and sum(column.is_full for column in meanings) > 1:
            self.doubts.append(
                tr(
                    "Column {played} is played, and {clue} is its clue; "
                    "--clue-column takes another, and --column all plays every cell.",
                    played=self.word.place + 1,
                    clue=meanings[0].place + 1,
                )
            )
        spare = [*_with_role(filled, Role.SOUND, Role.EXAMPLE, Role.NOTE), *sounds]
        ranked = [*named, *meanings, *(c for c in spare if not c.is_ipa)]
        return sorted(ranked, key=lambda column: not column.is_full)[:1]

    def _named(self, wanted: str, option: str) -> Column:
        language = language_of(wanted)
        matches = [c for c in self.all if wanted.strip() == str(c.place + 1)]
        matches += [c for c in self.all if c.name and plain(c.name) == plain(wanted)]
        matches += [c for c in self.all if language and language_of(c.name) == language]
        if not matches:
            raise HangwordsError(
                tr(
                    "there is no column '{name}'. Give {option} one of: {names}.",
                    name=wanted,
                    option=option,
                    names=self._menu(),
                )
                + did_you_mean(wanted, [column.name for column in self.all])
            )
        return matches[0]

    def _menu(self) -> str:
        return ", ".join(
            f"{c.place + 1} ({c.name[:40]})" if c.name else str(c.place + 1) for c in self.all[:20]
        )


def _with_role(columns: Sequence[Column], *roles: Role) -> Iterator[Column]:
    return (column for wanted in roles for column in columns if column.role is wanted)


def _is_text(cell: str) -> bool:
    text = entry_in(cell).text
    is_id = " " not in text and text.isascii() and re.search(r"\d|://", text)
    is_label = is_grammar(text)
    return not (is_id or is_label or unplayable(text[:30]))
