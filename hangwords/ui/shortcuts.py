"""Keys that are named by a Latin letter, pressed on a keyboard that types another script."""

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
    """The Latin letter that is on the same key, in the same case. Anything else stays as it is."""
    if len(typed) == 1 and typed.isalpha():
        for keyboard in _OTHER_KEYBOARDS.values():
            if typed.lower() in keyboard:
                latin = _LATIN[keyboard.index(typed.lower())]
                return latin.upper() if typed.isupper() else latin
    return typed
