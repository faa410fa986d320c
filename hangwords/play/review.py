"""Go through a finished game move by move, beside the coach."""

from typing import NamedTuple

from hangwords.games.coaching import Coach
from hangwords.games.match import Match
from hangwords.games.moves import Reply
from hangwords.play.session import as_dealt, moves_of_play
from hangwords.storage.record import Record
from hangwords.words.library import Library


class JudgedMove(NamedTuple):
    """A guess, and what the coach makes of it. Where it cannot tell, only the reply is given."""

    reply: Reply
    before: int | None = None  # How many secrets were possible before the guess.
    after: int | None = None
    coach_move: str = ""  # What the coach would have guessed.
    ruled_out: bool = False  # Whether the earlier answers already showed that it was wrong.


class Review(NamedTuple):
    moves: list[JudgedMove]
    par: Match | None  # The same game as the coach plays it, if its score is one to beat.
    has_coach: bool
    has_short_list: bool  # Whether the coach knows too few words to judge.


def review(record: Record, library: Library) -> Review:
    """Replay a stored game, and let the coach judge each guess."""
    match = as_dealt(record)
    coach = match.coach(library)
    guesses = []
    for move in moves_of_play(record):
        if match.is_over:
            break
        judged = _play_and_judge(move, match, coach)
        if judged.reply.mark:  # Asking for a clue is a move, but no guess.
            guesses.append(judged)
    has_short_list = coach is not None and coach.knows_too_few
    return Review(guesses, par(record, library), coach is not None, has_short_list)


def par(record: Record, library: Library) -> Match | None:
    """The same game, played to its end by the coach. None if the game's coach sets no par."""
    match = as_dealt(record)
    coach = match.coach(library)
    if coach is None or not coach.sets_par:
        return None
    while not match.is_over:
        match.play(coach.advise().move)
    return match


def _play_and_judge(move: str, match: Match, coach: Coach | None) -> JudgedMove:
    before = coach.possibilities() if coach else None
    if coach is None or before is None:
        return JudgedMove(match.play(move))
    coach_move = coach.advise().move
    ruled_out = coach.rules_out(move)
    reply = match.play(move)
    # Once a word is solved, the coach would count the possibilities of the next one.
    after = 1 if reply.solved else coach.possibilities()
    return JudgedMove(reply, before, after, coach_move, ruled_out)
