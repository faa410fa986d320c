"""Where the letters are on the keyboards of each script. Spaces set the rows apart."""

from hangwords.language.alphabet_tables import TO_KATAKANA
from hangwords.language.cldr import IN_USE

HOLE = "_"  # A place with no key. The kana table has no yi or ye, for example.

_QWERTZ = "qwertzuiop asdfghjkl yxcvbnm"
_SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm"
_DANISH = "qwertyuiopå asdfghjklæø zxcvbnm"
_KANA = (
    "あかさたなはまやらわ いきしちにひみ_り_ うくすつぬふむゆるを "
    "えけせてねへめ_れ_ おこそとのほもよろんー"
)
_EXTRA_KANA = "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょゔ"

LAYOUT_OF_SCRIPT = {
    "LATIN": "qwertyuiop asdfghjkl zxcvbnm",
    "CYRILLIC": "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
    "GREEK": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "HEBREW": "קראטופ שדגכעיחל זסבהנמצת",
    "ARABIC": "ضصثقفغعهخحجد شسيبلاتنمكط ئءؤرىةوزظذ",
    "HANGUL": "ㅂㅈㄷㄱㅅㅃㅉㄸㄲㅆ ㅁㄴㅇㄹㅎ ㅋㅌㅊㅍ",
    "HIRAGANA": _KANA,
    "KATAKANA": _KANA.translate(TO_KATAKANA),
    "DIGIT": "1234567890",  # For a lesson that asks for a number.
}

# The languages whose keyboard is not the usual one of the script, by script and language.
LAYOUT_OF_LANGUAGE: dict[tuple[str, str | None], str] = {
    ("LATIN", "fr"): "azertyuiop qsdfghjklm wxcvbn",
    ("LATIN", "es"): "qwertyuiop asdfghjklñ zxcvbnm",
    ("LATIN", "tr"): "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    ("LATIN", "sv"): _SWEDISH,
    ("LATIN", "fi"): _SWEDISH,
    ("LATIN", "da"): _DANISH,
    ("LATIN", "no"): _DANISH,
    ("LATIN", "nb"): _DANISH,
    ("LATIN", "nn"): _DANISH,
    ("LATIN", "de"): _QWERTZ,
    ("LATIN", "cs"): _QWERTZ,
    ("LATIN", "sk"): _QWERTZ,
    ("LATIN", "sl"): _QWERTZ,
    ("LATIN", "hr"): _QWERTZ,
    ("LATIN", "bs"): _QWERTZ,
    ("LATIN", "sr"): _QWERTZ,
    ("LATIN", "hu"): _QWERTZ,
    ("LATIN", "sq"): _QWERTZ,
    ("CYRILLIC", "uk"): "йцукенгшщзхї фівапролджє ячсмитьбюґ",
    ("CYRILLIC", "be"): "йцукенгшўзх фывапролджэ ячсмітьбюё",
    ("CYRILLIC", "bg"): "уеишщксдзц ьяаожгтнвмч юйъфхпрлб",
    ("CYRILLIC", "sr"): "љњертзуиопшђж асдфгхјклчћ џцвбнм",
    ("CYRILLIC", "mk"): "љњертѕуиопшѓж асдфгхјклчќ зџцвбнм",
    ("ARABIC", "fa"): "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ",
}

# The letters that a script may need beyond its keyboard, when the language is not known.
EXTRA_LETTERS_OF_SCRIPT = {
    "LATIN": "àáâãäåæçèéêëìíîïñòóôõöøœßùúûü",
    "HIRAGANA": _EXTRA_KANA,
    "KATAKANA": _EXTRA_KANA.translate(TO_KATAKANA),
    "GREEK": IN_USE["el"],
    "ARABIC": IN_USE["ar"],
    "DEVANAGARI": IN_USE["hi"],
    "THAI": IN_USE["th"],
}
