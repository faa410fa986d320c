"""When each player should meet each word again. The fsrs library does the reckoning.

Only dates count. A card's times are what the player's own clock showed, counted as if that were
UTC, so that neither summer time nor travel moves a review to another date. Cards from the
release of format 2 hold real UTC, which can be one date off until their next review.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from hangwords.games.puzzle import Encounter
from hangwords.storage.record import LESSON, Card, Record
from hangwords.words.pool import WordPool

_SECONDS_IN_A_DAY = 24 * 60 * 60
_LONGEST_BREAK = 5 * 365  # Days. A longer break between two reviews is taken for a wrong clock.
# fsrs counts whole periods of 24 hours, so it is told every review as some days after this moment.
_LAST_REVIEW = datetime(2000, 1, 1, tzinfo=timezone.utc)


class Progress(NamedTuple):
    """A pool's keys, by how they stand with one player."""

    due: list[str]  # The longest overdue first.
    new: list[str]
    known: list[str]  # The weakest first.


def end_of_day(now: datetime) -> float:
    """Reviews fall on whole days, so a word that is due tonight is due this morning."""
    return _on_the_clock(now.replace(hour=23, minute=59, second=59))


def is_due(card: Card, now: datetime) -> bool:
    """A review in the future was dated by a wrong clock, so its word is asked again."""
    is_from_the_future = card.reviewed is not None and card.reviewed > end_of_day(now)
    return card.due <= end_of_day(now) or is_from_the_future


def progress(pool: WordPool, cards: Sequence[Card], now: datetime) -> Progress:
    by_word = {(card.puzzle.language, card.puzzle.text): card for card in cards}
    texts = {text for _, text in by_word}
    met = {
        key: card
        for key, text in pool.texts.items()
        if text in texts and (card := by_word.get((pool.language(key), text)))
    }
    due = {key for key, card in met.items() if is_due(card, now)}
    return Progress(
        sorted((key for key in met if key in due), key=lambda key: met[key].due),
        [key for key in pool.texts if key not in met],
        sorted(
            (key for key in met if key not in due),
            key=lambda key: (met[key].stability or 0, met[key].due),
        ),
    )


def reschedule(
    card: Card | None, encounter: Encounter, record: Record, now: datetime
) -> Card | None:
    """The card after the word was asked in that game, or None to leave it as it is."""
    if card is None and encounter.known and record.mode != LESSON:
        return None  # Outside lessons, a word is remembered only once it has been missed.
    played = _on_the_clock(datetime.fromisoformat(record.date_played))
    if card is None or card.reviewed is None:
        return _reviewed(Card(encounter.puzzle, played), encounter, played, days_since=0)
    if played < card.reviewed and played < _on_the_clock(now):
        return None  # An imported game that is older than what is known of the word.
    if encounter.known and card.reviewed <= end_of_day(now) < played:
        return None  # An imported game from the future. It may really be older than a miss.
    days_since = int(played // _SECONDS_IN_A_DAY - card.reviewed // _SECONDS_IN_A_DAY)
    if not 0 <= days_since <= _LONGEST_BREAK:
        days_since = 0  # One of the two clocks was wrong, so the break says nothing.
    # An imported word has no lists, and must not cut the card off from its own.
    if encounter.puzzle.lists:
        card = card._replace(puzzle=encounter.puzzle)
    return _reviewed(card, encounter, played, days_since)


def _reviewed(card: Card, encounter: Encounter, played: float, days_since: int) -> Card:
    import fsrs  # noqa: PLC0415 (slow, and most moves do not need it)

    before = fsrs.Card(card_id=1)
    if card.stability and card.difficulty:
        before = fsrs.Card(
            card_id=1,
            state=fsrs.State.Review,
            stability=card.stability,
            difficulty=card.difficulty,
            last_review=_LAST_REVIEW,
        )
    moment = _LAST_REVIEW + timedelta(days=days_since)
    rating = fsrs.Rating.Good if encounter.known else fsrs.Rating.Again
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    after, _ = scheduler.review_card(before, rating, moment)
    rest = (after.due - moment).total_seconds() if encounter.known else 0  # A miss is due at once.
    return Card(card.puzzle, played + rest, played, after.stability, after.difficulty)


def _on_the_clock(moment: datetime) -> float:
    """In whole seconds, as a game's date is stored."""
    return moment.replace(microsecond=0, tzinfo=timezone.utc).timestamp()
