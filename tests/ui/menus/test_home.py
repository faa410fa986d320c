"""The main menu, and the daily puzzles that it leads to."""

from datetime import date, timedelta

import pytest

from hangwords import HangwordsError
from hangwords.classroom.exchange import as_exported, replay
from hangwords.games.word_match import english_warning
from hangwords.language.translation import speak
from hangwords.play.daily import daily_streak
from hangwords.play.stats import stats
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import LAYOUTS, STANDARD
from hangwords.ui.events import Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.calendar import Calendar
from hangwords.ui.menus.dailies import Series
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.menus.more_games import MoreGames
from tests.support import lose, win, words_of
from tests.terminal import ENTER, ESC, LEFT


def home_of(game, notices):
    return ScreenManager(MainMenu(game), notices).top


def test_enter_opens_todays_thread_and_its_end_leads_on(terminal):
    game = terminal().expect("> D  Today's Thread").press(ENTER).expect("Thread (daily)")
    game.press(ESC).expect("> C  Continue").press(ENTER).expect("Thread (daily)").press("!!")
    game.expect("YOU LOSE", "4 Next: Three levels").press("2").expect("Hangwords daily #")
    assert "Challenge code" not in game.text
    game.press(ENTER).expect("YOU LOSE").press("4").expect("Three levels (daily)")


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
def test_the_fullest_home_shows_ten_items(app, notices, size):
    game = app()
    lose(game.launcher.new_game("levels"))
    game.launcher.new_game("classic")
    home = home_of(game, notices)
    assert [item.key for item in home.items] == list("CD12345670")
    panel = str(home.draw(size))
    assert [item.label for item in home.items if item.label not in panel] == []
    assert "Lessons and Class (1 due)" in panel


@pytest.mark.parametrize(
    ("key", "title"),
    [
        ("l", "Lesson"),
        ("v", "Survival"),
        ("s", "Statistics for Guest"),
        ("u", "Unfinished Games"),
        ("h", "Thread"),
        ("?", "How to Play"),
        ("56", "Survival"),
        ("57", "Thread"),
        ("55", "Calendar"),
        ("61", "Lesson"),
        ("64", "Word Lists"),
        ("7w", "Word Lists"),
        ("?a", "About"),
    ],
)
def test_keys_lead_from_home_to_their_screens(app, notices, key, title):
    game = app()
    game.launcher.new_game("classic")
    screen = home_of(game, notices)
    for pressed in key:
        screen = screen.handle(pressed).screen
        screen.enter()
    assert screen.title == title


def test_an_earlier_day_is_played_from_the_calendar(terminal, history):
    game = terminal().expect("Welcome").press("5").expect("Earlier days").press("5")
    game.expect("Calendar").press(LEFT)
    day = game.find(r"Press Enter to play (\S+)\.")
    game.press(ENTER).expect(f"Thread ({day})").press("!!").expect("YOU LOSE")
    game.press(ESC).expect(f"see your result of {day}")
    assert history()[0]["daily"] == day


def test_the_calendar_keeps_to_the_days_that_have_a_puzzle(app, clock):
    clock.now = clock.now.replace(year=2026, month=2, day=10)
    calendar = Calendar(app(), Series("thread", ""))
    for keys, day in [([Key.DOWN], "02-10"), ([Key.PAGE_UP], "01-31"), ([Key.UP] * 9, "01-01")]:
        for key in keys:
            calendar.handle(key)
        assert f"play 2026-{day}" in str(calendar.draw(STANDARD))
    calendar.handle("g")
    assert calendar.submit("9.2.2026").screen.title == "Three levels (2026-02-09)"


def test_the_calendar_after_an_earlier_day_opens_at_that_day(terminal):
    game = terminal("play", "thread", "--daily", "--date", "2026-01-05").expect("Word 1 of 5")
    game.press("!!").expect("3 Calendar").press("3").expect("your result of 2026-01-05")


def test_date_plays_that_days_puzzle(run, history):
    # If this puzzle changes, so has every stored day's, and the weekdays may have shifted.
    moves = ["cockpit", "/link canopy", "rainforest", "parachute", "throne", "bed"]
    output = run("play", "thread", "--daily", "--date", "2026-01-01", lines=moves)
    assert "Won, 20 points, late\n1:+ @+ 2:+ 3:+ 4:+ 5:+" in output
    assert "Challenge code" not in output
    assert history()[0]["daily"] == "2026-01-01"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--daily", "--date", "2999-01-01"], "2999-01-01 is in the future"),
        (["--daily", "--date", "2025-12-31"], "The first puzzle was on 2026-01-01"),
        (["--daily", "--date", "01/02/2026"], "year, month and day"),
        (["--date", "2026-01-01"], "add --daily"),
    ],
)
def test_a_wrong_date_is_explained(run, arguments, message):
    assert message in run("play", "thread", *arguments, status=2)


def test_a_late_puzzle_counts_for_no_streak_even_after_an_export(app, clock):
    game, today = app(), clock().date()
    win(game.launcher.daily("classic", today))
    late = win(game.launcher.daily("classic", today - timedelta(days=1)))
    lose(game.launcher.daily("classic", date(2026, 1, 1)))
    assert daily_streak(game.store.dailies("Guest", "classic"), today) == 1
    totals = stats(game.store.outcomes("Guest"))
    assert (totals.played, totals.streak, totals.best_streak) == (3, 1, 1)
    assert replay(as_exported(late.record))[0].marks == ["daily", "late"]
    with pytest.raises(HangwordsError, match="future"):
        game.launcher.daily("classic", today + timedelta(days=1))


@pytest.mark.parametrize("name", ["levels", "classic", "thread"])
def test_german_words_bring_a_german_daily(app, clock, notices, name):
    game = app(words=["german"])
    session = game.launcher.daily(name, clock().date())
    assert {puzzle.language for puzzle in session.match.puzzles} == {"de"}
    same = app(words=["german"], player="Blue").launcher.daily(name, clock().date())
    assert words_of(same) == words_of(session)
    screen_for(game, session)
    assert notices.take() == []


def test_a_german_player_can_keep_an_english_streak(app, clock, notices):
    win(app().launcher.daily("classic", clock().date()))
    menu = MoreGames(app(words=["german"]))
    menu.enter()
    assert "3. Daily Classic hangman (german, streak 0)" in menu.lines()
    assert "11. Daily Classic hangman (English) (streak 1, done)" in menu.lines()
    menu.submit("Daily Thread (English)")
    assert notices.take() == [english_warning()]


def test_an_english_daily_is_announced_to_a_german_interface(app, notices):
    speak("de")
    home = home_of(app(), notices)
    assert "(Englisch)" in home.items[home.selected].label
    home.handle(Key.ENTER)
    assert "nglisch" in notices.take()[0]


def test_a_streak_cannot_be_filled_in_from_the_calendar(app, clock):
    game, day = app(), clock().date()
    game.launcher.daily("classic", day)
    clock.advance(days=1)
    assert "late" in win(game.launcher.daily("classic", day)).record.marks
    assert daily_streak(game.store.dailies("Guest", "classic"), clock().date()) == 0


def test_the_german_daily_thread_goes_through_all_its_categories(app):
    launcher = app(words=["german"]).launcher
    days = [date(2026, 1, 8) + timedelta(days=number) for number in range(8)]
    assert len({words_of(launcher.daily("thread", day))[-1] for day in days}) == 8
