"""An export can always be imported, and never costs a game."""

import contextlib
import sqlite3
from datetime import timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.classroom.exporting import export_games
from hangwords.games import GAMES
from hangwords.games.lesson.setup import LessonSetup
from hangwords.games.word_setup import WordSetup
from hangwords.words.puzzle import Puzzle
from tests.learning.lessons import gather, sit
from tests.support import win, write
from tests.terminal import ENTER


def wipe_it(path):
    path.write_bytes(bytes(path.stat().st_size))


def make_it_newer(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.fixture
def backup(run):
    run("play", "classic", "--words", write("a.txt", "cat"), lines=["cat"])
    run("export", "backup.hangwords")
    return Path("backup.hangwords").read_text()


def test_a_backup_has_the_newest_format_whatever_it_holds(backup):
    assert backup.startswith('{"hangwords_games": 6,')


@pytest.mark.parametrize("spoil", [wipe_it, make_it_newer])
def test_a_backup_is_kept_when_the_history_has_lost_its_games(run, home, backup, spoil):
    spoil(home / "hangwords.db")
    assert "renamed to backup-older-1.hangwords" in run("export", "backup.hangwords")
    assert Path("backup-older-1.hangwords").read_text() == backup


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text[:-10],
        lambda text: text.replace('"hangwords_games": 6', '"hangwords_games": 99'),
        lambda text: text.replace('"moves": ["cat"]', '"moves": ["cat", "more"]'),
    ],
    ids=["cut short", "newer", "played further"],
)
def test_a_file_that_may_hold_more_is_kept_and_no_kept_file_is_replaced(run, backup, change):
    write("backup-older-1.hangwords", "first")
    write("backup.hangwords", change(backup))
    run("export", "backup.hangwords")
    assert [file.read_text() for file in sorted(Path().glob("backup*"))] == [
        "first",
        change(backup),
        backup,
    ]


def test_a_backup_that_only_grows_is_replaced(run, lesson):
    session = lesson()
    session.play(session.match.puzzle.text)
    run("export", "new/folder/backup.hangwords")
    sit(session)
    assert "renamed" not in run("export", "new/folder/backup.hangwords")
    assert [file.name for file in Path("new/folder").iterdir()] == ["backup.hangwords"]


def test_the_menu_says_where_the_older_file_is(terminal, backup, move_to):
    move_to()
    game = terminal("--player", "Red").expect("Welcome").press("6", "9").expect("Save a backup")
    game.press("1").expect("Path:").press("backup.hangwords", ENTER).expect("already there")
    assert Path("backup-older-1.hangwords").read_text() == backup


@pytest.mark.parametrize("path", ["猫" * 300, "."])
def test_an_impossible_path_is_a_clear_error(run, path):
    assert "Cannot" in run("export", path, status=2)


def results(store):
    return {(r.uid, r.date_played, r.moves, r.points) for r in store.history(None)}


ZONES = st.integers(-12 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))
MOVES = st.sampled_from([*"eatxq?", "RGBY", "RRGG", "schön", "/coach", "!!"]) | st.text(max_size=5)


@pytest.mark.soak
@given(
    played=st.lists(
        st.tuples(st.sampled_from(list(GAMES)), st.datetimes(timezones=ZONES), st.lists(MOVES)),
        max_size=3,
    )
)
def test_whatever_is_exported_is_imported(app, clock, move_to, played):
    move_to()
    write("pets/Tiere.txt", "schön\nHund\nKatze\nMaus\nIgel")  # In a folder, it is a category.
    game = app(words=["pets"])
    for name, moment, moves in played:
        clock.now = moment
        session = game.launcher.new_game(name)
        for move in moves:
            if session.match.is_over:
                break
            if move == "/coach":
                session.mark_assisted()
            elif move == "!!":
                session.give_up()
            else:
                session.play(move)
        win(session)
    path = game.folders.database.with_name("games.hangwords")
    assert len(export_games(game.store, path, None).contents.games) == len(played)
    move_to()
    assert gather(app, path).problems == []
    assert results(app().store) == results(game.store)


def test_only_a_lesson_may_export_a_number_as_its_secret():
    puzzles = (Puzzle("cat", 7), Puzzle("15", 7))
    assert LessonSetup(puzzles).for_export().puzzles == puzzles
    with pytest.raises(ValueError, match="15"):
        WordSetup(puzzles).for_export()
