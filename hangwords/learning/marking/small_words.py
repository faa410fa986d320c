"""The articles and the markers of an infinitive, which an answer may have or lack."""

import re

from hangwords.language.characters import script_of_word, with_plain_apostrophes
from hangwords.language.codes import plain_name

# Each language's articles for a masculine, a feminine and a neuter noun, in that order. Where the
# gender makes no difference, or lists do not note it in that way, there is one group.
_ARTICLES = {
    "ar": ["ال"],
    "ca": ["el l' els un", "la l' les una"],
    "da": ["en et"],
    "de": ["der ein", "die eine", "das ein"],
    "el": ["ο οι ένας ὁ οἱ", "η οι μια ἡ αἱ", "το τα ένα τὸ τό τὰ"],
    "en": ["the a an"],
    "es": ["el los un unos", "la las una unas"],
    "fr": ["le l' les un des du", "la l' les une des"],
    "hu": ["a az egy"],
    "it": ["il lo l' i gli un uno", "la l' le una un'"],
    "nl": ["de een", "de een", "het een"],
    "no": ["en", "ei en", "et"],
    "pt": ["o os um uns", "a as uma umas"],
    "sv": ["en ett"],
}
# For a list that names no language. Others, such as `a`, `de` and `en`, are often no articles.
_UNMISTAKABLE = [
    "the der ein el los le l' les il un ο οι ένας ال",
    "the die eine la l' las les una une η οι μια ال",
    "the das ein het το τα ένα",
]
_NO_ARTICLES_IN_ENGLISH = ("i", "as")
_GENDER_LABELS = (
    r"n?\.? ?m(?:asc|asculine)?|der|el|le|il",
    r"n?\.? ?f(?:em|eminine)?|die|la",
    r"nt|neut|neuter|das|het",
)
_SHORT_GERMAN_ARTICLE = re.compile(r"([res])\.? (?=[A-ZÄÖÜ])")  # `r Anker`
_GERMAN_ARTICLE_FOR = {"r": "der", "e": "die", "s": "das"}
ARTICLES_IN_NOTES = ("der", "die", "das", "el", "la", "le", "il", "het")
# Spanish feminines that begin with a stressed a, and so take `el`.
_EL_AGUA = "(?:agua|aguila|ala|alma|ancla|area|arma|arpa|aula|ave|hacha|hada|hambre)$"
_BEFORE_LO = "(?:s[^aeiou]|z|gn|ps)"
_PLURAL = r"\S+[sxz]\b"
# The articles that suit only some nouns, and how those begin when written without accents.
_SUITED_NOUNS = {
    "ca": {"l'": "[aeiouh]", "el": "[^aeiou]", "els les": _PLURAL},
    "en": {"a": "[^aeio]|eu|on[ce]", "an": "[aeiouh]"},
    "es": {"la": f"(?!{_EL_AGUA})", "los las unos unas": _PLURAL},
    "fr": {"l'": "[aeiouhyœ]", "le la du": "[^aeiouœ]", "les des": _PLURAL},
    "it": {
        "l' un'": "[aeiouh]",
        "la": "[^aeiou]",
        "il": f"(?!{_BEFORE_LO})[^aeiou]",
        "lo uno": _BEFORE_LO,
    },
    "pt": {"os as uns umas": _PLURAL},
    None: {"l'": "[aeiouhyœ]", "los las les": _PLURAL},
}

_INFINITIVE_MARKERS = {"en": "to", "da": "at", "no": "å", "sv": "att", "is": "að", "ro": "a"}
# In these, the first word is part of the meaning.
_FIXED_PHRASE = re.compile(
    r"(?i)a (?:lot|few|little|bit)\b.*"
    r"|to (?:the|an?|me|you|him|her|it|us|them|my|your|his|our|their|whom|where|school|bed)\b.*"
)
_VERB_LABEL = re.compile(r"(?i)v[bti]?\.?|verb")
_NOUN_LABEL = re.compile(r"(?i)n\.?|noun")
_OTHER_LABEL = re.compile(r"(?i)(?:adj|adv|prep|pron|conj)(?:\.|ective|erb|osition|oun|unction)?")
_MOST_WORDS_IN_A_TERM = 3


def without_article(text: str, language: str | None) -> str | None:
    """`Hund` for `der Hund`, and `eau` for `l'eau`. None if the text has no article."""
    if language:
        articles = _all_of(_ARTICLES.get(language, []))
    else:
        articles = _all_of([" ".join(groups) for groups in _ARTICLES.values()])
        articles = [article for article in articles if article not in _NO_ARTICLES_IN_ENGLISH]
    plain = with_plain_apostrophes(text.lower())
    for article in articles:
        start = _joined(article, "")
        if plain.startswith(start) and plain != start:
            return text[len(start) :].strip()
    return None


def without_marker(text: str, language: str | None) -> str | None:
    """`go` for `to go`. None if the text is no infinitive with its marker."""
    first_word, _, rest = text.partition(" ")
    if first_word.lower() != _INFINITIVE_MARKERS.get(language or "en") or is_fixed_phrase(text):
        return None
    return rest or None


def is_fixed_phrase(text: str) -> bool:
    """`a few` is not `few` with an article, and `to the left` is no infinitive."""
    return _FIXED_PHRASE.fullmatch(text) is not None


def with_marker(text: str, language: str | None) -> list[str]:
    """`to go` for `go`, in a language that has such a marker."""
    marker = _INFINITIVE_MARKERS.get(language or "en")
    if not marker or script_of_word(text) != "LATIN" or is_fixed_phrase(f"{marker} {text}"):
        return []
    return [f"{marker} {text}"]


def with_articles(noun: str, language: str | None, labels: list[str]) -> list[str]:
    """The noun with each article that it can have. The labels of its note may give its gender."""
    if len(noun.split()) > _MOST_WORDS_IN_A_TERM:
        return []
    articles = _all_of(_for_genders(_articles_by_gender(language), labels, language))
    if language == "es" and re.match(_EL_AGUA, plain_name(noun)):
        articles += ["el", "un"]
    forms = [_joined(article, noun) for article in articles if _suits(article, noun, language)]
    return [form for form in forms if not is_fixed_phrase(form)]


def with_articles_like(article: str, noun: str, language: str | None) -> list[str]:
    """`ein Hund` for `der` and `Hund`: the noun with the other articles of the same gender."""
    forms = []
    for group in _articles_by_gender(language):
        if with_plain_apostrophes(article.lower()) in group.split():
            forms += [_joined(x, noun) for x in group.split() if _suits(x, noun, language)]
    return forms


def with_article_written_out(text: str, language: str | None, labels: list[str]) -> str:
    """`der Hund` for `r Hund`, and for `Hund` with the label `der`."""
    short = _SHORT_GERMAN_ARTICLE.match(text)
    if short and language in ("de", None):
        return f"{_GERMAN_ARTICLE_FOR[short[1]]} {text[short.end() :]}"
    for label in labels:
        is_an_article = label in ARTICLES_IN_NOTES and without_article(f"{label} {text}", language)
        # A column of genders has `le` for `homme` too, so before an h it says too little.
        is_sure = _suits(label, text, language) and not (label in ("le", "la") and text[:1] == "h")
        if is_an_article and is_sure and " " not in text:
            return f"{label} {text}"
    return text


def can_be_a_noun(labels: list[str]) -> bool:
    is_noun = any(_NOUN_LABEL.fullmatch(label) for label in labels)
    return is_noun or not any(_VERB_LABEL.fullmatch(x) or _OTHER_LABEL.fullmatch(x) for x in labels)


def can_be_a_verb(labels: list[str]) -> bool:
    if any(_VERB_LABEL.fullmatch(label) for label in labels):
        return True
    is_other = any(_NOUN_LABEL.fullmatch(x) or _OTHER_LABEL.fullmatch(x) for x in labels)
    return not is_other and not _genders_in(labels)


def _articles_by_gender(language: str | None) -> list[str]:
    return _ARTICLES.get(language, []) if language else _UNMISTAKABLE


def _suits(article: str, noun: str, language: str | None) -> bool:
    """Whether the article can stand before the noun's first sound. `le eau` is wrong."""
    for articles, beginning in _SUITED_NOUNS.get(language, {}).items():
        if article in articles.split() and not re.match(beginning, plain_name(noun)):
            return False
    return script_of_word(article) == script_of_word(noun)


def _for_genders(groups: list[str], labels: list[str], language: str | None) -> list[str]:
    """The groups of articles that the labels allow. In German, a lone `n` means neuter."""
    genders = _genders_in(["das" if (language, x) == ("de", "n") else x for x in labels])
    is_plural = any(re.search(r"(?i)(?:\b|[mf])pl(?:ural)?\.?$", label) for label in labels)
    if language == "de" and is_plural:
        return ["die"]
    if len(groups) <= 1:
        return groups
    return [group for gender, group in enumerate(groups) if gender in genders] or groups


def _genders_in(labels: list[str]) -> list[int]:
    """Each is an index into a language's groups of articles."""
    genders = []
    for gender, pattern in enumerate(_GENDER_LABELS):
        if any(re.fullmatch(rf"(?i)(?:{pattern})\.? ?(?:pl\.?)?", label) for label in labels):
            genders.append(gender)
    return genders


def _all_of(groups: list[str]) -> list[str]:
    return list(dict.fromkeys(" ".join(groups).split()))


def _joined(article: str, noun: str) -> str:
    is_written_in_one = article.endswith("'") or script_of_word(article) == "ARABIC"
    return article + noun if is_written_in_one else f"{article} {noun}"
