"""The words for what a game or its coach has answered."""

from functools import singledispatch

from hangwords.coach.codes import CodeAdvice
from hangwords.coach.letters import LetterAdvice
from hangwords.core.wording import figure, phrase, plural, tr
from hangwords.games.mastermind import CodeReply
from hangwords.games.match import Refusal
from hangwords.games.word_match import Answer, WordReply

_ANSWERS = {
    Answer.LETTER_FOUND: phrase("{text} is in the word!"),
    Answer.LETTER_MISSED: phrase("{text} is not in the word!"),
    Answer.WORD_FOUND: phrase("{text} is the word!"),
    Answer.ALTERNATIVE_FOUND: phrase("{text} is right too!"),
    Answer.WORD_MISSED: phrase("{text} is not the word!"),
    Answer.ALREADY_TRIED: phrase("You already tried {text}. It costs nothing."),
    Answer.NOT_A_LETTER: phrase("'{text}' is not a letter. It costs nothing."),
    Answer.WRONG_LENGTH: phrase("{text} has the wrong number of letters. It costs nothing."),
    Answer.OTHER_SCRIPT: phrase(
        "{text} is in another alphabet: switch keyboards? It costs nothing."
    ),
    Answer.TWO_LETTERS: phrase("{text} is two letters here: guess each. It costs nothing."),
    Answer.CLUE_TOO_DEAR: phrase("A clue would cost your last life."),
    Answer.CLUE: phrase("Clue: {text}"),
    Answer.NO_CLUE: phrase("This word has no clue."),
}


@singledispatch
def sentence(answer: object) -> str:
    raise NotImplementedError(type(answer))


@sentence.register
def _refusal(refusal: Refusal) -> str:
    return " ".join([refusal.reason, tr("It costs nothing.")])


@sentence.register
def _word_reply(reply: WordReply) -> str:
    if reply.answer is Answer.NOT_A_LETTER and not reply.text:
        return tr("That is not a letter. It costs nothing.")
    sentences = [tr(_ANSWERS[reply.answer], text=reply.text)]
    if reply.level_passed:
        sentences.append(tr("Level {number} passed.", number=reply.level_passed))
    return " ".join(sentences)


@sentence.register
def _code_reply(reply: CodeReply) -> str:
    return tr("{code}: Black {black}, White {white}", code=reply.move, **reply.marks._asdict())


@sentence.register
def _letter_advice(advice: LetterAdvice) -> str:
    if advice.from_short_list and advice.remaining:
        caveat = tr("It has only this short list to go by.")
        return " ".join([sentence(advice._replace(from_short_list=False)), caveat])
    letter, holding, remaining, _ = advice
    if remaining == 1:
        return tr("{letter} is in the only word still possible.", letter=letter)
    if remaining:
        return plural(
            remaining,
            "{letter} is in {some} of the {n} word still possible.",
            "{letter} is in {some} of the {n} words still possible.",
            letter=letter,
            some=figure(holding),
        )
    if letter:
        return tr(
            "This word's list is not at hand, but {letter} is a common letter.", letter=letter
        )
    return tr("This word's list is not at hand, so it has no advice.")


@sentence.register
def _code_advice(advice: CodeAdvice) -> str:
    if advice.remaining == 1:
        return tr("{code} is the only code still possible.", code=advice.guess)
    return plural(
        advice.remaining,
        "{code} leaves at most {worst} of the {n} code still possible.",
        "{code} leaves at most {worst} of the {n} codes still possible.",
        code=advice.guess,
        worst=figure(advice.worst),
    )
