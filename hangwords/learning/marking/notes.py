"""What the note of an entry adds to its answer: labels, and words that may be typed with it."""

import re

from hangwords.learning.marking.question import MOST_FORMS
from hangwords.learning.marking.small_words import ARTICLES_IN_NOTES, with_article_written_out
from hangwords.words.notation import (
    is_another_word,
    is_grammar,
    is_label,
    shares_stem,
    split_notation,
)
from hangwords.words.placeholders import take_placeholders, without_placeholders_of

_OPTIONAL_WORDS = re.compile(r"[^\W\d]+(?:[ '’][^\W\d]+){0,2}")  # A longer note is an explanation.
_OTHER_WORD = re.compile(r"(?:or|also|oder|auch|ou|aussi|también|AE|BE|US|UK):? (\w[\w ]*)")
_ENGLISH_ENDINGS = ("s", "es", "ly", "ing", "ed")  # As in `parent(s)`.
_REFLEXIVE_PRONOUNS = ("sich", "se")


def labels_in(note: str | None) -> list[str]:
    """The note's pieces, among which may be `der`, `f pl` or `adj.`"""
    return [label.strip() for label in re.split("[;,/]", note or "")]


def with_optional_words(answer: str, note: str | None, language: str | None) -> list[str]:
    """The answer with words of its note put back, such as `to be switched on`."""
    forms = [answer]
    parts = [part.strip() for part in (note or "").split(";")]
    for part in parts:
        longer = []
        for choice in take_placeholders(part)[0].split("/"):
            for form in forms:
                longer += _with_noted(choice.strip("+ "), form, language)
        forms = (forms + longer)[:MOST_FORMS]
    # The whole note may follow, as in `go went gone`.
    return forms + [f"{answer} {part}" for part in parts if " " in part and part[0].isalpha()]


def _with_noted(noted: str, answer: str, language: str | None) -> list[str]:
    """The answer with one piece of its note. Where the brackets stood is no longer known."""
    words = answer.split()
    if language == "en" and noted in _ENGLISH_ENDINGS:
        return [answer + noted]
    if other := _OTHER_WORD.fullmatch(noted):  # `flat (US apartment)`
        return [" ".join([*words[:at], other[1], *words[at + 1 :]]) for at in range(len(words))]
    if is_another_word(answer, noted) and shares_stem(answer, noted):  # `el instituto (el insti)`
        return [noted]
    if noted in _REFLEXIVE_PRONOUNS:
        return [f"{noted} {answer}"]
    if is_label(noted) or noted in ARTICLES_IN_NOTES or not _OPTIONAL_WORDS.fullmatch(noted):
        return []
    first_place = 2 if words[0] == "to" else 0  # After the verb.
    places = range(first_place, len(words) + 1)
    forms = [" ".join([*words[:at], noted, *words[at:]]) for at in places]
    # `Verlobte(r)` and `οὕτω(ς)` have an optional last letter, but `der Hund(e)` has its plural.
    if len(noted) == 1 and len(words) == 1 and (answer.islower() or noted == "r"):
        forms.insert(0, answer + noted)
    return forms


def without_noted(typed: str, listed: str, language: str | None) -> str:
    """A pupil's answer without the notation that the list has too: `go` for `go, went, gone`.

    An answer that adds anything else, as `go, goed, goed` does, comes back whole.
    """
    entry = split_notation(without_placeholders_of(listed, typed))
    if not _is_noted_too(_words_of(entry.note or ""), _words_of(listed)):
        return typed
    labels = labels_in(entry.note)
    answers = [entry.text, *entry.alternatives]
    return " / ".join(with_article_written_out(answer, language, labels) for answer in answers)


def _is_noted_too(typed: list[str], listed: list[str]) -> bool:
    """Forms must come in the list's order, in full or as endings. A label may stand anywhere."""
    remaining = iter(listed)  # Each search goes on from the last.
    for word in typed:
        if is_label(word) and word in listed:
            continue
        if not any(_is_same_form(word, listed_word) for listed_word in remaining):
            return False
    return True


def _is_same_form(word: str, other: str) -> bool:
    ending, whole = sorted([word, other], key=len)
    return word == other or (is_grammar(ending) and whole.endswith(ending))


def _words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
