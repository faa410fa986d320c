"""The letters of an answer that a US keyboard lacks, and ways to type them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from hangwords.games.lesson.match import LessonMatch
from hangwords.language.alphabet_tables import TO_HIRAGANA
from hangwords.language.characters import script, tiles
from hangwords.language.folding import fold
from hangwords.language.keyboard import even_rows, keyboard
from hangwords.learning.marking.comparison import Comparison
from hangwords.ui.drawing.text import width

_MOST_DECOYS = 20
_TYPED_CATEGORIES = ("L", "M", "N", "S")  # In Unicode: letters, marks, numbers and symbols.
_PLACE_OF_A_LETTER = "◌"


def foreign_rows(match: LessonMatch) -> list[str]:
    """Rows of keys with which the word in play can be typed whole, accents and all.

    They suit the lesson's other words too, so that they do not give this one away.
    """
    puzzle = match.puzzle
    alphabet = replace(match.word.alphabet, strict=True)
    entry = match.question_of(match.round).entry
    needed_by_all = ""
    for question in match.questions:
        other = question.entry
        if (other.language, other.is_reverse) == (entry.language, entry.is_reverse):
            needed_by_all += _foreign(_as_typed(" ".join(question.right), puzzle.language))
    if not needed_by_all:
        return []

    usual = keyboard(alphabet, puzzle.text, puzzle.decoys)
    # A Korean key is only the first sound of a syllable, so it finds letters but types none.
    rows = [row for row in usual if script(row) != "HANGUL"]
    if any(key.isascii() for key in "".join(rows)):
        rows = even_rows(_foreign("".join(rows)))
    # Whole syllables and vowel signs are on no usual key.
    lacking = [char for char in dict.fromkeys(needed_by_all) if char not in "".join(rows)]
    own = [char for char in _as_typed(puzzle.text, puzzle.language) if char in lacking]
    return rows + even_rows("".join(sorted({*own, *lacking[:_MOST_DECOYS]})))


def key_label(key: str) -> str:
    """A vowel sign cannot stand alone, so it is shown on a dotted circle."""
    return key if width(key) else _PLACE_OF_A_LETTER + key


def with_next_accent(text: str, rows: Sequence[str]) -> str | None:
    """The text with its last letter changed from e to é, to è and so on, and at last back to e.

    It is None if the keys have no such letters.
    """
    if not text:
        return None
    *before, last = tiles(text)
    letter = last.lower()[0]
    plain = fold(letter)[0]
    forms = [plain]
    forms += [key for key in "".join(rows) if key != plain and fold(key)[0] == plain]
    if len(forms) == 1 or letter not in forms:
        return None
    following = forms[(forms.index(letter) + 1) % len(forms)]
    keeps_capital = last.isupper() and len(following.upper()) == 1  # ß would become SS.
    return "".join(before) + (following.upper() if keeps_capital else following)


def _as_typed(text: str, language: str | None) -> str:
    """The letters and signs that a pupil must type. Hiragana serve for katakana."""
    written = Comparison(language).written(text).translate(TO_HIRAGANA)
    return "".join(char for char in written if unicodedata.category(char)[0] in _TYPED_CATEGORIES)


def _foreign(letters: str) -> str:
    return "".join(letter for letter in letters if not letter.isascii())
