"""Choose the columns that hold the word, its clue, its category and its note."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import LATIN, script, unplayable
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.markup import tidy
from hangwords.words.columns.names import Role, language_of, role
from hangwords.words.languages import plain
from hangwords.words.model import MAX_CELL, Doubt, entry_in
from hangwords.words.notation import is_grammar, shares_stem
from hangwords.words.table import Row
from hangwords.words.traits import LONG_PHRASE, are_lone_words

NO_COLUMN, EVERY_COLUMN = "none", "all"
_ROWS_LOOKED_AT = 100
# ə is left out of the signs of phonetic script, since it is a letter of Azerbaijani.
_IPA = r"(\[[^\]]*\]|/[^/]*/|(?=.*[ˈˌːɪʊʌɒɔʃʒɛɑ])[ -\u03ff]{1,40})$"
_ONLY_IN_IPA = re.compile("[ˈˌːɪʊʌɒ]")  # No alphabet writes words with these.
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
        return self.mostly(
            lambda cell: len(entry_in(cell).text.split()) > LONG_PHRASE or "__" in cell
        )

    @property
    def is_ipa(self) -> bool:
        return self.mostly(partial(re.match, _IPA))

    def is_small_words_beside(self, other: "Column") -> bool:
        """Whether it holds words such as `y` and `de`, and not labels or an index from A to Z."""
        if not self.mostly(str.isalpha) or self.repeats:
            return False
        beside = zip(self.cells, other.cells, strict=True)
        are_initials = all(word.lower().startswith(cell.lower()) for cell, word in beside)
        return not are_initials and "".join(self.filled).lower() not in LATIN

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
        header, sample = Row(0, list(names)), rows[:: len(rows) // _ROWS_LOOKED_AT + 1]
        self.all = [
            Column(n, tidy(header.cell(n)), [tidy(row.cell(n)[:MAX_CELL]) for row in sample])
            for n in range(max(len(names), *(len(row.cells) for row in rows)))
        ]
        self.doubts: list[Doubt] = []
        self._texts = self._text_columns()
        self.word = self._named(word, "--column") if word else self._likeliest_word()
        others = [column for column in self.all if column is not self.word]
        self.clues = self._likeliest_clues(others) if not clue else []
        if clue and clue.lower() != NO_COLUMN:
            self.clues = [self._named(clue, "--clue-column")]
        others = [column for column in others if column not in self.clues]
        groups = [c for c in others if not c.name and c in self._texts and c.repeats and c.is_full]
        self.category = next(iter([*_with_role(others, Role.CATEGORY), *groups]), None)
        self.notes = [c for c in others if c.role is Role.NOTE or c.is_sound_of(self.word)]
        if word or clue:  # The player has looked at the columns.
            self.doubts.clear()

    def _text_columns(self) -> list[Column]:
        """Where there are only two, even tiny words are the word or its clue."""
        filled = [column for column in self.all if column.filled]
        match filled:
            case [first, second]:
                beside = ((first, second), (second, first))
                return [c for c, other in beside if c.is_text or c.is_small_words_beside(other)]
        return [column for column in filled if column.is_text]

    def _likeliest_word(self) -> Column:
        free = [column for column in self.all if column.role is None and column.filled]
        if named := list(_with_role(self.all, Role.WORD, Role.LANGUAGE, Role.NAME)):
            # `English` or `Name` has no better claim than words under some other name before it.
            free = [c for c in free if c.place < named[0].place and c.is_text and not c.repeats]
            return free[0] if free and named[0].role is not Role.WORD else named[0]
        free = free or list(_with_role(self.all, Role.SOUND))  # As in `kana,romaji,meaning`.
        if not free:
            raise HangwordsError(
                tr(
                    "no column is named as the word. Give --column all, or one of: {names}.",
                    names=self._menu(),
                )
            )
        texts = [column for column in free if column in self._texts and column.is_full] or free
        if texts[1:] and texts[0].mostly(_ONLY_IN_IPA.search):  # A pronunciation comes first.
            del texts[0]
        short = [column for column in texts if not column.is_wordy] or texts
        word = next((column for column in short if not column.repeats), short[0])
        if word is not texts[0] and not texts[0].repeats:
            text = tr(
                "Column {played} is played, but the phrases in column {first} may be the words.",
                played=word.place + 1,
                first=texts[0].place + 1,
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(column=str(texts[0].place + 1))))
        return word

    def _likeliest_clues(self, others: list[Column]) -> list[Column]:
        filled = [column for column in others if column.filled]
        meanings = self._possible_meanings(filled)
        clues = list(_with_role(filled, Role.CLUE)) or self._best_clue(filled, meanings)
        if not clues:
            return []
        for column in others:
            if column not in clues and self._continues(clues[0], column, meanings):
                clues.append(column)
        if not clues[0].role:  # Nothing in the file says that this column is the right one.
            self._doubt_unused([c for c in meanings if c not in clues and c.is_full])
        return clues

    def _possible_meanings(self, columns: list[Column]) -> list[Column]:
        """Text under no name that we know, which is no category, sound or form of the word."""
        meanings = []
        for column in columns:
            is_category = column.repeats and column.is_full
            is_free = column.role is None and column in self._texts and not is_category
            if is_free and not column.is_sound_of(self.word):
                meanings.append(column)
        return [column for column in meanings if not column.is_form_of(self.word)] or meanings

    def _best_clue(self, columns: list[Column], meanings: list[Column]) -> list[Column]:
        """One column or none. A meaning beats an example, and a full column a mostly empty one."""
        named = list(_with_role(columns, Role.MEANING, Role.LANGUAGE, Role.WORD, Role.NAME))
        if named and any(self._continues(named[0], column, meanings) for column in columns):
            return named[:1]  # It may look empty, because it is spread over several columns.
        sounds = [c for c in columns if c in self._texts and c.is_sound_of(self.word)]
        spare = [*_with_role(columns, Role.SOUND, Role.EXAMPLE, Role.NOTE), *sounds]
        ranked = [*named, *meanings, *(column for column in spare if not column.is_ipa)]
        return sorted(ranked, key=lambda column: not column.is_full)[:1]

    def _continues(self, clue: Column, column: Column, meanings: list[Column]) -> bool:
        """Whether the column holds more of the clue, as where translations fill several."""
        if column.place <= clue.place:
            return False
        if column.name:  # `Meaning 1` and `Meaning 2`, or `noun` and `verb`.
            is_numbered = _without_number(column.name) == _without_number(clue.name)
            return is_numbered or (is_grammar(column.name) and is_grammar(clue.name))
        if column.is_full:  # It is under a header cell that was merged, or holds examples.
            return column in meanings and (bool(clue.name) or column.is_wordy)
        # It is at the end of some rows only. If the sample has none of those, others still may.
        has_text = not column.filled or any(map(_is_text, column.filled))
        return has_text and not (column.is_ipa or column.is_form_of(self.word))

    def _doubt_unused(self, unused: list[Column]) -> None:
        if not unused:
            return
        if are_lone_words([cell for column in self.all for cell in column.filled]):
            text = tr("One word in each row is played, but every cell may be a word.")
            self.doubts.append(Doubt(text, advice=ReadOptions(column=EVERY_COLUMN)))
        number = str(unused[0].place + 1)
        text = tr("Column {number} is not used, but it may hold the clues.", number=number)
        self.doubts.append(Doubt(text, advice=ReadOptions(clue_column=number)))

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


def _without_number(name: str) -> str:
    return plain(name).rstrip(" 0123456789")


def _with_role(columns: Sequence[Column], *roles: Role) -> Iterator[Column]:
    return (column for wanted in roles for column in columns if column.role is wanted)


def _is_text(cell: str) -> bool:
    text = entry_in(cell).text
    is_id = " " not in text and text.isascii() and re.search(r"\d|://", text)
    is_label = is_grammar(text)
    return not (is_id or is_label or unplayable(text[:30]))
