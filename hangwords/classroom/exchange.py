"""A game as a backup or a hand-in holds it.

That is only what the game cannot be replayed without. Its result is worked out again on import.
"""

import json
import re
from dataclasses import dataclass, replace
from datetime import datetime

from hangwords.games import GAMES
from hangwords.games.match import Match
from hangwords.play.preferences import checked_name
from hangwords.play.session import as_dealt, as_left, moves_of_play, summed_up
from hangwords.storage.record import LATE, LESSON, PRACTICE, TWO_PLAYERS, Record, checked, to_json

_MAX_MOVES = 20_000
_UID = re.compile(r"[\w.+-]{1,250}")  # Random text, or like "7-1899731340.0-4775" for an old game.


@dataclass(frozen=True)
class ExportedGame:
    """One game in an export. The fields mean what they do in a `Record`."""

    uid: str
    game: str
    player: str
    setup: dict[str, object]
    moves: tuple[str, ...]
    date_played: str
    daily: str | None
    daily_words: str
    mode: str
    debug: bool
    replayed: bool
    assignment_id: str = ""
    pupil_id: str = ""


def as_exported(record: Record) -> ExportedGame:
    """A stored game as a file holds it.

    Raises ValueError for a game that no import would take, since its whole file would be refused.
    """
    game = ExportedGame(
        uid=record.uid,
        game=record.game,
        player=record.player,
        setup=json.loads(to_json(as_dealt(record).setup_for_export())),
        moves=record.moves,
        date_played=record.date_played,
        daily=record.daily,
        daily_words=record.daily_words,
        mode=record.mode,
        debug=record.debug,
        replayed=record.replayed,
        assignment_id=record.assignment_id,
        pupil_id=record.pupil_id,
    )
    replay(game)  # This is the check that an import makes.
    return game


def replay(game: ExportedGame) -> tuple[Record, Match]:
    """Play an exported game again, to work out its result and how each of its words went.

    Raises ValueError unless Hangwords could have written it, and the rules allow every move.
    """
    _check_details(game)
    record = _as_record(game)
    # The file may have been edited, so check the setup and take out any paths, as an export does.
    record = replace(record, setup=to_json(as_dealt(record).setup_for_export()))
    match = as_left(record)
    if moves_of_play(record) != [reply.move for reply in match.replies]:
        raise ValueError("the rules do not allow every move")
    if not (match.is_over or match.is_study):
        raise ValueError("only a lesson is exported before it is over")
    return summed_up(record, match), match


def _check_details(game: ExportedGame) -> None:
    """Raise ValueError for a game, mode, uid, list name, date or length that no export has."""
    if game.game not in GAMES:
        raise ValueError("unknown game")
    modes = [LESSON] if GAMES[game.game].rules.is_study else ["", PRACTICE, TWO_PLAYERS, LATE]
    if game.mode not in modes:
        raise ValueError("the game has no such mode")
    if not _UID.fullmatch(game.uid):
        raise ValueError("malformed uid")
    if game.assignment_id or game.pupil_id:
        has_both_ids = _UID.fullmatch(game.assignment_id) and _UID.fullmatch(game.pupil_id)
        if not has_both_ids or game.mode != LESSON:
            raise ValueError("it is no lesson of an assignment")
    if len(game.moves) > _MAX_MOVES:
        raise ValueError("too many moves")
    if not (game.daily_words.isprintable() and game.date_played.isprintable()):
        raise ValueError("unprintable text")
    played = datetime.fromisoformat(game.date_played)  # Any year will do: clocks can be wrong.
    if played.tzinfo is None:
        raise ValueError("the date has no time zone")


def _as_record(game: ExportedGame) -> Record:
    """The game as it would be stored, but without its result."""
    return Record(
        uid=game.uid,
        game=game.game,
        player=checked_name(game.player),
        setup=to_json(checked(game.setup, GAMES[game.game].rules.setup_type)),
        moves=game.moves,
        date_played=game.date_played,
        played_at=datetime.fromisoformat(game.date_played).timestamp(),
        daily=game.daily,
        daily_words=game.daily_words,
        mode=game.mode,
        debug=game.debug,
        replayed=game.replayed,
        assignment_id=game.assignment_id,
        pupil_id=game.pupil_id,
    )
