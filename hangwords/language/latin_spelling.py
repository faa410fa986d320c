"""Cyrillic and Japanese kana as they are typed in Latin letters: `sobaka` and `neko`.

People spell them in several ways, and one spelling may stand for several letters. So
`spells_in_latin` asks whether a text can be a given word, and `from_latin` gives likely letters.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from hangwords.language.alphabet_tables import TO_HIRAGANA, TO_KATAKANA
from hangwords.language.characters import is_letter, script, tiles, with_plain_apostrophes


class _Spellings(NamedTuple):
    """The Latin spellings of one letter, or of a pair."""

    sure: list[str]  # These are taken for the letter wherever they stand.
    # These mean it only in some words: `ia` is я, but also иа. Each is a regular expression, so
    # that it can look at its neighbours.
    possible: list[str]


_Table = dict[str, _Spellings]

# In these tables, the sure spellings stand before a slash. An empty one leaves the letter out.
_RUSSIAN = """
    а:a б:b в:v,w г:g д:d е:e/ye,je ё:yo,jo,ë/e ж:zh,ž з:z и:i й:j/y,i к:k л:l м:m н:n о:o п:p
    р:r с:s т:t у:u ф:f х:kh,h,x ц:ts,c/tz ч:ch,č ш:sh,š щ:shch,shh/sch ы:y
    ь:'/,y(?=[aeiou]) ъ:''/', э:e',è/e,eh ю:yu,ju/iu я:ya,ja/ia ый:/y,iy ий:/y,i
    і:/i ї:/yi,ji є:/ye,je ґ:/g ў:/w,u ј:/j љ:/lj њ:/nj ђ:/dj ћ:/c џ:/dz
"""
_SERBIAN = """
    ж:zh,ž/z ч:ch,č/c ш:sh,š/s ј:j љ:lj њ:nj ђ:dj,đ ћ:c',ć/c џ:dzh,dž/dz ц:c ё:/e ю:/ju я:/ja
"""
# The letters in which other languages differ from Russian. A spelling goes to these first.
_OTHER_CYRILLIC = {
    "uk": "г:h/g ґ:g и:y/i і:i ї:yi,ji/i є:ye,je/ie",
    "be": "г:h,g і:i ў:w/u х:kh,x/ch",
    "bg": "ъ:y/a,u щ:sht",
    "sr": _SERBIAN,
    "mk": f"ѓ:gj/g ќ:kj/k ѕ:dz {_SERBIAN}",
}

# Unicode names each kana by its Kunrei spelling, such as SI. This table adds the Hepburn ones, and
# the sounds of borrowed words.
_MORE_KANA = """
    し:si,shi ち:ti,chi つ:tu,tsu ふ:hu,fu じ:zi,ji ぢ:di/ji,zi づ:du/zu を:wo/o ゐ:/i ゑ:/e
    ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo ふゅ:fyu つぁ:tsa つぃ:tsi つぇ:tse つぉ:tso いぇ:ye
    てぃ:thi/ti でぃ:dhi/di とぅ:twu/tu どぅ:dwu/du てゅ:thu/tyu でゅ:dhu,dyu くぁ:kwa くぉ:kwo
    うぃ:wi うぇ:we うぉ:who/wo しぇ:she,sye ちぇ:che,tye じぇ:je,zye ぐぁ:gwa
    ゔぁ:va ゔぃ:vi ゔぇ:ve ゔぉ:vo ゔゅ:vyu
"""
_DOUBLED_CONSONANT = r"([bcdfghjkprstvwz])(?=\1)|t(?=ch)"  # It is written っ.
_SAME_VOWEL_AGAIN = r"(?<=([aiueo]))\1"
# The kana whose spelling depends on what stands beside them. A dash makes a vowel long. The
# particles は and へ are spoken `wa` and `e`, and are known by being words of their own.
_KANA_IN_CONTEXT = rf"""
    っ:xtu,xtsu/{_DOUBLED_CONSONANT} ー:-/{_SAME_VOWEL_AGAIN} ん:n',nn/n(?![aiueo]),n-,m(?=[bmp])
    あ:a/(?<=a)- い:i/(?<=[ie])-,(?<=e)e う:u/(?<=[uo])-,(?<=o)o え:e/(?<=e)- お:o/(?<=o)-
    は:ha/(?<=\s)wa\b へ:he/(?<=\s)e\b
"""
# The words that are often typed in one with their particle, as in `konnichiwa` and `dokoe`.
_BEFORE_A_PARTICLE = re.compile(
    r"(ni(?:ch|t)i|[nm]ban|de|ni|to|te|jitsu|zitu|mata|arui|watash?i|anata|boku|namae|[ks]ore)"
    r"(?=wa\b)|([dks]oko)(?=(?:wa|e)\b)"
)
# How a kana begins before a small ゃ, ゅ or ょ: きゃ is kya, and しゃ is sha or sya.
_BEFORE_SMALL_Y = """
    き:ky ぎ:gy し:sh,sy じ:j,zy,jy ち:ch,ty に:ny ひ:hy び:by ぴ:py み:my り:ry ぢ:j,zy
"""
_SMALL_Y = {"ゃ": "a", "ゅ": "u", "ょ": "o"}
_N_BY_ITSELF = r"n?n(?=n[aiueoy])|(?<!n)n(?![aiueoyn'])"  # It is ん. `onna` is o-n-na.
_LONG_VOWELS = str.maketrans(
    dict(zip("āīūēōâîûêô", ["a-", "i-", "u-", "e-", "o-"] * 2, strict=True))
)
_SCRIPTS = {"CYRILLIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}  # The last is that of ー.


def can_be_typed_in_latin(word: str) -> bool:
    """Whether all the word's letters are Cyrillic or kana."""
    scripts = _scripts_in(word)
    return bool(scripts) and scripts <= _SCRIPTS


def from_latin(typed: str, word: str, language: str | None) -> str:
    """The text in the script of the word. What is no spelling of a letter stays as it is."""
    scripts = _scripts_in(word)
    text = with_plain_apostrophes(typed.lower())
    if "CYRILLIC" in scripts:
        converted = _converted(text, _cyrillic(language))
        return converted.capitalize() if typed[:1].isupper() else converted
    text = re.sub(_DOUBLED_CONSONANT, "っ", text.translate(_LONG_VOWELS))
    text = re.sub(_N_BY_ITSELF, "ん", text)
    if "HIRAGANA" in scripts:
        return _converted(text, _kana())
    return _converted(re.sub(_SAME_VOWEL_AGAIN, "-", text), _kana()).translate(TO_KATAKANA)


def spells_in_latin(typed: str, word: str, language: str | None) -> bool:
    """Whether the text is one of the usual Latin spellings of the word."""
    text = with_plain_apostrophes(typed.lower())
    word = with_plain_apostrophes(word.lower())
    letters = "".join(tile[0] for tile in tiles(word) if tile[0].isalnum()).translate(TO_HIRAGANA)
    # An apostrophe is a soft sign and a dash is a long vowel, unless the word itself has them.
    may_be_passed = " ,.!?" + "".join(sign for sign in "'-" if sign in word)
    if "CYRILLIC" in _scripts_in(word):
        table = _cyrillic(language)
        may_be_passed += "-"
    else:
        table = _kana()
        text = _BEFORE_A_PARTICLE.sub(r"\g<0> ", text.translate(_LONG_VOWELS))

    @cache
    def spells(place: int, rest: str) -> bool:
        """Whether the text from this place on spells the rest of the word."""
        if place < len(text) and text[place] in may_be_passed and spells(place + 1, rest):
            return True
        if not rest:
            return place == len(text)
        for unit in {rest[:1], rest[:2]}:  # Two letters may share one spelling.
            for way in _ways_to_type(unit, table):
                found = re.compile(way).match(text, place)
                if found and spells(found.end(), rest[len(unit) :]):
                    return True
        return False

    return spells(0, letters)


def usual_latin(letter: str) -> str:
    """A spelling of one small Cyrillic letter or hiragana. Any other letter stays as it is."""
    spellings = _cyrillic(None).get(letter) or _kana().get(letter)
    return [*spellings.sure, *spellings.possible][0] if spellings else letter


def _ways_to_type(unit: str, table: _Table) -> list[str]:
    """Regular expressions for the spellings of a letter, or of a pair."""
    if unit not in table:
        return [unit]
    return [unit, *table[unit].sure, *table[unit].possible]


def _converted(text: str, table: _Table) -> str:
    """Replace each sure spelling by its letter. Where several fit, the longest is taken."""
    letter_of: dict[str, str] = {}
    for letter, spellings in table.items():
        for spelling in spellings.sure:
            letter_of.setdefault(spelling, letter)
    longest_first = sorted(letter_of, key=len, reverse=True)
    any_spelling = "|".join(re.escape(spelling) for spelling in longest_first)
    return re.sub(any_spelling, lambda found: letter_of[found[0]], text)


def _scripts_in(word: str) -> set[str]:
    return {script(char) for char in word if is_letter(char)}


def _read_table(text: str) -> _Table:
    """Read entries such as `я:ya,ja/ia`."""
    table = {}
    for entry in text.split():
        letter, _, spellings = entry.partition(":")
        sure, slash, possible = spellings.partition("/")
        table[letter] = _Spellings(
            sure.split(",") if sure else [], possible.split(",") if slash else []
        )
    return table


@cache
def _cyrillic(language: str | None) -> _Table:
    table = _read_table(_OTHER_CYRILLIC.get(language or "", ""))
    for letter, spellings in _read_table(_RUSSIAN).items():
        table.setdefault(letter, spellings)
    return table


@cache
def _kana() -> _Table:
    table = {}
    for code in TO_KATAKANA:
        name = unicodedata.name(chr(code)).lower().removeprefix("hiragana letter ")
        table[chr(code)] = _Spellings([name.replace("small ", "x")], [])  # Keyboards type ぁ as xa.
    for kana, starts in _read_table(_BEFORE_SMALL_Y).items():
        for small_y, vowel in _SMALL_Y.items():
            table[kana + small_y] = _Spellings([start + vowel for start in starts.sure], [])
    return table | _read_table(_MORE_KANA) | _read_table(_KANA_IN_CONTEXT)
