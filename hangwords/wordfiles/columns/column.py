"""One column of a table, and what a sample of its cells shows about it."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from hangwords.core.playable import unplayable
from hangwords.formats.markup import tidy
from hangwords.language.alphabet_tables import LATIN
from hangwords.language.characters import script
from hangwords.wordfiles.columns.names import Role, role_of
from hangwords.wordfiles.table import Row, most
from hangwords.wordfiles.traits import MOST_WORDS_IN_A_TERM, SENTENCE_ENDS
from hangwords.words.model import MAX_CELL, column_label, entry_in
from hangwords.words.notation import is_grammar, shares_stem

_ROWS_SAMPLED = 100  # At most.
_MOST_DISTINCT_IF_REPEATING = 2 / 3  # The share of a column's cells that differ from each other.
_FEWEST_IN_A_CATEGORY = 3  # Words, on average.
_SHARE_OF_FORMS = 0.6  # A column holds forms of the word if more than this share of its cells do.
_START_OF_A_TEXT = 30  # Only this many characters must be playable, since a clue may be long.

# These patterns are compiled only when they are used, which keeps launching quick.
# ə is left out of the signs of phonetic script (IPA), since it is a letter of Azerbaijani.
_IPA = r"""(?x)
    ( \[ [^\]]* \]                              # In square brackets: [kæt]
    | / [^/]* /                                 # Between slashes: /kæt/
    | (?=.*[ˈˌːɪʊʌɒɔʃʒɛɑ]) [ -\u03ff]{1,40}     # Short, and with a phonetic sign: ˈdɒɡ
    ) $
"""
_SIGN_ONLY_IN_IPA = "[ˈˌːɪʊʌɒ]"  # No alphabet writes words with these.
_KANA_OR_PINYIN = r"""(?x)
      [\u3040-\u30ff ・]+ $                # Japanese kana: ねこ
    | .* [āēīōūǎěǐǒǔǖǘǚǜáíóúàìòù]          # Pinyin with tone marks: māo
    | ( [a-z:]+ [1-5] [ ]? )+ $            # Pinyin with tone numbers: ni3 hao3
"""
_GENDER = r"(?i)(?:der|die|das|el|la|le|il|het|de|[mfn]|n[mf]|masc|fem|neut)\.?"
_DIGIT_OR_ADDRESS = r"\d|://"  # As in `item42` and `https://example.org`.


class Column:
    """A column's place (from 0), its name, and a sample of its cells."""

    def __init__(self, place: int, name: str, cells: list[str]) -> None:
        self.place = place
        self.name = name
        self.role = role_of(name)
        self.cells = cells  # They come from the same rows in every column of a table.
        self.filled = [cell for cell in cells if cell]
        if self.role is Role.CATEGORY and name[-1].isdigit() and not self.repeats:
            self.role = None  # It comes from a title, such as `Spanish - Week 5`.

    @property
    def label(self) -> str:
        return column_label(self.place, self.name)

    def _mostly(self, test: Callable[[str], object]) -> bool:
        """Whether more than half of the filled cells pass the test."""
        return most(test(cell) for cell in self.filled)

    @cached_property
    def is_text(self) -> bool:
        """Whether it holds text, and not numbers, single letters, ids or parts of speech."""
        return self._mostly(_is_text)

    @property
    def has_any_text(self) -> bool:
        return any(_is_text(cell) for cell in self.filled)

    @property
    def is_full(self) -> bool:
        """Whether more than half of its cells are filled."""
        return len(self.filled) > len(self.cells) / 2

    @property
    def repeats(self) -> bool:
        """Whether the same few values come again and again, as categories do."""
        return len(set(self.filled)) <= len(self.filled) * _MOST_DISTINCT_IF_REPEATING

    @property
    def has_tiny_groups(self) -> bool:
        """Whether its values come too seldom for categories, as the translations of synonyms do."""
        return len(self.filled) < _FEWEST_IN_A_CATEGORY * len(set(self.filled))

    @property
    def is_wordy(self) -> bool:
        """Whether its texts are too long to guess, or have a gap as `The __ barks` does."""
        return self._mostly(_is_wordy)

    @property
    def holds_sentences(self) -> bool:
        return self._mostly(lambda cell: cell.endswith(SENTENCE_ENDS))

    @cached_property
    def playable_count(self) -> int:
        """How many of its cells could be the word to guess."""
        texts = [entry_in(cell).text for cell in self.filled]
        return len([text for text in texts if not unplayable(text, allow_one_letter=True)])

    @property
    def is_ipa(self) -> bool:
        """Whether its cells look like phonetic script."""
        return self._mostly(lambda cell: re.match(_IPA, cell))

    @property
    def is_surely_ipa(self) -> bool:
        """Whether its cells have signs that only phonetic script uses."""
        return self._mostly(lambda cell: re.search(_SIGN_ONLY_IN_IPA, cell))

    @property
    def holds_genders(self) -> bool:
        """Whether it has each noun's article or gender. A column of `n` and `v` does not."""
        cells = {cell for cell in self.filled if re.fullmatch(_GENDER, cell)}
        return len(cells) > 1 and self._mostly(lambda cell: cell in cells)

    def is_small_words_beside(self, other: "Column") -> bool:
        """Whether it holds words such as `y` and `de`, and not labels or an index from A to Z."""
        if not self._mostly(str.isalpha) or self.repeats:
            return False
        neighbours = zip(self.cells, other.cells, strict=True)
        are_initials = all(word.lower().startswith(cell.lower()) for cell, word in neighbours)
        is_a_run_of_the_alphabet = "".join(self.filled).lower() in LATIN  # Such as `cdef`.
        return not are_initials and not is_a_run_of_the_alphabet

    def is_sound_of(self, words: "Column") -> bool:
        """Whether it says how the words in the other column are pronounced."""
        if self.role:
            return self.role is Role.SOUND
        if self.is_ipa:
            return True
        if not words._mostly(_has_chinese_characters):
            return False
        return self._mostly(lambda cell: re.match(_KANA_OR_PINYIN, cell))

    def is_form_of(self, words: "Column") -> bool:
        """Whether it holds other forms of the words, such as `nautae` beside `nauta`."""
        if self.role or self.is_wordy:
            return False
        are_forms = []
        for word_cell, cell in zip(words.cells, self.cells, strict=True):
            if word_cell and cell:
                word = entry_in(word_cell).text
                form = entry_in(cell).text
                are_forms.append(word == form or shares_stem(word, form))
        return are_forms.count(True) > _SHARE_OF_FORMS * len(are_forms)


def columns_of(names: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    """Every column of the table, with the cells of a sample of rows that is spread through it."""
    step = len(rows) // _ROWS_SAMPLED + 1  # Rounding up keeps the sample within the limit.
    sample = rows[::step]
    widest_row = max(len(row.cells) for row in rows)
    columns = []
    for place in range(max(len(names), widest_row)):
        name = tidy(names[place]) if place < len(names) else ""
        cells = [tidy(row.cell(place)[:MAX_CELL]) for row in sample]
        columns.append(Column(place, name, cells))
    return columns


def with_role(columns: Sequence[Column], *roles: Role) -> list[Column]:
    """The columns that have the first role, then those that have the second, and so on."""
    matches = []
    for wanted in roles:
        matches += [column for column in columns if column.role is wanted]
    return matches


def _is_text(cell: str) -> bool:
    text = entry_in(cell).text
    is_an_id = " " not in text and text.isascii() and re.search(_DIGIT_OR_ADDRESS, text)
    return not (is_an_id or is_grammar(text) or unplayable(text[:_START_OF_A_TEXT]))


def _is_wordy(cell: str) -> bool:
    return len(entry_in(cell).text.split()) > MOST_WORDS_IN_A_TERM or "__" in cell


def _has_chinese_characters(cell: str) -> bool:
    return any(script(char) == "CJK" for char in cell)
