"""Games as a file: for a teacher to gather, or as a backup.

The file holds only what a game cannot be replayed without. Results are worked out again on import.
"""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hangwords.config.settings import MAX_LESSON
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import unplayable
from hangwords.core.levels import MAX_CHANCES
from hangwords.core.sources import file_of
from hangwords.core.wording import tr
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes
from hangwords.games import GAMES
from hangwords.games.puzzle import WordSetup
from hangwords.play.memory import reschedule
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
from hangwords.storage.store import Replayed, Store

FORMAT = 1
MAX_BYTES = 64 * MEGABYTE
_MAX_MOVES = 20_000
_OPENING = '{"hangwords_games": '


@dataclass(frozen=True)
class _Game:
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


class Imported(NamedTuple):
    added: int
    known: int  # Games that were there already.
    problems: list[str]  # One for each file that changed nothing.


def export_games(store: Store, path: Path, player: str | None, renamed: str | None = None) -> int:
    """Finished games, and lessons as far as they got. Returns how many."""
    lessons = [
        record for record in store.unfinished(player) if record.mode == LESSON and record.moves
    ]
    records = sorted([*store.history(player), *lessons], key=lambda record: record.played_at)
    lines = []
    for record in records:
        try:
            setup = json.loads(to_json(_portable(as_dealt(record).setup)))
        except HangwordsError:
            store.tell_of_damage()
            continue
        own = {name: getattr(record, name) for name in _Game.__dataclass_fields__}
        lines.append(to_json(own | {"setup": setup, "player": renamed or record.player}))
    _write(path, f'{_OPENING}{FORMAT}, "games": [\n' + ",\n".join(lines) + "\n]}\n")
    return len(lines)


def import_games(
    store: Store, paths: Sequence[Path], now: datetime, on_file: Callable[[Path], None]
) -> Imported:
    """Each file counts whole or not at all. A folder is all the files in and below it."""
    added, known, problems = 0, 0, []
    for path in _files(paths):
        on_file(path)
        try:
            games = _read(path)
            new = store.add(games, partial(reschedule, now=now))
            if new is None or not store.database.is_saving:
                raise HangwordsError(
                    tr("{path} could not be added: the history cannot be written now.", path=path)
                )
        except HangwordsError as error:
            problems.append(str(error))
        else:
            added, known = added + new, known + len(games) - new
    return Imported(added, known, problems)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (pathlib's raises for odd names)
            yield path
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if not is_hidden and file.is_file():
                yield file


def _write(path: Path, text: str) -> None:
    """Whole or not at all, and over nothing but an earlier export."""
    if len(text) > MAX_BYTES:
        raise HangwordsError(tr("That is too much for one file. Export one --player at a time."))
    partial = path.parent / f".{path.name}.partial"
    try:
        if path.exists() and path.stat().st_size and not _is_export(path):
            raise HangwordsError(
                tr("{path} is something else, and is left as it is. Give another name.", path=path)
            )
        try:
            partial.write_text(text, encoding="ascii")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise HangwordsError(
            tr("Cannot write {path}: {why}. Give another place.", path=path, why=error.strerror)
        ) from error


def _is_export(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING.encode()


def _read(path: Path) -> list[Replayed]:
    check_size(path, MAX_BYTES)
    data = read_bytes(path)
    try:
        file = from_json(data, _File)
        if file.hangwords_games <= FORMAT:
            return [_replayed(checked(game, _Game)) for game in file.games]
    except (ValueError, OverflowError) as error:
        raise HangwordsError(
            tr("{path} is damaged, or is no export of games. Export it again.", path=path)
        ) from error
    raise HangwordsError(tr("{path} is from a newer Hangwords. Upgrade to import it.", path=path))


def _replayed(game: _Game) -> Replayed:
    """Raises ValueError unless the rules allow every move."""
    moment = datetime.fromisoformat(game.date_played)
    is_sound = (
        game.game in GAMES
        and re.fullmatch(r"[\w.+-]{1,250}", game.uid)
        and moment.tzinfo
        and moment.year >= 2000
        and (
            game.mode == LESSON if game.game == LESSON else game.mode in ("", PRACTICE, TWO_PLAYERS)
        )
        and len(game.moves) <= _MAX_MOVES
        and (game.daily is None or str(date.fromisoformat(game.daily)) == game.daily)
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
    return summed_up(record, match), encounters_in(match)


def _portable(setup: object) -> object:
    """Without paths, which mean nothing elsewhere. Raises ValueError for what no dealer deals."""
    if not isinstance(setup, WordSetup):
        return setup
    puzzles = []
    for puzzle in setup.puzzles:
        is_word = not unplayable(puzzle.text, allow_one_letter=True)
        if not is_word or not 0 < (puzzle.chances or 1) <= MAX_CHANCES:
            raise HangwordsError(puzzle.text)
        f"{puzzle.hint}{puzzle.language}".encode()  # SQLite takes only Unicode.
        names = tuple(s for s in puzzle.lists or () if re.fullmatch(r"[\w -]+", file_of(s)))
        puzzles.append(replace(puzzle, lists=names or None))
    if len(puzzles) > MAX_LESSON:
        raise HangwordsError(len(puzzles))
    return replace(setup, puzzles=tuple(puzzles))
