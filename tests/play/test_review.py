"""The coach's review of a finished game."""

import itertools
from pathlib import Path

from hangwords.play.review import review
from hangwords.play.session import COACH
from tests.support import win, write


def test_a_mastermind_review(app):
    session = app().launcher.seeded("mastermind", "a")
    assert session.match.setup.code == "RYYO"
    for move in ("GGGG", COACH, "GGBB", "RYYO"):
        session.mark_assisted() if move == COACH else session.play(move)
    steps, par, *_ = review(session.record, app().library)
    counts = [(step.before, step.after, step.ruled_out) for step in steps]
    assert counts == [(1296, 625, False), (625, 256, True), (256, 1, False)]
    assert steps[0].coach_move == "RRGB"
    assert par.won
    assert par.board.secret == session.match.board.secret


def test_a_word_review_needs_its_list(app):
    words = ["".join(letters) for letters in itertools.product("abcdefghijk", repeat=3)]
    session = app(words=[write("a.txt", "\n".join(words))]).launcher.seeded("classic", "a")
    session.play("z")
    win(session)
    steps, par, *_ = review(session.record, app().library)
    counts = [(step.before, step.after, step.ruled_out) for step in steps]
    assert counts == [(1331, 1331, True), (1331, 1, False)]
    assert par is None
    Path("a.txt").unlink()
    steps, *_ = review(session.record, app().library)
    assert [step.before for step in steps] == [None, None]


def test_with_a_short_list_no_move_is_judged(app):
    game = app(words=[write("a.txt", "Hund\nKatze")], language="de")
    found = review(win(game.launcher.new_game("classic")).record, game.library)
    assert (found.moves[0].before, found.has_short_list) == (None, True)
