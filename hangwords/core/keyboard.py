"""The keys that a word is played on."""

from math import ceil

from hangwords.core.cldr import IN_USE
from hangwords.core.decoys import FEWEST_DECOYS, look_alikes
from hangwords.core.letters import TO_KATAKANA, Alphabet, script, tiles

_ROW = 13
_KANA = "あかさたなはまやらわ いきしちにひみり うくすつぬふむゆるを"
_KANA += " えけせてねへめれ おこそとのほもよろんー"
_MORE_KANA = "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょゔ"

# By script, or by script and language. Spaces set the rows apart.
_LAYOUTS = {
    "LATIN": "qwertyuiop asdfghjkl zxcvbnm",
    "LATIN fr": "azertyuiop qsdfghjklm wxcvbn",
    "LATIN es": "qwertyuiop asdfghjklñ zxcvbnm",
    "LATIN tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    **{f"LATIN {code}": "qwertyuiopå asdfghjklöä zxcvbnm" for code in ("sv", "fi")},
    **{f"LATIN {code}": "qwertyuiopå asdfghjklæø zxcvbnm" for code in ("da", "no", "nb", "nn")},
    **{
        f"LATIN {code}": "qwertzuiop asdfghjkl yxcvbnm"
        for code in ("de", "cs", "sk", "sl", "hr", "bs", "sr", "hu", "sq")
    },
    "CYRILLIC": "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
    "CYRILLIC uk": "йцукенгшщзхї фівапролджє ячсмитьбюґ",
    "CYRILLIC be": "йцукенгшўзх фывапролджэ ячсмітьбюё",
    "CYRILLIC bg": "уеишщксдзц ьяаожгтнвмч юйъфхпрлб",
    "CYRILLIC sr": "љњертзуиопшђж асдфгхјклчћ џцвбнм",
    "CYRILLIC mk": "љњертѕуиопшѓж асдфгхјклчќ зџцвбнм",
    "GREEK": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "HEBREW": "קראטופ שדגכעיחל זסבהנמצת",
    "ARABIC": "ضصثقفغعهخحجد شسيبلاتنمكط ئءؤرىةوزظذ",
    "ARABIC fa": "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ",
    "HANGUL": "ㅂㅈㄷㄱㅅㅃㅉㄸㄲㅆ ㅁㄴㅇㄹㅎ ㅋㅌㅊㅍ",
    "HIRAGANA": _KANA,
    "KATAKANA": _KANA.translate(TO_KATAKANA),
}
# What a script may need besides, where the language is not known.
_MORE = {
    "LATIN": "àáâãäåæçèéêëìíîïñòóôõöøœßùúûü",
    "HIRAGANA": _MORE_KANA,
    "KATAKANA": _MORE_KANA.translate(TO_KATAKANA),
    "GREEK": IN_USE["el"],
    "ARABIC": IN_USE["ar"],
    "DEVANAGARI": IN_USE["hi"],
    "THAI": IN_USE["th"],
}


def is_on_keyboard(alphabet: Alphabet, word: str) -> bool:
    """Whether the word needs no decoys."""
    rows, more = _usual_keys(alphabet, word)
    return _needed(alphabet, word) <= set("".join(rows) + more)


def keyboard(alphabet: Alphabet, word: str, decoys: str = "") -> list[str]:
    """Rows of keys, among them all that the word needs. They give away its scripts and no more.

    No keyboard has every Han character, so what is still missing is mixed with the `decoys` from
    the word's list. A word with no list, or a short one, gets other letters of its script too.
    """
    rows, more = _usual_keys(alphabet, word)
    usual = set("".join(rows) + more)
    if missing := _needed(alphabet, word) - usual:
        others = set(_keys_for(alphabet, decoys)) - usual - missing
        if len(others) < FEWEST_DECOYS:
            others |= set(look_alikes(missing, alphabet)) - usual
        more += "".join(sorted(missing | others))
    size = ceil(len(more) / ceil(len(more) / _ROW)) if more else 1  # Rows of even length.
    return [row for row in rows if row] + [more[n : n + size] for n in range(0, len(more), size)]


def _usual_keys(alphabet: Alphabet, word: str) -> tuple[list[str], str]:
    """The keyboard rows of the word's scripts, and the further letters that those scripts have."""
    placed: set[str] = set()

    def new_keys(letters: str) -> str:
        fresh = "".join(key for key in _keys_for(alphabet, letters) if key not in placed)
        placed.update(fresh)
        return fresh

    rows, more = list[str](), ""
    for name in sorted(set(map(script, _needed(alphabet, word)))):
        layout = _LAYOUTS.get(f"{name} {alphabet.language}") or _LAYOUTS.get(name, "")
        rows += map(new_keys, layout.split())
        own = "".join(c for c in IN_USE.get(alphabet.language or "", "") if script(c) == name)
        more += new_keys(own or _MORE.get(name, ""))
    return rows, more


def _needed(alphabet: Alphabet, word: str) -> set[str]:
    return {alphabet.keys(tile)[0] for tile in tiles(word) if alphabet.keys(tile)}


def _keys_for(alphabet: Alphabet, letters: str) -> list[str]:
    return list(dict.fromkeys(key for letter in letters for key in alphabet.keys(letter)))
