"""Write games to a file, without ever losing one that the file held."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.storage.record import LESSON
from hangwords.storage.store import Store
from hangwords.study.exchange import (
    MAX_BYTES,
    ExportedGame,
    as_exported,
    is_export,
    read_games,
    text_of,
)


class Exported(NamedTuple):
    games: int
    path: Path
    older_file: Path | None  # Where the file that was there is kept, if it held other games.


def export_games(
    store: Store, path: Path, player: str | None, renamed: str | None = None
) -> Exported:
    """Finished games, and lessons as far as they got."""
    lessons = [
        record for record in store.unfinished(player) if record.mode == LESSON and record.moves
    ]
    records = sorted([*store.history(player), *lessons], key=lambda record: record.played_at)
    games = []
    for record in records:
        try:
            games.append(as_exported(replace(record, player=renamed or record.player)))
        except ValueError:
            store.tell_of_damage()
    try:
        return Exported(len(games), path, _write(path, games))
    except OSError as error:
        raise HangwordsError(
            tr("Cannot write {path}: {why}. Give another place.", path=path, why=error.strerror)
        ) from error


def _write(path: Path, games: Sequence[ExportedGame]) -> Path | None:
    """Whole or not at all. Returns where an earlier export was moved to, if it had to be kept."""
    text = text_of(games)
    if len(text) > MAX_BYTES:
        raise HangwordsError(tr("That is too much for one file. Export one --player at a time."))
    older_file = None
    if path.exists() and path.stat().st_size:
        if not is_export(path):
            raise HangwordsError(
                tr("{path} is something else, and is left as it is. Give another name.", path=path)
            )
        if _holds_more_than(path, games):
            older_file = _free_name_beside(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.parent / f".{path.name}.partial"
    try:
        partial.write_text(text, encoding="ascii", newline="\n")
        if older_file:
            path.rename(older_file)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return older_file


def _holds_more_than(path: Path, games: Sequence[ExportedGame]) -> bool:
    """Whether the file has a game that these lack, or has one of them played further."""
    try:
        earlier = read_games(path)
    except HangwordsError:
        return True  # It is damaged, or from a newer Hangwords, so it may hold anything.
    moves_of = {game.uid: game.moves for game in games}
    for game in earlier:
        if game.uid not in moves_of or moves_of[game.uid][: len(game.moves)] != game.moves:
            return True
    return False


def _free_name_beside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}-older-{n}{path.suffix}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())
