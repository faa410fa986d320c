"""The two or three moves of a word game that mattered most, for the top of its review."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.games.moves import Mark, Reply
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.translation import figure, plural, tr
from hangwords.play.review import JudgedMove


class _Guess(NamedTuple):
    number: int  # Its place in the review, from 1.
    reply: WordReply
    judged: JudgedMove

    @property
    def letters_found(self) -> int:
        return self.reply.tiles_before.count(None) - self.reply.tiles.count(None)


def key_moves_at_words(
    moves: Sequence[JudgedMove], is_lost: bool, spelling: Callable[[Reply], str]
) -> dict[int, str]:
    """A sentence on the best letter, on the boldest word and on one miss, by move number."""
    guesses = []
    for number, move in enumerate(moves, 1):
        if isinstance(move.reply, WordReply):
            guesses.append(_Guess(number, move.reply, move))
    return _best_letter(guesses) | _boldest_word(guesses) | _telling_miss(moves, is_lost, spelling)


def _best_letter(guesses: Sequence[_Guess]) -> dict[int, str]:
    hits = [guess for guess in guesses if guess.reply.answer is Answer.LETTER_FOUND]
    if not hits:
        return {}
    best = max(hits, key=lambda guess: (_narrowing(guess.judged), guess.letters_found))
    before, after = best.judged.before, best.judged.after
    if before and after and after < before:
        sentence = tr(
            "{letter} was your best letter. It cut the possible words from {before} to {after}.",
            letter=best.reply.text,
            before=figure(before),
            after=figure(after),
        )
    else:
        sentence = plural(
            best.letters_found,
            "{letter} was your best letter. It filled {n} place.",
            "{letter} was your best letter. It filled {n} places.",
            letter=best.reply.text,
        )
    return {best.number: sentence}


def _narrowing(move: JudgedMove) -> float:
    """By what factor the move cut the possible words, or 1 if the coach cannot tell."""
    return move.before / move.after if move.before and move.after else 1


def _boldest_word(guesses: Sequence[_Guess]) -> dict[int, str]:
    named = (Answer.WORD_FOUND, Answer.ALTERNATIVE_FOUND)
    words = [guess for guess in guesses if guess.reply.answer in named]
    if not words:
        return {}
    boldest = max(words, key=lambda guess: guess.letters_found)
    sentence = plural(
        boldest.letters_found,
        "You guessed {word} with {n} letter still hidden.",
        "You guessed {word} with {n} letters still hidden.",
        word=boldest.reply.text,
    )
    return {boldest.number: sentence}


def _telling_miss(
    moves: Sequence[JudgedMove], is_lost: bool, spelling: Callable[[Reply], str]
) -> dict[int, str]:
    """A miss that could have been foreseen. Failing that, the one that lost, or the first."""
    misses = {number: move for number, move in enumerate(moves, 1) if move.reply.mark is Mark.MISS}
    if not misses:
        return {}
    for number, miss in misses.items():
        if miss.ruled_out and miss.coach_move:
            sentence = tr(
                "{guess} fitted no word that was still possible. The coach would have tried "
                "{letter}.",
                guess=spelling(miss.reply),
                letter=miss.coach_move,
            )
            return {number: sentence}
    if is_lost:
        last = max(misses)
        return {last: tr("{guess} was your last miss.", guess=spelling(misses[last].reply))}
    first = min(misses)
    return {first: tr("{guess} was your first miss.", guess=spelling(misses[first].reply))}
