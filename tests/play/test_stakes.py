import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.config.settings import Settings
from hangwords.games.classic import ClassicMatch
from hangwords.games.survival import SurvivalMatch
from hangwords.games.word_moves import Answer
from hangwords.games.word_setup import WordSetup
from hangwords.play.challenge import code_of
from hangwords.play.stats import bests, stats
from hangwords.words.puzzle import Puzzle
from tests.support import lose, miss, win, words_of, write
from tests.terminal import ENTER


def survival():
    puzzles = [Puzzle(word, None, hint="A clue") for word in ("cat", "dog", "hen", "owl")]
    return SurvivalMatch(WordSetup.new(puzzles, strict=False))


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


def test_practice_and_two_players_set_no_best_and_fewer_clues_rank_first(app):
    game = app(words=[write("a.txt", "cat - It purrs")])
    win(game.launcher.two_players(ClassicMatch.for_two("dog", "", Settings())))
    with_clue = game.launcher.new_game("classic")
    with_clue.play("?")
    win(with_clue)
    win(miss(game.launcher.new_game("classic"), 6))
    win(game.launcher.practice("classic"))
    win(game.launcher.new_game("classic"))
    ranked = [(best.points, best.clues) for best in bests(game.store, "Guest", "classic", 9)]
    assert ranked == [(7, 0), (7, 1), (1, 0)]


def test_a_game_left_after_a_miss_is_lost_until_it_is_finished(app):
    game = app()
    left = miss(game.launcher.new_game("levels"))
    assert stats(game.store.outcomes("Guest"))[:2] == (0, 0)
    win(game.launcher.new_game("levels"))
    assert stats(game.store.outcomes("Guest"))[:2] == (2, 1)
    win(left)
    assert stats(game.store.outcomes("Guest"))[:2] == (2, 2)


def test_commands_are_free_and_giving_up_loses(run, history):
    run("play", "--seed", "a", lines=["/help", "/nonsense", "/quit"])
    assert "Guesses Remaining: 7" in run("resume", lines=["/give-up"])
    assert [(game["won"], game["misses"]) for game in history()] == [(False, 0)]


def test_unfinished_games_are_listed_to_continue_or_give_up(app, terminal):
    miss(app().launcher.new_game("classic"))
    game = (
        terminal()
        .expect("U all unfinished games")
        .press("u")
        .expect("1  Classic hangman")
        .press(ENTER)
    )
    game.expect("Give up").press("2").expect("YOU LOSE")


@pytest.mark.parametrize(("clues", "shown", "counted"), [("always", True, 1), ("never", False, 0)])
def test_clues_always_or_never(run, history, home, clues, shown, counted):
    write(home / "config.yaml", f"clues: {clues}")
    moves = ["cat"] if shown else ["?", "cat"]
    output = run("play", "classic", "--words", write("a.txt", "cat - It purrs"), lines=moves)
    assert ("It purrs" in output.partition("YOU WIN")[0]) == shown
    assert history()[0]["clues"] == counted


def test_a_word_game_s_code_is_no_mastermind(app):
    code = code_of(app().launcher.new_game("classic").match)
    with pytest.raises(HangwordsError, match="is for the game 'classic'"):
        app().launcher.challenge(code, "mastermind")


@pytest.mark.parametrize("pasted", ['"{}"', "“{}”.", "\xa0{}\r", "{0[0]}–{1}"])
def test_a_code_is_taken_as_it_is_pasted(app, pasted):
    session = app().launcher.new_game("classic")
    code = code_of(session.match)
    assert words_of(app().launcher.challenge(pasted.format(code, code[1:]))) == words_of(session)


def test_a_damaged_run_does_not_hide_the_best_one(app, home):
    game = app()
    for words_found in (1, 3):
        session = game.launcher.new_game("survival")
        for _ in range(words_found):
            session.play(session.match.puzzle.text)
        lose(session)
    with closing(sqlite3.connect(home / "hangwords.db")) as database, database:
        database.execute("UPDATE games SET won = -1 WHERE points = 3")
    assert [run.points for run in bests(game.store, "Guest", "survival", 1)] == [1]
