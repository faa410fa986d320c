"""Thread's rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.classroom.exchange import as_exported
from hangwords.games.moves import Mark, Refusal
from hangwords.play.session import as_left
from hangwords.ui.boards import narrator_of
from hangwords.ui.reports.sharing import squares_of
from tests.support import SOAK, win, words_of, write
from tests.threads import WORDS


def boards(session):
    return [str(played.word) for played in session.match.rounds]


def test_five_words_keep_their_order_and_start_with_their_first_letter(played):
    assert words_of(played()) == [*WORDS, "butter"]
    assert boards(played()) == ["F _ _ _ _ _ _", "S _ _ _ _ _", "M _ _ _", "C _ _", "F _ _"]
    assert played("f").match.lives == 12


def test_each_word_keeps_its_own_tried_letters(played):
    session = played("i", "z", "/word 3", "z", "l", " /WORD  1 ", "z")
    assert boards(session)[:3] == ["F I _ _ _ _ _", "S _ _ _ _ _", "M I L _"]
    assert (session.match.lives, list(session.match.word.tried)) == (10, ["f", "i", "z"])


def test_a_found_word_leads_to_the_next_that_is_not_found(played):
    assert played("/word 3", "milk").match.round.number == 4
    assert played("fingers", "/word 5", "fly").match.round.number == 2


@pytest.mark.parametrize("move", ["/word", "/word 0", "/word 6", "/word two", "/word 1", "/word 2"])
def test_a_word_that_cannot_be_gone_to_changes_nothing(played, move):
    session = played("fingers", move)
    assert (session.match.round.number, session.record.moves) == (2, ("fingers",))


def test_after_the_first_miss_each_uncovers_a_letter_but_never_the_last(played):
    session = played("/word 3")
    shown = []
    for miss in ["z", "maze", "meat", "q", "x"]:  # The first of these two words is a free slip.
        session.play(miss)
        shown.append(str(session.match.word))
    assert shown == ["M _ _ _", "M _ _ _", "M I _ _", "M I L _", "M I L _"]
    assert session.match.lives == 8


def test_the_letter_that_helps_is_the_words_own_even_if_its_capital_is_shared(app, home):
    write(home / "config.yaml", "accents: strict")
    words = write("a.csv", "word,category\n" + "".join(f"{c}ırmızı,Renk\n" for c in "kbcdf"))
    session = app(words=[words]).launcher.new_game("thread")
    session.play("q")
    session.play("x")
    assert (session.match.word.shown[1], session.match.lives) == ("ı", 10)


@pytest.mark.parametrize(("solved", "points"), [(0, 10), (1, 6), (2, 3), (3, 2), (4, 1)])
def test_the_link_earns_its_share_of_the_letters_that_are_hidden(played, solved, points):
    match = played("z", *WORDS[:solved], "/link butter", *WORDS[solved:]).match
    assert (match.won, match.points) == (True, 11 + points)


def test_leaving_each_word_a_letter_short_does_not_keep_the_points(played):
    moves = [*"inger", "/word 2", *"cot", "/word 3", *"il", "/word 4", "u", "/word 5", "l"]
    assert played(*moves, "/link butter").match.points == 2


@pytest.mark.parametrize(
    "move", ["butter", "/link butter", "buttery", "/link it is butter", "it is butter"]
)
def test_a_link_that_was_not_named_is_the_sixth_word(played, move):
    match = played(*WORDS).match
    assert (match.is_over, str(match.word)) == (False, "B _ _ _ _ _")
    match = played(*WORDS, move).match
    assert (match.won, match.points) == (True, 12)


def test_words_and_wrong_names_share_one_pool_of_lives(played):
    match = played("z", "fingers", "z", "/link cream", "/link x", "/word 5", *"qjvxwkbd").match
    assert (match.lives, match.is_over, match.won, match.points) == (0, True, False, 0)
    assert [secret.text for secret in match.secrets] == [*map(str.upper, WORDS), "BUTTER"]


@pytest.mark.parametrize(
    "move", ["/link cheese", "/link they are cheese", "/link", "/link 42", "?", "butter", "planets"]
)
def test_a_repeat_or_a_slip_costs_nothing(played, move):
    session = played("/link cheese", move)
    assert (session.match.lives, session.record.moves) == (11, ("/link cheese",))


def test_a_wrong_name_is_not_paid_for_again_in_the_sixth_word(played):
    assert played("/link batter", *WORDS, "batter").match.lives == 11


@pytest.mark.parametrize("move", ["/link cheese", "cheese", "/link z", "buttre"])
def test_in_the_sixth_word_a_name_that_does_not_fit_or_is_mistyped_is_free(played, move):
    assert played(*WORDS, move).match.lives == 12


def test_the_link_is_paid_for_once_and_giving_up_scores_no_lives(played):
    session = played("/link butter", "/link butter")
    assert isinstance(session.play("/link cream"), Refusal)
    session.give_up()
    assert (session.record.points, session.record.misses, session.record.won) == (10, 0, False)


PIECES = st.sampled_from([*WORDS, *"abcefgilnrstz?", "/link", "/link", "butter", " Cream"])
CHOICES = st.integers(0, 6).map("/word {}".format)
MOVES = st.lists(PIECES | st.text(max_size=3), min_size=1, max_size=3).map(" ".join)


@pytest.mark.soak
@settings(max_examples=5_000 if SOAK else 40)
@given(st.integers(0, 5), st.lists(MOVES | CHOICES, max_size=20))
def test_any_game_replays_and_exports_as_it_was_played(played, solved, moves):
    session = played(*WORDS[:solved])
    for move in moves:
        if not session.match.is_over:
            session.play(move)
    match = session.match
    assert match.lives == 12 - [reply.mark for reply in match.replies].count(Mark.MISS) >= 0
    assert as_left(session.record).replies == match.replies
    session.give_up()
    assert as_exported(session.record).moves == session.record.moves
    rows = squares_of(session.record, narrator_of("thread"))
    assert (len(rows), "".join(rows).count("🟥")) == (6, match.misses)


def test_the_squares_show_the_order_of_play(played):
    moves = ["z", "/word 3", "milk", "/link cream", "/word 1", "fingers", "/link butter"]
    session = played(*moves, "/word 5", "fly", "z")
    session.give_up()
    rows = squares_of(session.record, narrator_of("thread"))
    assert rows == ["3 🟩", "1 🟥🟩", "🔗🟥🟨", "5 🟩", "2 🟥⬛", "4 ⬛"]
    assert narrator_of("thread").shared_signs(session.match) == "3:+ 1:-+ @-+ 5:+ 2:-x 4:x"


def test_its_words_are_not_saved_for_practice(app, played):
    win(played(*"zqjvxw"))
    assert app().launcher.due_words().count() == 0
