"""Write a backup, an assignment or a hand-in, without ever losing what the file held before."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hangwords.classroom import files
from hangwords.classroom.exchange import ExportedGame, as_exported
from hangwords.classroom.files import Contents
from hangwords.classroom.first_answers import mark_hand_in
from hangwords.classroom.pupil_work import Work
from hangwords.errors import HangwordsError
from hangwords.language.translation import tr
from hangwords.play.session import replayable
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment, Classwork
from hangwords.storage.record import LESSON, Moves, Record, holds_all_games
from hangwords.storage.store import Store


class Written(NamedTuple):
    path: Path
    contents: Contents
    older_file: Path | None  # Where the file that was there is kept, if it held anything else.


def export_games(store: Store, path: Path, player: str | None) -> Written:
    """Write a backup of a player's games. With no player, it has everyone's, and the classes."""
    begun_lessons = [
        record for record in store.unfinished(player) if record.mode == LESSON and record.moves
    ]
    records = sorted([*store.history(player), *begun_lessons], key=lambda record: record.played_at)
    classes = ClassStore(store)
    classwork = Classwork(taken=tuple(classes.taken(player))) if player else classes.everything()
    contents = Contents(_exported(records, store), classwork)
    return _write(path, files.backup_text(contents), contents)


def write_assignment(assignment: Assignment, path: Path) -> Written:
    contents = Contents(classwork=Classwork(taught=(assignment,)))
    return _write(path, files.assignment_text(assignment), contents)


def write_hand_in(player: str, assignment: Assignment, store: Store, path: Path) -> Written:
    work = Work.of(player, assignment, store)
    games = _exported([record for record, _match in work.lessons if record.moves], store)
    if not games:
        raise _nothing_to_hand_in(player)
    try:
        contents = Contents(classwork=mark_hand_in(assignment, games))
    except ValueError as error:  # The teacher's import would refuse it.
        raise HangwordsError(
            tr("This work is damaged, so it cannot be handed in. Begin again under another name.")
        ) from error
    return _write(path, files.hand_in_text(assignment, games), contents)


def write_latest_lessons(store: Store, path: Path, player: str) -> Written:
    """For a player with no assignment to hand in, write their lessons on their latest list."""
    own_lessons = [record for record in store.lessons(player) if not record.assignment_id]
    lessons = list(replayable(own_lessons, store.tell_of_damage))
    if not lessons:
        raise _nothing_to_hand_in(player)
    (latest, latest_match), *earlier = lessons
    latest_lists = latest_match.encounters[0].puzzle.lists  # An imported lesson may have none.
    records = [latest]
    for record, match in earlier:
        if latest_lists and match.encounters[0].puzzle.lists == latest_lists:
            records.append(record)
    contents = Contents(_exported(reversed(records), store))
    return _write(path, files.backup_text(contents), contents)


def cannot_save(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(
        tr(
            "Cannot save the file {path}: {why}. Choose another folder.",
            path=path,
            why=error.strerror,
        )
    )


def _nothing_to_hand_in(player: str) -> HangwordsError:
    return HangwordsError(
        tr(
            "{name} has nothing to hand in yet. Answer some words first. If you are not {name}, "
            "choose your own name as the player.",
            name=player,
        )
    )


def _exported(records: Iterable[Record], store: Store) -> list[ExportedGame]:
    games = []
    for record in records:
        try:
            games.append(as_exported(record))
        except ValueError:
            store.tell_of_damage()
    return games


def _write(path: Path, text: str, contents: Contents) -> Written:
    """Write the file whole or not at all."""
    if len(text) > files.MAX_BYTES:  # The text is ASCII, so each character is one byte.
        raise HangwordsError(
            tr(
                "There is too much for one file. If you teach, remove your oldest assignments. "
                "To save only one player's games, run `hangwords export FILE --player NAME`."
            )
        )
    try:
        older_file = _place_for_older_file(path, contents)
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
    except OSError as error:
        raise cannot_save(path, error) from error
    return Written(path, contents, older_file)


def _place_for_older_file(path: Path, contents: Contents) -> Path | None:
    """None if the path is free, or if the new contents have all that its file has."""
    if path.is_dir():
        raise HangwordsError(
            tr("Cannot save {path}, because it is a folder. Add a file name.", path=path)
        )
    if not path.exists() or path.stat().st_size == 0:
        return None
    if not files.is_ours(path):
        raise HangwordsError(
            tr(
                "{path} already exists and Hangwords did not make it, so it was not replaced. "
                "Choose another name.",
                path=path,
            )
        )
    try:
        earlier = files.read_file(path)
    except HangwordsError:  # It is damaged, or from a newer Hangwords, so it may hold anything.
        return _free_name_beside(path)
    has_the_games = holds_all_games(_moves_in(contents), _moves_in(earlier))
    if has_the_games and contents.classwork.holds_all_of(earlier.classwork):
        return None
    return _free_name_beside(path)


def _moves_in(contents: Contents) -> dict[str, Moves]:
    return {game.uid: game.moves for game in contents.games}


def _free_name_beside(path: Path) -> Path:
    """For games.json, the first of games-older-1.json, games-older-2.json and so on not in use."""
    number = 1
    while True:
        candidate = path.with_name(f"{path.stem}-older-{number}{path.suffix}")
        if not candidate.exists():
            return candidate
        number += 1
