import pytest

from hangwords.play import start
from hangwords.play.stats import daily_result, daily_streak
from tests.support import lose, win, words_of, write


def test_the_puzzle_is_pinned_and_ignores_settings_and_history(arcade, home):
    win(start.daily(arcade(), "levels"))
    write(home / "config.yaml", "chances: 2\nlevels: 1\nwords: [spanish]\nmastermind: {pegs: 2}")
    game = arcade(player="Blue", language="tr")
    session = start.daily(game, "levels")
    assert words_of(session) == ["candle", "racket", "brooch"]
    assert session.match.chances_left == 7
    assert start.daily(game, "mastermind").match.setup["code"] == "GOBO"


def test_the_day_turns_at_local_midnight(arcade, clock):
    clock.now = clock.now.replace(hour=23, minute=59)
    late = start.daily(arcade(), "classic")
    clock.advance(minutes=1)
    early = start.daily(arcade(), "classic")
    assert (win(late).record.daily, win(early).record.daily) == ("2030-03-14", "2030-03-15")
    assert words_of(late) != words_of(early)
    assert daily_streak(arcade(), "classic") == 2


@pytest.mark.parametrize(
    ("days", "streak"), [("www", 3), ("ww-", 2), ("ww--", 0), ("ww-w", 1), ("wwl", 0), ("wlw", 1)]
)
def test_streaks(arcade, clock, days, streak):
    game = arcade()
    for day in days:
        clock.advance(days=1)
        if day != "-":
            (win if day == "w" else lose)(start.daily(game, "levels"))
    assert daily_streak(game, "levels") == streak
    assert daily_streak(game, "classic") == 0


def test_only_the_first_try_counts_and_leaving_it_does_not_reset_it(arcade):
    start.daily(arcade(), "levels").play("qq")
    first = start.daily(arcade(), "levels")
    assert first.match.chances_left == 6
    lose(first)
    assert win(start.daily(arcade(), "levels")).record.replayed
    assert daily_streak(arcade(), "levels") == 0
    assert daily_result(arcade(), "levels", "2030-03-14")[1:] == [
        "Lost, 0 points, streak 0",
        "-" * 7,
    ]


def test_the_result_spoils_nothing(arcade):
    session = start.daily(arcade(), "levels")
    session.play("qq")
    win(session)
    assert daily_result(arcade(), "levels", "2030-03-14") == [
        "Hangwords daily 2030-03-14, Three levels",
        "Won, 20 points, streak 1",
        "-+ + +",
    ]
