import pytest

from hangwords.play.stats import daily_streak
from hangwords.ui.reports.games import daily_result
from tests.support import lose, win, words_of, write


def tries(app, game):
    return app().store.dailies("Guest", game)


def test_the_puzzle_is_pinned_and_ignores_settings_and_history(app, home, clock):
    win(app().launcher.daily("levels", clock().date()))
    write(home / "config.yaml", "chances: 2\nlevels: 1\nwords: [spanish]\nmastermind: {pegs: 2}")
    game = app(player="Blue", language="tr")
    session = game.launcher.daily("levels", clock().date())
    assert words_of(session) == ["candle", "racket", "brooch"]
    assert session.match.round.chances_left == 7
    assert game.launcher.daily("mastermind", clock().date()).match.setup.code == "GOBO"


def test_the_day_turns_at_local_midnight(app, clock):
    clock.now = clock.now.replace(hour=23, minute=59)
    late = app().launcher.daily("classic", clock().date())
    clock.advance(minutes=1)
    early = app().launcher.daily("classic", clock().date())
    assert (win(late).record.daily, win(early).record.daily) == ("2030-03-14", "2030-03-15")
    assert words_of(late) != words_of(early)
    assert daily_streak(tries(app, "classic"), clock().date()) == 2


@pytest.mark.parametrize(
    ("days", "streak"), [("www", 3), ("ww-", 2), ("ww--", 0), ("ww-w", 1), ("wwl", 0), ("wlw", 1)]
)
def test_streaks(app, clock, days, streak):
    game = app()
    for day in days:
        clock.advance(days=1)
        if day != "-":
            (win if day == "w" else lose)(game.launcher.daily("levels", clock().date()))
    assert daily_streak(tries(app, "levels"), clock().date()) == streak
    assert daily_streak(tries(app, "classic"), clock().date()) == 0


def test_only_the_first_try_counts_and_leaving_it_does_not_reset_it(app, clock):
    app().launcher.daily("levels", clock().date()).play("qq")
    first = app().launcher.daily("levels", clock().date())
    assert first.match.round.chances_left == 6
    lose(first)
    assert win(app().launcher.daily("levels", clock().date())).record.replayed
    assert daily_streak(tries(app, "levels"), clock().date()) == 0
    assert daily_result(tries(app, "levels"), "2030-03-14")[1:] == [
        "Lost, 0 points, streak 0",
        "-" * 7,
    ]


def test_the_result_spoils_nothing(app, clock):
    session = app().launcher.daily("levels", clock().date())
    session.play("qq")
    win(session)
    assert daily_result(tries(app, "levels"), "2030-03-14") == [
        "Hangwords daily 2030-03-14, Three levels",
        "Won, 20 points, streak 1",
        "-+ + +",
    ]
