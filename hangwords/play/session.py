"""One game in progress, saved after every move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangwords.play.challenge import write_code
from hangwords.play.match import Reply
from hangwords.storage.record import Record

if TYPE_CHECKING:
    from hangwords.play.arcade import Arcade

COACH = "/coach"  # The one move that every game has.


class Session:
    def __init__(self, arcade: Arcade, record: Record) -> None:
        self.arcade = arcade
        self.record = record
        self.match = arcade.match_for(record)
        self.replies = [self.match.play(move) for move in record.moves if move != COACH]

    @property
    def code(self) -> str:
        """A challenge code that deals this game again."""
        return write_code([self.match.name[0], *self.match.pack()])

    def play(self, move: str) -> Reply:
        """Apply a move to a game that is not over. It is saved before the player sees a reply."""
        if move == COACH:
            advice = self.match.advise(self.arcade.coach)
            reply = Reply(f"Coach: {advice.reason}", move=COACH if advice.move else None)
        else:
            self.replies.append(reply := self.match.play(move))
        if reply.move:
            self.record = self.record._replace(moves=(*self.record.moves, reply.move))
            self.save()
        return reply

    def save(self) -> None:
        match, now, lessons = self.match, self.arcade.clock(), self.match.lessons()
        record = self.record._replace(
            date_played=now.isoformat(timespec="seconds"),
            played_at=now.timestamp(),
            debug=self.record.debug or self.arcade.debug,
            variant=match.variant,
            assisted=COACH in self.record.moves,
            finished=match.is_over,
            won=match.won,
            points=match.points,
            misses=match.misses,
            words=tuple(secret.text for secret in match.secrets),
        )
        seen = [lesson.word for lesson in lessons]
        self.record = self.arcade.store.save(record, seen, lessons if match.is_over else [])
