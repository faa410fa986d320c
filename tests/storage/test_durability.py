import contextlib
import os
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest

from hangwords.app import random_text
from hangwords.storage import database
from hangwords.storage.store import Store
from tests.support import SOAK, resume, write

ARGUMENTS = ["play", "classic", "--no-plugins", "--words", "a.txt"]
CLASSIC = [sys.executable, "-m", "hangwords", *ARGUMENTS]
NOBODY = 65534  # The id of the user who owns nothing.
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}


@pytest.fixture(autouse=True)
def words():
    write("a.txt", "cat")


@pytest.fixture
def play(run):
    return lambda **options: run(*ARGUMENTS, lines="cat", **options)


@pytest.mark.soak
def test_many_games_at_once_on_a_new_database(history):
    games = [subprocess.Popen(CLASSIC, **PIPES) for _ in range(20 if SOAK else 5)]
    for game in games:
        game.stdin.write("c\na\n")
        game.stdin.flush()
    for game in games:
        game.stdin.write("t\n")
        game.stdin.flush()
    outputs = [game.communicate()[0] for game in games]
    assert all("YOU WIN" in output and "Not saving" not in output for output in outputs)
    assert [game["moves"] for game in history()] == [["c", "a", "t"]] * len(games)


@pytest.mark.soak
def test_kills_lose_no_finished_game_and_no_move_that_was_answered(app):
    luck = random.Random(3)
    wins = answers = 0
    rounds = 200 if SOAK else 4
    for kills in range(1, rounds + 1):
        with subprocess.Popen(CLASSIC, **PIPES) as game:
            game.stdin.write("c\nx\na\nt\n1\n" * 100)
            game.stdin.flush()
            output = "".join(game.stdout.readline() for _ in range(luck.randrange(1, 150)))
            time.sleep(luck.random() / 500)  # Not a wait: it spreads the kills over a move.
            game.kill()
            output += game.stdout.read()
        wins += output.count("YOU WIN")
        answers += output.count(" in the word!")
        store = app().store
        moves = store.database.read(
            lambda db: db.execute("SELECT total(json_array_length(moves)) FROM games").fetchone()[0]
        )
        assert store.count_finished("Guest", None) >= wins
        assert answers <= moves <= answers + kills
        store.database.close()
    assert wins > 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database " * 99 + data,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["overwritten", "cut short", "pages spoilt"],
)
def test_a_damaged_database_is_set_aside_whole(play, history, home, damage):
    path = home / "hangwords.db"
    play()
    for number in (1, 2):
        damaged = damage(path.read_bytes())
        path.write_bytes(damaged)
        assert f"hangwords.db.damaged-{number}" in play()
        assert (home / f"hangwords.db.damaged-{number}").read_bytes() == damaged
        assert history()[0]["won"]


def test_a_newer_database_is_left_untouched(play, home):
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as future:
        future.executescript("CREATE TABLE games (x); PRAGMA user_version = 99")
    before = (home / "hangwords.db").read_bytes()
    output = play()
    assert "newer version of Hangwords" in output
    assert "YOU WIN" in output
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_on_a_full_disk_the_game_plays_on_and_says_so(play, history):
    play()
    output = play(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert output.count("Not saving") == 1
    assert "YOU WIN" in output
    assert len(history()) == 1


def test_where_nothing_can_be_written_the_game_plays_on_and_says_so(run):
    output = run(*ARGUMENTS, lines="c", env={"HANGWORDS_HOME": "a.txt/home"})
    assert "Not saving" in output
    assert "c??" in output
    assert "is saved" not in output


@contextlib.contextmanager
def read_only_copy(path):
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(path, folder))
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        user = os.geteuid()
        if user == 0:
            os.seteuid(NOBODY)  # Permissions do not stop root.
        try:
            yield copy
        finally:
            os.seteuid(user)


def test_a_read_only_history_still_shows_and_says_it_is_not_saving(play, home):
    play()
    notices = []
    with read_only_copy(home / "hangwords.db") as copy:
        store = Store(database.Database(copy, notices.append), random_text)
        [record] = store.history(None)
        store.save(replace(record, uid="another"), [], lambda *_: None)
        assert (record.won, store.database.is_saving) == (True, False)
        assert "Not saving" in notices[0]
        store.database.close()


def test_saving_picks_up_again_when_the_disk_allows(app, notices):
    game = app(words=["a.txt"])
    session = game.launcher.new_game("classic")
    game.store.database.read(lambda db: db.execute("PRAGMA query_only = 1"))
    session.play("c")
    assert "Not saving" in notices.take()[-1]
    game.store.database.read(lambda db: db.execute("PRAGMA query_only = 0"))
    session.play("a")
    assert resume(app()).record.moves == ("c", "a")


def test_a_locked_history_holds_up_no_move_and_is_saved_afterwards(app, home, notices):
    game = app(words=["a.txt"])
    session = game.launcher.new_game("classic")
    notices.take()
    with contextlib.closing(sqlite3.connect(home / "hangwords.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for letter in "cxa":
            assert session.play(letter).move
        [notice] = notices.take()
        assert "Another program" in notice
        assert other.execute("SELECT moves FROM games").fetchall() == [("[]",)]
    game.store.database.close()
    assert resume(app()).record.moves == ("c", "x", "a")


def test_resume_opens_the_game_last_played_though_the_clock_went_back(app, clock):
    app().launcher.new_game("levels").play("e")
    clock.advance(days=-3)
    app().launcher.new_game("classic").play("e")
    assert resume(app()).record.game == "classic"


def test_a_finished_game_is_not_called_saved(run, play):
    assert "is saved" in run(*ARGUMENTS, lines="c")
    assert "is saved" not in play()
