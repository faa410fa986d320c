"""A repair keeps every row that lies whole in the damaged file, and no other."""

import contextlib
import random
import sqlite3

import pytest

from tests.storage.histories import (
    PAGE_SIZE,
    ask,
    ends_of_games,
    pages_of,
    play_history,
    put,
    spoilt,
    start,
)
from tests.support import ROOT, SOAK, win

SMALL_PAGE = 512  # With it, a few hundred games make as deep a tree as many thousands do.
FIXTURES = sorted((ROOT / "tests/fixtures").glob("*/hangwords.db"))


def ids_of(games):
    return {game_id for game_id, *_ in games}


def change(path, script):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA secure_delete = OFF; {script}")
    return path.read_bytes()


@pytest.mark.soak
@pytest.mark.parametrize("page_size", [PAGE_SIZE, SMALL_PAGE])
def test_a_file_cut_short_gives_up_the_games_that_lie_whole_in_it(app, home, page_size):
    data = play_history(app, home, 200 if SOAK else 60, page_size)
    path = home / "hangwords.db"
    before, _ = start(path)
    ends = ends_of_games(path)
    lengths = [1, 99, page_size, len(data) - page_size, len(data) - 1]
    lengths += [(number - 1) * page_size for number in pages_of(path, "games", "internal")]
    lengths += random.Random(1).sample(range(1, len(data)), 300 if SOAK else 8)
    for length in lengths:
        after, [notice] = start(put(home, data[:length]))
        assert {game for game, end in ends.items() if end <= length} <= ids_of(after["games"])
        assert after["games"] <= before["games"]
        for table in ("askings", "seen", "preferences", "hand_ins", "pupils", "accepted"):
            assert after[table] <= before[table]
        assert f"kept {len(after['games'])} game" in notice
        assert (home / "hangwords.db.damaged-1").read_bytes() == data[:length]
        assert ask(path, "PRAGMA integrity_check") == [("ok",)]


def test_the_loss_of_all_pages_that_only_point_to_others_loses_no_game(app, home):
    data = play_history(app, home, 60, SMALL_PAGE)
    path = home / "hangwords.db"
    before, _ = start(path)
    branches = pages_of(path, "games", "internal") + pages_of(path, "hand_ins", "internal")
    after, [_] = start(put(home, spoilt(data, *branches, page_size=SMALL_PAGE)))
    assert after == before


def test_every_table_keeps_its_rows_between_two_bad_pages(app, home):
    play_history(app, home, 60, SMALL_PAGE)
    numbers = "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 200)"
    path = home / "hangwords.db"
    data = change(
        path,
        f"""
        {numbers} INSERT INTO assignments SELECT NULL, i, '7b', '', 1, '{{}}' FROM n;
        {numbers} INSERT INTO pupils SELECT NULL, '7b', i, 'Ada', 'Ada', i, 0 FROM n;
        {numbers} INSERT INTO hand_ins SELECT NULL, 'a', i, '{{}}' FROM n;
        {numbers} INSERT INTO accepted SELECT i, '["a"]', 0 FROM n;
        {numbers} INSERT INTO preferences SELECT 'choice ' || i, '"a"' FROM n;
        {numbers} INSERT INTO seen SELECT 'Ada', 'word ' || i FROM n""",
    )
    before, _ = start(path)
    for table in before:
        put(home, data)
        _, first, *_, last, _ = pages_of(path, table)
        [(lost,)] = ask(path, "SELECT sum(ncell) FROM dbstat WHERE pageno IN (?, ?)", first, last)
        after, [_] = start(put(home, spoilt(data, first, last, page_size=SMALL_PAGE)))
        assert after[table] < before[table]
        assert len(after[table]) == len(before[table]) - lost
        if table != "games":  # The answers of a lost game go with it.
            assert after | {table: None} == before | {table: None}


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.parent.name)
def test_a_file_of_any_release_keeps_all_its_rows_even_without_its_first_page(home, fixture):
    data = fixture.read_bytes()
    before, _ = start(put(home, data))
    header_gone = b"\xff" * 100 + data[100:]
    unwritable = data[:18] + b"\x09" + data[19:] + b"\0"
    for damaged in (header_gone, spoilt(data, 1), data + b"\0", unwritable):
        after, [_] = start(put(home, damaged))
        assert after == before


@pytest.mark.parametrize("is_free_list_lost", [False, True])
def test_no_outdated_row_from_a_free_page_replaces_a_good_one(app, home, is_free_list_lost):
    play_history(app, home, 60)
    path = home / "hangwords.db"
    data = change(
        path,
        """
        CREATE TABLE old_games (id INTEGER PRIMARY KEY, {columns});
        INSERT INTO old_games SELECT * FROM games;
        UPDATE old_games SET finished = 0, moves = '[]', touched = touched - 1;
        WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 400)
            INSERT INTO hand_ins SELECT NULL, 'removed', hex(zeroblob(50)), '{{}}' FROM n;
        DELETE FROM hand_ins WHERE assignment_id = 'removed';
        DROP TABLE old_games""".format(
            columns=", ".join(name for _, name, *_ in ask(path, "PRAGMA table_info(games)")[1:])
        ),
    )
    assert data.count(b"removed") > 100
    before, _ = start(path)
    root, leaf = 2, pages_of(path, "games")[3]
    [(lost,)] = ask(path, "SELECT ncell FROM dbstat WHERE pageno = ?", leaf)
    free_list = [int.from_bytes(data[32:36], "big")] if is_free_list_lost else []

    for bad_pages in ([leaf], [root, leaf]):
        after, _ = start(put(home, spoilt(data, *bad_pages, *free_list)))
        assert len(after["games"] & before["games"]) == len(before["games"]) - lost
        # Without the list, an earlier save of a lost game is all that is left of it.
        assert len(after["games"] - before["games"]) == (lost if is_free_list_lost else 0)
        assert after["hand_ins"] == before["hand_ins"]


def test_games_that_are_only_in_the_log_are_kept_and_the_cut_is_noticed(app, home):
    data = play_history(app, home, 30)
    game = app()
    uid = win(game.launcher.new_game("mastermind")).record.uid
    log = (home / "hangwords.db-wal").read_bytes()
    game.store.database.close()
    path = put(home, data[: len(data) // 2 + 100], log)
    after, [notice] = start(path)
    assert "repaired" in notice
    assert any(uid in game for game in after["games"])
    assert (home / "hangwords.db.damaged-1").read_bytes() == data[: len(data) // 2 + 100]
    assert (home / "hangwords.db.damaged-1-wal").read_bytes() == log


def test_a_log_whose_end_was_torn_gives_only_its_whole_saves(app, home):
    data = play_history(app, home, 3)
    game = app()
    session = game.launcher.new_game("classic")
    session.play("q")
    log = (home / "hangwords.db-wal").read_bytes()
    game.store.database.close()
    path = put(home, data[:-1], log[:-1] + bytes([log[-1] ^ 1]))
    start(path)
    assert ask(path, "SELECT moves FROM games WHERE uid = ?", session.record.uid) == [("[]",)]


def test_a_new_game_does_not_inherit_the_answers_of_a_lost_one(app, home):
    data = play_history(app, home, 30)
    path = home / "hangwords.db"
    start(put(home, spoilt(data, pages_of(path, "games")[-1])))
    uid = win(app().launcher.new_game("classic")).record.uid
    query = "SELECT count(*) FROM askings JOIN games ON id = game_id WHERE uid = ?"
    assert ask(path, query, uid) == [(1,)]


def test_a_report_is_whole_again_though_its_answers_were_lost(app, home, run):
    data = play_history(app, home, 30)
    before = run("report", "--format", "json")
    start(put(home, spoilt(data, *pages_of(home / "hangwords.db", "askings"))))
    assert run("report", "--format", "json") == before


@pytest.mark.soak
def test_any_garbage_leaves_a_sound_file(app, home):
    data = play_history(app, home, 20)
    luck = random.Random(2)
    for _ in range(1_000 if SOAK else 15):
        damaged = bytearray(data[:-1])
        for _ in range(luck.randrange(60)):
            # The first bytes of a page say most about it.
            place = luck.randrange(luck.choice([24, 4000]))
            damaged[luck.randrange(0, len(data), PAGE_SIZE) + place] = luck.randrange(256)
        path = put(home, damaged)
        _, [notice] = start(path)
        assert "repaired" in notice
        assert ask(path, "PRAGMA integrity_check") == [("ok",)]
