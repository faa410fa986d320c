"""When words fall due: by the calendar, and whatever the clock once said."""

from datetime import datetime, time, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.learning.schedule import is_due, reschedule
from hangwords.storage.record import LESSON, Record
from hangwords.words.puzzle import Encounter, Grade, Puzzle
from tests.learning.lessons import due, gather, sit

FIRST_DAY = datetime(2030, 3, 1).date()


def after_lesson(card, grade, now):
    record = Record(LESSON, "Guest", "", date_played=now.isoformat(), mode=LESSON)
    return reschedule(card, Encounter(Puzzle("Hund", 7), grade), record, now)


def days_due(answers, times, offsets):
    """The days on which one word is due. `answers` has None for a day without a lesson."""
    card, days = None, []
    for day, grade in enumerate(answers):
        zone = timezone(timedelta(hours=offsets[day]))
        now = datetime.combine(FIRST_DAY + timedelta(days=day), times[day], zone)
        if card and is_due(card, now):
            days.append(day)
        if grade is not None:
            card = after_lesson(card, grade, now)
    return days


def month_of(values):
    return st.lists(values, min_size=30, max_size=30)


@given(
    answers=month_of(st.sampled_from([None, *Grade])),
    times=month_of(st.times()),
    offsets=month_of(st.integers(-12, 14)),
)
def test_the_schedule_depends_on_the_dates_alone(answers, times, offsets):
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


@pytest.mark.parametrize("year", [1970, 2036])
def test_a_known_word_is_as_well_known_after_a_lesson_under_a_wrong_clock(app, lesson, clock, year):
    for days in (2, 11, 46):
        sit(lesson())
        clock.advance(days=days)
    before, today = app().store.cards("Guest")[0].stability, clock.now
    clock.now = today.replace(year=year)
    sit(lesson())
    clock.now = today
    sit(lesson())
    assert app().store.cards("Guest")[0].stability == pytest.approx(before, rel=0.2)


@pytest.mark.parametrize("year", [1970, 2036, 9999])
def test_a_lesson_under_a_wrong_clock_freezes_no_word(app, lesson, clock, year):
    today = clock.now
    clock.now = today.replace(year=year, month=12, day=31)
    sit(lesson())
    clock.now = today
    assert len(due(app)) == 5
    sit(lesson(), lambda word: word != "Maus")
    assert due(app) == ["Maus"]


def test_a_lesson_from_the_future_hides_no_miss_before_or_after_an_import(
    app, lesson, clock, run, move_to
):
    today = clock.now
    clock.now = today.replace(year=2036)
    sit(lesson())
    clock.now = today
    sit(lesson(), lambda word: word != "Maus")
    run("export", "backup.hangwords")
    move_to()
    gather(app, "backup.hangwords")
    assert due(app) == ["Maus"]
    sit(lesson(), lambda word: word != "Hund")
    assert due(app) == ["Hund"]


@pytest.mark.parametrize("hours", [3, 24])
def test_an_older_imported_lesson_undoes_no_later_one(app, lesson, clock, run, move_to, hours):
    sit(lesson(player="Red"), lambda word: word != "Hund")
    run("export", "school.hangwords")
    move_to()
    clock.advance(hours=hours)
    sit(lesson(player="Red"), lambda word: word != "Maus")
    assert gather(app, "school.hangwords").added == 1
    assert due(app, player="Red") == ["Maus"]


@pytest.mark.parametrize("year", [1970, 2031])
def test_a_backup_restores_the_schedule_whatever_the_clock_says(
    app, lesson, clock, run, move_to, year
):
    for hours in (2, 48, 240):
        sit(lesson(), lambda word, hours=hours: word != "Maus" or hours > 2)
        clock.advance(hours=hours)
    schedule = [card[1:] for card in app().store.cards("Guest")]
    run("export", "backup.hangwords")
    move_to()
    clock.now = clock.now.replace(year=year)
    gather(app, "backup.hangwords")
    assert [card[1:] for card in app().store.cards("Guest")] == schedule
