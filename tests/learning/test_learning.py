"""Which words a lesson takes, and what a learner is told of their progress."""

import random
from datetime import datetime

import pytest

from hangwords.learning.schedule import due_count
from hangwords.ui.drawing.document import as_lines
from hangwords.ui.reports.learning import progress_report
from tests.learning.lessons import due, sit
from tests.support import SOAK, win, words_of, write

LETTERS = "bcdfghjklmnp"
WORDS = [f"{first}a{second}o" for first in LETTERS for second in LETTERS]


@pytest.fixture
def big_lesson(app, home):
    words = write("big.csv", "word,clue\n" + "".join(f"{word},{word}x\n" for word in WORDS))

    def begin(settings):
        write(home / "config.yaml", f"lesson: {settings}")
        return app(words=[words]).launcher.new_game("lesson")

    return begin


@pytest.mark.parametrize(
    ("settings", "new_words"),
    [("{}", 10), ("{new: 0}", 0), ("{size: 6}", 2), ("{size: 6, new: 4}", 4), ("{new: 99}", 30)],
)
def test_reviews_leave_room_for_new_words(big_lesson, settings, new_words):
    first = sit(big_lesson(settings), lambda word: False)
    assert len(set(words_of(big_lesson(settings))) - set(words_of(first))) == new_words


def test_new_words_can_come_in_the_order_of_the_list(big_lesson):
    sittings = [words_of(sit(big_lesson("{size: 4, order: list}"))) for _ in range(2)]
    assert sittings == [WORDS[:4], WORDS[4:8]]


def test_each_grade_has_its_own_schedule(app, clock):
    words = write("week.csv", "word,clue\nder Hund,dog\ndie Katze,cat\ndie Maus,mouse")
    first_answers = {"der Hund": "der Hund", "die Katze": "Katze", "die Maus": "der Maus"}
    for _ in range(4):
        session = app(words=[words]).launcher.new_game("lesson")
        while not session.match.is_over:
            word = session.match.puzzle.text
            if not session.play(first_answers[word]).solved:
                session.play(word)
        clock.advance(days=10)
    waits = {card.puzzle.text: card.due - card.reviewed for card in app().store.cards("Guest")}
    assert waits["der Hund"] > 2 * waits["die Katze"] > waits["die Maus"] == 0


def test_each_direction_keeps_its_own_schedule(app, lesson):
    sit(lesson(), lambda word: word != "Maus")
    reverse = sit(lesson(direction="reverse"), lambda word: word not in ("dog", "cat"))
    assert {"dog", "mouse"} < set(words_of(reverse))
    spelt = sit(lesson(direction="spell"), lambda word: word == "Maus")
    assert not any(each.was_met for each in spelt.match.encounters)
    game = app()
    directions = ("forward", "reverse", "both", "spell")
    assert [due_count(game.store, "Guest", game.clock(), way) for way in directions] == [1, 2, 3, 4]
    assert due(app) == ["Maus"]  # Practice hides the word itself.
    both = lesson(direction="both").match.encounters
    assert [each.puzzle.is_reverse for each in both] == [False] * 5 + [True] * 5


def test_each_meaning_keeps_its_own_schedule_until_it_leaves_the_list(app):
    words = write("week.csv", "word,clue\nbanco,bank\nbanco,bench")
    session = app(words=[words]).launcher.new_game("lesson")
    while not session.match.is_over:
        if session.match.puzzle.hint == "bench":
            session.play("/skip")
        session.play("banco")
    assert [each.hint for each in app().launcher.due_words().from_their_lists()] == ["bench"]
    write("week.csv", "word,clue\nbanco,bank")
    assert (due(app), app().launcher.due_words().count()) == ([], 0)


def test_progress_counts_each_list_and_charts_two_weeks(app, lesson, home):
    write(home / "config.yaml", "lesson: {size: 4, order: list}")
    sit(lesson(), lambda word: word != "Maus")
    [progress] = app().launcher.learning().with_every_list()
    today, *later = progress.due_by_day
    assert (today, sum(later)) == (1, 3)  # The exact day depends on the version of fsrs.
    progress = progress._replace(due_by_day=(1, 0, 3, *[0] * 11))
    assert list(as_lines(progress_report([progress]))) == [
        "week.csv",
        "1 new, 1 being learnt, 3 known.",
        "Words that fall due each day:",
        " --    ##",
        "  1  0  3  0  0  0  0  0  0  0  0  0  0  0",
        " today                        in two weeks",
    ]


def test_stats_shows_a_learner_their_lists_and_no_empty_table(app, lesson, run, clock):
    clock.now = datetime.now().astimezone()
    lesson().play("/skip")
    shown = run("stats")
    assert "4 new, 1 being learnt, 0 known." in shown
    assert "Win rate" not in shown
    win(app(player="Blue").launcher.new_game("classic"))
    assert "being learnt" not in run("stats", "--player", "Blue")


def test_the_words_of_a_moved_list_are_still_counted(app, lesson, tmp_path):
    sit(lesson())
    (tmp_path / "work" / "week.csv").unlink()
    [progress] = app().launcher.learning().with_every_list()
    assert (progress.name, progress.new, progress.known) == ("week.csv", None, 5)


def test_a_lesson_of_only_new_words_says_why_the_due_ones_wait(big_lesson, notices):
    sit(big_lesson("{size: 5, new: 10}"), lambda word: False)
    notices.take()
    big_lesson("{size: 5, new: 10}")
    assert "make lesson.new smaller" in notices.take()[0]


@pytest.mark.soak
def test_a_learner_gets_through_a_long_list(app, clock):
    """One lesson a day. The learner misses every new word, and one review in ten."""
    length, days = (600, 90) if SOAK else (60, 9)
    words = [f"{start}{end}" for start in WORDS for end in "bcdfg"][:length]
    path = write("all.csv", "word,clue\n" + "".join(f"{word},{word}x\n" for word in words))
    luck = random.Random(1)
    game = app(words=[path])
    met = set()
    for day in range(days):
        session = game.launcher.new_game("lesson")
        while not session.match.is_over:
            word = session.match.puzzle.text
            is_first_round = not session.match.is_repeat(session.match.round)
            if is_first_round and (word not in met or luck.random() < 0.1):
                session.play("/skip")
            session.play(word)
            met.add(word)
        assert len(met) >= min(length, 10 * (day + 1))
        clock.advance(days=1)
    [progress] = game.launcher.learning().with_every_list()
    assert progress.new == 0
    assert progress.known > length * 5 / 6
