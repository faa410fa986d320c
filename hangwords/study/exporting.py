"""Write games to a file, without ever losing one that the file held."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.storage.record import LESSON, Record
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
    """What an export did."""

    games: int  # How many were written.
    path: Path
    older_file: Path | None  # Where the file that was there is kept, if it held other games.


def export_games(
    store: Store, path: Path, player: str | None, renamed: str | None = None
) -> Exported:
    """Write a player's games to a file, or everyone's if there is no player.

    With `renamed`, the file gives that name as the player of every game.
    """
    games = []
    for record in _records_to_export(store, player):
        try:
            games.append(as_exported(replace(record, player=renamed or record.player)))
        except ValueError:
            store.tell_of_damage()
    try:
        older_file = _write(path, games)
    except OSError as error:
        raise cannot_save(path, error) from error
    return Exported(len(games), path, older_file)


def cannot_save(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(
        tr(
            "Cannot save the file {path}: {why}. Choose another folder.",
            path=path,
            why=error.strerror,
        )
    )


def _records_to_export(store: Store, player: str | None) -> list[Record]:
    """The finished games, and the lessons as far as they got, oldest first."""
    begun_lessons = [
        record for record in store.unfinished(player) if record.mode == LESSON and record.moves
    ]
    return sorted([*store.history(player), *begun_lessons], key=lambda record: record.played_at)


def _write(path: Path, games: Sequence[ExportedGame]) -> Path | None:
    """Write the file whole or not at all. Returns where an earlier export was kept, if it was."""
    text = text_of(games)
    if len(text) > MAX_BYTES:  # The text is ASCII, so each character is one byte.
        raise HangwordsError(
            tr(
                "There are too many games for one file. Export one player at a time (on the "
                "command line, add --player and a name)."
            )
        )
    older_file = None
    if path.exists() and path.stat().st_size > 0:
        if not is_export(path):
            raise HangwordsError(
                tr(
                    "{path} already exists and is not a file of Hangwords games, so it was not "
                    "replaced. Choose another name.",
                    path=path,
                )
            )
        if _holds_more_than(path, games):
            older_file = _free_name_beside(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    # The file gets its real name only once it is complete.
    draft = path.parent / f".{path.name}.partial"
    try:
        draft.write_text(text, encoding="ascii", newline="\n")
        if older_file:
            path.rename(older_file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return older_file


def _holds_more_than(path: Path, games: Sequence[ExportedGame]) -> bool:
    """Whether the file has a game, or a move in a game, that these games lack."""
    try:
        earlier_games = read_games(path)
    except HangwordsError:
        return True  # It is damaged, or from a newer Hangwords, so it may hold anything.
    moves_by_uid = {game.uid: game.moves for game in games}
    for earlier in earlier_games:
        if earlier.uid not in moves_by_uid:
            return True
        first_moves = moves_by_uid[earlier.uid][: len(earlier.moves)]
        if first_moves != earlier.moves:
            return True
    return False


def _free_name_beside(path: Path) -> Path:
    """For games.json, the first of games-older-1.json, games-older-2.json and so on not in use."""
    number = 1
    while True:
        candidate = path.with_name(f"{path.stem}-older-{number}{path.suffix}")
        if not candidate.exists():
            return candidate
        number += 1
