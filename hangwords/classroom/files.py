"""The three kinds of file that Hangwords writes for another computer to read.

Each is JSON in plain ASCII. Its first key names its kind, and holds the number of its format:

    {"hangwords_games": 6, "classwork": {...}, "games": [...]}         a backup
    {"hangwords_assignment": 2, "assignment": "DATA"}                  an assignment
    {"hangwords_hand_in": 2, "assignment": "DATA", "games": [...]}     a hand-in

DATA is what an assignment's link holds. A hand-in has it too, so that any computer can mark it.
"""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hangwords.classroom.exchange import ExportedGame
from hangwords.classroom.first_answers import mark_hand_in
from hangwords.errors import HangwordsError
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes
from hangwords.language.translation import tr
from hangwords.play.links import packed, unpacked
from hangwords.storage.classwork import Assignment, Classwork, HandIn
from hangwords.storage.record import AskedWord, checked, from_json, to_json

SUFFIX = ".hangwords"
MAX_BYTES = 64 * MEGABYTE
_OPENING = b'{"hangwords_'  # Every such file begins with these characters.


class _Kind(NamedTuple):
    key: str
    format: int  # The one that is written. Every earlier one can be read too.
    max_bytes: int


_BACKUP = _Kind("hangwords_games", 6, MAX_BYTES)
_ASSIGNMENT = _Kind("hangwords_assignment", 2, MEGABYTE)
_HAND_IN = _Kind("hangwords_hand_in", 2, 8 * MEGABYTE)


@dataclass(frozen=True)
class Contents:
    """What a file adds to a computer. A hand-in's lessons are classwork, and not games."""

    games: Sequence[ExportedGame] = ()
    classwork: Classwork = Classwork()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class _Backup:
    games: list[ExportedGame]
    classwork: Classwork = Classwork()  # noqa: RUF009


@dataclass(frozen=True)
class _AboutAnAssignment:
    assignment: str
    games: tuple[ExportedGame, ...] = ()


# Writing


def backup_text(contents: Contents) -> str:
    first_keys = f'"{_BACKUP.key}": {_BACKUP.format}, "classwork": {to_json(contents.classwork)}'
    return _with_games(first_keys, contents.games)


def assignment_text(assignment: Assignment) -> str:
    return to_json({_ASSIGNMENT.key: _ASSIGNMENT.format, "assignment": packed(assignment)}) + "\n"


def hand_in_text(assignment: Assignment, games: Sequence[ExportedGame]) -> str:
    first_keys = f'"{_HAND_IN.key}": {_HAND_IN.format}, "assignment": "{packed(assignment)}"'
    return _with_games(first_keys, games)


def _with_games(first_keys: str, games: Sequence[ExportedGame]) -> str:
    """Each game has a line of its own. `json.dumps` has no such layout."""
    game_lines = ",\n".join(to_json(game) for game in games)
    return f'{{{first_keys}, "games": [\n{game_lines}\n]}}\n'


# Reading


def is_ours(path: Path) -> bool:
    """Whether the file begins as one of the three kinds does. The rest may still be damaged."""
    return _begins_with(path, _OPENING)


def is_an_assignment(path: Path) -> bool:
    return _begins_with(path, f'{{"{_ASSIGNMENT.key}"'.encode())


def _begins_with(path: Path, opening: bytes) -> bool:
    try:
        if not path.is_file():  # Opening a pipe would wait for ever.
            return False
        with path.open("rb") as file:
            # An editor may have put a byte order mark in front.
            return opening in file.read(len(opening) + len(codecs.BOM_UTF8))
    except (OSError, ValueError):
        return False


def read_file(path: Path) -> Contents:
    """Raises HangwordsError if the file is too large, damaged, or from a newer Hangwords."""
    kind, data = _open(path)
    try:
        if kind is _BACKUP:
            backup = checked(data, _Backup)
            _check_words_agree(backup.classwork.hand_ins)
            return Contents(backup.games, backup.classwork)
        file = checked(data, _AboutAnAssignment)
        assignment = unpacked(file.assignment)
        if kind is _ASSIGNMENT:
            return Contents(classwork=Classwork(taught=(assignment,)))
        return Contents(classwork=mark_hand_in(assignment, file.games))
    except (ValueError, HangwordsError) as error:  # A game may have an unfit name or setup.
        raise damaged_error(path) from error


def _check_words_agree(hand_ins: Sequence[HandIn]) -> None:
    """A word that was damaged in one hand-in would count as one more for the whole class."""
    words_of: dict[str, list[AskedWord]] = {}
    for hand_in in hand_ins:
        words = [answer.asked for answer in hand_in.answers]
        if words_of.setdefault(hand_in.assignment_id, words) != words:
            raise ValueError(hand_in.pupil_id)


def read_assignment(path: Path) -> Assignment:
    """Raises HangwordsError as `read_file` does, and for a file of another kind."""
    kind, data = _open(path)
    if kind is not _ASSIGNMENT:
        raise HangwordsError(
            tr(
                "{path} is not an assignment. It holds games that were played. Choose the file "
                "that the teacher made.",
                path=path,
            )
        )
    try:
        return unpacked(checked(data, _AboutAnAssignment).assignment)
    except ValueError as error:
        raise damaged_error(path) from error


def _open(path: Path) -> tuple[_Kind, dict[str, object]]:
    """The kind of the file, and its JSON. Of that, only the number of its format is checked."""
    check_size(path, MAX_BYTES)
    try:
        data = from_json(read_bytes(path), dict[str, object])
        [kind] = [kind for kind in (_BACKUP, _ASSIGNMENT, _HAND_IN) if kind.key in data]
        its_format = checked(data[kind.key], int)
    except ValueError as error:
        raise damaged_error(path) from error
    if its_format > kind.format:
        raise HangwordsError(
            tr(
                "{path} was made by a newer version of Hangwords. Update Hangwords to open it.",
                path=path,
            )
        )
    check_size(path, kind.max_bytes)
    return kind, data


def damaged_error(path: Path) -> HangwordsError:
    return HangwordsError(
        tr(
            "{path} is damaged, or Hangwords did not make it. Ask for a new copy of the file.",
            path=path,
        )
    )
