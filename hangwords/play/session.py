"""A game in progress, which is saved after every move, and the way back from a saved game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from hangwords.config.settings import Settings
from hangwords.errors import HangwordsError
from hangwords.games import GAMES
from hangwords.games.moves import CLUE, Reply
from hangwords.language.translation import tr
from hangwords.learning.schedule import reschedule
from hangwords.storage.record import TRIAL, Record
from hangwords.storage.store import Store

if TYPE_CHECKING:
    from hangwords.games.match import Match

# Taking advice and giving up are stored among the moves, as these texts. Neither is ever stored as
# a guess: the game screen takes the first for a command, and the second has no letter.
COACH = "/coach"
GIVE_UP = "!!"

Clock = Callable[[], datetime]  # It gives the local time.
Save = Callable[["Match", Record], Record]  # It returns the record as it was stored.


def as_dealt(record: Record) -> Match:
    """A stored game as it was before any move."""
    try:
        game = GAMES[record.game].rules
        return game(record.setup_as(game.setup_type))
    except (LookupError, ValueError) as error:
        raise HangwordsError(
            tr(
                "That game cannot be opened. It is damaged, or it was saved by a newer version of "
                "Hangwords."
            )
        ) from error


def as_left(record: Record) -> Match:
    """A stored game as it was after its last move."""
    match = as_dealt(record)
    for move in record.moves:
        if move == GIVE_UP:
            match.give_up()
        elif move != COACH and not match.is_over:
            match.play(move)
    return match


def moves_of_play(record: Record) -> list[str]:
    """The moves that the game's rules answered, without taking advice and giving up."""
    return [move for move in record.moves if move not in (COACH, GIVE_UP)]


def can_be_opened(record: Record) -> bool:
    try:
        as_left(record)
    except HangwordsError:
        return False
    return True


def replayable(
    records: Iterable[Record], on_damage: Callable[[], None]
) -> Iterator[tuple[Record, Match]]:
    """Each record that can be opened, with its game as it was left."""
    for record in records:
        try:
            match = as_left(record)
        except HangwordsError:
            on_damage()
        else:
            yield record, match


def summed_up(record: Record, match: Match) -> Record:
    """The record, with every field filled in that follows from its setup and moves."""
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


class Session:
    """A match that a player has open. Each move is saved before the player sees its reply."""

    def __init__(self, match: Match, record: Record, settings: Settings, save: Save) -> None:
        self.match = match
        self.record = record
        self._settings = settings
        self._save = save
        if not record.finished:
            # It is saved before anything is shown, so a look with --debug always leaves its mark.
            self.record = save(match, record)

    def play(self, typed: str) -> Reply:
        """Play what the player typed, in a game that is not over."""
        if objection := self.match.objection_to(typed, self._settings):
            return objection
        reply = self.match.play(self.match.as_meant(typed))
        self._record_reply(reply)
        self.make_automatic_move()
        return reply

    def make_automatic_move(self) -> None:
        """Make any move that the settings make for the player, such as asking for the clue."""
        move = self.match.automatic_move(self._settings)
        if move and not self.match.is_over:
            self._record_reply(self.match.play(move))

    def mark_assisted(self) -> None:
        """Note that the coach gave advice."""
        self._record(COACH)

    def give_up(self) -> None:
        self.match.give_up()
        self._record(GIVE_UP)

    def _record_reply(self, reply: Reply) -> None:
        if reply.move:
            self._record(reply.move)

    def _record(self, move: str) -> None:
        moves = (*self.record.moves, move)
        self.record = self._save(self.match, replace(self.record, moves=moves))


class ExcludedWordError(HangwordsError):
    """A game was not begun, because it has a word of `exclude`. Nothing has been stored."""

    def __init__(self, begin_anyway: Callable[[], Session]) -> None:
        super().__init__(
            tr(
                "A word of this game is under `exclude` in config.yaml. It cannot be left out, "
                "because the game is the same for everyone."
            )
        )
        self.begin_anyway = begin_anyway


class Logbook:
    """Opens sessions, and saves them with the time of each move."""

    def __init__(self, store: Store, clock: Clock, debug: bool) -> None:
        self.clock = clock
        self._store = store
        self._debug = debug

    def open(self, match: Match, record: Record, settings: Settings) -> Session:
        return Session(match, record, settings, self._save)

    def _save(self, match: Match, record: Record) -> Record:
        now = self.clock()
        record = replace(
            summed_up(record, match),
            date_played=now.isoformat(timespec="seconds"),
            played_at=now.timestamp(),
            debug=record.debug or self._debug,
        )
        if record.mode == TRIAL:
            return record
        return self._store.save(record, match.encounters, partial(reschedule, now=now))
