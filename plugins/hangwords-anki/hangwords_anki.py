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

CLOZE = re.compile(r"\{\{c[\d,]+::")  # `read_table` plays a note's deletions.

# A note is in the deck of its first card. `odid` is the home of a card lent to a filtered deck.
NOTES = """
    SELECT mid, CASE odid WHEN 0 THEN did ELSE odid END, CAST(flds AS TEXT), min(ord)
    FROM notes JOIN cards ON cards.nid = notes.id
    GROUP BY notes.id ORDER BY notes.id
"""


class Note(NamedTuple):
    deck: str | None
    field_names: tuple[str, ...]
    fields: list[str]


class Names(NamedTuple):
    decks: dict[int, str]
    fields: dict[int, tuple[str, ...]]  # By note type.


@hookimpl
def hangwords_read_file(
    path: Path, column: str | None, clue_column: str | None = None
) -> WordList | None:
    if path.suffix.lower() not in (".apkg", ".colpkg"):
        return None
    return WordList(path.name, load=lambda: _load(path, column, clue_column))


def _load(path: Path, column: str | None, clue_column: str | None) -> Iterator[Iterable[Word]]:
    clozes: list[Note] = []
    tables: dict[tuple[str | None, tuple[str, ...]], list[list[str]]] = {}
    for note in _read_notes(path):
        if any("::image-occlusion:" in field for field in note.fields):
            continue  # These hide shapes, not words.
        if any(map(CLOZE.search, note.fields)):
            clozes.append(note)
        else:
            tables.setdefault((note.deck, note.field_names), []).append(note.fields)
    if column and tables:
        clozes = []  # The player asked for one field, and a deletion is not that.

    # One note type that lacks the column must not spoil the others.
    found, errors = [], []
    for (deck, names), rows in tables.items():
        try:
            found.append(
                read_table(rows, column=column, clue_column=clue_column, category=deck, names=names)
            )
        except HangwordsError as error:
            errors.append(error)
    if errors and not (found or clozes):
        raise HangwordsError(f"{path}: {errors[0]}")
    for problem in errors:
        warnings.warn(f"Some notes were left out: {problem}", stacklevel=1)
    yield from found
    for note in clozes:
        yield read_table([note.fields], category=note.deck, names=())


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
    """The database. Sizes in headers can lie, so the limit is on what is really read."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    from zstandard import ZstdDecompressor

    with ZipFile(path) as package:
        name = next((name for name in COLLECTIONS if name in package.namelist()), None)
        if name is None:
            raise ValueError("there is no collection in it")
        # Python unpacks zip's other methods whole, however little is asked for.
        if package.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("it is packed in a way that Anki does not use")
        with package.open(name) as member:
            data = member.read(MAX_BYTES + 1)
    if name.endswith(".anki21b") and len(data) <= MAX_BYTES:
        data = ZstdDecompressor().stream_reader(data).read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise HangwordsError(
            f"{path} unpacks to more than {MAX_MEGABYTES} MB. Export a smaller deck from Anki."
        )
    return data


def _query_notes(database: Connection) -> list[Note]:
    from sqlite3 import SQLITE_DENY, SQLITE_OK

    # Anki has no views, and one posing as a table could run for ever.
    database.set_authorizer(lambda _a, _b, _c, _d, view: SQLITE_DENY if view else SQLITE_OK)
    # Anki's schema names a collation of its own. Nothing here depends on its order.
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    has_tables = database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchall()
    decks, field_names = _names_in_tables(database) if has_tables else _names_in_json(database)
    categories = {deck: _category(name) for deck, name in decks.items()}
    return [
        Note(categories.get(deck), field_names.get(note_type, ()), fields.split(SEPARATOR))
        for note_type, deck, fields, _ in database.execute(NOTES)
    ]


def _names_in_tables(database: Connection) -> Names:
    field_names: dict[int, tuple[str, ...]] = {}
    for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        field_names[note_type] = (*field_names.get(note_type, ()), name)
    return Names(dict(database.execute("SELECT id, name FROM decks")), field_names)


def _names_in_json(database: Connection) -> Names:
    """Older collections keep their decks and note types as JSON, in one row."""
    import json

    decks, note_types = map(
        json.loads, database.execute("SELECT decks, models FROM col").fetchone()
    )
    return Names(
        {int(key): deck["name"] for key, deck in decks.items()},
        {
            int(key): tuple(field["name"] for field in note_type["flds"])
            for key, note_type in note_types.items()
        },
    )


def _category(deck: str) -> str | None:
    """Animals, for Spanish::Animals."""
    name = deck.replace(SEPARATOR, "::").split("::")[-1]
    return None if name == "Default" else name
