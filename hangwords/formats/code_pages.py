"""Guess the code page of text that is not Unicode.

General detectors need running prose, and a word list has a few dozen letters. But a list is in
one language, so the right page is the one under which its letters are all that language's.
"""

import re

# For each page, the accented letters of the languages that are saved in it.
_WESTERN = {
    "de": "äöüß",
    "fr": "àâæçéèêëîïôœùûü",
    "es": "áéíñóúü",
    "it": "àèéìòù",
    "pt": "áâãàçéêíóôõú",
    "nl": "éëïöü",
    "sv": "åäöé",
    "da": "æøåé",
    "is": "áðéíóúýþæö",
}
_CENTRAL = {
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "sk": "áäčďéíľĺňóôŕšťúýž",
    "hu": "áéíóöőúüű",
    "ro": "ăâîşţ",
    "hr": "čćđšž",
}
_RUSSIAN = "оаеинтрслвкпмудбяыгзьчйшжхцюфщэёъ"
_LATIN_PAGES = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": {"tr": "çğıöşüâî"},
    "cp1257": {"lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž", "et": "õäöüšž"},
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859-2": _CENTRAL,
}
# Every byte is a letter in these pages, so they differ only in which letters are common.
_OTHER_PAGES = {
    "cp1251": {
        "ru": _RUSSIAN,
        "uk": "оаніиврткесдлупмязбьгчйшхжцюїєщфґ",
    },
    "cp1253": {"el": "αοιετρνςκλμπσηυάίγέόήδθχύφβώωξζψϊΐϋ"},
    "cp1255": {"he": "יוהלמרתבאשנעםדקחכפסגןטצזךףץ"},
    "cp1256": {"ar": "اليمرونبتةدعسفكقحهجشطصأزخىغضثذءإئظآؤ"},
    "cp866": {"ru": _RUSSIAN},
    "koi8-r": {"ru": _RUSSIAN},
}
_RARE_PAGES = ("mac-roman", "cp850", "iso8859-2", "cp866", "koi8-r")
_ASIAN_PAGES = ["cp932", "gbk", "cp949", "cp950", "cp874"]
_JOINS = "’–—·´\xa0"
_QUOTES_AND_SIGNS = "‘“”„…«»€£•°¿¡"
_SAMPLE = 400


def guess_code_page(lines: list[bytes], language: str | None) -> tuple[str, str | None]:
    """The likeliest page, and one that reads differently but about as well, if there is one."""
    sample = b"\n".join(line[:200] for line in lines[:: len(lines) // _SAMPLE + 1])
    readings = {page: sample.decode(page, "replace") for page in _LATIN_PAGES | _OTHER_PAGES}
    fits = {page: _fit(page, text, language) for page, text in readings.items()}
    best = max(fits, key=fits.__getitem__)
    if fits[best] < 0.55 and (asian := _asian_page(sample)):
        return asian, best
    rivals = [page for page in fits if readings[page] != readings[best]]
    rival = max(rivals, key=fits.__getitem__)
    return best, rival if fits[rival] > fits[best] - 0.05 or fits[best] < 0.55 else None


def _fit(page: str, text: str, language: str | None) -> float:
    """From 0 to 1, how much the text looks like one language of this page."""
    words = [word for word in re.split(r"[\0-@\[-`{-\x7f]+", text) if not word.isascii()]
    latin = page in _LATIN_PAGES
    languages = (_LATIN_PAGES if latin else _OTHER_PAGES)[page]
    fit = 0.0
    for code, letters in languages.items():
        scores = [score for word in words for score in _scores(word, letters, latin)]
        # Told the language, the player has settled every near thing.
        fit = max(fit, sum(scores) / max(1, len(scores)) + 0.1 * (code == language))
    return fit * 0.85 if page in _RARE_PAGES else fit


def _scores(word: str, letters: str, latin: bool) -> list[float]:
    has_ascii = any(char.isascii() for char in word)
    in_script = has_ascii or len(word) == 1 if latin else not has_ascii
    well_cased = word[1:] in (word[1:].lower(), word[1:].upper()) or not word.isalpha()

    def score(char: str) -> float:
        if char in _JOINS or (char in _QUOTES_AND_SIGNS and char not in word[1:-1]):
            return 0.9 if latin else 0.5
        if not (in_script and well_cased and char.isalpha()):
            return 0
        rank = letters.find(char.lower()[0].replace("i", "ı"))
        if latin:
            return 1 if rank >= 0 else 0.6
        return 1 - rank / len(letters) if rank >= 0 else 0

    return [score(char) for char in word if not char.isascii()]


def _asian_page(sample: bytes) -> str | None:
    import charset_normalizer  # Slow to import, and seldom needed.

    match = charset_normalizer.from_bytes(sample, cp_isolation=_ASIAN_PAGES).best()
    return match.encoding if match else None
