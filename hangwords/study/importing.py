"""Add the games of exported files to the history. Each file counts whole or not at all."""

import itertools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.play.memory import reschedule
from hangwords.play.preferences import DEFAULT_PLAYER
from hangwords.storage.store import Store
from hangwords.study.exchange import ExportedGame, damaged, read_games, replay

_GUEST = re.compile(rf"{DEFAULT_PLAYER}( \d+)?", re.IGNORECASE)  # Guest, Guest 2 and so on.


class Guest(NamedTuple):
    """Who a file's player without a name was taken to be."""

    file: Path
    name_there: str
    name_here: str


@dataclass
class Imported:
    added: int = 0
    known: int = 0  # Games that were there already.
    problems: list[str] = field(default_factory=list)  # One for each file that changed nothing.
    guests: list[Guest] = field(default_factory=list)

    @property
    def has_strangers(self) -> bool:
        """Whether a file's Guest was given a number, though they may be the player after all."""
        for guest in self.guests:
            is_renamed = guest.name_there == DEFAULT_PLAYER and guest.name_here != DEFAULT_PLAYER
            if is_renamed and _GUEST.fullmatch(guest.name_here):
                return True
        return False


def import_games(
    store: Store,
    paths: Sequence[Path],
    now: datetime,
    on_file: Callable[[Path], None],
    guest_is: str | None = None,
) -> Imported:
    """A folder stands for all the files in and below it. `guest_is` says who their Guest is."""
    result = Imported()
    for path in _files(paths):
        on_file(path)
        try:
            _import_file(store, path, now, guest_is, result)
        except HangwordsError as error:
            result.problems.append(str(error))
        except Exception:  # Whatever one file holds, the files after it are still read.
            result.problems.append(str(damaged(path)))
    return result


def _import_file(
    store: Store, path: Path, now: datetime, guest_is: str | None, result: Imported
) -> None:
    games = read_games(path)
    try:
        # First, so that nothing unchecked reaches the database, which would stop saving.
        replayed = list(map(replay, games))
    except ValueError as error:
        raise damaged(path) from error
    names = _names_for_guests(store, games)
    if guest_is and DEFAULT_PLAYER in names:
        names[DEFAULT_PLAYER] = guest_is
    renamed = [
        (replace(record, player=names.get(record.player, record.player)), encounters)
        for record, encounters in replayed
    ]
    added = store.add(renamed, partial(reschedule, now=now))
    if added is None:
        raise HangwordsError(
            tr("{path} could not be added: the history cannot be written now.", path=path)
        )
    result.added += added
    result.known += len(games) - added
    if added:
        result.guests += [Guest(path, there, here) for there, here in names.items()]


def _names_for_guests(store: Store, games: Sequence[ExportedGame]) -> dict[str, str]:
    """The name to use here for each Guest of a file.

    Everyone who sets no name is Guest, so that name does not say whose games these are. One game
    that is here already does. Otherwise they are a stranger's, unless no Guest has played here.
    """
    in_the_file = dict.fromkeys(game.player for game in games)
    names: dict[str, str] = {}
    for guest in filter(_GUEST.fullmatch, in_the_file):
        if owner := store.player_of([game.uid for game in games if game.player == guest]):
            names[guest] = owner
        elif store.has_played(guest):
            names[guest] = _unused_guest_name(store, [*in_the_file, *names.values()])
        else:
            names[guest] = guest
    return names


def _unused_guest_name(store: Store, also_taken: Sequence[str]) -> str:
    taken = {name.casefold() for name in (*store.players(), *also_taken)}
    names = (f"{DEFAULT_PLAYER} {number}" for number in itertools.count(2))
    return next(name for name in names if name.casefold() not in taken)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """pathlib's tests raise for odd names and closed folders, which would end the whole import."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if not is_hidden and os.path.isfile(file):  # noqa: PTH113
                yield file
