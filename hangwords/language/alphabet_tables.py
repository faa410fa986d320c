"""The letters of each language's alphabet."""

LATIN = "abcdefghijklmnopqrstuvwxyz"
# The same letters, beginning with the one that most English words contain.
COMMON_FIRST = "eariotnslcudpmhgbfywkvxzjq"

# Only the languages whose alphabet is not a to z. French and German accents make no new letters.
# Do not change these entries: stored games are replayed with them.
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

# The alphabet to assume for a script, when the language is unknown or uses another script.
ALPHABET_OF_SCRIPT = {
    "LATIN": LATIN,
    "CYRILLIC": ALPHABETS["ru"].replace("ё", ""),
    "GREEK": ALPHABETS["el"],
    "HEBREW": ALPHABETS["he"],
}

# Letters that belong to a language's alphabet, although Unicode CLDR does not index them.
NOT_INDEXED = {"bs": "đ", "sr": "đ"}

# Tables for `str.translate`. Japanese has two sets of the same syllables, in the same order.
_HIRAGANA = range(ord("ぁ"), ord("ゖ") + 1)
_KATAKANA = range(ord("ァ"), ord("ヶ") + 1)
TO_KATAKANA = dict(zip(_HIRAGANA, _KATAKANA, strict=True))
TO_HIRAGANA = dict(zip(_KATAKANA, _HIRAGANA, strict=True))
