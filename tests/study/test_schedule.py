"""When words fall due: by the calendar, and whatever the clock once said."""

from datetime import datetime, time, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.games.puzzle import Encounter, Puzzle
from hangwords.play.memory import is_due, reschedule
from hangwords.storage.record import LESSON, Card, Record
from tests.study.lessons import due, gather, sit

FIRST_DAY = datetime(2030, 3, 1).date()


def after_lesson(card, known, now):
    record = Record(LESSON, "Guest", "", date_played=now.isoformat(), mode=LESSON)
    return reschedule(card, Encounter(Puzzle("Hund", 7), known), record, now)


def days_due(answers, times, offsets):
    """The days on which one word is due. `answers` has None for a day without a lesson."""
    card, days = None, []
    for day, known in enumerate(answers):
        zone = timezone(timedelta(hours=offsets[day]))
        now = datetime.combine(FIRST_DAY + timedelta(days=day), times[day], zone)
        if card and is_due(card, now):
            days.append(day)
        if known is not None:
            card = after_lesson(card, known, now)
    return days


def month_of(values):
    return st.lists(values, min_size=30, max_size=30)


@given(
    answers=month_of(st.sampled_from([None, True, False])),
    times=month_of(st.times()),
    zone=st.integers(-12, 13),
    summer_time=month_of(st.integers(0, 1)),
)
def test_the_schedule_depends_on_the_dates_alone(answers, times, zone, summer_time):
    offsets = [zone + hour for hour in summer_time]
    assert days_due(answers, times, offsets) == days_due(answers, [time(12)] * 30, [0] * 30)


@pytest.mark.parametrize("minutes", [-5, 0, 5])
def test_a_known_word_rests_though_each_lesson_starts_earlier_or_later(app, lesson, clock, minutes):
    asked = []
    for day in range(30):
        if day == 0 or due(app):
            sit(lesson())
            asked.append(day)
        clock.advance(days=1, minutes=minutes)
    assert 2 <= len(asked) <= 4


@given(played=st.times(), days_later=st.integers(0, 30))
def test_a_card_that_holds_a_time_of_day_counts_from_its_date(played, days_later):
    """Format 2 was released with such cards."""

    def next_card(time_of_day):
        moment = datetime.combine(FIRST_DAY, time_of_day, timezone.utc)
        card = Card(Puzzle("Hund", 7), moment.timestamp(), moment.timestamp(), 2.3, 5.0)
        return after_lesson(card, True, moment.replace(hour=23) + timedelta(days=days_later))

    assert next_card(played.replace(second=1)) == next_card(time(12))


@pytest.mark.parametrize("year", [1970, 2036, 9999])
def test_a_lesson_under_a_wrong_clock_freezes_no_word(app, lesson, clock, year):
    today = clock.now
    clock.now = today.replace(year=year, month=12, day=31)
    sit(lesson())
    clock.now = today
    assert len(due(app)) == 5
    sit(lesson(), lambda word: word != "Maus")
    assert due(app) == ["Maus"]


def test_an_imported_lesson_from_the_future_counts_as_todays(app, lesson, clock, run, move_to):
    today = clock.now
    clock.now = today.replace(year=2036)
    sit(lesson(), lambda word: word != "Hund")
    run("export", "future.hangwords")
    move_to()
    clock.now = today
    gather(app, "future.hangwords")
    assert due(app) == ["Hund"]
    sit(lesson(), lambda word: word != "Maus")
    assert due(app) == ["Maus"]


def test_an_older_imported_lesson_undoes_no_later_one(app, lesson, clock, run, move_to):
    sit(lesson(player="Red"), lambda word: False)
    run("export", "monday.hangwords")
    move_to()
    clock.advance(days=1)
    sit(lesson(player="Red"))
    assert gather(app, "monday.hangwords").added == 1
    assert due(app, player="Red") == []
