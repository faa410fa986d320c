"""A game in progress, saved after every move."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.games import GAMES
from hangwords.games.match import Match, Reply
from hangwords.games.word_match import WordMatch
from hangwords.storage.record import Record, from_json, to_json
from hangwords.storage.store import Store

COACH = "/coach"  # Recorded among the moves, though no game's rules know of it.

Clock = Callable[[], datetime]  # The local time.


def as_dealt(record: Record) -> Match[Any]:
    """A stored game before any move."""
    try:
        game = GAMES[record.game]
        return game(from_json(record.setup, game.setup_type))
    except (LookupError, ValueError) as error:
        raise HangwordsError(
            "That game cannot be opened: it is damaged, or from a newer Hangwords."
        ) from error


def as_left(record: Record) -> Match[Any]:
    """A stored game after its last move."""
    match = as_dealt(record)
    for move in record.moves:
        if move != COACH:
            match.play(move)
    return match


class Session:
    def __init__(
        self, match: Match[Any], record: Record, save: Callable[[Match[Any], Record], Record]
    ) -> None:
        self.match = match
        # Saved before anything is shown, so that looking with --debug always leaves its mark.
        self.record = save(match, record)
        self._save = save

    def play(self, move: str) -> Reply:
        """Apply a move to a game that is not over. It is saved before the player sees a reply."""
        reply = self.match.play(move)
        if reply.move:
            self._record(reply.move)
        return reply

    def mark_assisted(self) -> None:
        self._record(COACH)

    def _record(self, move: str) -> None:
        moves = (*self.record.moves, move)
        self.record = self._save(self.match, replace(self.record, moves=moves))


class Logbook:
    """Opens sessions, and writes down how each stands."""

    def __init__(self, store: Store, clock: Clock, debug: bool) -> None:
        self._store = store
        self._clock = clock
        self._debug = debug

    def begin(
        self, match: Match[Any], player: str, daily: str | None = None, replayed: bool = False
    ) -> Session:
        record = Record(
            match.name,
            player,
            to_json(match.setup),
            daily=daily,
            replayed=replayed,
            fingerprint=match.fingerprint,
            variant=match.variant,
        )
        return Session(match, record, self._save)

    def resume(self, record: Record) -> Session:
        return Session(as_left(record), record, self._save)

    def _save(self, match: Match[Any], record: Record) -> Record:
        now = self._clock()
        record = replace(
            record,
            date_played=now.isoformat(timespec="seconds"),
            played_at=now.timestamp(),
            debug=record.debug or self._debug,
            assisted=COACH in record.moves,
            finished=match.is_over,
            won=match.won,
            points=match.points,
            misses=match.misses,
            words=tuple(secret.text for secret in match.secrets),
        )
        return self._store.save(record, match.encounters if isinstance(match, WordMatch) else [])
