"""Go through a finished game move by move, beside the coach."""

from typing import NamedTuple

from hangwords.play.arcade import Arcade
from hangwords.play.match import Match, Reply
from hangwords.play.session import COACH
from hangwords.storage.record import Record


class Step(NamedTuple):
    reply: Reply
    before: int | None  # Possibilities. None where the list is not at hand.
    after: int | None
    coach_move: str
    ruled_out: bool


class Review(NamedTuple):
    steps: list[Step]
    par: Match | None  # The same deal, played by the coach. None without the list.


def review(arcade: Arcade, record: Record) -> Review:
    match, coach, steps = arcade.match_for(record), arcade.coach, []
    for move in record.moves:
        if move == COACH:
            continue
        before = match.possibilities(coach)
        known = before is not None
        coach_move = match.advise(coach).move if known else ""
        ruled_out = known and match.rules_out(move, coach)
        reply = match.play(move)
        if reply.mark:
            after = 1 if reply.solved and known else match.possibilities(coach) if known else None
            steps.append(Step(reply, before, after, coach_move, ruled_out))
    return Review(steps, _par(arcade, record))


def _par(arcade: Arcade, record: Record) -> Match | None:
    match = arcade.match_for(record)
    while not match.is_over:
        if match.possibilities(arcade.coach) is None:
            return None
        if not match.play(match.advise(arcade.coach).move).move:
            return None
    return match
