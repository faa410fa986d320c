"""The solvers' advice in words, for the coach in a game and for `hangwords solve`."""

from hangwords.coach.codes import CodeAdvice
from hangwords.coach.letters import LetterAdvice
from hangwords.language.translation import figure, plural, tr


def explain_letter(advice: LetterAdvice) -> str:
    if advice.remaining == 0:
        return _explain_unknown_word(advice.move)
    if advice.remaining == 1:
        reason = tr(
            "{letter} is in the only word that could still be the answer.", letter=advice.move
        )
    else:
        reason = plural(
            advice.remaining,
            "{letter} is in {some} of the {n} word that could still be the answer.",
            "{letter} is in {some} of the {n} words that could still be the answer.",
            letter=advice.move,
            some=figure(advice.holding),
        )
    if advice.from_short_list:
        return " ".join([reason, tr("This word list is short, so it is easy for me to guess.")])
    return reason


def explain_code(advice: CodeAdvice) -> str:
    if advice.remaining == 1:
        return tr("{code} is the only code still possible.", code=advice.guess)
    return plural(
        advice.remaining,
        "Try {code}. Now {n} code could be the answer. After this guess, {worst} or fewer will be "
        "left.",
        "Try {code}. Now {n} codes could be the answer. After this guess, {worst} or fewer will "
        "be left.",
        code=advice.guess,
        worst=figure(advice.worst),
    )


def _explain_unknown_word(letter: str) -> str:
    """What the coach says when no word that it knows fits. `letter` is empty if it has no idea."""
    if letter:
        return tr(
            "I do not know this word, but {letter} is a common letter. Try it.", letter=letter
        )
    return tr("I do not have the list that this word came from, so I cannot help.")
