"""A bad row costs that row alone."""

import contextlib
import io
import json
import math
import re
import shutil
import sqlite3
import subprocess
import sys
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.app import random_text
from hangwords.classroom.importing import import_games
from hangwords.cli.commands import run_command
from hangwords.cli.options import Options
from hangwords.config.settings import Choices
from hangwords.errors import NothingToPlayError
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from tests.support import ROOT, SOAK, lose, miss, win, write

WRONG_KINDS = [None, "x", "", "null", "[]", "{}", "[1]", '{"a": 1}', '["\\ud800"]', b"\xff"]
NUMBERS = [0, -1, 1e-320, 2**31, 2**63 - 1, -(2**63), 1e15, 1e308, -1e308, math.inf, -math.inf]
DATES = [
    "0001-01-01",
    "9999-12-31",
    "2030-13-45",
    "0001-01-01T00:00:00+23:59",
    "9999-12-31T23:59:59-23:59",
]
ODD = [*WRONG_KINDS, *NUMBERS, *DATES]
TABLES = ["games"] * 4 + ["cards", "askings", "seen", "preferences"]  # Games half of the time.
NUMBER_IN_JSON = re.compile(r'(?<=": )\d+')  # The 7 in {"chances": 7}.
MENUS = ["2", "1", "", "0", "s", "", "5", "0", "u"]
COMMANDS = [
    ({"command": "history"}, []),
    ({"command": "history", "format": "json"}, []),
    ({"command": "history", "format": "csv"}, []),
    ({"command": "stats"}, []),
    ({"command": "report"}, []),
    ({"command": "report", "by": "player"}, []),
    ({"command": "config"}, []),
    ({"command": "export", "files": [Path("out.json")]}, []),
    ({}, MENUS),
    ({"command": "resume"}, ["e"]),
    ({"command": "play", "practice": True}, ["cat"]),
    ({"command": "play", "game": "lesson", "words": ["a.txt"]}, ["", "cat"]),
    ({"command": "play", "daily": True}, ["/give-up", "4", "", "3", ""]),
]


@pytest.fixture
def healthy_file(app, home, clock):
    """The bytes of a history with three finished games and one unfinished."""
    clock.now = datetime.now().astimezone()  # The commands run on the real clock.
    game = app()
    game.preferences.choose(Choices(theme="amber", chances=6))
    lose(game.launcher.daily("levels", date.today()))
    win(game.launcher.new_game("mastermind"))
    cat = app(words=[write("a.txt", "cat")])
    win(miss(cat.launcher.new_game("classic"), 6))
    cat.store.database.close()
    miss(game.launcher.new_game("levels"))
    game.store.database.close()
    return (home / "hangwords.db").read_bytes()


def spoil(db, data, value):
    """Put the value in place of one cell, or of one number in a cell's JSON. Returns the table."""
    table = data.draw(st.sampled_from(TABLES))
    rows = db.execute(f"SELECT * FROM {table}")
    names = [name for name, *_ in rows.description]
    row = data.draw(st.sampled_from(list(rows)))
    name, cell = data.draw(st.sampled_from(list(zip(names, row, strict=True))))
    numbers = list(NUMBER_IN_JSON.finditer(str(cell)))
    if numbers and value in NUMBERS:
        number = data.draw(st.sampled_from(numbers))
        value = cell[: number.start()] + json.dumps(value) + cell[number.end() :]
    this_row = " AND ".join(f"{column} IS ?" for column in names)
    with contextlib.suppress(sqlite3.IntegrityError):
        db.execute(f"UPDATE {table} SET {name} = ? WHERE {this_row}", (value, *row))
    return table


def run_every_command(monkeypatch):
    for command, lines in COMMANDS:
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with contextlib.suppress(NothingToPlayError):
            run_command(Options(no_plugins=True, plain=True, **command))


def test_the_commands_reach_the_screens_that_damage_could_break(healthy_file, monkeypatch, capsys):
    run_every_command(monkeypatch)
    shown = capsys.readouterr().out
    assert "Invalid option" not in shown
    landmarks = [
        "3 results",
        "R. Review",
        "Win rate",
        "Earlier days",
        "Unfinished Games",
    ]
    landmarks += ["E is in the word!", "CAT is the word!", "Known: 1 of 1", "Won later"]
    assert [text for text in landmarks if text not in shown] == []


@pytest.mark.soak
@settings(max_examples=1_500 if SOAK else 25)
@given(data=st.data(), value=st.sampled_from(ODD))
def test_after_any_one_value_changes_every_command_runs_and_other_games_stay(
    app, home, healthy_file, monkeypatch, data, value
):
    for leftover in (*home.iterdir(), *Path().glob("out*.json")):
        leftover.unlink()
    (home / "hangwords.db").write_bytes(healthy_file)
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        table = spoil(db, data, value)
    undamaged_games = 2 if table == "games" else 3
    run_every_command(monkeypatch)
    store = app().store
    assert len(list(store.history(None))) >= undamaged_games
    store.database.close()
    assert not list(home.glob("*damaged*"))
    elsewhere = Store(Database(home / "elsewhere.db", print), random_text)
    imported = import_games(elsewhere, [Path("out.json")], datetime.now().astimezone(), print)
    elsewhere.database.close()
    assert imported.problems == []
    assert imported.added >= undamaged_games


@pytest.mark.parametrize("value", [1e308, -1e308, math.inf, 2**63 - 1])
def test_a_damaged_place_in_the_order_of_saves_hides_no_later_game(run, home, healthy_file, value):
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        db.execute("UPDATE games SET touched = ?", [value])
    assert "Your game is saved" in run("play", "classic", lines=["e"])
    assert "Classic" in run("resume")


def test_only_a_lesson_is_opened_as_an_assignment(run, home):
    run("play", "classic")
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        db.execute("UPDATE games SET assignment_id = 'x'")
    assert "Guess a letter" in run("resume")


def test_a_bad_row_gets_one_notice(run, home, healthy_file):
    with contextlib.closing(sqlite3.connect(home / "hangwords.db")) as db, db:
        db.execute("UPDATE games SET moves = '[' WHERE id < 3")
    assert run(lines=["2"]).count("saved games is damaged") == 1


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
