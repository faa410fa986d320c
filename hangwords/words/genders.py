"""Write out both forms of an entry such as `bonito/a` or `der/die Lehrer(in)`."""

import re
from typing import NamedTuple

from hangwords.language.codes import plain_name

# The endings that make a word feminine in German and the Romance languages.
_ENDING = "(?:as?|e|in(?:nen)?|ne|le|te|he|se|ve|ère|euse|trice|ora|essa)"
_WORD_WITH_ENDING = re.compile(
    rf"""
    \b (?P<word> \w{{3,}} | un )
    (?! /(?:se|le|he)[ ]\w | /a[ ]alguien )         # These begin a phrase: `ramper/se glisser`.
    (?: /-? (?P<after_slash> {_ENDING} ) \b         # `bonito/a` or `acteur/-trice`
      | \( (?P<in_brackets> {_ENDING} ) \)          # `Lehrer(in)`
      # `petit, -e` or `rojo, a`
      | (?: (?:,[ ]?|[ ])- | (?<=o),[ ]? ) (?P<after_dash> {_ENDING} ) (?= $ | [ ]\( )
    )
    """,
    re.VERBOSE,
)
# An adjective of Latin, Greek, Russian or Czech: `meus/a/um`, `pulcher, -chra, -chrum`.
_THREE_GENDERS = re.compile(
    r"""
    \b (\w{3,}) (?:,[ ]?-?|/-?|[ ]-) (e?[^\W\daeiou]{0,3}a|[ηήαά]|[ая]я|á)
    (?:,[ ]?-?|/-?|[ ]-) (e?[^\W\daeiou]{0,3}um|[οό]|[ое]е|é) \b
    """,
    re.VERBOSE,
)
_MASCULINE_ENDING = re.compile("(?:us|[οό]ς|[ыио]й|ý)$")
_PAIR_OF_WORDS = re.compile(r"(\w+), (\w+)")
# For each ending, the ends of a masculine word that it takes the place of.
_REPLACED_BY = {
    "a": ("o", "e"),
    "as": ("os", "es"),
    "in": ("e",),
    "se": ("x",),  # `lavar(se)` is reflexive, and so simply gets its ending.
    "ve": ("f",),
    "ère": ("er",),
    "euse": ("eur", "eux"),
    "trice": ("teur", "tore"),
    "ora": ("or",),
    "essa": ("e",),
}
_FEMININE_ARTICLES = {"el": "la", "los": "las", "le": "la", "il": "la", "o": "a", "um": "uma"}
_GERMAN_ARTICLES = {"der": "die", "ein": "eine"}
_PAIRS_OF_ARTICLES = {*_FEMININE_ARTICLES.items(), *_GERMAN_ARTICLES.items()}
_PAIRS_OF_ARTICLES |= {("un", "une"), ("un", "una")}
_NOT_MASCULINE_ARTICLES = ("das", "die", "eine", "la", "las", "una", "une")
_DOUBLING = ("ne", "le", "te")  # These follow their own consonant, as in `bon/ne`.
_WITH_UMLAUT = {"arztin": "ärztin", "anwaltin": "anwältin", "kochin": "köchin"}
_LAST_ACCENT = re.compile(r"[áéíóú](?=[ns]$)")  # Spanish `inglés` loses it in `inglesa`.
_WITHOUT_ACCENT = str.maketrans("áéíóú", "aeiou")


class Genders(NamedTuple):
    masculine: str
    feminine: str


def both_genders(cell: str) -> Genders | None:
    """The two entries that the cell stands for, or None if it shows no feminine ending."""
    marked = list(_WORD_WITH_ENDING.finditer(cell))
    if not marked:
        return None
    ending = _ending_in(marked[-1])
    word = marked[-1]["word"]
    # As in `Hund, -e` and `Bus, -se`.
    is_a_plural = marked[-1]["after_dash"] and ending in ("e", "se") and not word.islower()
    if is_a_plural or (ending in _DOUBLING and not word.endswith(ending[0])):
        return None
    masculine = _WORD_WITH_ENDING.sub(r"\g<word>", cell)
    feminine = _WORD_WITH_ENDING.sub(_feminine_word, cell)

    article, space, noun = feminine.partition(" ")
    if not space:
        return Genders(masculine, feminine)
    if "/" in article:  # `der/die` has an article for each form.
        for_masculine, _, for_feminine = article.partition("/")
        masculine = for_masculine + masculine.removeprefix(article)
        return Genders(masculine, f"{for_feminine} {noun}")
    if masculine.startswith(f"{article} "):
        feminine_article = _feminine_article(article, ending)
        if feminine_article is None:
            return None
        feminine = f"{feminine_article} {noun}"
    return Genders(masculine, feminine)


def with_genders_as_choices(cell: str) -> str:
    """`meus / mea / meum` for `meus/a/um`, and `être marié/mariée` for `être marié, mariée`."""

    def three_words(found: re.Match[str]) -> str:
        word, *endings = found.groups()
        return " / ".join([word, *(_with_latin_ending(word, ending) for ending in endings)])

    def as_choice(pair: re.Match[str]) -> str:
        is_in_a_phrase = cell[: pair.start()].endswith(" ") or cell[pair.end() :].startswith(" ")
        are_articles = pair.start() == 0 and pair.groups() in _PAIRS_OF_ARTICLES
        are_genders = are_articles or is_feminine_of(pair[1], pair[2])
        return f"{pair[1]}/{pair[2]}" if is_in_a_phrase and are_genders else pair[0]

    cell = _THREE_GENDERS.sub(three_words, cell)
    return _PAIR_OF_WORDS.sub(as_choice, cell)


def _with_latin_ending(word: str, ending: str) -> str:
    """An ending such as `chra` begins with the letter at which it is joined on."""
    if ending not in ("a", "um") and ending.isascii() and ending[0] in word:
        return word[: word.rindex(ending[0])] + ending
    return _MASCULINE_ENDING.sub("", word) + ending


def is_feminine_of(word: str, form: str) -> bool:
    """Whether a form after a comma is the feminine, as in `alto, alta`, and so no plural."""
    article, _, noun = word.rpartition(" ")
    other_article, _, other_noun = form.rpartition(" ")
    if article in _GERMAN_ARTICLES:
        return other_article == _GERMAN_ARTICLES[article] and other_noun.endswith("in")
    if article or other_article:
        feminine_articles = (_FEMININE_ARTICLES.get(article), "una", "une")
        return article not in _NOT_MASCULINE_ARTICLES and other_article in feminine_articles
    if noun.istitle() and plain_name(form) == plain_name(_with_ending(noun, "in")):  # `Bäckerin`
        return True
    if not noun.islower() or noun.endswith("a"):  # `Hund, Hunde` and Latin `nauta, nautae`.
        return False
    doubled = f"{noun[-1]}e"  # As in `bon, bonne`.
    endings = ("a", "e", "se", "ve", "he", "euse", "trice", doubled)
    return any(plain_name(form) == plain_name(_with_ending(noun, each)) for each in endings)


def _ending_in(marked: re.Match[str]) -> str:
    return marked["after_slash"] or marked["in_brackets"] or marked["after_dash"]


def _feminine_word(marked: re.Match[str]) -> str:
    return _with_ending(marked["word"], _ending_in(marked))


def _with_ending(word: str, ending: str) -> str:
    if ending == "se" and word.endswith("eur"):  # `vendeur/se` is short for `vendeur/-euse`.
        ending = "euse"
    for replaced in _REPLACED_BY.get(ending, ()):
        if word.endswith(replaced):
            return word.removesuffix(replaced) + ending
    if ending == "a":
        word = _LAST_ACCENT.sub(lambda accent: accent[0].translate(_WITHOUT_ACCENT), word)
    feminine = word + ending
    for plain, with_umlaut in _WITH_UMLAUT.items():
        feminine = feminine.replace(plain, with_umlaut).replace(plain.title(), with_umlaut.title())
    return feminine


def _feminine_article(first_word: str, ending: str) -> str | None:
    """The first word of the feminine form. None if it shows that the ending is a plural's."""
    if first_word in _GERMAN_ARTICLES:
        return _GERMAN_ARTICLES[first_word] if ending == "in" else None  # Not `der Hund(e)`.
    if first_word in _NOT_MASCULINE_ARTICLES:
        return None
    if first_word == "un":
        return "una" if ending.endswith("a") else "une"
    return _FEMININE_ARTICLES.get(first_word, first_word)
