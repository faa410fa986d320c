"""The format of an export: games as a file, for a teacher to gather or as a backup.

The file holds only what a game cannot be replayed without. Results are worked out again on import.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from hangwords.config.settings import MAX_LESSON
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import unplayable
from hangwords.core.sources import file_of
from hangwords.core.wording import tr
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes
from hangwords.games import GAMES
from hangwords.games.puzzle import WordSetup
from hangwords.play.preferences import checked_name
from hangwords.play.session import COACH, GIVE_UP, as_dealt, as_left, encounters_in, summed_up
from hangwords.storage.record import (
    LESSON,
    PRACTICE,
    TWO_PLAYERS,
    Record,
    checked,
    from_json,
    to_json,
)
from hangwords.storage.store import Replayed

FORMAT = 1
MAX_BYTES = 64 * MEGABYTE
_MAX_MOVES = 20_000
_OPENING = '{"hangwords_games": '


@dataclass(frozen=True)
class ExportedGame:
    uid: str
    game: str
    player: str
    setup: dict[str, Any]
    moves: tuple[str, ...]
    date_played: str
    daily: str | None
    daily_words: str
    mode: str
    debug: bool
    replayed: bool


@dataclass(frozen=True)
class _File:
    hangwords_games: int  # The format.
    games: list[Any]


def as_exported(record: Record) -> ExportedGame:
    """Raises ValueError for a game that no import would take, since that would spoil its file."""
    setup = json.loads(to_json(_portable(as_dealt(record).setup)))
    fields = {name: getattr(record, name) for name in ExportedGame.__dataclass_fields__}
    game = ExportedGame(**fields | {"setup": setup})
    replay(game)
    return game


def text_of(games: Sequence[ExportedGame]) -> str:
    """It is all ASCII."""
    return f'{_OPENING}{FORMAT}, "games": [\n' + ",\n".join(map(to_json, games)) + "\n]}\n"


def is_export(path: Path) -> bool:
    """Whether it begins as one, though the rest may be damaged."""
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING.encode()


def read_games(path: Path) -> list[ExportedGame]:
    check_size(path, MAX_BYTES)
    data = read_bytes(path)
    try:
        file = from_json(data, _File)
        if file.hangwords_games <= FORMAT:
            return [checked(game, ExportedGame) for game in file.games]
    except ValueError as error:
        raise damaged(path) from error
    raise HangwordsError(tr("{path} is from a newer Hangwords. Upgrade to import it.", path=path))


def damaged(path: Path) -> HangwordsError:
    return HangwordsError(
        tr("{path} is damaged, or is no export of games. Export it again.", path=path)
    )


def replay(game: ExportedGame) -> Replayed:
    """Raises ValueError unless the rules allow every move."""
    moment = datetime.fromisoformat(game.date_played)  # Any year will do: clocks can be wrong.
    is_sound = (
        game.game in GAMES
        and re.fullmatch(r"[\w.+-]{1,250}", game.uid)
        and moment.tzinfo
        and (
            game.mode == LESSON if game.game == LESSON else game.mode in ("", PRACTICE, TWO_PLAYERS)
        )
        and len(game.moves) <= _MAX_MOVES
        and "".join([game.daily_words, game.date_played]).isprintable()
    )
    if not is_sound:
        raise ValueError(game.uid)
    setup = to_json(_portable(checked(game.setup, GAMES[game.game].setup_type)))
    own: dict[str, Any] = vars(game) | {"setup": setup, "player": checked_name(game.player)}
    record = Record(**own, played_at=moment.timestamp())
    match = as_left(record)
    guesses = [move for move in record.moves if move not in (COACH, GIVE_UP)]
    if guesses != [reply.move for reply in match.replies] or not (
        match.is_over or game.mode == LESSON
    ):
        raise ValueError(game.uid)
    # An export leaves out paths. Practice must not take the lists that remain for all of them.
    encounters = [
        replace(each, puzzle=replace(each.puzzle, lists=None)) for each in encounters_in(match)
    ]
    return summed_up(record, match), encounters


def _portable(setup: object) -> object:
    """Without paths, which mean nothing elsewhere. Raises ValueError for what no dealer deals."""
    if not isinstance(setup, WordSetup):
        return setup
    puzzles = []
    for puzzle in setup.puzzles:
        if unplayable(puzzle.text, allow_one_letter=True):
            raise HangwordsError(puzzle.text)
        f"{puzzle.hint}{puzzle.language}".encode()  # SQLite takes only Unicode.
        names = tuple(s for s in puzzle.lists or () if re.fullmatch(r"[\w -]+", file_of(s)))
        puzzles.append(replace(puzzle, lists=names or None))
    if len(puzzles) > MAX_LESSON:
        raise HangwordsError(len(puzzles))
    return replace(setup, puzzles=tuple(puzzles))
