"""Write out both forms of an entry such as `bonito/a` or `der/die Lehrer(in)`."""

import re
from typing import NamedTuple

# The endings that make a word feminine in German and the Romance languages.
_ENDING = "(?:as?|es?|in(?:nen)?|ne|le|te|se|ve|ère|euse|trice|ora|essa)"
_WORD_WITH_ENDING = re.compile(
    rf"""
    \b (?P<word> \w{{3,}} | un )
    (?: /-? (?P<after_slash> {_ENDING} ) \b         # `bonito/a` or `acteur/-trice`
      | \( (?P<in_brackets> {_ENDING} ) \)          # `Lehrer(in)`
      | (?<=o) ,?[ ]- (?P<after_dash> a ) $         # `bonito, -a`
    )
    """,
    re.VERBOSE,
)
# For each ending, the ends of a masculine word that it takes the place of.
_REPLACED_BY = {
    "a": ("o", "e"),
    "as": ("os", "es"),
    "in": ("e",),
    "se": ("x", "r"),
    "ve": ("f",),
    "ère": ("er",),
    "euse": ("eur", "eux"),
    "trice": ("teur", "tore"),
    "ora": ("or",),
    "essa": ("e",),
}
_FEMININE_ARTICLES = {"el": "la", "los": "las", "le": "la", "il": "la", "o": "a", "um": "uma"}
_GERMAN_ARTICLES = {"der": "die", "ein": "eine"}
_NOT_MASCULINE_ARTICLES = ("das", "die", "eine", "la", "las", "una", "une")
_LAST_ACCENT = re.compile(r"[áéíóú](?=[ns]$)")  # Spanish `inglés` loses it in `inglesa`.
_WITHOUT_ACCENT = str.maketrans("áéíóú", "aeiou")


class Genders(NamedTuple):
    masculine: str
    feminine: str
    ending: str  # As the list has it, such as `a`.


def both_genders(cell: str) -> Genders | None:
    """The two entries that the cell stands for, or None if it shows no feminine ending."""
    marked = list(_WORD_WITH_ENDING.finditer(cell))
    if not marked:
        return None
    ending = _ending_in(marked[-1])
    masculine = _WORD_WITH_ENDING.sub(r"\g<word>", cell)
    feminine = _WORD_WITH_ENDING.sub(_feminine_word, cell)

    article, space, noun = feminine.partition(" ")
    if not space:
        return Genders(masculine, feminine, ending)
    if "/" in article:  # `der/die` has an article for each form.
        for_masculine, _, for_feminine = article.partition("/")
        masculine = for_masculine + masculine.removeprefix(article)
        return Genders(masculine, f"{for_feminine} {noun}", ending)
    if masculine.startswith(f"{article} "):
        feminine_article = _feminine_article(article, ending)
        if feminine_article is None:
            return None
        feminine = f"{feminine_article} {noun}"
    return Genders(masculine, feminine, ending)


def _ending_in(marked: re.Match[str]) -> str:
    return marked["after_slash"] or marked["in_brackets"] or marked["after_dash"]


def _feminine_word(marked: re.Match[str]) -> str:
    word = marked["word"]
    ending = _ending_in(marked)
    for replaced in _REPLACED_BY.get(ending, ()):
        if word.endswith(replaced):
            return word.removesuffix(replaced) + ending
    if ending == "a":
        word = _LAST_ACCENT.sub(lambda accent: accent[0].translate(_WITHOUT_ACCENT), word)
    return word + ending


def _feminine_article(first_word: str, ending: str) -> str | None:
    """The first word of the feminine form. None if it shows that the ending is a plural's."""
    if first_word in _GERMAN_ARTICLES:
        return _GERMAN_ARTICLES[first_word] if ending == "in" else None  # Not `der Hund(e)`.
    if first_word in _NOT_MASCULINE_ARTICLES:
        return None
    if first_word == "un":
        return "una" if ending.endswith("a") else "une"
    if first_word == "el" and ending == "es":  # `el profesor(es)`
        return None
    return _FEMININE_ARTICLES.get(first_word, first_word)
