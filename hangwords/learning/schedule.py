"""When each player should meet each word again. The fsrs library does the reckoning.

Only dates count. A card's times are what the player's own clock showed, counted as if that were
UTC, so that neither summer time nor travel moves a review to another date. Cards that an
older release saved (in database format 2) hold real UTC, which can be one date off until their
next review.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from hangwords.storage.record import LESSON, Card, Record
from hangwords.storage.store import Store
from hangwords.words.puzzle import Direction, Encounter, Grade, Puzzle, Subject

_SECONDS_IN_A_DAY = 24 * 60 * 60
_LONGEST_BREAK = 5 * 365  # Days. A longer break between two reviews is taken for a wrong clock.
# fsrs counts whole periods of 24 hours, but here dates count. So it is never given the real times:
# the last review is always this moment, and the new one is a whole number of days later.
_LAST_REVIEW = datetime(2000, 1, 1, tzinfo=timezone.utc)


class Standing(NamedTuple):
    """Where a player stands with one thing that they have met."""

    days_left: int  # Until it is due. It is 0 for today, and less if it is overdue.
    stability: float  # The scheduler's measure of how long it will be remembered.
    is_known: bool  # Whether it was known when it was last asked.


@dataclass(frozen=True)
class PlayerMemory:
    """What the dealer is told of one player: the words that they have met, and their cards."""

    store: Store
    player: str
    now: datetime

    def seen_words(self) -> set[str]:
        return self.store.seen(self.player)

    def forget_seen(self, words: Sequence[str]) -> None:
        self.store.forget_seen(self.player, words)

    def was_dealt(self, fingerprint: str) -> bool:
        return self.store.was_dealt(self.player, fingerprint)

    def has_card_for(self, word: str) -> bool:
        return self.store.has_card_for(self.player, word)

    def standings(self) -> dict[Puzzle, Standing]:
        return standings_of(self.store.cards(self.player), self.now)


def standings_of(cards: Sequence[Card], now: datetime) -> dict[Puzzle, Standing]:
    return {card.puzzle: _standing_of(card, now) for card in cards}


def _standing_of(card: Card, now: datetime) -> Standing:
    days_left = int(card.due // _SECONDS_IN_A_DAY - end_of_day(now) // _SECONDS_IN_A_DAY)
    if is_due(card, now):
        days_left = min(days_left, 0)
    return Standing(days_left, card.stability or 0, card.is_known)


def due_subjects(store: Store, player: str, now: datetime) -> set[Subject]:
    """What is due, less the words known to have left their list. It opens no list."""
    cards = store.cards(player, due_by=end_of_day(now))
    return {card.puzzle.subject for card in cards} - known_to_be_gone(store, player)


def due_count(store: Store, player: str, now: datetime, setting: str) -> int:
    """How many of those a lesson with this setting would ask. A word with no clue is spelt."""
    count = 0
    for subject in due_subjects(store, player, now):
        if subject.direction in directions_of(setting if subject.clue else "spell"):
            count += 1
    return count


def known_to_be_gone(store: Store, player: str) -> set[Subject]:
    """The due words that were missing when their lists were last opened."""
    return store.recall(_name_of_gone(player), set[Subject]) or set()


def remember_gone(store: Store, player: str, gone: set[Subject]) -> None:
    store.remember(_name_of_gone(player), gone)


def _name_of_gone(player: str) -> str:
    return f"gone from their lists {player!a}"


def end_of_day(now: datetime) -> float:
    """The last second of today, as a card counts time. A word due tonight is due all day."""
    return _on_the_clock(now.replace(hour=23, minute=59, second=59))


def is_due(card: Card, now: datetime) -> bool:
    """Whether the word should be asked today. A last review in the future also makes it due."""
    # Such a review was dated by a wrong clock, so the card's due date cannot be trusted.
    is_from_the_future = card.reviewed is not None and card.reviewed > end_of_day(now)
    return card.due <= end_of_day(now) or is_from_the_future


def reschedule(
    card: Card | None, encounter: Encounter, record: Record, now: datetime
) -> Card | None:
    """The card after the word was asked in that game, or None to leave it as it is."""
    is_missed = encounter.grade is Grade.MISSED
    if card is None and not is_missed and record.mode != LESSON:
        return None  # Outside lessons, a word is remembered only once it has been missed.
    played = _on_the_clock(datetime.fromisoformat(record.date_played))
    puzzle = replace(encounter.puzzle, earlier_subject=None)
    if card is None or card.reviewed is None:
        return _reviewed(Card(puzzle, played), encounter, played, days_since=0)
    if played < card.reviewed and played < _on_the_clock(now):
        return None  # An imported game that was played before the word's last review.
    if not is_missed and card.reviewed <= end_of_day(now) < played:
        return None  # An imported game dated in the future. Its real date may be before a miss.
    days_since = int(played // _SECONDS_IN_A_DAY - card.reviewed // _SECONDS_IN_A_DAY)
    if not 0 <= days_since <= _LONGEST_BREAK:
        days_since = 0  # One of the two clocks was wrong, so the break says nothing.
    if card.puzzle.hint and not puzzle.hint:  # A list with no clues must not erase the meaning.
        puzzle = card.puzzle
    elif not puzzle.lists:  # It was imported, but the card may know where the word comes from.
        puzzle = replace(puzzle, lists=card.puzzle.lists, options=card.puzzle.options)
    return _reviewed(card._replace(puzzle=puzzle), encounter, played, days_since)


def _reviewed(card: Card, encounter: Encounter, played: float, days_since: int) -> Card:
    """The card as fsrs schedules it, after a review `days_since` days after the last one."""
    import fsrs  # noqa: PLC0415 (slow, and most moves do not need it)

    before = fsrs.Card(card_id=1)  # The id is not used. Without one, fsrs sleeps to make one up.
    if card.stability and card.difficulty:  # A card has these once it has been reviewed.
        before = fsrs.Card(
            card_id=1,
            state=fsrs.State.Review,
            stability=card.stability,
            difficulty=card.difficulty,
            last_review=_LAST_REVIEW,
        )
    moment = _LAST_REVIEW + timedelta(days=days_since)
    rating = fsrs.Rating.Again
    if encounter.grade is Grade.KNOWN:
        rating = fsrs.Rating.Good
    elif encounter.grade is Grade.NEARLY:
        rating = fsrs.Rating.Hard
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    after, _ = scheduler.review_card(before, rating, moment)
    # A word that was missed is due again at once.
    wait = 0 if encounter.grade is Grade.MISSED else (after.due - moment).total_seconds()
    is_known = encounter.grade is Grade.KNOWN
    return Card(card.puzzle, played + wait, played, after.stability, after.difficulty, is_known)


def _on_the_clock(moment: datetime) -> float:
    """What the player's clock showed, in whole seconds since 1970, as if the clock showed UTC."""
    return moment.replace(microsecond=0, tzinfo=timezone.utc).timestamp()


def directions_of(setting: str) -> list[Direction]:
    """The directions that a value of the setting `lesson.direction` stands for."""
    if setting == "both":
        return [Direction.FORWARD, Direction.REVERSE]
    return [Direction(setting)]
