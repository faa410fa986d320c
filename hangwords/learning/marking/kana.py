"""The kana in which a Japanese word is read, as its note gives them."""

import re

from hangwords.language.alphabet_tables import TO_HIRAGANA

_KANA = re.compile("[ぁ-ゖァ-ヶー]+")
_ONE_KANJI = "[一-鿿々]"
_KANJI = re.compile(f"{_ONE_KANJI}+")
_BETWEEN_READINGS = re.compile("[;、，,・/／ ()（）〜～~]+")
# In brackets these show how a word is used, as in `有名（な）`. After a lone kanji, as in
# `二（に）`, they are its reading.
_ENDINGS = ("な", "する", "に", "の", "と", "を", "だ")


def other_spellings(word: str, note: str | None) -> list[str]:
    """`なな` and `しち` for `七（なな、しち）`, and `犬` for `いぬ（犬）`."""
    if not note:
        return []
    word = word.strip("〜～~")
    pieces = [piece for piece in _BETWEEN_READINGS.split(note) if piece]
    endings = [piece for piece in pieces if piece in _ENDINGS and len(word) > 1]
    if _KANA.fullmatch(word):
        others = [piece for piece in pieces if _KANJI.search(piece) and _can_be_read(piece, word)]
    elif _KANJI.search(word):
        kana = [piece for piece in pieces if _KANA.fullmatch(piece)]
        has_furigana = len(kana) == len(note.split(";")) == len(re.findall(_ONE_KANJI, word)) > 1
        if has_furigana and not {"な", "する"}.intersection(endings):  # `学(がく)生(せい)`
            return [_with_kanji_replaced(word, _ONE_KANJI, kana)]
        others = _readings_of(word, [piece for piece in kana if piece not in endings])
    else:
        return []
    return others + [spelling + ending for spelling in [word, *others] for ending in endings]


def _readings_of(word: str, kana: list[str]) -> list[str]:
    whole = [reading for reading in kana if _can_be_read(word, reading)]
    if not whole and len(kana) == len(_KANJI.findall(word)):  # `食(た)べる`
        return [_with_kanji_replaced(word, _KANJI.pattern, kana)]
    return whole


def _can_be_read(written: str, reading: str) -> bool:
    """Whether the reading has all the kana of the written form. `ちゃ` is not `お茶`."""
    between_kanji = ["".join(_KANA.findall(part)) for part in _KANJI.split(written)]
    pattern = ".+".join(between_kanji).translate(TO_HIRAGANA)
    return re.fullmatch(pattern, reading.translate(TO_HIRAGANA)) is not None


def _with_kanji_replaced(word: str, kanji: str, readings: list[str]) -> str:
    remaining = iter(readings)
    return re.sub(kanji, lambda found: next(remaining, found[0]), word)
