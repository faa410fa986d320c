"""The forms of an answer that a teacher would accept, besides those that its list spells out."""

import re

from hangwords.core.characters import script
from hangwords.core.playable import MAX_ENTRY
from hangwords.words.notation import split_notation
from hangwords.words.placeholders import take_placeholders, without_written_out

_ARTICLES = {
    "ca": "el la l' els les un una",
    "da": "en et",
    "de": "der die das ein eine",
    "el": "ο η το οι τα",
    "en": "the a an",
    "es": "el la los las un una",
    "fr": "le la l' les un une des du",
    "it": "il lo la l' i gli le un uno una un'",
    "nl": "de het een",
    "no": "en ei et",
    "pt": "o a os as um uma",
    "sv": "en ett",
}
# For a list that names no language. English `I` and `as` are far commoner than those articles.
_ANY_ARTICLE = " ".join(_ARTICLES.values()).replace(" i ", " ").replace(" as ", " ")
_ARTICLES_IN_NOTES = ("der", "die", "das", "el", "la", "le", "il", "het")
_KANA = re.compile("[ぁ-ゖァ-ヶー]+")
_MOST_OPTIONAL_WORDS = 2  # In one note, as in `(de la)`. A longer note is an explanation.


def without_article(answer: str, language: str | None) -> str | None:
    """`Hund` for `der Hund`, and `eau` for `l'eau`. None if the answer has no article."""
    articles = _ARTICLES.get(language, "") if language else _ANY_ARTICLE
    plain = answer.lower().replace("’", "'")
    for article in articles.split():
        start = article if article.endswith("'") else f"{article} "
        if plain.startswith(start) and plain != start:
            return answer[len(start) :].strip()
    return None


def english_openers(language: str | None, is_reverse: bool) -> list[str]:
    """The small words that an English answer may have or lack at its start.

    An article is one of them only in a translation, where it is not what the list teaches.
    """
    if language not in ("en", None):
        return []
    return ["to", "the", "a", "an"] if is_reverse else ["to"]


def without_opener(answer: str, openers: list[str]) -> str | None:
    """`go` for `to go`. None if the answer begins with none of these words."""
    first_word, _, rest = answer.partition(" ")
    return rest if rest and first_word.lower() in openers else None


def optional_words_in(note: str | None) -> list[str]:
    """The words of a note that may be typed with the answer: `auf`, for the note `auf + Akk.`"""
    optional = []
    for part in _parts_of(note):
        words, _placeholders = take_placeholders(part)
        for choice in words.split("/"):
            if 1 <= len(choice.split()) <= _MOST_OPTIONAL_WORDS:
                optional.append(choice.strip())
    return optional


def with_noted_article(answer: str, note: str | None) -> str:
    """`der Hund`, for an entry such as `Hund, der`, whose article stands in its note."""
    for part in _parts_of(note):
        with_article = f"{part} {answer}"
        if part in _ARTICLES_IN_NOTES and " " not in answer and len(with_article) <= MAX_ENTRY:
            return with_article
    return answer


def without_noted(typed: str, note: str | None) -> str:
    """A pupil's answer without what the list's note says too: `go` for `go, went, gone`.

    An answer that adds anything else, as `go, goed, goed` does, comes back whole.
    """
    entry = split_notation(without_written_out(typed, note or ""))
    if not _words_of(entry.note) <= _words_of(note):
        return typed
    answers = [entry.text, *entry.alternatives]
    return " / ".join(with_noted_article(answer, entry.note) for answer in answers)


def readings_in(note: str | None, word: str) -> list[str]:
    """`いぬ` for `犬（いぬ）`. It is how a word in kanji is typed."""
    if not any(script(char) == "CJK" for char in word):
        return []
    return [part for part in _parts_of(note) if _KANA.fullmatch(part)]


def _words_of(note: str | None) -> set[str]:
    return set(re.findall(r"\w+", (note or "").lower()))


def _parts_of(note: str | None) -> list[str]:
    return [part.strip() for part in (note or "").split(";")]
