"""The forms of an answer that a teacher would accept, besides those that its list spells out."""

from hangwords.words.placeholders import take_placeholders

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
_MOST_OPTIONAL_WORDS = 2  # In one note, as in `(de la)`. A longer note is an explanation.


def without_article(answer: str, language: str | None) -> str | None:
    """`Hund` for `der Hund`, and `eau` for `l'eau`. None if the answer has no article."""
    articles = _ARTICLES.get(language, "") if language else " ".join(_ARTICLES.values())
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
    return ["to", "the"] if is_reverse else ["to"]


def without_opener(answer: str, openers: list[str]) -> str | None:
    """`go` for `to go`. None if the answer begins with none of these words."""
    first_word, _, rest = answer.partition(" ")
    return rest if rest and first_word.lower() in openers else None


def optional_words_in(note: str | None) -> list[str]:
    """The words of a note that may be typed with the answer: `auf`, for the note `auf + Akk.`"""
    optional = []
    for part in (note or "").split(";"):
        words, _placeholders = take_placeholders(part.strip())
        for choice in words.split("/"):
            if 1 <= len(choice.split()) <= _MOST_OPTIONAL_WORDS:
                optional.append(choice.strip())
    return optional
