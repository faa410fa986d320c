"""A lesson's setup, and how an answer is judged. Stored lessons are replayed with these rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from hangwords.core.alphabet import Alphabet
from hangwords.games.puzzle import Puzzle, WordSetup

MOST_FORMS = 40  # Of each kind, in one question.
LONGEST_FORM = 120  # Characters.
_BETWEEN_ANSWERS = re.compile("[,;/]")


@dataclass(frozen=True)
class Question:
    """What is accepted for one word. It is stored, so a later edit of the list changes no grade."""

    entry: Puzzle  # The word as its list has it, whichever way round it is asked.
    right: tuple[str, ...] = ()  # Every right answer. The one on the tiles comes first.
    without_article: tuple[str, ...] = ()  # Such as `Hund` for `der Hund`.
    optional_words: tuple[str, ...] = ()  # They may stand before or after a right answer.
    look_alikes: tuple[str, ...] = ()  # Other entries that differ from one only in an accent.
    was_met: bool = False  # Whether the pupil had met the word before this lesson was dealt.

    def __post_init__(self) -> None:
        """Raises ValueError for so many forms that an edited export could hang its import."""
        for forms in (self.right, self.without_article, self.optional_words, self.look_alikes):
            if len(forms) > MOST_FORMS or any(len(form) > LONGEST_FORM for form in forms):
                raise ValueError(self.entry)


@dataclass(frozen=True)
class LessonSetup(WordSetup):
    """Its puzzles are what the board shows, and it has a question for each of them."""

    questions: tuple[Question, ...] = ()  # A lesson with the old grading has none.

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.questions) not in (0, len(self.puzzles)):
            raise ValueError(self.questions)

    def for_export(self) -> WordSetup:
        questions = tuple(replace(each, entry=each.entry.for_export()) for each in self.questions)
        return WordSetup.for_export(replace(self, questions=questions))


class Verdict(Enum):
    RIGHT = auto()
    ACCENT_WRONG = auto()  # Where accents are optional.
    ARTICLE_MISSING = auto()
    LOOK_ALIKE = auto()  # It is another entry of the list, as `schon` is for `schön`.
    WRONG = auto()


class Judgement(NamedTuple):
    verdict: Verdict
    spelling: str = ""  # The right answer that was meant, unless the answer is wrong.


def judge(typed: str, question: Question, alphabet: Alphabet) -> Judgement:
    """Judge a whole answer. One that names several, as `large, big` does, needs them all right."""
    whole = _judge_one(typed, question, alphabet)
    parts = [part for part in _BETWEEN_ANSWERS.split(typed) if part.strip()]
    if whole.verdict is Verdict.WRONG and len(parts) > 1:
        verdicts = {_judge_one(part, question, alphabet).verdict for part in parts}
        if verdicts <= {Verdict.RIGHT, Verdict.ACCENT_WRONG}:
            return Judgement(Verdict.RIGHT, typed)
    return whole


def _judge_one(typed: str, question: Question, alphabet: Alphabet) -> Judgement:
    exact = replace(alphabet, strict=True)
    readings = _readings_of(typed, question.optional_words)
    if form := _form_spelt(readings, question.right, exact):
        return Judgement(Verdict.RIGHT, form)
    if _form_spelt(readings, question.look_alikes, exact):
        return Judgement(Verdict.LOOK_ALIKE)
    if form := _form_spelt(readings, question.right, alphabet):
        return Judgement(Verdict.ACCENT_WRONG, form)
    if noun := _form_spelt(readings, question.without_article, alphabet):
        whole_answers = [form for form in question.right if form.endswith(noun)]
        return Judgement(Verdict.ARTICLE_MISSING, whole_answers[0] if whole_answers else noun)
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
