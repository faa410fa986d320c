"""How far a typed answer is from a right one. Stored lessons are replayed with these rules.

Hangman looks only at letters. Here every sign counts, unless it is known to be harmless.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import TO_HIRAGANA
from hangwords.language.characters import one_line, script, tiles, with_plain_apostrophes

# Letters and signs that keyboards type in several shapes.
_SHAPES = {"ş": "ș", "ţ": "ț", "ک": "ك", "ی": "ي", "œ": "oe", "\u200d": ""}
_ONE_SHAPE = str.maketrans(_SHAPES | dict.fromkeys("‐‑‒–—−־", "-"))
_RAISED_DIGIT_OR_FRACTION = "No"  # A Unicode category.
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
_GREEK_ACCENTS = str.maketrans("άέήίόύώ", "αεηιουω")
_LANGUAGES_WITH_A_DECIMAL_POINT = ("en", "ja", "ko", "zh", "th", "hi", "he", "ar", "ms", "sw")

_PUNCTUATION = re.compile(
    r"""
      (?<!\d) [,:] | [.,:] (?!\d) | (?<=[^\W\d]) \.  # Not that of 1.5, .5 or 9:30.
    | [!?¿¡;"“”„«»‹›()\[\]「」『』。、،؛؟।\u200c]
    | [・~〜*_] (?!\d)                               # Nor those of ~5 or 2*3.
    | (?<!\d[ ]) (?<=[ ]) - (?=[ ])                  # A dash between spaces, unless in a sum.
    """,
    re.VERBOSE,
)
_SPACE_IN_CHINESE_OR_JAPANESE = re.compile("(?<=[ぁ-ー一-鿿]) (?=[ぁ-ー一-鿿])")
# A space, a hyphen or an apostrophe, unless it parts two digits or is a minus sign.
_GAP = re.compile(r"(?<!\d)[ ']|[ '](?!\d)|-(?! ?[.,]?\d)|(?<=[^\W\d])-")

# The marks that books for learners add, and that other writers leave out.
_HEBREW_VOWELS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"
_ARABIC_VOWELS = "[\u064b-\u0652\u0670\u0640]"
_CYRILLIC_STRESS = "(?<=[аеиоуыэюяіє])[\u0300\u0301]|(?<=[еі]\u0308)\u0301"
_DOTS_OF_YO = "(?<=е)\u0308"
_LONG_OR_SHORT_VOWEL = "[\u0304\u0306]"

_LIKE_AN_ACCENT = re.compile("[\u0653-\u0655\u093c]")  # Arabic's hamza, and Hindi's nukta.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW")  # A letter's final form is like one.


@dataclass(frozen=True)
class Comparison:
    """The rules for the answers in one language."""

    language: str | None
    strict: bool = False  # Whether a wrong accent is simply wrong.

    def is_same_but_for_capitals(self, typed: str, right: str) -> bool:
        """Whether only capitals and punctuation differ, which a phone adds by itself."""
        return _unpunctuated(self._apart(typed), " ") == _unpunctuated(self._apart(right), " ")

    def is_same(self, typed: str, right: str) -> bool:
        """Whether the two differ only in harmless ways."""
        if not any(one == other for one, other in self._readings(typed, right)):
            return False
        return not self._marks_disagree(typed, right)

    def is_near(self, typed: str, right: str) -> bool:
        """Whether they differ at most in accents, apostrophes, spaces and hyphens."""
        if self.strict and self._marks_disagree(typed, right):
            return False
        readings = self._readings(typed, right)
        return any(self._loose(one) == self._loose(other) for one, other in readings)

    def written(self, text: str) -> str:
        """The text in small letters, without the marks that writers leave out."""
        return unicodedata.normalize("NFC", re.sub(self._optional_mark, "", self._apart(text)))

    def _readings(self, typed: str, right: str) -> list[tuple[str, str]]:
        """The two texts without their harmless differences, in each way that they can be read."""
        one, other = self._in_one_shape(typed), self._in_one_shape(right)
        if typed.isupper() or right.isupper():  # Capitals have no ß, and in Greek no accents.
            one, other = [text.casefold().translate(_GREEK_ACCENTS) for text in (one, other)]
        pairs = [(one, other)]
        for umlaut, plain in _UMLAUTS.items():
            # `Tuer` is Tür, but `Feür` is not Feuer.
            if self.language in ("de", None) and one.count(umlaut) < other.count(umlaut):
                pairs += [(a.replace(umlaut, plain), b.replace(umlaut, plain)) for a, b in pairs]
        readings = []
        for one, other in pairs:
            for gap in (" ", ""):  # `no,thanks` has two words, but `U.S.A.` has one.
                readings.append((_unpunctuated(one, gap), _unpunctuated(other, gap)))
        return readings

    def _in_one_shape(self, text: str) -> str:
        text = self.written(text).translate(_ONE_SHAPE).translate(TO_HIRAGANA)
        thousands = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{self._between_thousands}\d{{3}})+(?!\d)"
        return re.sub(thousands, lambda number: re.sub(r"\D", "", number[0]), text)

    def _apart(self, text: str) -> str:
        """The text in small letters of the usual width, with each mark apart from its letter."""
        chars = []
        for char in with_plain_apostrophes(one_line(text)):
            changes_a_number = unicodedata.category(char) == _RAISED_DIGIT_OR_FRACTION
            chars.append(char if changes_a_number else unicodedata.normalize("NFKC", char))
        return unicodedata.normalize("NFD", self._alphabet.lower("".join(chars)))

    def _loose(self, text: str) -> str:
        """A reading without its gaps and accents. A letter of the alphabet, such as ñ, stays."""
        text = _GAP.sub("", text)
        if self.strict or text.isascii():
            return text
        text = _LIKE_AN_ACCENT.sub("", unicodedata.normalize("NFD", text.replace("ß", "ss")))
        plain = ""
        for tile in tiles(text):
            letter = self._alphabet.keys(tile) if script(tile) in _SCRIPTS_WITH_ACCENTS else ""
            plain += letter or tile
        return plain

    def _marks_disagree(self, typed: str, right: str) -> bool:
        """Whether each has an optional mark that the other lacks, as за́мок and замо́к have."""
        one, other = self._optional_marks_in(typed), self._optional_marks_in(right)
        return bool(one - other and other - one)

    def _optional_marks_in(self, text: str) -> set[tuple[int, str]]:
        """Each mark, with the number of letters before it."""
        text = self._apart(text)
        marks = set()
        for mark in re.finditer(self._optional_mark, text):
            letters_before = [char for char in text[: mark.start()] if char.isalpha()]
            marks.add((len(letters_before), mark[0]))
        return marks

    @cached_property
    def _alphabet(self) -> Alphabet:
        return Alphabet(self.language)

    @cached_property
    def _optional_mark(self) -> str:
        patterns = [_HEBREW_VOWELS, _ARABIC_VOWELS, _CYRILLIC_STRESS]
        if self.language in ("ru", None):
            patterns.append(_DOTS_OF_YO)
        if self.language == "la":
            patterns.append(_LONG_OR_SHORT_VOWEL)
        return "|".join(patterns)

    @property
    def _between_thousands(self) -> str:
        if self.language is None:
            return r"(?:[ ,]|\.(?=000))"  # `1.500` may be one and a half.
        return "[ ,]" if self.language in _LANGUAGES_WITH_A_DECIMAL_POINT else "[ .]"


def _unpunctuated(text: str, gap: str) -> str:
    return _SPACE_IN_CHINESE_OR_JAPANESE.sub("", one_line(_PUNCTUATION.sub(gap, text)))
