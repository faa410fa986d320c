import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Code, DifficultyLevel, GameBoard, HangwordsError, Peg

PEGS = st.sampled_from("RGBYPOCSTM")


def by_crossing_off(secret, guess):
    """The marks as a person gives them: cross off exact pegs, then pair off the rest."""
    black = 0
    secret_left = []
    guess_left = []
    for secret_peg, guessed_peg in zip(secret, guess, strict=True):
        if secret_peg == guessed_peg:
            black += 1
        else:
            secret_left.append(secret_peg)
            guess_left.append(guessed_peg)
    white = 0
    for peg in guess_left:
        if peg in secret_left:
            secret_left.remove(peg)
            white += 1
    return black, white


def test_each_peg_counts_once():
    marks = Code.parse("RGBY").feedback(Code.parse("rrrr"))
    assert (marks.black, marks.white, str(marks)) == (1, 0, "Black 1, White 0")


def test_feedback_on_every_pair_of_a_small_board():
    codes = ["".join(pegs) for pegs in itertools.product("RGB", repeat=4)]
    for secret, guess in itertools.product(codes, repeat=2):
        assert Code.parse(secret).feedback(Code.parse(guess)) == by_crossing_off(secret, guess)


@given(st.lists(st.tuples(PEGS, PEGS), min_size=2, max_size=8))
def test_feedback_on_any_board(pairs):
    secret = "".join(peg for peg, _ in pairs)
    guess = "".join(peg for _, peg in pairs)
    assert Code.parse(secret).feedback(Code.parse(guess)) == by_crossing_off(secret, guess)


def test_colours_and_presets():
    assert "".join(peg.value for peg in Peg) == "RGBYPOCSTM"
    sizes = [DifficultyLevel.named(n) for n in ("Rookie", "pro", "EXPERT", "genius")]
    assert sizes == [(4, 6, 12), (4, 8, 12), (5, 8, 10), (6, 8, 10)]


@pytest.mark.parametrize(
    "size", [(1, 6, 9), (9, 2, 9), (4, 11, 9), (4, 6, 0), (4, 6, 21), (7, 8, 9)]
)
def test_boards_outside_the_limits_are_refused(size):
    with pytest.raises(HangwordsError):
        DifficultyLevel(*size)


@pytest.mark.parametrize(
    ("guess", "why"), [("RGBC", "C is not a colour"), ("RGB", "needs 4"), ("RRRR", "already")]
)
def test_a_bad_guess_is_explained_and_free(guess, why):
    board = GameBoard(Code.parse("BRYP"))
    board.guess(Code.parse("RRRR"))
    with pytest.raises(HangwordsError, match=why):
        board.guess(Code.parse(guess))
    assert board.guesses_remaining == 11


@pytest.mark.parametrize(("guesses", "points"), [(["RG"], 2), (["RR", "RG"], 1), (["RR", "GG"], 0)])
def test_points_are_the_guesses_left_plus_one(guesses, points):
    board = GameBoard(Code.parse("RG"), DifficultyLevel(2, 2, 2))
    for guess in guesses:
        board.guess(Code.parse(guess))
    assert (board.is_over, board.won, board.points) == (True, points > 0, points)
