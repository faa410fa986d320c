"""A game in progress, saved after every move."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.games import GAMES
from hangwords.games.match import Match, Reply
from hangwords.games.puzzle import Encounter
from hangwords.games.word_match import CLUE, WordMatch
from hangwords.play.memory import reschedule
from hangwords.storage.record import Record, from_json, to_json
from hangwords.storage.store import Store

# These are recorded among the moves. No game takes either as a guess.
COACH, GIVE_UP = "/coach", "!!"

Clock = Callable[[], datetime]  # The local time.


def as_dealt(record: Record) -> Match[Any]:
    """A stored game before any move."""
    try:
        game = GAMES[record.game]
        return game(from_json(record.setup, game.setup_type))
    except (LookupError, ValueError) as error:
        raise HangwordsError(
            tr("That game cannot be opened: it is damaged, or from a newer Hangwords.")
        ) from error


def as_left(record: Record) -> Match[Any]:
    """A stored game after its last move."""
    match = as_dealt(record)
    for move in record.moves:
        if move == GIVE_UP:
            match.give_up()
        elif move != COACH and not match.is_over:
            match.play(move)
    return match


def can_be_opened(record: Record) -> bool:
    try:
        as_left(record)
    except HangwordsError:
        return False
    return True


def encounters_in(match: Match[Any]) -> list[Encounter]:
    return match.encounters if isinstance(match, WordMatch) else []


def summed_up(record: Record, match: Match[Any]) -> Record:
    """The record with all that follows from its setup and moves."""
    return replace(
        record,
        fingerprint=match.fingerprint,
        variant=match.variant,
        assisted=COACH in record.moves,
        finished=match.is_over,
        won=match.won,
        points=match.points,
        misses=match.misses,
        clues=record.moves.count(CLUE),
        words=tuple(secret.text for secret in match.secrets),
    )


def sound(records: list[Record], store: Store) -> Iterator[tuple[Record, Match[Any]]]:
    """Those that can be opened, each as it was left."""
    for record in records:
        try:
            yield record, as_left(record)
        except HangwordsError:
            store.tell_of_damage()


class Session:
    def __init__(
        self, match: Match[Any], record: Record, save: Callable[[Match[Any], Record], Record]
    ) -> None:
        self.match = match
        # Saved before anything is shown, so that looking with --debug always leaves its mark.
        self.record = record if record.finished else save(match, record)
        self._save = save

    def play(self, move: str) -> Reply:
        """Apply a move to a game that is not over. It is saved before the player sees a reply."""
        reply = self.match.play(self.match.as_meant(move))
        if reply.move:
            self._record(reply.move)
        return reply

    def mark_assisted(self) -> None:
        self._record(COACH)

    def give_up(self) -> None:
        self.match.give_up()
        self._record(GIVE_UP)

    def _record(self, move: str) -> None:
        moves = (*self.record.moves, move)
        self.record = self._save(self.match, replace(self.record, moves=moves))


class Logbook:
    """Opens sessions, and writes down how each stands."""

    def __init__(self, store: Store, clock: Clock, debug: bool) -> None:
        self.clock = clock
        self._store = store
        self._debug = debug

    def begin(self, match: Match[Any], player: str, **circumstances: Any) -> Session:
        """`circumstances` are fields of its record."""
        record = Record(match.name, player, to_json(match.setup), **circumstances)
        return Session(match, record, self._save)

    def resume(self, record: Record) -> Session:
        return Session(as_left(record), record, self._save)

    def _save(self, match: Match[Any], record: Record) -> Record:
        now = self.clock()
        record = replace(
            summed_up(record, match),
            date_played=now.isoformat(timespec="seconds"),
            played_at=now.timestamp(),
            debug=record.debug or self._debug,
        )
        return self._store.save(record, encounters_in(match), partial(reschedule, now=now))
