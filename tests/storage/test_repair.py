"""A repair is all or nothing, whatever stops it, and it says what it did."""

import collections
import contextlib
import itertools
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from hangwords.storage import database, repair
from tests.storage.histories import ask, pages_of, play_history, put, spoilt, start
from tests.support import SOAK, win, write

REPAIRED = ["hangwords.db", "hangwords.db.damaged-1"]


@pytest.fixture
def sound(app, home):
    return play_history(app, home, 12)


@pytest.fixture
def rows(sound, home):
    return start(put(home, sound))[0]


@pytest.fixture
def bad_index(sound, rows, home):
    data = spoilt(sound, pages_of(home / "hangwords.db", "games_by_time")[0])
    put(home, data)
    return data


@pytest.fixture(params=["bad index", "bad header", "cut short, with a log"])
def damaged(request, app, home, sound, bad_index):
    """The bytes of a damaged file and of its log, in which all rows are still whole."""
    if request.param == "bad index":
        return bad_index, b""
    if request.param == "bad header":
        return b"\xff" * 100 + sound[100:], b""
    path = put(home, sound)
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript("VACUUM; CREATE TABLE t AS SELECT zeroblob(20000); DROP TABLE t")
    data = path.read_bytes()  # It now ends in free pages.
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript("UPDATE games SET tallied = 0")
        return data[:-100], Path(f"{path}-wal").read_bytes()


def files_in(home):
    return sorted(path.name for path in home.glob("hangwords.db*"))


def room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_repair_says_how_many_games_it_kept(rows, bad_index, home, run):
    output = run(lines=["2"])
    assert f"repaired it and kept {len(rows['games'])} games" in output
    assert files_in(home) == REPAIRED
    assert start(home / "hangwords.db") == (rows, [])


def test_on_a_full_disk_whole_tables_still_show(sound, bad_index, home, run):
    shown = run("history", preexec_fn=room_for(0))
    put(home, sound)
    assert shown == run("history")


def test_a_full_disk_leaves_the_file_alone_and_the_next_start_repairs(rows, damaged, home, run):
    data, log = damaged
    path = put(home, data, log)
    for size in (0, 40_000, len(data) - 1):
        assert "the disk is full" in run(lines=["2"], preexec_fn=room_for(size))
        assert path.read_bytes() == data
        assert not list(home.glob("*damaged*")) + list(home.glob("*draft*"))
    after, [notice] = start(path)
    assert after == rows
    assert "damaged-1" in notice


def test_a_disk_that_fills_up_under_the_new_file_loses_nothing(rows, damaged, home, monkeypatch):
    replace = repair._replace
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill_the_disk_first(*arguments):
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(damaged[1]) + 40_000, limits[1]))
        replace(*arguments)

    path = put(home, *damaged)
    with monkeypatch.context() as patch:
        patch.setattr(repair, "_replace", fill_the_disk_first)
        try:
            _, [notice] = start(path)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "could not repair it: the disk is full" in notice
    assert not list(home.glob("*damaged*")) + list(home.glob("*draft*"))
    after, [notice] = start(path)
    assert after == rows
    assert "damaged-1" in notice


def start_and_stop(path, step, stop):
    """Start in a child, and send it the signal at this step. Returns whether it got that far."""
    child = os.fork()
    if child:
        return os.waitpid(child, 0)[1] != 0
    steps, visits = itertools.count(), collections.Counter()

    def trace(frame, _event, _argument):
        if frame.f_code.co_filename != repair.__file__:
            return None
        line = frame.f_lineno
        visits[line] += 1
        is_new = visits[line] <= 2 or frame.f_locals.get("pages_left") == 0  # 0 is the commit.
        if is_new and next(steps) == step:
            signal.raise_signal(stop)
        return trace

    status = 1
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.settrace(trace)
        start(path)
        status = 0
    finally:
        os._exit(status)


@pytest.mark.soak
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill", "Ctrl-C"])
def test_a_repair_that_is_stopped_at_any_step_loses_nothing(rows, damaged, home, stop):
    for step in itertools.count(step=1 if SOAK else 13):
        path = put(home, *damaged)
        if not start_and_stop(path, step, stop):
            break
        assert start(path)[0] == rows
        assert ask(path, "PRAGMA integrity_check") == [("ok",)]
        assert (home / "hangwords.db.damaged-1").read_bytes() == damaged[0]
        assert not [*home.glob("*draft*"), *home.glob("*scratch*"), *home.glob("*damaged-2*")]
    assert step > 50


@pytest.mark.soak
def test_games_that_start_together_repair_once_and_lose_nothing(rows, damaged, home):
    path = put(home, *damaged)
    arguments = ["play", "classic", "--no-plugins", "--words", write("a.txt", "cat")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "hangwords", *arguments]
    games = [subprocess.Popen(command, **pipes) for _ in range(4 if SOAK else 2)]
    for game in games:
        game.stdin.write("c\na\nt\n")
        game.stdin.flush()
    output = "".join(game.communicate()[0] for game in games)
    assert (output.count("YOU WIN"), output.count("repaired it")) == (len(games), 1)
    after, _ = start(path)
    assert rows["games"] < after["games"]
    assert len(after["games"]) == len(rows["games"]) + len(games)


def test_a_game_that_saves_during_and_after_a_repair_loses_nothing(
    app, rows, sound, home, monkeypatch, notices
):
    path = home / "hangwords.db"
    put(home, spoilt(sound, *pages_of(path, "hand_ins_by_assignment"), *pages_of(path, "accepted")))
    notices.take()
    running = app()
    uids = [win(running.launcher.new_game("mastermind")).record.uid]
    salvage = repair.salvage

    def save_meanwhile(*arguments):
        if len(uids) == 1:
            uids.append(win(running.launcher.new_game("mastermind")).record.uid)
        return salvage(*arguments)

    monkeypatch.setattr(repair, "salvage", save_meanwhile)
    _, [notice] = start(path)
    assert "damaged-1" in notice
    uids.append(win(running.launcher.new_game("mastermind")).record.uid)
    running.store.database.close()
    assert set(uids) < {uid for (uid,) in ask(path, "SELECT uid FROM games WHERE finished")}
    assert (len(uids), notices.take()) == (3, [])


def test_a_repair_gives_way_to_a_program_that_keeps_the_lock(rows, bad_index, home, monkeypatch):
    monkeypatch.setattr(database, "_LONG_WAIT_SECONDS", 0.01)
    path = home / "hangwords.db"
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        shown, [notice] = start(path)
    assert "could not repair it: another program" in notice
    assert (shown, path.read_bytes()) == (rows, bad_index)


def test_a_damaged_file_of_a_newer_version_is_left_for_that_version(sound, home):
    path = put(home, sound)
    ask(path, "PRAGMA user_version = 99")
    data = path.read_bytes()[:-5000]
    _, [notice] = start(put(home, data))
    assert "newer version" in notice
    assert path.read_bytes() == data
