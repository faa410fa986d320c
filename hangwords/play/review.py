"""Go through a finished game move by move, beside the coach."""

from typing import Any, NamedTuple

from hangwords.games.match import Match, Reply
from hangwords.play.coaching import WordCoach, coach_for
from hangwords.play.session import COACH, GIVE_UP, as_dealt
from hangwords.storage.record import Record
from hangwords.words.library import Library

_QUICK = 150_000  # Words to be weighed, over all levels.


class JudgedMove(NamedTuple):
    reply: Reply
    before: int | None = None  # Possibilities. None where the coach cannot tell.
    after: int | None = None
    coach_move: str = ""
    ruled_out: bool = False


class Review(NamedTuple):
    moves: list[JudgedMove]
    par: Match[Any] | None  # The same deal, played by the coach. None if it cannot.
    has_short_list: bool = False  # Which may be why.


def review(record: Record, library: Library) -> Review:
    match, judged = as_dealt(record), []
    coach = coach_for(match, library)
    for move in (move for move in record.moves if move not in (COACH, GIVE_UP)):
        if match.is_over:
            break
        if coach is None or (before := coach.possibilities()) is None:
            judged.append(JudgedMove(match.play(move)))
            continue
        coach_move, ruled_out = coach.advise().move, coach.rules_out(move)
        reply = match.play(move)
        after = 1 if reply.solved else coach.possibilities()
        judged.append(JudgedMove(reply, before, after, coach_move, ruled_out))
    is_short = isinstance(coach, WordCoach) and coach.knows_too_few
    return Review([move for move in judged if move.reply.mark], par(record, library), is_short)


def par(record: Record, library: Library, quickly: bool = False) -> Match[Any] | None:
    """The same deal, played by the coach. With `quickly`, only if that is little work."""
    match = as_dealt(record)
    coach = coach_for(match, library)
    if quickly and isinstance(coach, WordCoach) and coach.words_known * len(record.words) > _QUICK:
        return None
    while not match.is_over:
        if not (coach and coach.possibilities() and match.play(coach.advise().move).move):
            return None
    return match
