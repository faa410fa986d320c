"""Add backups, hand-ins and assignments to what is stored. Each file counts whole or not at all."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hangwords.classroom.exchange import ExportedGame, replay
from hangwords.classroom.files import damaged_error, read_file
from hangwords.errors import HangwordsError
from hangwords.language.translation import tr
from hangwords.learning.schedule import reschedule
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment, Classwork
from hangwords.storage.guests import DEFAULT_PLAYER, is_guest, unused_guest_name
from hangwords.storage.record import Record
from hangwords.storage.store import Replayed, Store


class Guest(NamedTuple):
    """A Guest in an imported file, and the name under which their games are stored here."""

    file: Path
    name_there: str
    name_here: str


@dataclass
class Imported:
    """What an import did, over all its files."""

    added: int = 0  # Games that were new, or played further than their stored copies.
    known: int = 0  # Games that were there already.
    problems: list[str] = field(default_factory=list)  # A message for each file that failed.
    guests: list[Guest] = field(default_factory=list)
    copies: list[Record] = field(default_factory=list)  # They went another way than stored ones.
    assignments: dict[str, Assignment] = field(default_factory=dict)  # The teacher's, by their ids.
    # Backups that hold lessons of the teacher's assignments, and may be meant as hand-ins.
    not_hand_ins: list[Path] = field(default_factory=list)

    @property
    def has_strangers(self) -> bool:
        """Whether a file's Guest is stored here as another guest, such as Guest 2."""
        for guest in self.guests:
            is_renamed = guest.name_there == DEFAULT_PLAYER and guest.name_here != DEFAULT_PLAYER
            if is_renamed and is_guest(guest.name_here):
                return True
        return False


def import_games(
    store: Store,
    paths: Sequence[Path],
    now: datetime,
    on_file: Callable[[Path], None],
    guest_is: str | None = None,
) -> Imported:
    """Import these files, and all the files in and below these folders.

    `on_file` is called before each file is read. `guest_is` names the player that the games of a
    file's Guest belong to.
    """
    result = Imported()
    files = list(_files(paths))
    for path in files:
        on_file(path)
        try:
            _import_file(store, path, now, guest_is, len(files) > 1, result)
        except HangwordsError as error:
            result.problems.append(str(error))
        except Exception:  # Whatever one file holds, the files after it are still read.
            result.problems.append(str(damaged_error(path)))
    return result


def _import_file(
    store: Store,
    path: Path,
    now: datetime,
    guest_is: str | None,
    is_of_a_class: bool,
    result: Imported,
) -> None:
    """Import one file, and add its counts to `result`. Raises HangwordsError if it cannot."""
    contents = read_file(path)
    games, classwork = contents.games, contents.classwork
    classes = ClassStore(store)
    try:
        # Replaying checks the games. It comes first, since SQLite raises for some bad values.
        replayed = [_replayed(game) for game in games]
    except ValueError as error:
        raise damaged_error(path) from error
    if any(classes.has_another_as(each) for each in classwork.taken + classwork.taught):
        raise damaged_error(path)

    names_here = _names_for_guests(store, games, is_of_a_class)
    if guest_is and DEFAULT_PLAYER in names_here:
        names_here[DEFAULT_PLAYER] = guest_is
    renamed = []
    for record, encounters in replayed:
        player = names_here.get(record.player, record.player)
        renamed.append((replace(record, player=player), encounters))

    added = store.add(renamed, classwork, partial(reschedule, now=now))
    if added is None:
        raise HangwordsError(
            tr(
                "{path} was not imported, because Hangwords cannot save games at the moment. Try "
                "again later.",
                path=path,
            )
        )
    result.added += added.games
    result.known += len(games) + sum(len(each.moves) for each in classwork.hand_ins) - added.games
    result.copies += added.copies
    result.assignments.update({assignment.id: assignment for assignment in classwork.taught})
    if _is_work_for_the_teacher(classwork, classes):
        result.not_hand_ins.append(path)
    if added.games > 0:
        for name_there, name_here in names_here.items():
            result.guests.append(Guest(path, name_there, name_here))


def _replayed(game: ExportedGame) -> Replayed:
    record, match = replay(game)
    # An export drops the lists that are file paths, so a word's lists may be incomplete. They are
    # cleared here, so that Practice does not rely on them.
    encounters = [
        replace(encounter, puzzle=replace(encounter.puzzle, lists=None))
        for encounter in match.encounters
    ]
    return record, encounters


def _is_work_for_the_teacher(classwork: Classwork, classes: ClassStore) -> bool:
    """Whether a backup's players took an assignment that is taught here, but not there."""
    taken_only = set(classwork.taken) - set(classwork.taught)
    return bool(taken_only) and not taken_only.isdisjoint(classes.taught())


def _names_for_guests(
    store: Store, games: Sequence[ExportedGame], is_of_a_class: bool
) -> dict[str, str]:
    """The name to use here for each Guest of a file.

    Everyone who sets no name is Guest, so that name does not say whose games these are. If one of
    the games is stored here already, they all belong to its player. Otherwise they get a
    numbered name, unless the file may be a backup: it comes alone, and that name is free here.
    """
    players_in_file = list(dict.fromkeys(game.player for game in games))  # Without repeats.
    names_here: dict[str, str] = {}
    for player in players_in_file:
        if not is_guest(player):
            continue
        owner = store.player_of([game.uid for game in games if game.player == player])
        if owner:
            names_here[player] = owner
        elif is_of_a_class or store.has_played(player):
            taken = [*store.players(), *players_in_file, *names_here.values()]
            names_here[player] = unused_guest_name(taken)
        else:
            names_here[player] = player
    return names_here


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """The paths, with each folder replaced by the files in and below it that are not hidden."""
    # Unlike os.path, pathlib raises for odd names and closed folders, which would end the import.
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if not is_hidden and os.path.isfile(file):  # noqa: PTH113
                yield file
