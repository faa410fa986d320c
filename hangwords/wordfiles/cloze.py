"""Cloze deletions, which are how the flashcard program Anki marks the gaps in a sentence.

A deletion is `{{c1::answer}}` or `{{c1,2::answer::hint}}`, and may hold other deletions.
"""

import re

_OPENING = r"\{\{c[\d,]+::"  # `{{c1::` or `{{c1,2::`
_CLOSING = r"\}\}"
_TEXT_WITH_NO_OPENING = rf"(?:(?!{_OPENING}).)*?"
# A deletion with no other inside it. The group is its `answer` or `answer::hint`.
_INNERMOST = re.compile(rf"{_OPENING}({_TEXT_WITH_NO_OPENING}){_CLOSING}", re.DOTALL)
# Either end of a deletion: `{{c1::`, or `}}` with any `::hint` before it.
_EITHER_END = rf"{_OPENING}|(::[^:{{}}]*)?{_CLOSING}"


def answers_and_sentences(text: str) -> list[tuple[str, str]]:
    """Each answer in the text, with the sentence that asks for it.

    `A {{c1::cat}} {{c2::purrs}}` gives `cat` with `A [...] purrs`, and `purrs` with `A cat [...]`.
    """
    answers = []
    for content in _INNERMOST.findall(text):
        answer, _, _ = content.partition("::")
        answers.append(answer)
    distinct_answers = dict.fromkeys(answers)
    return [(answer, _sentence_without(answer, text)) for answer in distinct_answers]


def _sentence_without(hidden_answer: str, text: str) -> str:
    """The sentence as Anki shows it: a gap for this answer, and the other answers filled in."""

    def gap_or_answer(deletion: re.Match[str]) -> str:
        answer, _, hint = deletion[1].partition("::")
        if answer != hidden_answer:
            return answer
        return f"[{hint}]" if hint else "[...]"

    sentence = _INNERMOST.sub(gap_or_answer, text)
    # A deletion that held other deletions is still there. Keep its text, without its marks.
    return re.sub(_EITHER_END, "", sentence)
