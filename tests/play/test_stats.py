"""Which games count for a best score, a win rate and a streak."""

import sqlite3
from contextlib import closing

import pytest

from hangwords import DifficultyLevel
from hangwords.config.settings import Settings
from hangwords.games.classic import ClassicMatch
from hangwords.play.session import COACH
from hangwords.play.stats import bests, stats
from tests.support import lose, miss, win, write


def test_scores_under_other_rules_are_ranked_apart(app):
    for flags in ({}, {"levels": 1, "chances": 99}):
        win(app(**flags).launcher.new_game("levels"))
    bests = app().store.best("Guest", "levels", 1)
    assert [(r.variant, r.points) for r in bests] == [("1 level, 99 chances", 99), ("", 21)]


@pytest.mark.parametrize(
    ("game", "flags", "variant"),
    [
        ("levels", {"levels": 2, "chances": 1}, "2 levels, 2 chances"),
        ("levels", {"levels": 20, "chances": 99}, "20 levels, 1,980 chances"),
        ("classic", {"chances": 1}, "1 chance"),
        ("classic", {"chances": 7}, ""),
        ("mastermind", {}, "Rookie"),
        ("mastermind", {"difficulty": DifficultyLevel(5, 7, 10)}, "Custom 5x7/10"),
    ],
)
def test_the_stored_ids_of_variants_never_change(app, game, flags, variant):
    assert app(game=game, **flags).launcher.new_game(game).record.variant == variant


def test_bests_and_streaks_leave_out_what_they_should(app):
    def play(seed, finish=win, moves=(), **flags):
        session = app(**flags).launcher.seeded("levels", seed)
        for move in moves:
            session.mark_assisted() if move == COACH else session.play(move)
        return finish(session).record

    honest = play("a", moves=["q"])
    play("a", chances=9)
    play("b", finish=lose, debug=True)
    assert play("c", moves=[COACH]).points == 21
    game = app()
    assert game.store.best(game.preferences.player, "levels", 5) == [honest]
    assert stats(game.store.outcomes("Guest"))[:4] == (4, 3, 2, 2)
    play("d", finish=lose)
    assert stats(game.store.outcomes("Guest"))[:4] == (5, 3, 0, 2)
    assert stats(game.store.outcomes("Blue")).played == 0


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
