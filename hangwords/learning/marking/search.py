"""Find the entries of a large list that may be like a text, without comparing it with each."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from hangwords.formats.markup import tidy
from hangwords.language.alphabet import Alphabet
from hangwords.language.latin_spelling import can_be_typed_in_latin, usual_latin
from hangwords.words.keys import Key

_BETWEEN_ANSWERS = "[,;/、،؛()]"
_NOTE = re.compile(r"[(\[][^)\]\nぁ-ヶ]*[)\]]")  # One in kana is a reading, and so an answer.
_SOUND_ALIKE = str.maketrans("ぢづヂヅ", "じずジズ")
# Where Cyrillic or kana are typed in Latin letters, these are in doubt.
_VOWEL_OR_GLIDE = re.compile("[aeiouyjhw'-]")
_E_OF_AN_UMLAUT = re.compile("(?<=[aou])e+")
_DOUBLED = re.compile(r"(\w)\1+")


class Search:
    """Finds texts by their outline, which all texts share that a lesson could take for one another.

    It also finds others, so what it gives must be checked.
    """

    def __init__(self, keys: Sequence[Key], texts: Sequence[str]) -> None:
        """Each text is one side of the entry with that key."""
        self._keys_by_outline: dict[str, list[Key]] = {}
        without_markup = [tidy(text) if "<" in text or "&" in text else text for text in texts]
        for key, line in zip(keys, _outlines(without_markup), strict=True):
            parts = line.split(",")
            for outline in {*parts, _whole(line)}:
                self._keys_by_outline.setdefault(outline, []).append(key)

    def keys_like(self, texts: Iterable[str]) -> list[Key]:
        """The entries that have an answer with the outline of one of the texts."""
        keys = []
        for outline in dict.fromkeys(_outlines(texts)):
            keys += self._keys_by_outline.get(_whole(outline), [])
        return list(dict.fromkeys(keys))


def _outlines(texts: Iterable[str]) -> list[str]:
    """Each text's bare letters, with commas between its answers. One call for all is quickest."""
    lines = "".join(text.replace("\n", " ") + "\n" for text in texts)
    lines = _NOTE.sub("", unicodedata.normalize("NFKD", lines.casefold().translate(_SOUND_ALIKE)))
    in_latin = {ord(char): _in_latin(char) for char in set(lines)}
    return _DOUBLED.sub(r"\1", _E_OF_AN_UMLAUT.sub("", lines.translate(in_latin))).splitlines()


def _in_latin(char: str) -> str:
    if char == "\n":
        return char
    if re.match(_BETWEEN_ANSWERS, char):
        return ","
    plain = Alphabet().spelling(char)
    if can_be_typed_in_latin(plain):
        return _VOWEL_OR_GLIDE.sub("", "".join(map(usual_latin, plain)))
    return plain


def _whole(outline: str) -> str:
    """The outline of a phrase such as `no, thanks`, whose comma may be left out."""
    return _DOUBLED.sub(r"\1", outline.replace(",", "")) if "," in outline else outline
