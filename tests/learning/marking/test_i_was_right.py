"""A learner has the last word on an answer that no table knows to be right."""

import pytest

from hangwords.classroom.report import pupils_in
from hangwords.play.session import as_left
from hangwords.words.puzzle import Grade
from tests.learning.lessons import due, gather
from tests.support import resume, win, write

KNOWN, NEARLY, MISSED = Grade


@pytest.fixture
def take(app, home):
    def take(*moves, rows="harbor,el puerto\nsun,el sol", **flags):
        write(home / "config.yaml", "lesson: {order: list}")
        words = write("week.csv", f"English,Spanish\n{rows}")
        session = app(words=[words], **flags).launcher.new_game("lesson")
        for move in moves:
            session.play(move)
        assert as_left(session.record).encounters == session.match.encounters
        return session

    return take


def asked_from_now_on(session):
    first = len(session.match.rounds) - 1
    return [played.puzzle.text for played in win(session).match.rounds[first:]]


@pytest.mark.parametrize(
    ("moves", "chances"),
    [
        (["harbour"], 7),
        (["harbour"], 1),
        (["harbour", "h", "x"], 7),
        (["harbour", "harbor"], 7),
        (["harbour", "/skip"], 7),
        (["harbour", "/skip", "harbor"], 7),
        (["har-bor"], 7),
    ],
)
def test_the_word_is_known_and_does_not_come_back(take, app, moves, chances):
    session = take(*moves, "/right", chances=chances)
    assert asked_from_now_on(session) == ["sun"]
    assert (session.record.points, due(app)) == (2, [])
    [pupil] = pupils_in(app().store)
    assert (pupil.answers.all.missed, pupil.answers.all.wrong_answers) == (0, [])


@pytest.mark.parametrize("moves", [["harbour"], ["harbour", "harbor"]])
def test_it_can_end_the_lesson(take, moves):
    record = take(*moves, "/right", rows="harbor,el puerto").record
    assert (record.finished, record.points) == (True, 1)


@pytest.mark.parametrize(
    ("moves", "grades"),
    [
        ([], [None, None]),
        (["harbor"], [KNOWN, None]),
        (["/skip"], [MISSED, None]),
        (["/letters", "harbour"], [MISSED, None]),
        (["harbour", "harbor", "sun"], [MISSED, KNOWN]),
        (["harbour", "harbor", "/letters"], [MISSED, NEARLY]),
        (["harbour", "/right"], [KNOWN, None]),
        (["/skip", "harbor", "sun", "harbour"], [MISSED, KNOWN]),
    ],
)
def test_it_needs_a_first_answer_to_the_latest_word(take, moves, grades):
    session = take(*moves, "/right")
    assert session.record.moves == tuple(moves)
    assert [each.grade for each in session.match.encounters] == grades


def schedule_of(app, player):
    return [card[1:] for card in app().store.cards(player)]


def test_the_schedule_is_that_of_a_right_answer_even_after_a_break(take, app, clock):
    for _ in range(3):
        take("harbor", rows="harbor,el puerto", player="Red")
        take("harbour", rows="harbor,el puerto", player="Blue")
        assert due(app, player="Blue") == ["harbor"]
        resume(app(player="Blue")).play("/right")
        assert schedule_of(app, "Blue") == schedule_of(app, "Red")
        clock.advance(days=9)


def test_it_reaches_a_computer_that_has_imported_the_miss(take, app, run, move_to):
    move_to("own")
    take("harbour", player="Red")
    run("export", "before.hangwords")
    resume(app(player="Red")).play("/right")
    run("export", "after.hangwords")
    own_schedule = schedule_of(app, "Red")
    move_to("other")
    gather(app, "before.hangwords")
    gather(app, "after.hangwords")
    assert schedule_of(app, "Red") == own_schedule
    assert pupils_in(app().store)[0].answers.all.known == 1
