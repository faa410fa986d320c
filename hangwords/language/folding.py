"""Folding turns a letter into the plain letters that a player types for it: é into e, œ into oe.

Everything here takes lower-case letters, and is the same for every language.
"""

import unicodedata

from hangwords.language.characters import is_letter, script

# Greek and Hebrew write some letters differently at the end of a word.
_FINAL_TO_ORDINARY = str.maketrans("ςךםןףץ", "σכמנפצ")
_SMALL_TO_LARGE_KANA = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ")
# Folds that Unicode's decompositions and names do not give.
_SPECIAL_FOLDS = {"æ": "ae", "œ": "oe", "ð": "d", "ŋ": "n", "ə": "e", "ʒ": "z", "ё": "е"}
# In these scripts a mark makes another letter: Й is not И.
_MARKS_MAKE_LETTERS = ("CYRILLIC", "HIRAGANA", "KATAKANA")

# Unicode has one code for a Korean consonant on a keyboard, and another for the same consonant
# inside a syllable. NFKD turns the first into the second, and this table leads back.
_KEYBOARD_CONSONANTS = [chr(code) for code in range(ord("ㄱ"), ord("ㅎ") + 1)]
_KOREAN_KEYS = {unicodedata.normalize("NFKD", key): key for key in _KEYBOARD_CONSONANTS}


def ordinary_form(letter: str) -> str:
    """The letter as it is written inside a word: Greek final ς becomes σ."""
    return letter.translate(_FINAL_TO_ORDINARY)


def plain_hiragana(letter: str) -> str:
    """The hiragana at full size and without its voicing mark: が becomes か, and っ becomes つ."""
    base, *_marks = list(unicodedata.normalize("NFD", letter))
    return base.translate(_SMALL_TO_LARGE_KANA)


def fold(letter: str) -> str:
    """The plain letter for this one, or several for a ligature. A plain letter stays as it is."""
    if letter in _SPECIAL_FOLDS:
        return _SPECIAL_FOLDS[letter]
    if script(letter) in _MARKS_MAKE_LETTERS:
        return letter
    decomposed = unicodedata.normalize("NFKD", letter).lower()
    parts = [part for part in decomposed if is_letter(part)]
    if script(letter) == "HANGUL":
        # Nobody could guess among 11,172 syllables, so a syllable's first consonant reveals it.
        return _KOREAN_KEYS.get(parts[0], letter)
    if parts and parts != [letter]:
        return "".join(fold(ordinary_form(part)) for part in parts)
    if script(letter) == "LATIN":
        return _latin_letter_in_name(letter)
    return letter


def _latin_letter_in_name(letter: str) -> str:
    """The letter from a to z that Unicode's name for this letter mentions.

    "LATIN SMALL LETTER O WITH STROKE" gives o, and "LATIN SMALL LETTER SHARP S" gives s.
    If the name has no single letter, its last word decides: "LATIN SMALL LETTER THORN" gives t.
    """
    name, _, _decoration = unicodedata.name(letter).partition(" WITH ")
    words = name.lower().split()
    for word in words:
        if len(word) == 1:
            return word
    last_word = words[-1]
    return last_word[0]
