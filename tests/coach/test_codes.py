"""Advice on one game of Mastermind."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.coach.codes import CodeAdvice, Rows, advise_code, count_codes
from hangwords.core.mastermind import PRESETS, Code, DifficultyLevel, Feedback, GameBoard
from hangwords.errors import HangwordsError

ROOKIE = PRESETS["rookie"]
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def row(guess: str, black: int, white: int) -> tuple[Code, Feedback]:
    return Code.parse(guess), Feedback(black, white)


def fitting(board: DifficultyLevel, rows: Rows) -> list[Code]:
    codes = map(Code, product(board.palette, repeat=board.pegs))
    return [code for code in codes if all(code.feedback(guess) == marks for guess, marks in rows)]


def follow_advice(board: DifficultyLevel, secret: str) -> list[CodeAdvice]:
    game = GameBoard(Code.parse(secret), board)
    advice = []
    while not game.is_over:
        advice.append(advise_code(board, game.rows))
        game.guess(advice[-1].guess)
    assert game.won
    return advice


@st.composite
def games(draw: st.DrawFn) -> tuple[DifficultyLevel, Rows]:
    """A small board, and some wrong guesses at a secret on it."""
    pegs, colors = draw(st.sampled_from([(2, 2), (2, 10), (3, 5), (4, 6), (5, 3), (8, 2)]))
    board = DifficultyLevel(pegs, colors, 20)
    codes = st.lists(st.sampled_from(board.palette), min_size=pegs, max_size=pegs).map(Code)
    secret, *guesses = draw(st.lists(codes, min_size=1, max_size=4, unique=True))
    return board, [(guess, secret.feedback(guess)) for guess in guesses]


@seeded
@given(games())
def test_counts_agree_with_marking_every_code(game: tuple[DifficultyLevel, Rows]) -> None:
    assert count_codes(*game) == len(fitting(*game))


@seeded
@given(games())
def test_advice_is_a_new_guess_with_true_figures(game: tuple[DifficultyLevel, Rows]) -> None:
    board, rows = game
    advice = advise_code(board, rows)
    possible = fitting(board, rows)
    parts = Counter(code.feedback(advice.guess) for code in possible if code != advice.guess)
    assert advice.guess not in dict(rows)
    assert advice.remaining == len(possible)
    assert advice.worst == max(parts.values(), default=0) < len(possible)


@seeded
@given(games())
def test_the_last_guess_can_win(game: tuple[DifficultyLevel, Rows]) -> None:
    board, rows = game
    ending = DifficultyLevel(board.pegs, board.colors, len(rows) + 1)
    assert advise_code(ending, rows).guess in fitting(board, rows)


def test_the_last_guess_leaves_the_tree_if_the_tree_cannot_win() -> None:
    rows = [row("RRGB", 3, 0)]
    assert advise_code(ROOKIE, rows).guess not in fitting(ROOKIE, rows)
    advice = advise_code(DifficultyLevel(4, 6, 2), rows)
    assert advice.guess in fitting(ROOKIE, rows)
    assert not advice.optimal


@pytest.mark.parametrize("board", [ROOKIE, DifficultyLevel(4, 6, 7)])
def test_four_pegs_in_six_colours_follow_the_optimal_tree(board: DifficultyLevel) -> None:
    advice = follow_advice(board, "OPYY")
    assert advice[0] == CodeAdvice(Code.parse("RRGB"), remaining=1296, worst=276, optimal=True)
    assert all(step.optimal for step in advice)


def test_advice_off_the_tree_does_not_claim_to_be_optimal() -> None:
    assert not advise_code(ROOKIE, [row("RRGG", 1, 0)]).optimal
    assert not advise_code(PRESETS["pro"], []).optimal


@pytest.mark.parametrize("guess", ["RRGB", "OOPY"])
def test_after_a_win_the_advice_is_the_winning_code(guess: str) -> None:
    advice = advise_code(ROOKIE, [row(guess, 4, 0)])
    assert (advice.guess, advice.remaining, advice.worst) == (Code.parse(guess), 1, 0)


@pytest.mark.parametrize(
    ("board", "secret"),
    [
        (PRESETS["genius"], "SCOOPY"),
        (DifficultyLevel(6, 10, 10), "MMTRMS"),
        (DifficultyLevel(8, 5, 10), "PPRGBYPR"),
    ],
)
def test_advice_wins_on_the_largest_boards(board: DifficultyLevel, secret: str) -> None:
    advice = follow_advice(board, secret)
    assert advice[0].remaining == board.codes
    assert len(advice) <= 9


def test_sampled_advice_is_the_same_on_every_machine() -> None:
    advice = advise_code(PRESETS["genius"], [row("RRGGBY", 1, 2)])
    assert advice == CodeAdvice(Code.parse("RBPOCR"), remaining=38128, worst=6222, optimal=False)


def test_contradictory_marks_are_traced_to_their_row() -> None:
    rows = [row("RRRR", 0, 0), row("RRRG", 2, 0), row("BBBB", 1, 0)]
    assert count_codes(ROOKIE, rows) == 0
    with pytest.raises(HangwordsError, match=r"guess 2 \(RRRG: Black 2, White 0\) contradicts"):
        advise_code(ROOKIE, rows)


@pytest.mark.parametrize(("black", "white"), [(3, 1), (5, 0), (2, 3), (-1, 0)])
def test_marks_that_no_code_gives_are_called_impossible(black: int, white: int) -> None:
    with pytest.raises(HangwordsError, match=f"RGBY can never get Black {black}, White {white}"):
        advise_code(ROOKIE, [row("RGBY", black, white)])


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("RGB", "RGB is no guess for a board of 4 pegs"),
        ("RGBM", "RGBM is no guess .* in 6 colours"),
    ],
)
def test_a_guess_from_another_board_is_refused(guess: str, cause: str) -> None:
    with pytest.raises(HangwordsError, match=cause):
        count_codes(ROOKIE, [row(guess, 0, 0)])
