"""How a player's card for a word is found, and written again after a review."""

import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from hangwords.storage.record import Card, Record, from_json, to_json
from hangwords.words.puzzle import Encounter, Subject

# Given a word's card so far, if it has one, this returns its new card, or None for no change.
Reschedule = Callable[[Card | None, Encounter, Record], Card | None]

_CARD = "puzzle, due, reviewed, stability, difficulty, is_known"
SELECT_CARDS = f"SELECT {_CARD} FROM cards"
_KEY = "player, language, word, clue, is_reverse, is_spelling"  # A player, and then a `Subject`.
_HAS_KEY = f"({_KEY}) = (?, ?, ?, ?, ?, ?)"
_REPLACE_CARD = (
    f"INSERT OR REPLACE INTO cards ({_KEY}, {_CARD}, game_id, before) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)


class _Stored(NamedTuple):
    subject: Subject
    card: Card
    game_id: object  # The game of its last review.
    before: Card | None  # What it was before that review.


def update_card(
    db: sqlite3.Connection,
    record: Record,
    game_id: int | None,
    encounter: Encounter,
    reschedule: Reschedule,
) -> None:
    """Work out when the word is next due, from how the player did, and store that."""
    puzzle = encounter.puzzle
    stored = _find(db, record.player, puzzle.subject)
    if stored is None and puzzle.earlier_subject:
        stored = _find(db, record.player, puzzle.earlier_subject)
    before = stored.card if stored else None
    if stored and encounter.is_claimed and stored.game_id == game_id:
        before = stored.before  # The miss is taken back, as if it had never been.

    card = reschedule(before, encounter, record)
    if card is None:
        return
    if stored:
        db.execute(f"DELETE FROM cards WHERE {_HAS_KEY}", (record.player, *stored.subject))
    last_asked, *schedule = card
    cells = (to_json(last_asked), *schedule, game_id, to_json(before) if before else None)
    db.execute(_REPLACE_CARD, (record.player, *last_asked.subject, *cells))


def _find(db: sqlite3.Connection, player: str, subject: Subject) -> _Stored | None:
    query = f"SELECT game_id, before, {_CARD} FROM cards WHERE {_HAS_KEY}"
    row = db.execute(query, (player, *subject)).fetchone()
    if row is None:
        return None
    game_id, before_cell, *card_cells = row
    try:
        before = from_json(before_cell, Card) if before_cell else None
        return _Stored(subject, Card.from_row(tuple(card_cells)), game_id, before)
    except ValueError:
        return None  # A damaged card starts again.
