"""What a letter is, and which guess reveals it, in any alphabet."""

import unicodedata
from functools import cache
from typing import NamedTuple

from hangwords.core.cldr import INDEXED
from hangwords.core.wording import phrase

LATIN = "abcdefghijklmnopqrstuvwxyz"
COMMON_FIRST = "eariotnslcudpmhgbfywkvxzjq"  # How often English words hold each letter.
MAX_ENTRY = 60
FIRST_RULES, NEWEST_RULES = 1, 2

# Only languages whose alphabet is not a to z. French and German accents are not letters.
# Stored games rest on this table. Newer rules add the letters that CLDR indexes.
ALPHABETS = {
    "az": "abcçdeəfgğhxıijkqlmnoöprsştuüvyz",
    "be": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "bg": "абвгдежзийклмнопрстуфхцчшщъьюя",
    "cs": "abcčdefghijklmnopqrřsštuvwxyzž",
    "da": LATIN + "æøå",
    "el": "αβγδεζηθικλμνξοπρστυφχψω",
    "eo": "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz",
    "es": "abcdefghijklmnñopqrstuvwxyz",
    "et": "abcdefghijklmnopqrsšzžtuvwõäöüxy",
    "fi": LATIN + "åäö",
    "he": "אבגדהוזחטיכלמנסעפצקרשת",
    "hr": "abcčćdđefghijklmnoprsštuvzž",
    "hu": "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
    "is": "aábdðeéfghiíjklmnoóprstuúvxyýþæö",
    "lt": "aąbcčdeęėfghiįyjklmnoprsštuųūvzž",
    "lv": "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž",
    "mk": "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    "nb": LATIN + "æøå",
    "nn": LATIN + "æøå",
    "no": LATIN + "æøå",
    "pl": "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
    "ro": "aăâbcdefghiîjklmnopqrsștțuvwxyz",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "sk": "aäbcčdefghijklmnoôpqrsštuvwxyzž",
    "sl": "abcčdefghijklmnoprsštuvzž",
    "sr": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "sv": LATIN + "åäö",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "vi": "aăâbcdđeêghiklmnoôơpqrstuưvxy",
}
_USUAL_ALPHABET = {
    "LATIN": LATIN,
    "CYRILLIC": ALPHABETS["ru"].replace("ё", ""),
    "GREEK": ALPHABETS["el"],
    "HEBREW": ALPHABETS["he"],
}
# In these scripts one character or syllable can be a word.
_SYLLABIC = {"CJK", "HANGUL", "DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL"}
_SYLLABIC |= {"TELUGU", "KANNADA", "MALAYALAM", "SINHALA", "THAI", "LAO", "KHMER", "MYANMAR"}
_SYLLABIC |= {"TIBETAN", "ETHIOPIC", "HIRAGANA", "KATAKANA"}
_DOTTED_I = ("tr", "az")
JOINERS = "\u200c\u200d"
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
# Windows code pages lack the Romanian comma below, so files have a cedilla in its place.
_ROMANIAN_COMMAS = str.maketrans("şţ", "șț")
# Folds that Unicode's decompositions and names do not give.
_FOLDS = {"æ": "ae", "œ": "oe", "ð": "d", "ŋ": "n", "ə": "e", "ʒ": "z", "ё": "е"}
_TYPED_JAMO = {
    unicodedata.normalize("NFKD", jamo): jamo for jamo in map(chr, range(0x3131, 0x314F))
}
# In these scripts a mark makes another letter: Й is not И.
_MARKS_MAKE_LETTERS = ("CYRILLIC", "HIRAGANA", "KATAKANA")
_JAPANESE_MARKS = "ー々"  # Unicode calls them modifiers, but each is a syllable's worth.
_NOT_INDEXED = {"bs": "đ", "sr": "đ"}
TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in TO_KATAKANA.items()}
_LARGE_KANA = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ")
_TO_PERSIAN, _TO_ARABIC = str.maketrans("كيى", "کیی"), str.maketrans("کی", "كي")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tiles(text: str) -> list[str]:
    """Split text into characters, each with its combining marks."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        if found and (unicodedata.category(char)[0] == "M" or char in JOINERS):
            found[-1] += char
        else:
            found.append(char)
    return found


def is_letter(tile: str) -> bool:
    """Whether the tile is hidden until guessed. Modifier letters such as ʼ are punctuation."""
    char = tile[0]
    return char.isalpha() and (unicodedata.category(char) != "Lm" or char in _JAPANESE_MARKS)


def one_line(text: str) -> str:
    """With single spaces and composed accents, so that texts which look alike are equal."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def printable(text: str) -> str:
    """The text with everything that could drive a terminal made harmless."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in JOINERS else " " if char.isspace() else "\ufffd"
        for char in text
    )


def unplayable(text: str, allow_one_letter: bool = False) -> str | None:
    """Why the text cannot be a secret, or None if it can.

    One letter is a word where a clue shows that it is meant as one, as Spanish y with "and".
    Alone on a line, it is more likely a heading in a list that runs from A to Z.
    """
    if len(text) > MAX_ENTRY:
        return phrase("longer than 60 characters")
    if "\ufffd" in printable(text):
        return phrase("has control or unreadable characters")
    letters = list(filter(is_letter, tiles(text)))
    if len(letters) == 1 and (allow_one_letter or script(letters[0]) in _SYLLABIC):
        return None
    if len(letters) < 2:
        return phrase("fewer than 2 letters")
    return None


class Alphabet(NamedTuple):
    """The spelling rules in force: a language's own letters, and whether accents count."""

    language: str | None = None
    strict: bool = False
    rules: int = NEWEST_RULES  # A game keeps the rules that it began with.

    def lower(self, text: str) -> str:
        if self.language in _DOTTED_I:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        """Upper case that never splits a tile: ß stays ß."""
        if self.language in _DOTTED_I:
            text = text.replace("i", "İ")
        raised = ((tile, tiles(tile.upper())) for tile in tiles(text))
        return "".join(upper[0] if len(upper) == 1 else tile for tile, upper in raised)

    def keys(self, tile: str) -> str:
        """The guesses that reveal a tile: one, two for a ligature, none for a non-letter."""
        return _keys(self, tile[0])

    def key(self, typed: str) -> str | None:
        """The guess that typing this makes, or None if it is not one letter."""
        found = tiles(typed)
        return self.keys(found[0])[:1] or None if len(found) == 1 else None

    def spelling(self, text: str) -> str:
        """The letters and digits of a text, as they are compared in a whole-word guess."""
        if not self.strict:
            text = text.replace("ß", "ss").replace("ẞ", "ss")
        # A vowel sign or a Hangul syllable says more than the key that reveals its tile.
        return "".join(
            self.keys(tile) if script(tile) in _USUAL_ALPHABET else self.usual_form(tile)
            for tile in tiles(text)
            if self.keys(tile) or tile.isdigit()
        )

    def spells(self, typed: str, word: str) -> bool:
        """Whether a whole-word guess is right. German writes ue where it cannot write ü."""
        forms = [word]
        if self.rules > FIRST_RULES and not self.strict and self.language in ("de", None):
            forms.append(one_line(word).lower().translate(_UMLAUTS))
        return self.spelling(typed) in map(self.spelling, forms)

    def usual_form(self, text: str) -> str:
        """One form for the letters that keyboards type in two."""
        if self.rules == FIRST_RULES:
            return text
        arabic = _TO_PERSIAN if self.language == "fa" else _TO_ARABIC
        return text.translate(_TO_HIRAGANA).translate(arabic)

    @property
    def own_letters(self) -> str:
        """Those that are never folded into another."""
        language = self.language or ""
        first = ALPHABETS.get(language, LATIN)
        if self.rules == FIRST_RULES:
            return first
        if language == "ru":  # Most print has е in its place.
            return first.replace("ё", "")
        return first + INDEXED.get(language, "") + _NOT_INDEXED.get(language, "")

    def letters(self, word: str) -> str:
        """The alphabet to show beside a word. It gives away the word's script and no more."""
        written_in = script(next(filter(is_letter, tiles(word)), "a"))
        own = ALPHABETS.get(self.language or "", LATIN)
        return own if script(own) == written_in else _USUAL_ALPHABET.get(written_in, "")


def runs_from_the_right(word: str) -> bool:
    first = next(filter(is_letter, word), "a")
    return unicodedata.bidirectional(first) in ("R", "AL")


def script(text: str) -> str:
    """The script of the first character, as Unicode names it: LATIN, GREEK and so on."""
    return unicodedata.name(text[0], "").partition(" ")[0]


@cache
def _keys(alphabet: Alphabet, char: str) -> str:
    # Marks that do not compose with their letter are ignored, so one key press is always enough.
    if not is_letter(char) or (alphabet.rules == FIRST_RULES and char in _JAPANESE_MARKS):
        return ""
    letter = alphabet.usual_form(alphabet.lower(char)[0].translate(_FINAL_FORMS))
    if alphabet.language == "ro":
        letter = letter.translate(_ROMANIAN_COMMAS)
    own = alphabet.own_letters
    if alphabet.strict or letter in own:
        return letter
    if alphabet.rules > FIRST_RULES and script(letter) == "HIRAGANA":
        return unicodedata.normalize("NFD", letter)[0].translate(_LARGE_KANA)
    # Vietnamese ệ is the alphabet's ê with a tone.
    base, *marks = list(unicodedata.normalize("NFD", letter))
    partly = (unicodedata.normalize("NFC", base + mark) for mark in marks)
    kept = next((found for found in partly if found in own), None)
    return kept or alphabet.usual_form(_fold(letter))


def _fold(letter: str) -> str:
    if letter in _FOLDS:
        return _FOLDS[letter]
    if script(letter) in _MARKS_MAKE_LETTERS:
        return letter
    parts = [part for part in unicodedata.normalize("NFKD", letter).lower() if is_letter(part)]
    if script(letter) == "HANGUL":
        # Nobody could guess among 11,172 syllables, so its first jamo, as typed, reveals one.
        return _TYPED_JAMO.get(parts[0], letter)
    if parts and parts != [letter]:
        return "".join(_fold(part.translate(_FINAL_FORMS)) for part in parts)
    if script(letter) == "LATIN":
        # The name tells the plain letter: O WITH STROKE, SHARP S, DOTLESS I, THORN.
        name = unicodedata.name(letter).partition(" WITH ")[0].lower().split()
        return next((word for word in name if len(word) == 1), name[-1][0])
    return letter
