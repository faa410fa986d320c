"""The words for what a game or its coach has answered."""

from functools import singledispatch

from hangwords.coach.codes import CodeAdvice
from hangwords.coach.letters import LetterAdvice
from hangwords.games.mastermind import CodeReply
from hangwords.games.match import Refusal
from hangwords.games.word_match import Answer, WordReply

_ANSWERS = {
    Answer.LETTER_FOUND: "{} is in the word!",
    Answer.LETTER_MISSED: "{} is not in the word!",
    Answer.WORD_FOUND: "{} is the word!",
    Answer.ALTERNATIVE_FOUND: "{} is right too!",
    Answer.WORD_MISSED: "{} is not the word!",
    Answer.ALREADY_TRIED: "You already tried {}. It costs nothing.",
    Answer.NOT_A_LETTER: "'{}' is not a letter. It costs nothing.",
    Answer.CLUE: "Clue: {}",
    Answer.NO_CLUE: "This word has no clue.",
}


@singledispatch
def sentence(answer: object) -> str:
    raise NotImplementedError(type(answer))


@sentence.register
def _refusal(refusal: Refusal) -> str:
    return f"{refusal.reason} It costs nothing."


@sentence.register
def _word_reply(reply: WordReply) -> str:
    if reply.answer is Answer.NOT_A_LETTER and not reply.text:
        return "That is not a letter. It costs nothing."
    told = _ANSWERS[reply.answer].format(reply.text)
    return f"{told} Level {reply.level_passed} passed." if reply.level_passed else told


@sentence.register
def _code_reply(reply: CodeReply) -> str:
    return f"{reply.move}: {reply.marks}"


@sentence.register
def _letter_advice(advice: LetterAdvice) -> str:
    letter, holding, remaining = advice
    if remaining > 1:
        return f"{letter} is in {holding:,} of the {remaining:,} words still possible."
    if remaining:
        return f"{letter} is in the only word still possible."
    if letter:
        return f"This word's list is not at hand, but {letter} is a common letter."
    return "This word's list is not at hand, so it has no advice."


@sentence.register
def _code_advice(advice: CodeAdvice) -> str:
    guess, remaining, worst, _ = advice
    if remaining == 1:
        return f"{guess} is the only code still possible."
    return f"{guess} leaves at most {worst:,} of the {remaining:,} codes still possible."
