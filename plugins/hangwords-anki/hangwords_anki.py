"""Anki decks (.apkg, .colpkg) for Hangwords.

A package is a zip file around an SQLite database. Libraries are imported where they are used,
because this module is imported whenever the game starts.
"""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hangwords import HangwordsError, Word, WordList, hookimpl, read_table

if TYPE_CHECKING:
    from sqlite3 import Connection

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 2**20

# Newest first: beside a newer one, collection.anki2 holds only a note that says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
SEPARATOR = "\x1f"  # Between a note's fields, and between the parts of a deck's name.

# The start of a cloze deletion, as in "{{c1::Lima}} is in Peru". `read_table` plays the deletions.
CLOZE = re.compile(r"\{\{c[\d,]+::")
IMAGE_OCCLUSION = "::image-occlusion:"  # It marks a deletion that hides a shape, and not a word.

# The id, the type and the fields of each note that has a card.
NOTES = """
    SELECT id, mid, CAST(flds AS TEXT) FROM notes
    WHERE id IN (SELECT nid FROM cards) ORDER BY id
"""
# Each card's note and deck. `ord` is a card's number within its note. `odid` is the home deck of
# a card that is lent to a filtered deck, and 0 for any other card.
CARDS = "SELECT nid, CASE odid WHEN 0 THEN did ELSE odid END FROM cards ORDER BY ord"


class Note(NamedTuple):
    category: str | None
    field_names: tuple[str, ...]
    fields: list[str]


class Names(NamedTuple):
    decks: dict[int, str]  # By the deck's id.
    fields: dict[int, tuple[str, ...]]  # By the note type's id.


@hookimpl
def hangwords_read_file(
    path: Path, column: str | None, clue_column: str | None = None
) -> WordList | None:
    if path.suffix.lower() not in (".apkg", ".colpkg"):
        return None
    return WordList(path.name, load=lambda: _load(path, column, clue_column))


def _load(path: Path, column: str | None, clue_column: str | None) -> Iterator[Iterable[Word]]:
    """Yield a table of words for each group of ordinary notes, and then one for each cloze note."""
    notes = [note for note in _read_notes(path) if not _hides_shapes(note)]
    ordinary_notes = [note for note in notes if not _is_cloze(note)]
    cloze_notes = [note for note in notes if _is_cloze(note)]
    if column and ordinary_notes:
        cloze_notes = []  # The player asked for one field, and a deletion is not a field.

    tables, errors = _read_tables(ordinary_notes, column, clue_column)
    if errors and not tables and not cloze_notes:
        raise HangwordsError(f"{path}: {errors[0]}")
    for error in errors:
        warnings.warn(f"Some notes were left out: {error}", stacklevel=1)
    yield from tables
    for note in cloze_notes:
        # Empty `names` tell `read_table` that the row is not a header.
        yield read_table([note.fields], category=note.category, names=())


def _hides_shapes(note: Note) -> bool:
    return any(IMAGE_OCCLUSION in field for field in note.fields)


def _is_cloze(note: Note) -> bool:
    return any(CLOZE.search(field) for field in note.fields)


def _read_tables(
    notes: list[Note], column: str | None, clue_column: str | None
) -> tuple[list[Iterable[Word]], list[HangwordsError]]:
    """Read the notes that share a category and field names as one table.

    Returns the tables, and the errors of those that could not be read.
    """
    groups: dict[tuple[str | None, tuple[str, ...]], list[list[str]]] = {}
    for note in notes:
        groups.setdefault((note.category, note.field_names), []).append(note.fields)
    tables: list[Iterable[Word]] = []
    errors = []
    for (category, names), rows in groups.items():
        try:
            table = read_table(
                rows, column=column, clue_column=clue_column, category=category, names=names
            )
        except HangwordsError as error:  # A note type that lacks the column must not spoil others.
            errors.append(error)
        else:
            tables.append(table)
    return tables, errors


def _read_notes(path: Path) -> list[Note]:
    import sqlite3
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        copy = Path(folder, "collection")  # Python 3.10 opens a database only from a file.
        try:
            copy.write_bytes(_unpack(path))
            with closing(sqlite3.connect(copy)) as database:
                return _query_notes(database)
        except HangwordsError:
            raise
        except Exception as error:  # Zip, zstd, SQLite and JSON each fail in several ways.
            raise HangwordsError(
                f"Cannot read {path} as an Anki deck: {error}. "
                "Export it again from Anki, as an Anki Deck Package."
            ) from error


def _unpack(path: Path) -> bytes:
    """Return the package's database.

    The sizes in its headers can lie, so one byte past the limit is read, to see if there is one.
    """
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    from zstandard import ZstdDecompressor

    with ZipFile(path) as package:
        name = _newest_collection(package.namelist())
        # Python unpacks zip's other methods whole, however little is asked for.
        if package.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("it is packed in a way that Anki does not use")
        with package.open(name) as member:
            data = member.read(MAX_BYTES + 1)
    if name.endswith(".anki21b") and len(data) <= MAX_BYTES:  # This format is compressed twice.
        data = ZstdDecompressor().stream_reader(data).read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise HangwordsError(
            f"{path} unpacks to more than {MAX_MEGABYTES} MB. Export a smaller deck from Anki."
        )
    return data


def _newest_collection(members: list[str]) -> str:
    for name in COLLECTIONS:
        if name in members:
            return name
    raise ValueError("there is no collection in it")


def _query_notes(database: Connection) -> list[Note]:
    database.set_authorizer(_refuse_views)
    # Anki's schema names a collation of its own. Nothing here depends on its order.
    database.create_collation("unicase", _compare)
    fields_table = database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone()
    names = _names_in_json(database) if fields_table is None else _names_in_tables(database)
    categories = {deck_id: _category(name) for deck_id, name in names.decks.items()}
    category_of_note: dict[int, str | None] = {}
    for note_id, deck_id in database.execute(CARDS):
        if note_id not in category_of_note:  # A note is in the deck of its first card.
            category_of_note[note_id] = categories.get(deck_id)
    return [
        Note(category_of_note[note_id], names.fields.get(type_id, ()), fields.split(SEPARATOR))
        for note_id, type_id, fields in database.execute(NOTES)
    ]


def _refuse_views(
    _action: int, _table: str | None, _column: str | None, _database: str | None, view: str | None
) -> int:
    """An SQLite authorizer. Anki has no views, and one posing as a table could run for ever."""
    from sqlite3 import SQLITE_DENY, SQLITE_OK

    return SQLITE_DENY if view else SQLITE_OK


def _compare(left: str, right: str) -> int:
    """An SQLite collation for Python's ordinary order of strings."""
    if left == right:
        return 0
    return -1 if left < right else 1


def _names_in_tables(database: Connection) -> Names:
    """Newer collections keep their decks and fields in tables of their own."""
    fields: dict[int, tuple[str, ...]] = {}
    for type_id, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        earlier_names = fields.get(type_id, ())
        fields[type_id] = (*earlier_names, name)
    decks = dict(database.execute("SELECT id, name FROM decks"))
    return Names(decks, fields)


def _names_in_json(database: Connection) -> Names:
    """Older collections keep their decks and note types as JSON, in one row."""
    import json

    decks_json, note_types_json = database.execute("SELECT decks, models FROM col").fetchone()
    decks = {int(deck_id): deck["name"] for deck_id, deck in json.loads(decks_json).items()}
    fields = {}
    for type_id, note_type in json.loads(note_types_json).items():
        fields[int(type_id)] = tuple(field["name"] for field in note_type["flds"])
    return Names(decks, fields)


def _category(deck_name: str) -> str | None:
    """A deck's whole name, such as Spanish::Animals. Default gives None."""
    # Newer collections have SEPARATOR between the parts, and older ones have "::".
    name = deck_name.replace(SEPARATOR, "::")
    return None if name == "Default" else name
