"""Thread's rules, and how its puzzles are dealt and passed on."""

from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.classroom.exchange import as_exported
from hangwords.games.moves import Mark
from hangwords.play.challenge import code_of, write_code
from hangwords.play.session import as_left
from hangwords.ui.boards import narrator_of
from hangwords.ui.reports.sharing import squares_of
from tests.play.days import day_numbers
from tests.support import SOAK, win, words_of, write
from tests.threads import WORDS, butter_file


@pytest.fixture
def played(app):
    def played(*moves):
        session = app(words=[butter_file()]).launcher.new_game("thread")
        for move in moves:
            session.play(move)
        return session

    return played


def test_five_words_keep_their_order_and_start_with_their_first_letter(played):
    assert words_of(played()) == [*WORDS, "butter"]
    assert str(played().match.word) == "F _ _ _ _ _ _"
    assert str(played("fingers").match.word) == "S _ _ _ _ _"
    assert played("f").match.lives == 7


@pytest.mark.parametrize("solved", range(5))
def test_the_link_earns_two_points_for_each_unsolved_word(played, solved):
    match = played("z", *WORDS[:solved], "/link butter", *WORDS[solved:]).match
    assert (match.won, match.points) == (True, 6 + 2 * (5 - solved))


@pytest.mark.parametrize(
    "name", ["/LINK Butter", " /link   but-ter! ", "/link buttery", "/link they follow butter"]
)
def test_the_link_is_named_in_any_case_or_by_another_name(played, name):
    assert played(name).match.points == 10


@pytest.mark.parametrize("move", ["butter", "/link butter", "buttery"])
def test_a_link_that_was_not_named_is_the_sixth_word(played, move):
    match = played(*WORDS).match
    assert (match.is_over, str(match.word)) == (False, "B _ _ _ _ _")
    match.play(move)
    assert (match.won, match.points) == (True, 7)


def test_words_and_wrong_names_share_one_pool_of_lives(played):
    match = played("z", "fingers", "z", "/link cream", "/link x", "q", "j", "v").match
    assert (match.lives, match.is_over, match.won, match.points) == (0, True, False, 0)
    assert [secret.text for secret in match.secrets] == [*map(str.upper, WORDS), "BUTTER"]


@pytest.mark.parametrize("move", ["/link cheese", "/link", "/link 42", "?", "butter"])
def test_a_repeat_or_a_slip_costs_nothing(played, move):
    session = played("/link cheese", move)
    assert (session.match.lives, session.record.moves) == (6, ("/link cheese",))


@pytest.mark.parametrize("solved", [0, 5])
@pytest.mark.parametrize("name", ["z", "cream", "butter or cream", "/link ab"])
def test_any_wrong_name_costs_one_life(played, solved, name):
    session = played(*WORDS[:solved], f"/link {name}")
    assert session.match.lives == as_left(session.record).lives == 6


def test_a_wrong_name_is_not_paid_for_again_in_the_sixth_word(played):
    assert played("/link batter", *WORDS, "batter").match.lives == 6


def test_the_link_is_paid_for_once_and_giving_up_scores_no_lives(played):
    session = played("/link butter", "/link butter", "/link cream")
    session.give_up()
    assert (session.record.points, session.record.misses, session.record.won) == (10, 0, False)


PIECES = st.sampled_from([*WORDS, *"abcefgilnrstz?", "/link", "/link", "butter", " Cream"])
MOVES = st.lists(PIECES | st.text(max_size=3), min_size=1, max_size=3).map(" ".join)


@pytest.mark.soak
@settings(max_examples=5_000 if SOAK else 40)
@given(st.integers(0, 5), st.lists(MOVES, max_size=20))
def test_any_game_replays_and_exports_as_it_was_played(played, solved, moves):
    session = played(*WORDS[:solved])
    for move in moves:
        if not session.match.is_over:
            session.play(move)
    match = session.match
    assert match.lives == 7 - [reply.mark for reply in match.replies].count(Mark.MISS) >= 0
    assert as_left(session.record).replies == match.replies
    session.give_up()
    assert as_exported(session.record).moves == session.record.moves
    rows = squares_of(session.record, narrator_of("thread"))
    assert (len(rows), "".join(rows).count("🟥")) == (6, match.misses)


def test_the_squares_show_when_the_link_was_found(played):
    session = played("z", "fingers", "/link cream", "scotch", "/link butter", "milk", "z")
    session.give_up()
    rows = squares_of(session.record, narrator_of("thread"))
    assert rows == ["🟥🟩", "🟩", "🔗🟥🟨", "🟩", "🟥⬛", "⬛"]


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


def test_its_words_are_not_saved_for_practice(app, played):
    win(played(*"zqjvxw"))
    assert app().launcher.due_words().count() == 0
