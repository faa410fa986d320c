"""How Thread's puzzles are dealt and passed on."""

from datetime import timedelta

import pytest

from hangwords import HangwordsError
from hangwords.games.thread.dealing import built_in_threads
from hangwords.play.challenge import code_of, write_code
from hangwords.play.daily import puzzle_number
from tests.play.days import day_numbers
from tests.support import words_of, write
from tests.threads import WORDS


def test_a_word_keeps_its_place_and_its_clue_in_each_of_its_categories(app):
    rows = [f"{word},,Cups" for word in ("fly", "cup", "milk", "tea")]
    rows += [f"{word},,Butter" for word in WORDS]
    rows += ["butter,A spread,Fats", "butter,They follow it,Butter"]
    words = write("a.csv", "\n".join(["word,clue,category", *rows]))
    session = app(words=[words]).launcher.new_game("thread")
    assert words_of(session) == [*WORDS, "butter"]
    assert session.match.link.hint == "They follow it"


def test_a_large_category_gives_five_of_its_words_longest_first(app):
    game = app(words=["english"])
    *words, link = words_of(game.launcher.new_game("thread"))
    assert set(words) < set(game.library.pool(["english"], category=link).texts.values())
    assert sorted(words, key=len, reverse=True) == words


def test_a_category_chooses_the_thread(app):
    session = app(words=["threads"], category="EYES").launcher.new_game("thread")
    assert (words_of(session)[-1], session.record.variant) == ("eyes", "")


def test_the_files_of_a_folder_are_threads(app):
    write("lists/butter.txt", "\n".join(WORDS))
    assert words_of(app(words=["lists"]).launcher.new_game("thread")) == [*WORDS, "butter"]


@pytest.mark.parametrize(
    "content",
    [
        "one\ntwo\nthree\nfour\nfive",
        "word,category\nred,Hue\nblue,Hue\ngreen,Hue\npink,Hue\ncat,Pets",
        "word,category\nred,Hue\nblue,Hue\ngreen,Hue\npink,Hue\naa,Hue",
        "word,category\nred,1\nblue,1\ngreen,1\npink,1\ngrey,1",
    ],
)
def test_a_list_without_a_thread_is_refused(run, content):
    error = run("play", "thread", "--words", write("a.csv", content), status=2)
    assert "Thread needs a category that has at least five words" in error


def test_a_list_chosen_for_all_games_does_not_lock_thread(run, home):
    write(home / "config.yaml", f"words: ['{write('a.txt', 'cat')}']")
    assert "this puzzle is an English one" in run("play", "thread")


def test_a_folder_called_threads_changes_no_puzzle(app, clock):
    before = words_of(app().launcher.daily("thread", clock().date()))
    write("threads/butter.txt", "\n".join(WORDS))
    assert words_of(app(player="Blue").launcher.daily("thread", clock().date())) == before


def test_no_thread_comes_again_while_another_is_unplayed_or_if_it_is_excluded(app, home):
    links = ["North", "South", "East", "West"]
    rows = [f"{word}{link},{link}" for link in links for word in WORDS]
    words = write("a.csv", "\n".join(["word,category", *rows]))
    write(home / "config.yaml", "exclude: [west]")
    launcher = app(words=[words]).launcher
    dealt = [words_of(launcher.new_game("thread"))[-1] for _ in range(8)]
    assert set(dealt[:3]) == set(dealt) == {"North", "South", "East"}


@pytest.mark.soak
def test_no_daily_thread_comes_twice_in_a_year(app, clock):
    launcher = app().launcher
    days = [clock().date() - timedelta(days=number) for number in day_numbers(366)]
    assert len({words_of(launcher.daily("thread", day))[-1] for day in days}) == len(days)


def test_a_code_holds_the_link_and_its_other_names(app, played):
    match = app().launcher.challenge(code_of(played().match)).match
    assert match.play("/link buttery").solved


def test_the_code_of_a_built_in_thread_brings_its_explanation(app):
    dealt = app().launcher.seeded("thread", "a").match
    assert dealt.link.hint
    assert app().launcher.challenge(code_of(dealt)).match.setup == dealt.setup


@pytest.mark.parametrize("words", [["0cat"], ["0cat"] * 5 + ["0aa"], ["0a"] * 6])
def test_a_code_that_no_thread_could_give_is_refused(app, words):
    with pytest.raises(HangwordsError, match="not a valid challenge code"):
        app().launcher.challenge(write_code(["t", "g-en", *words]))


@pytest.mark.parametrize("flags", [{}, {"words": ["threads"]}])
@pytest.mark.parametrize("days_later", [0, 150])
def test_other_threads_come_from_the_days_furthest_from_coming_back(app, clock, flags, days_later):
    clock.advance(days=days_later)
    links = [thread.link.text for thread in built_in_threads()]
    launcher = app(**flags).launcher
    waits = []
    for _ in range(30):
        row = links.index(launcher.new_game("thread").match.link.text) + 1
        waits.append((row - puzzle_number(clock().date())) % 420)
    assert sorted(waits[:28]) == list(range(392, 420))
    assert waits[:28] != sorted(waits[:28], reverse=True)
    assert min(waits) >= 364


def test_a_seed_deals_the_same_thread_on_any_day(app, clock):
    first = words_of(app().launcher.seeded("thread", "a"))
    clock.advance(days=200)
    assert words_of(app().launcher.seeded("thread", "a")) == first


@pytest.mark.parametrize("lives", [7, 12])
def test_a_code_keeps_its_lives(app, home, lives):
    write(home / "config.yaml", f"thread: {{lives: {lives}}}")
    code = code_of(app().launcher.new_game("thread").match)
    write(home / "config.yaml", "")
    assert app().launcher.challenge(code).match.lives == lives
