"""Cyrillic and Japanese kana as they are typed in Latin letters: `sobaka` and `neko`.

People spell them in several ways, and one spelling may stand for several letters. So
`spells_in_latin` asks whether a text can be a given word, and `from_latin` gives likely letters.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from hangwords.core.alphabet_tables import TO_HIRAGANA, TO_KATAKANA
from hangwords.core.characters import is_letter, script, tiles


class _Spellings(NamedTuple):
    """The Latin spellings of one letter, or of a pair."""

    sure: list[str]  # These are taken for the letter wherever they stand.
    possible: list[str]  # These mean it only in some words: `ia` is я, but also иа.


_Table = dict[str, _Spellings]

# In these tables, the sure spellings stand before a slash. An empty one leaves the letter out.
_RUSSIAN = """
    а:a б:b в:v,w г:g д:d е:e/ye,je ё:yo,jo,ë/e ж:zh,ž з:z и:i й:j/y,i к:k л:l м:m н:n о:o п:p
    р:r с:s т:t у:u ф:f х:kh,h,x ц:ts,c/tz ч:ch,č ш:sh,š щ:shch,shh/sch ь:'/,y ъ:''/', ы:y
    э:e',è/e,eh ю:yu,ju/iu я:ya,ja/ia ый:/y,iy ий:/y,i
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

# Unicode names each kana by its Kunrei spelling, such as SI. This table adds the Hepburn ones, the
# particles は, へ and を as they are spoken, and the sounds of borrowed words.
_MORE_KANA = """
    し:si,shi ち:ti,chi つ:tu,tsu ふ:hu,fu じ:zi,ji ぢ:di/ji づ:du/zu は:ha/wa へ:he/e を:wo/o
    ん:n,n',nn/m ー:-/a,i,u,e,o っ:xtu,xtsu/k,s,t,c,p,b,d,g,z,j,f,h ゐ:/i ゑ:/e
    ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo てぃ:thi/ti でぃ:dhi/di とぅ:twu/tu どぅ:dwu/du
    うぃ:wi うぇ:we うぉ:who/wo しぇ:she ちぇ:che じぇ:je ゔぁ:va ゔぃ:vi ゔぇ:ve ゔぉ:vo
"""
# How a kana begins before a small ゃ, ゅ or ょ: きゃ is kya, and しゃ is sha or sya.
_BEFORE_SMALL_Y = """
    き:ky ぎ:gy し:sh,sy じ:j,zy,jy ち:ch,ty に:ny ひ:hy び:by ぴ:py み:my り:ry
"""
_SMALL_Y = {"ゃ": "a", "ゅ": "u", "ょ": "o"}
_DOUBLED_CONSONANT = re.compile(r"([bcdfghjkpstz])(?=\1)|t(?=ch)")  # It is written っ.
_N_BEFORE_A_SYLLABLE = re.compile(r"n(?=n[aiueoy])")  # `onna` is o-n-na.
_LONG_VOWELS = str.maketrans({"ā": "aa", "ī": "ii", "ū": "uu", "ē": "ee", "ō": "oo"})
_SCRIPTS = {"CYRILLIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}  # The last is that of ー.


def can_be_typed_in_latin(word: str) -> bool:
    """Whether all the word's letters are Cyrillic or kana."""
    scripts = _scripts_in(word)
    return bool(scripts) and scripts <= _SCRIPTS


def from_latin(typed: str, word: str, language: str | None) -> str:
    """The text in the script of the word. What is no spelling of a letter stays as it is."""
    scripts = _scripts_in(word)
    if "CYRILLIC" in scripts:
        return _converted(typed.lower(), _cyrillic(language))
    text = _DOUBLED_CONSONANT.sub("っ", typed.lower().translate(_LONG_VOWELS))
    hiragana = _converted(_N_BEFORE_A_SYLLABLE.sub("ん", text), _kana())
    return hiragana if "HIRAGANA" in scripts else hiragana.translate(TO_KATAKANA)


def spells_in_latin(typed: str, word: str, language: str | None) -> bool:
    """Whether the text is one of the usual Latin spellings of the word."""
    table = _cyrillic(language) if "CYRILLIC" in _scripts_in(word) else _kana()
    letters = "".join(tile[0] for tile in tiles(word.lower()) if tile[0].isalnum())
    # An apostrophe is a soft sign, unless the word itself has one.
    may_be_passed = " -,.!?" + ("'" if re.search("['’ʼ]", word) else "")

    @cache
    def spells(text: str, rest: str) -> bool:
        """Whether the text spells the rest of the word. Spaces and punctuation may be passed."""
        if text and text[0] in may_be_passed and spells(text[1:], rest):
            return True
        if not rest:
            return not text
        for unit in {rest[:1], rest[:2]}:  # Two letters may share one spelling.
            for way in _ways_to_type(unit, table):
                if text.startswith(way) and spells(text[len(way) :], rest[len(unit) :]):
                    return True
        return False

    text = typed.lower().translate(_LONG_VOWELS)
    hiragana = letters.translate(TO_HIRAGANA)
    return spells(text, hiragana) or spells(text.replace("oo", "ou"), hiragana)  # tō is とう.


def _ways_to_type(unit: str, table: _Table) -> list[str]:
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
    return table | _read_table(_MORE_KANA)
