"""The format of an export: games as a file, for a teacher to gather or as a backup.

The file holds only what a game cannot be replayed without. Results are worked out again on import.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes
from hangwords.games import GAMES
from hangwords.play.preferences import checked_name
from hangwords.play.session import as_dealt, as_left, moves_of_play, summed_up
from hangwords.storage.record import (
    LATE,
    LESSON,
    PRACTICE,
    TWO_PLAYERS,
    Record,
    checked,
    from_json,
    to_json,
)
from hangwords.storage.store import Replayed

FORMAT = 4  # The newest that can be read. A file gets the oldest that can hold its games.
_LATE_FORMAT = 2  # The first that can hold a late daily puzzle.
MAX_BYTES = 64 * MEGABYTE
_MAX_MOVES = 20_000
_UID = re.compile(r"[\w.+-]{1,250}")  # Random text, or like "7-1899731340.0-4775" for an old game.
_OPENING = '{"hangwords_games": '  # Every export begins with these characters.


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


@dataclass(frozen=True)
class _File:
    """The outermost JSON object of an export."""

    hangwords_games: int  # The number of the format.
    games: list[object]  # They are checked only once the format is known to be ours.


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
    )
    replay(game)  # This is the check that an import makes.
    return game


def text_of(games: Sequence[ExportedGame]) -> str:
    """The text of an export. It is JSON in plain ASCII, with one game on each line:

        {"hangwords_games": 1, "games": [
        {"uid": ...},
        {"uid": ...}
        ]}

    `json.dumps` has no such layout, so the first and last lines are written here.
    """
    # The oldest format that will do lets an older Hangwords read the file too.
    needed_format = max((_format_needed_for(game) for game in games), default=1)
    first_line = f'{_OPENING}{needed_format}, "games": ['
    game_lines = ",\n".join(to_json(game) for game in games)
    last_line = "]}"
    return f"{first_line}\n{game_lines}\n{last_line}\n"


def _format_needed_for(game: ExportedGame) -> int:
    return max(GAMES[game.game].export_format, _LATE_FORMAT if game.mode == LATE else 1)


def is_export(path: Path) -> bool:
    """Whether the file begins as an export does. The rest of it may still be damaged."""
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING.encode()


def read_games(path: Path) -> list[ExportedGame]:
    """The games in an export.

    Raises HangwordsError if the file is too large, damaged, or from a newer Hangwords.
    """
    check_size(path, MAX_BYTES)
    data = read_bytes(path)
    try:
        file = from_json(data, _File)
        if file.hangwords_games <= FORMAT:
            return [checked(game, ExportedGame) for game in file.games]
    except ValueError as error:
        raise damaged_error(path) from error
    raise HangwordsError(
        tr(
            "{path} was made by a newer version of Hangwords. Update Hangwords to import it.",
            path=path,
        )
    )


def damaged_error(path: Path) -> HangwordsError:
    return HangwordsError(
        tr(
            "{path} is damaged, or it is not a file of Hangwords games. Ask the player to export "
            "their games again.",
            path=path,
        )
    )


def replay(game: ExportedGame) -> Replayed:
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
    # An export drops the lists that are file paths, so a word's lists may be incomplete. They are
    # cleared here, so that Practice does not rely on them.
    encounters = [
        replace(encounter, puzzle=replace(encounter.puzzle, lists=None))
        for encounter in match.encounters
    ]
    return summed_up(record, match), encounters


def _check_details(game: ExportedGame) -> None:
    """Raise ValueError for a game, mode, uid, list name, date or length that no export has."""
    if game.game not in GAMES:
        raise ValueError("unknown game")
    modes = [LESSON] if GAMES[game.game].is_study else ["", PRACTICE, TWO_PLAYERS, LATE]
    if game.mode not in modes:
        raise ValueError("the game has no such mode")
    if not _UID.fullmatch(game.uid):
        raise ValueError("malformed uid")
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
        setup=to_json(checked(game.setup, GAMES[game.game].setup_type)),
        moves=game.moves,
        date_played=game.date_played,
        played_at=datetime.fromisoformat(game.date_played).timestamp(),
        daily=game.daily,
        daily_words=game.daily_words,
        mode=game.mode,
        debug=game.debug,
        replayed=game.replayed,
    )
