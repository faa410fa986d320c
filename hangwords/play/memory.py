"""When each player should meet each word again. The fsrs library does the reckoning."""

from collections.abc import Sequence
from datetime import datetime, timezone
from functools import cache
from typing import Any, NamedTuple

from hangwords.games.puzzle import Encounter
from hangwords.storage.record import LESSON, Card, Record
from hangwords.words.pool import WordPool


class Progress(NamedTuple):
    """A pool's keys, by how they stand with one player."""

    due: list[str]  # The longest overdue first.
    new: list[str]
    known: list[str]  # The weakest first.


def end_of_day(now: datetime) -> float:
    """Reviews fall on whole days, so a word that is due tonight is due this morning."""
    return now.replace(hour=23, minute=59, second=59).timestamp()


def progress(pool: WordPool, cards: Sequence[Card], now: datetime) -> Progress:
    by_word = {(card.puzzle.language, card.puzzle.text): card for card in cards}
    texts = {text for _, text in by_word}
    met = {
        key: card
        for key, text in pool.texts.items()
        if text in texts and (card := by_word.get((pool.language(key), text)))
    }
    due = {key for key, card in met.items() if card.due <= end_of_day(now)}
    return Progress(
        sorted((key for key in met if key in due), key=lambda key: met[key].due),
        [key for key in pool.texts if key not in met],
        sorted(
            (key for key in met if key not in due),
            key=lambda key: (met[key].stability or 0, met[key].due),
        ),
    )


def reschedule(card: Card | None, encounter: Encounter, record: Record) -> Card | None:
    """None changes nothing. Outside lessons, a word is remembered only once it has been missed."""
    if card is None and encounter.known and record.mode != LESSON:
        return None
    if card and card.reviewed and card.reviewed > record.played_at:  # An import of older games.
        return None
    import fsrs  # noqa: PLC0415 (slow, and most moves do not need it)

    before = fsrs.Card(card_id=1)
    if card and card.reviewed and (card.stability or 0) > 0 and card.difficulty:
        state = (card.stability, card.difficulty, _utc(card.reviewed), _utc(card.reviewed))
        before = fsrs.Card(1, fsrs.State.Review, None, *state)
    rating = fsrs.Rating.Good if encounter.known else fsrs.Rating.Again
    after, _ = _scheduler().review_card(before, rating, _utc(record.played_at))
    due = after.due.timestamp() if encounter.known else record.played_at  # A miss is due at once.
    return Card(encounter.puzzle, due, record.played_at, after.stability, after.difficulty)


@cache
def _scheduler() -> Any:
    import fsrs  # noqa: PLC0415 (as above)

    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _utc(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, timezone.utc)
