"""The mark of a whole answer. Stored lessons are replayed with these rules."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hangwords.language.characters import one_line
from hangwords.learning.marking.comparison import Comparison
from hangwords.learning.marking.question import Question

# Not inside `1,000` or `1/2`.
_BETWEEN_ANSWERS = re.compile(r"(?<!\d)[,/]|[,/](?!\d)|[;、，]| (?:or|oder|ou|o|или) ")


class Verdict(Enum):
    RIGHT = auto()
    MISSPELT = auto()  # It has a wrong accent, apostrophe, space or hyphen.
    ARTICLE_MISSING = auto()
    OTHER_ENTRY = auto()  # It is another entry of the list, as `schon` is for `schön`.
    WRONG = auto()


class Judgement(NamedTuple):
    verdict: Verdict
    spelling: str = ""  # The right answer that was meant, if one was.


def judge(typed: str, question: Question, comparison: Comparison) -> Judgement:
    """An answer that names several, as `large, big` does, needs them all right."""
    whole = _judge_one(typed, question, comparison)
    parts = [part for part in _BETWEEN_ANSWERS.split(typed) if part.strip()]
    if whole.verdict in (Verdict.RIGHT, Verdict.OTHER_ENTRY) or len(parts) <= 1:
        return whole
    judgements = [_judge_one(part, question, comparison) for part in parts]
    spellings = [judgement.spelling for judgement in judgements]
    if "" in spellings or len(set(spellings)) < len(spellings):  # `bye, bye` is not `bye`.
        return whole
    are_all_right = all(judgement.verdict is Verdict.RIGHT for judgement in judgements)
    return Judgement(Verdict.RIGHT if are_all_right else Verdict.MISSPELT, ", ".join(spellings))


def _judge_one(typed: str, question: Question, comparison: Comparison) -> Judgement:
    """The first rule that applies wins."""
    typed = one_line(typed)
    if typed in question.right:
        return Judgement(Verdict.RIGHT, typed)
    if typed in question.look_alikes:
        return Judgement(Verdict.OTHER_ENTRY)
    # The closer comparison comes first, so that `La mañana` is that entry and not `mañana`.
    for form in question.right:
        if comparison.is_same_but_for_capitals(typed, form):
            return Judgement(Verdict.RIGHT, form)
    if any(comparison.is_same_but_for_capitals(typed, other) for other in question.look_alikes):
        return Judgement(Verdict.OTHER_ENTRY)
    for form in question.right + question.also_right:
        if comparison.is_same(typed, form):
            return Judgement(Verdict.RIGHT, form)
    if any(comparison.is_same(typed, other) for other in question.look_alikes):
        return Judgement(Verdict.OTHER_ENTRY)
    return _judge_as_near(typed, question, comparison)


def _judge_as_near(typed: str, question: Question, comparison: Comparison) -> Judgement:
    for form in question.right + question.also_right:
        if comparison.is_near(typed, form):
            return Judgement(Verdict.MISSPELT, form)
    for noun in question.without_article:
        if comparison.is_near(typed, noun):
            return Judgement(Verdict.ARTICLE_MISSING, with_its_article(noun, question))
    return Judgement(Verdict.WRONG)


def with_its_article(noun: str, question: Question) -> str:
    """The right answer that one of `without_article` came from. It may have another article."""
    bare_nouns = [bare for bare in question.without_article if noun.endswith(bare)]
    for bare in [noun, *bare_nouns]:
        for form in question.right:
            if form.endswith(bare):
                return form
    return noun
