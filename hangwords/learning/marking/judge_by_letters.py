"""The marking of older lessons, which must never change, since they are replayed with it.

It compares answers as hangman does: by their letters alone, and with optional accents folded.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from hangwords.language.alphabet import Alphabet
from hangwords.learning.marking.judge import Judgement, Verdict, with_its_article
from hangwords.learning.marking.question import Question

_BETWEEN_ANSWERS = re.compile("[,;/]")


def judge_by_letters(typed: str, question: Question, alphabet: Alphabet) -> Judgement:
    whole = _judge_one(typed, question, alphabet)
    parts = [part for part in _BETWEEN_ANSWERS.split(typed) if part.strip()]
    if whole.verdict is Verdict.WRONG and len(parts) > 1:
        verdicts = {_judge_one(part, question, alphabet).verdict for part in parts}
        if verdicts == {Verdict.RIGHT}:
            return Judgement(Verdict.RIGHT, typed)
    return whole


def _judge_one(typed: str, question: Question, alphabet: Alphabet) -> Judgement:
    exact = replace(alphabet, strict=True)
    readings = _readings_of(typed, question.optional_words)
    if form := _form_spelt(readings, question.right, exact):
        return Judgement(Verdict.RIGHT, form)
    if _form_spelt(readings, question.look_alikes, exact):
        return Judgement(Verdict.OTHER_ENTRY)
    if form := _form_spelt(readings, question.right, alphabet):
        return Judgement(Verdict.RIGHT, form)
    if noun := _form_spelt(readings, question.without_article, alphabet):
        return Judgement(Verdict.ARTICLE_MISSING, with_its_article(noun, question))
    return Judgement(Verdict.WRONG)


def _readings_of(typed: str, optional_words: Sequence[str]) -> list[str]:
    """The answer as it was typed, and without each optional word at its start or its end."""
    readings = [" ".join(typed.split())]
    for optional in optional_words:
        at_either_end = re.compile(rf"(?i)^{re.escape(optional)} | {re.escape(optional)}$")
        readings.append(at_either_end.sub("", readings[-1]))
    return list(dict.fromkeys(readings))


def _form_spelt(readings: Sequence[str], forms: Sequence[str], alphabet: Alphabet) -> str | None:
    """The first of the forms that any of the readings spells."""
    for form in forms:
        if any(alphabet.spells(reading, form) for reading in readings):
            return form
    return None
