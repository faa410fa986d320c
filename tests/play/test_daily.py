from datetime import date, datetime, timedelta

import pytest

from hangwords import HangwordsError
from hangwords.play.daily import daily_streak, puzzle_number
from hangwords.play.launcher import daily_match
from hangwords.ui.boards.word_narrator import WordNarrator
from hangwords.ui.reports.days import daily_summary
from hangwords.ui.reports.sharing import daily_result, daily_squares
from tests.play.days import day_numbers
from tests.support import lose, miss, win, words_of, write


def tries(app, game):
    return app().store.dailies("Guest", game)


def test_the_puzzle_is_pinned_and_ignores_settings_and_history(app, home, clock):
    win(app().launcher.daily("levels", clock().date()))
    write(
        home / "config.yaml", "chances: 2\nlevels: 1\nwords: [english-hard]\nmastermind: {pegs: 2}"
    )
    game = app(player="Blue", language="tr")
    session = game.launcher.daily("levels", clock().date())
    assert words_of(session) == ["crater", "godmother", "detective"]
    assert session.match.round.chances_left == 7
    assert game.launcher.daily("mastermind", clock().date()).match.setup.code == "GOBO"


@pytest.mark.soak
@pytest.mark.parametrize("game", ["levels", "classic"])
def test_no_word_comes_twice_within_a_year(app, game):
    library, last_seen = app().library, {}
    for number in day_numbers(460):  # Past the end of the shortest shuffle.
        day = date(2026, 12, 1) + timedelta(days=number)
        for puzzle in daily_match(game, day, library, "", None).puzzles:
            assert number - last_seen.get(puzzle.text, -365) >= 365
            last_seen[puzzle.text] = number


def test_the_alphabet_loses_the_classic_daily(app, clock):
    session = app().launcher.daily("classic", clock().date())
    assert session.match.round.chances_left == 7
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if not session.match.is_over:
            session.play(letter)
    assert not session.match.won


def test_each_language_has_its_own_daily_and_streak(app, clock):
    swedish = app(words=["things-sv"])
    assert win(swedish.launcher.daily("classic", clock().date())).match.puzzle.language == "sv"
    assert daily_streak(swedish.store.dailies("Guest", "classic", "things-sv"), clock().date()) == 1
    assert daily_streak(tries(app, "classic"), clock().date()) == 0
    assert not app().launcher.daily("classic", clock().date()).record.replayed


def test_the_squares_show_misses_clues_and_advice_but_no_letter(app, clock):
    session = miss(app().launcher.daily("classic", clock().date()))
    session.play("?")
    session.mark_assisted()
    posted = "\n".join(
        daily_squares(tries(app, win(session).record.game), "2030-03-14", WordNarrator())
    )
    assert f"#{puzzle_number(clock().date())}" in posted
    assert "🟥💡🧠🟩" in posted
    assert words_of(session)[0].lower() not in posted.lower()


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
    miss(app().launcher.daily("levels", clock().date()))
    first = app().launcher.daily("levels", clock().date())
    assert first.match.round.chances_left == 6
    lose(first)
    assert win(app().launcher.daily("levels", clock().date())).record.replayed
    assert daily_streak(tries(app, "levels"), clock().date()) == 0
    assert daily_result(tries(app, "levels"), "2030-03-14", WordNarrator())[1:] == [
        "Lost, 0 points, streak 0",
        "-" * 7,
    ]


def test_the_result_spoils_nothing(app, clock):
    session = app().launcher.daily("levels", clock().date())
    win(miss(session))
    assert daily_result(tries(app, "levels"), "2030-03-14", WordNarrator()) == [
        "Hangwords daily 2030-03-14, Three levels",
        "Won, 20 points, streak 1",
        "-+ + +",
    ]


@pytest.mark.parametrize(
    ("now", "newest"),
    [
        ("2030-03-14T09:59:00+00:00", "2030-03-14"),
        ("2030-03-14T10:00:00+00:00", "2030-03-15"),
        ("2030-03-14T15:00:00-08:00", "2030-03-15"),
        ("2030-03-14T23:30:00-11:00", "2030-03-16"),
    ],
)
def test_any_day_that_has_begun_somewhere_can_be_played(app, clock, now, newest):
    clock.now = datetime.fromisoformat(now)
    day = date.fromisoformat(newest)
    assert app().launcher.daily("thread", day).record.marks == ["daily"]
    with pytest.raises(HangwordsError, match="still secret"):
        app().launcher.daily("thread", day + timedelta(days=1))


def test_a_puzzle_that_was_won_a_day_early_joins_the_streak_on_its_day(app, clock):
    clock.advance(hours=6)
    for days in (0, 1):
        win(app().launcher.daily("thread", clock().date() + timedelta(days=days)))
    assert daily_streak(tries(app, "thread"), clock().date()) == 1
    clock.advance(days=1)
    assert daily_streak(tries(app, "thread"), clock().date()) == 2


def test_an_earlier_day_shows_its_own_square_and_streak_and_not_todays(app, clock):
    def summary(day):
        return "".join(span.text for span in daily_summary(tries(app, "thread"), str(day), clock()))

    first = clock().date()
    win(app().launcher.daily("thread", first))
    clock.advance(days=1)
    win(app().launcher.daily("thread", clock().date()))
    lose(app().launcher.daily("thread", date(2026, 1, 1)))
    assert summary("2026-01-01") == "Daily #1  x  2026-01-01"
    assert summary(first) == "Daily #1534  □ □ □ □ □ □ ■  streak 1  2030-03-14"
    assert "□ ■ ■  streak 2  Next puzzle in" in summary(clock().date())
