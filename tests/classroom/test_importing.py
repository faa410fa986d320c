"""Games come in from files, and no file harms another or the player's own."""

import contextlib
import json
import sqlite3
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hangwords.classroom import importing
from hangwords.classroom.exporting import export_games
from hangwords.classroom.files import MAX_BYTES, read_file
from hangwords.storage import database
from tests.learning.lessons import due, gather, sit
from tests.support import SOAK, resume, win, write
from tests.terminal import ENTER


def test_a_later_export_adds_only_what_is_new(app, lesson, home, monkeypatch, run):
    session = lesson()
    session.play(session.match.puzzle.text)
    run("export", "early.json")
    sit(session)
    run("export", "late.json")
    monkeypatch.setenv("HANGWORDS_HOME", str(home / "teacher"))
    for name, asked in (("early.json", 1), ("late.json", 5), ("early.json", 5)):
        run("import", name)
        assert sum(line["asked"] for line in json.loads(run("report", "--format", "json"))) == asked
    assert len(list(app().store.history(None))) == 1


@pytest.fixture
def exported(app, lesson, home, monkeypatch):
    sit(lesson())
    win(app().launcher.new_game("mastermind"))
    export_games(app().store, Path("games.json"), None)
    monkeypatch.setenv("HANGWORDS_HOME", str(home / "teacher"))
    return Path("games.json").read_text()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-40],
        lambda text: text.replace('"moves": ["', '"moves": ["7", "', 1),
        lambda text: json.dumps(json.loads(text) | {"hangwords_games": 99}),
        lambda text: text + " " * MAX_BYTES,
    ],
    ids=["cut short", "impossible move", "newer", "oversized"],
)
def test_a_bad_file_is_named_and_changes_nothing(run, history, exported, spoil):
    assert "bad.json" in run("import", write("bad.json", spoil(exported)), status=2)
    assert history() == []


def test_an_impossible_path_is_a_clear_error(run):
    assert "Cannot" in run("import", "猫" * 300, status=2)


FAR_DATES = ["9999-12-31T23:59-23:00", "0001-01-01T00:00+23:00"]
ODD_VALUES = [None, [], {}, True, -1, 10**30, 1e308, "", "\ud800", "\x1b[2J", *FAR_DATES]
# For each field of a finished game, the odd values that it can have.
POSSIBLE = {
    "uid": [],
    "game": [],
    "player": FAR_DATES,
    "setup": [],
    "moves": [],
    "date_played": FAR_DATES,
    "daily": [None],
    "daily_words": ["", *FAR_DATES],
    "mode": [""],
    "debug": [True],
    "replayed": [True],
    "assignment_id": [""],
    "pupil_id": [""],
}


@pytest.mark.parametrize("field", POSSIBLE)
def test_a_game_is_imported_only_with_a_value_that_it_can_have(app, exported, field):
    file = json.loads(exported)
    [game] = [game for game in file["games"] if game["game"] == "mastermind"]
    assert game.keys() == POSSIBLE.keys()
    for number, value in enumerate(ODD_VALUES):
        odd_game = game | {"uid": str(number)} | {field: value}
        result = gather(app, write("odd.json", json.dumps(file | {"games": [odd_game]})))
        names_the_file = ["odd.json" in problem for problem in result.problems]
        expected = (1, []) if value in POSSIBLE[field] else (0, [True])
        assert (result.added, names_the_file) == expected, value


def places_in(node):
    """Each value inside JSON data, as its container and its key or index."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places_in(node[key])


def change_one_place(exported, data, values_for):
    """Write inbox/odd.json. `values_for` gives the strategy for what replaces a value."""
    file = json.loads(exported)
    places = list(places_in(file))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = data.draw(values_for(container[key]))
    return write("inbox/odd.json", json.dumps(file))


@pytest.mark.soak
@settings(max_examples=5_000 if SOAK else 30)
@given(data=st.data())
def test_a_value_of_the_wrong_kind_anywhere_refuses_the_whole_file(app, exported, data):
    def of_another_kind(old):
        assume(old is not None)  # Null does not tell which kind belongs there.
        return st.sampled_from(
            [each for each in (-1, "", True, [], {}) if type(each) is not type(old)]
        )

    result = gather(app, change_one_place(exported, data, of_another_kind))
    assert ["odd.json" in problem for problem in result.problems] == [True]
    assert app().store.last_touch() == 0


@pytest.mark.soak
@settings(max_examples=5_000 if SOAK else 30)
@given(data=st.data())
def test_no_change_to_an_export_harms_the_next_file(app, exported, move_to, data):
    move_to()
    change_one_place(exported, data, lambda _old: st.sampled_from(ODD_VALUES) | st.text())
    file = json.loads(exported)
    others = [game | {"uid": game["game"], "player": "Blue"} for game in file["games"]]
    write("inbox/sound.json", json.dumps(file | {"games": others}))
    result = gather(app, "inbox")
    assert [problem for problem in result.problems if "odd.json" not in problem] == []
    assert len(list(app().store.history("Blue"))) == 2


@pytest.mark.parametrize("key", ["uid", "player", "daily_words", "text", "hint", "language"])
def test_text_that_sqlite_cannot_hold_spares_the_next_file(app, exported, key):
    write("odd.json", exported.replace(f'"{key}": "', f'"{key}": "\\ud800'))
    result = gather(app, "odd.json", "games.json")
    assert (result.added, len(result.problems)) == (2, 1)


def test_a_file_dated_9999_is_imported_with_the_rest_of_its_folder(run, history, exported):
    file = json.loads(exported)
    for game in file["games"]:
        game.update(uid=game["game"], player="Late", date_played="9999-12-31T23:59:59+00:00")
    write("inbox/a.json", json.dumps(file))
    write("inbox/b.json", exported)
    assert "Added 4 games" in run("import", "inbox")
    assert len(history()) == 4


@contextlib.contextmanager
def locked(app):
    """Another program is writing to the history."""
    store = app().store
    store.players()
    other = sqlite3.connect(store.database.path, isolation_level=None)
    with contextlib.closing(other):
        other.execute("BEGIN IMMEDIATE")
        yield other


def test_an_import_waits_for_another_program_and_counts_what_it_added(app, exported, monkeypatch):
    commit = database.Database._commit

    def unlock_only_for_the_patient(self, db, change, wait):
        if wait > database._SHORT_WAIT_SECONDS:
            other.rollback()
        return commit(self, db, change, wait)

    monkeypatch.setattr(database.Database, "_commit", unlock_only_for_the_patient)
    with locked(app) as other:
        assert gather(app, "games.json").added == 2


def test_an_import_that_stays_locked_out_adds_nothing_later(app, exported, notices, monkeypatch):
    monkeypatch.setattr(database, "_LONG_WAIT_SECONDS", 0.01)
    game = app()
    with locked(app):
        result = gather(lambda: game, "games.json")
    game.store.database.close()
    assert (result.added, len(result.problems)) == (0, 1)
    assert "another program is using the file" in notices.take()[-1]
    assert list(app().store.history(None)) == []


@pytest.fixture
def friend(app, lesson, clock, move_to):
    """Another Guest misses every word, later than the player, and exports to friend.json."""

    def play(machine="friend"):
        move_to(machine)
        clock.advance(minutes=5)
        sit(lesson(), lambda word: False)
        export_games(app().store, Path(f"{machine}.json"), None)
        move_to("mine")

    clock.now = datetime.now().astimezone().replace(hour=1)  # The real program reads these too.
    move_to("mine")
    return play


def test_another_guests_games_leave_my_words_alone_and_say_where_they_went(
    app, lesson, friend, run
):
    sit(lesson())
    friend()
    assert "'Guest' in friend.json were added under the name 'Guest 2'" in run(
        "import", "friend.json"
    )
    assert due(app) == []
    assert len(due(app, player="Guest 2")) == 5


def test_each_guest_keeps_one_name_from_file_to_file(app, lesson, friend, history):
    sit(lesson())
    for machine in ("friend", "cousin", "friend"):
        friend(machine)
        gather(app, f"{machine}.json")
    assert [game["player"] for game in history()] == ["Guest 2", "Guest 3", "Guest 2", "Guest"]


def test_a_backup_restores_every_guest_under_the_name_that_they_had(
    app, lesson, friend, run, move_to
):
    sit(lesson(), lambda word: word != "Maus")
    friend()
    gather(app, "friend.json")
    run("export", "backup.json")
    move_to()
    app().launcher.new_game("classic").play(
        "x"
    )  # A game that was only begun makes nobody a stranger.
    assert run("import", "backup.json").splitlines() == [
        "Added 2 games.",
        "The games of 'Guest' in backup.json were added under the name 'Guest'.",
    ]
    assert (due(app), len(due(app, player="Guest 2"))) == (["Maus"], 5)


def test_my_own_backup_can_be_claimed_from_guest_2(app, lesson, friend, run, history):
    win(app().launcher.new_game("mastermind"))
    friend("backup")
    assert "again and add --player Guest" in run("import", "backup.json")
    assert "Added 1 game" in run("import", "backup.json", "--player", "Guest")
    assert [game["player"] for game in history()] == ["Guest", "Guest"]
    assert (len(due(app)), due(app, player="Guest 2")) == (5, [])
    assert sum(line["asked"] for line in json.loads(run("report", "--format", "json"))) == 5


def test_the_menu_offers_to_claim_them(app, friend, terminal, history):
    win(app().launcher.new_game("mastermind"))
    friend("backup")
    game = terminal().expect("Welcome").press("6", "9").expect("Restore a").press("2")
    game.expect("Path:").press("backup.json", ENTER).expect("Guest 2", "M These games are mine")
    game.press("m").expect("under the name 'Guest'")
    assert [game["player"] for game in history()] == ["Guest", "Guest"]


def test_a_name_claims_a_guests_game_unless_that_would_lose_moves(
    app, lesson, move_to, history, run
):
    session = lesson()
    session.play(session.match.puzzle.text)
    export_games(app().store, Path("early.json"), None)
    sit(session)
    export_games(app().store, Path("late.json"), None)
    move_to()
    win(app().launcher.new_game("mastermind"))
    gather(app, "late.json")
    for file, player in (("early", "Guest 2"), ("late", "Red")):
        run("import", f"{file}.json", "--player", "Red")
        assert [game["player"] for game in history() if game["game"] == "lesson"] == [player]


def test_two_copies_of_a_lesson_that_went_different_ways_are_both_kept(app, lesson, move_to, run):
    move_to("school")
    session = lesson(player="Red")
    session.play(session.match.puzzle.text)
    run("export", "begun.json")
    session.play("/skip")
    run("export", "school.json")
    move_to("home")
    gather(app, "begun.json")
    finished = sit(resume(app(player="Red")))
    run("export", "home.json")

    move_to("teacher")
    gather(app, "school.json")
    assert "went different ways (Lesson). Both are kept." in run("import", "home.json")
    run("export", "both.json")
    for computer in ("teacher", "home", "a new one"):
        move_to(computer)
        gather(app, "both.json")
        assert gather(app, "begun.json", "school.json", "home.json", "both.json").added == 0
        kept = {record.moves for record in app().store.lessons("Red")}
        assert (len(app().store.lessons("Red")), kept) == (
            2,
            {session.record.moves, finished.record.moves},
        )


def test_a_file_that_raises_any_error_spares_the_next(app, exported, monkeypatch):
    def read(path):
        if path.name == "huge.json":
            raise MemoryError
        return read_file(path)

    monkeypatch.setattr(importing, "read_file", read)
    result = gather(app, "huge.json", "games.json")
    assert (result.added, ["huge.json" in each for each in result.problems]) == (2, [True])


def test_a_question_with_endless_answers_is_refused_at_once(app, exported):
    file = json.loads(exported)
    [lesson] = [game for game in file["games"] if game["game"] == "lesson"]
    lesson["setup"]["questions"][0]["optional_words"] = list(map(str, range(5_000)))
    assert "damaged" in gather(app, write("odd.json", json.dumps(file))).problems[0]


def test_a_lesson_with_no_chances_is_refused(app):
    app().launcher.new_game("lesson").play("/skip")
    export_games(app().store, Path("mine.json"), None)
    text = Path("mine.json").read_text()
    assert '"chances": 7' in text
    result = gather(app, write("odd.json", text.replace('"chances": 7', '"chances": 0')))
    assert ["odd.json" in problem for problem in result.problems] == [True]
