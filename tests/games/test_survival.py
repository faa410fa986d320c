"""Survival: one pool of lives, and words until it is empty."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.games.survival import SurvivalMatch, SurvivalSetup
from hangwords.games.word_moves import Answer
from hangwords.words.puzzle import Puzzle
from tests.support import lose, words_of


def survival():
    puzzles = [Puzzle(word, None, hint="A clue") for word in ("cat", "dog", "hen", "owl")]
    return SurvivalMatch(SurvivalSetup.new(puzzles, strict=False))


@pytest.mark.parametrize(
    ("moves", "lives", "points"),
    [
        ("cat", 10, 1),
        ("x cat", 10, 1),
        ("x y cat", 8, 1),
        ("? ? cat", 9, 1),
        ("x y cat dog", 9, 2),
        ("b d e f g h i j k l", 0, 0),
    ],
)
def test_lives(moves, lives, points):
    match = survival()
    for move in moves.split():
        match.play(move)
    assert (match.lives, match.points, match.is_over) == (lives, points, not lives)


@given(st.lists(st.sampled_from([*"acdeghlnotwxyz?", "cat", "dog", "hen", "owl"]), max_size=60))
def test_a_run_ends_with_its_lives_or_its_words_and_never_by_a_clue(moves):
    match = survival()
    for move in moves:
        if not match.is_over:
            reply = match.play(move)
            assert 0 <= match.lives <= 10
            assert match.is_over == (match.lives == 0 or match.points == 4)
            assert not (match.is_over and reply.answer is Answer.CLUE)


def test_the_usual_run_climbs_into_the_hard_list_and_repeats_no_word(app):
    session = app().launcher.seeded("survival", "a")
    lists = [puzzle.lists[0] for puzzle in session.match.puzzles]
    assert lists == sorted(lists)
    assert (lists[0], lists[-1], len(set(words_of(session)))) == ("english", "english-hard", 50)
    assert words_of(app().launcher.seeded("survival", "a")) == words_of(session)


def test_the_best_run_is_on_screen(app, terminal):
    session = app().launcher.new_game("survival")
    for _ in range(3):
        session.play(session.match.puzzle.text)
    lose(session)
    terminal("play", "survival").expect("Best: 3", "Lives: 10").press("?").expect("Lives: 9")
