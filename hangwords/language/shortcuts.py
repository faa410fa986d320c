"""Make shortcuts that are named by a Latin letter work on a keyboard that types another script."""

_LATIN = "qwertyuiop asdfghjkl zxcvbnm"
# What the same physical keys type. A dash is a key that types no single letter there.
_OTHER_KEYBOARDS = {
    "Russian": "йцукенгшщз фывапролд ячсмить",
    "Ukrainian": "йцукенгшщз фівапролд ячсмить",
    "Greek": "-ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "Hebrew": "--קראטוןםפ שדגכעיחלך זסבהנמצ",
    "Arabic": "ضصثقفغعهخح شسيبلاتنم ئءؤر-ىة",
}


def as_latin_key(typed: str) -> str:
    """The Latin letter that is on the same key, in the same case: Russian Ф gives A.

    Anything else is returned as it is.
    """
    if len(typed) != 1 or not typed.isalpha():
        return typed
    letter = typed.lower()
    for keyboard in _OTHER_KEYBOARDS.values():
        if letter in keyboard:
            latin = _LATIN[keyboard.index(letter)]
            return latin.upper() if typed.isupper() else latin
    return typed
