"""A bad row costs that row alone."""

import contextlib
import io
import shutil
import sqlite3
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.cli.options import Options
from hangwords.cli.wiring import run_command
from hangwords.config.settings import Choices
from hangwords.core.errors import NothingToPlayError
from tests.support import ROOT, SOAK, lose, miss, win

ODD = [
    None,
    "x",
    "",
    "null",
    "[]",
    "{}",
    "[1]",
    '{"a": 1}',
    '["\\ud800"]',
    -1,
    1e300,
    2**62,
    b"\xff",
]
COMMANDS = [
    {"command": "history"},
    {"command": "history", "format": "json"},
    {"command": "history", "format": "csv"},
    {"command": "stats"},
    {"command": "report"},
    {"command": "config"},
    {"command": "export", "files": [Path("out.json")]},
    {"command": "resume"},
    {"command": "play", "game": "lesson"},
    {"command": "play", "practice": True},
    {"command": "play", "daily": True},
    {},
]


@pytest.fixture
def sound(app, home):
    game = app()
    game.preferences.choose(Choices(theme="amber", chances=6))
    lose(game.launcher.daily("levels", date.today()))
    win(game.launcher.new_game("mastermind"))
    win(game.launcher.new_game("classic"))
    miss(game.launcher.new_game("levels"))
    game.store.database.close()
    return (home / "hangwords.db").read_bytes()


@pytest.mark.soak
@settings(max_examples=800 if SOAK else 60)
@given(data=st.data(), value=st.sampled_from(ODD))
def test_after_any_one_value_changes_every_command_runs_and_other_games_stay(
    app, home, sound, monkeypatch, data, value
):
    for leftover in home.iterdir():
        leftover.unlink()
    (home / "hangwords.db").write_bytes(sound)
    table = data.draw(st.sampled_from(["games"] * 4 + ["cards", "askings", "seen", "preferences"]))
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        rows = db.execute(f"SELECT * FROM {table}")
        names, row = [name for name, *_ in rows.description], data.draw(st.sampled_from(list(rows)))
        this_row = " AND ".join(f"{name} IS ?" for name in names)
        change = f"UPDATE {table} SET {data.draw(st.sampled_from(names))} = ? WHERE {this_row}"
        with contextlib.suppress(sqlite3.IntegrityError):
            db.execute(change, (value, *row))
    for command in COMMANDS:
        monkeypatch.setattr(sys, "stdin", io.StringIO("2\n1\n\n0\ns\n\n5\n0\nu\n" * (not command)))
        with contextlib.suppress(NothingToPlayError):
            run_command(Options(no_plugins=True, plain=True, **command))
    store = app().store
    assert len(list(store.history(None))) >= 3 - (table == "games")
    store.database.close()
    assert not list(home.glob("*damaged*"))


def test_a_bad_row_gets_one_notice(run, home, sound):
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        db.execute("UPDATE games SET moves = '[' WHERE id < 3")
    assert run(lines=["2"]).count("damaged entry") == 1


def test_a_damaged_file_gives_up_the_games_that_can_be_read(app, home, history):
    game = app()
    for _ in range(200):
        win(game.launcher.new_game("mastermind"))
    game.store.database.close()
    data = bytearray((home / "hangwords.db").read_bytes())
    page = data.index(b"mastermindGuest{", len(data) // 2) // 4096 * 4096
    data[page : page + 4096] = b"\xff" * 4096
    (home / "hangwords.db").write_bytes(data)
    history()
    assert 170 < len(history()) < 200
    assert (home / "hangwords.db.damaged-1").read_bytes() == data


@pytest.mark.parametrize(
    "statement", ["UPDATE games", "CREATE TABLE cards", "PRAGMA user_version ="]
)
def test_a_kill_during_the_upgrade_loses_nothing(home, history, statement):
    shutil.copy(ROOT / "tests/fixtures/format-1/hangwords.db", home)
    upgrade = f"""
import os, sqlite3
from hangwords.storage.schema import migrate
db = sqlite3.connect({str(home / "hangwords.db")!r}, isolation_level=None)
db.set_trace_callback(lambda sql: {statement!r} in sql and os.kill(os.getpid(), 9))
migrate(db)"""
    assert subprocess.run([sys.executable, "-c", upgrade], check=False).returncode == -9
    assert [game["points"] for game in history()] == [7, 9, 0, 24]
