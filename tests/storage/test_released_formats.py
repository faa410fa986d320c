"""What users stored with a release must open whole. Never edit these fixtures: add a folder."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from hangwords import DifficultyLevel
from hangwords.classroom.exchange import replay
from hangwords.classroom.files import read_file
from hangwords.classroom.importing import import_games
from hangwords.classroom.report import pupils_in
from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Settings
from hangwords.games.mastermind import CodeSetup
from hangwords.games.word_setup import WordSetup
from hangwords.learning.items import items_of, listings_by_item
from hangwords.learning.pairing import progress_with
from hangwords.learning.schedule import standings_of
from hangwords.play.daily import daily_streak
from hangwords.play.links import DailyLink, read_link
from hangwords.play.session import as_left
from hangwords.storage.class_store import ClassStore
from hangwords.words.puzzle import Grade, Puzzle, Way
from tests.support import ROOT, resume, write

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_2_RESULTS = [
    ("survival", False, 1, 1, ""),
    ("classic", True, 7, 0, ""),
    ("lesson", True, 1, 0, "lesson"),
]


@pytest.fixture
def game(app, home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    return app()


def test_the_config(game, home):
    assert game.preferences.config.settings == Settings(
        chances=8,
        levels=(
            LevelRules(9, None, None, 5),
            LevelRules(category="cities"),
            LevelRules(words=("french",)),
        ),
        words=("english", str(home / "extra.txt")),
        exclude=("no",),
        accents="strict",
        classic_chances=6,
        difficulty=DifficultyLevel(5, 7, 10),
        theme="amber",
        art="snowman",
        plugins={"planets": {"enabled": False}},
    )


def test_the_history_replays_to_its_stored_results(game, notices):
    records = list(game.store.history(None))
    assert [(r.game, r.player, r.won, r.points, r.marks) for r in records] == [
        ("classic", "Équipe", True, 7, ["daily"]),
        ("mastermind", "Équipe", True, 9, ["assisted"]),
        ("classic", "Équipe", False, 0, ["debug"]),
        ("levels", "Équipe", True, 24, []),
    ]
    for record in records:
        match = as_left(record)
        assert (match.is_over, match.won, match.points) == (True, record.won, record.points)
    assert notices.take() == []


def test_the_saved_game_the_choices_and_the_progress(game):
    match = resume(game).match
    assert (str(match.word), match.round.chances_left, match.round.clue) == ("N _ _ _", 8, "child")
    assert (game.preferences.player, game.preferences.settings.theme) == ("Équipe", "green")
    assert daily_streak(game.store.dailies("Équipe", "classic"), game.clock().date()) == 1
    assert "niño" in game.store.seen("Équipe")
    assert game.launcher.practice("classic").match.secrets == [("niño", "child", None)]


def test_the_challenge_codes(game):
    codes = (FORMAT_1 / "codes.txt").read_text().split()
    levels, classic, mastermind = (game.launcher.challenge(code).match for code in codes)
    assert [(p.text, p.chances, p.language) for p in levels.puzzles] == [
        ("porch", 9, "en"),
        ("wellington", 8, "en"),
        ("matelas", 8, "fr"),
    ]
    assert all(puzzle.hint for puzzle in levels.puzzles)
    assert classic.setup == WordSetup((Puzzle("niño", 6, language="es"),), strict=True)
    assert mastermind.setup == CodeSetup("GBCCB", colors=7, guesses=10)


def test_format_2_replays_under_its_own_rules(app, home, notices):
    shutil.copytree(FORMAT_2, home, dirs_exist_ok=True)
    game = app()
    records = list(game.store.history(None))
    assert [(r.game, r.won, r.points, r.clues, r.mode) for r in records] == FORMAT_2_RESULTS
    assert [as_left(r).points for r in records] == [r.points for r in records]
    assert resume(game).match.lives == 9
    assert [puzzle.text for puzzle in game.launcher.due_words().from_their_lists()] == [
        "Hund",
        "Tür",
    ]
    now = game.preferences.settings
    assert (now.lesson_size, now.clues, now.ui_language) == (5, "never", "de")
    coded = game.launcher.challenge((FORMAT_2 / "codes.txt").read_text())
    assert coded.match.setup.rules == 2
    assert coded.play("Pforte").solved
    assert notices.take() == []


def test_the_first_export_format(app, clock):
    store = app().store
    assert import_games(store, [FORMAT_2 / "games.hangwords"], clock(), print).added == 3
    assert [
        (r.game, r.won, r.points, r.clues, r.mode) for r in store.history(None)
    ] == FORMAT_2_RESULTS


def test_the_choices_of_all_words_and_no_limit(app, home):
    shutil.copy(FORMAT_1.with_name("release-1") / "hangwords.db", home)
    write(home / "config.yaml", "levels: [{category: cities}]")
    now = app().preferences.settings
    assert (now.levels, now.classic_chances) == ((LevelRules(),), None)
    assert (now.difficulty.name, now.reading.column, now.theme) == ("Expert", "1", "green")


def test_stored_threads_and_a_late_daily(app, home, notices):
    """They brought version 2 of exports. The database and the codes kept their versions."""
    folder = FORMAT_2.with_name("format-3")
    shutil.copy(folder / "hangwords.db", home)
    game = app()
    results = [("thread", True, 13, 2, ["daily", "late"]), ("thread", False, 0, 7, [])]
    assert [
        (r.game, r.won, r.points, r.misses, r.marks) for r in game.store.history(None)
    ] == results
    for record in game.store.history(None):
        assert as_left(record).points == record.points
    saved = resume(game).match
    assert (str(saved.word), saved.lives, saved.points) == ("S _ _ _ _ _", 6, 8)

    [own_code, built_in_code] = (folder / "codes.txt").read_text(encoding="ascii").split()
    assert game.launcher.challenge(own_code).match.play("/link buttery").solved
    assert game.launcher.challenge(built_in_code).match.play("/link canopy").solved

    exported = read_file(folder / "games.hangwords").games
    replayed = [replay(each)[0] for each in reversed(exported)]
    assert [(r.game, r.won, r.points, r.misses, r.marks) for r in replayed] == results
    assert notices.take() == []


def grades_in(store):
    [pupil] = pupils_in(store)
    return {
        asked.as_asked: " ".join(grade.value for grade in pupil.grades_at(asked) if grade)
        for asked in pupil.results
    }


def test_a_lesson_with_the_old_grading_keeps_its_grades_and_its_schedule(app, home):
    """In this lesson gato has had one miss. Today's grading would call it missed."""
    shutil.copy(FORMAT_2.with_name("release-2") / "hangwords.db", home)
    with closing(sqlite3.connect(home / "hangwords.db")) as old:
        query = "SELECT word, due, stability FROM cards WHERE player = 'lesson'"
        schedule = old.execute(query).fetchall()
    game = app(player="lesson")
    cards = game.store.cards("lesson")
    assert [(card.puzzle.text, card.due, card.stability) for card in cards] == schedule != []
    resume(game).play("gato")
    [pupil] = pupils_in(game.store, "lesson")
    grades = {asked.word: result.first_grade for asked, result in pupil.results.items()}
    assert grades == {"perro": Grade.MISSED, "gato": Grade.KNOWN, "niño": None}


@pytest.mark.parametrize("name", ["hangwords.db", "games.hangwords"])
def test_lessons_that_grade_the_first_answer(app, home, clock, notices, name):
    """They brought version 3 of the database and of exports."""
    folder = FORMAT_2.with_name("format-4")
    shutil.copy(folder / "config.yaml", home)
    shutil.copy(folder / name, home)
    game = app(player="Red")
    if name == "games.hangwords":
        assert import_games(game.store, [home / name], clock(), print).added == 2
    assert grades_in(game.store) == {
        ("die Tür", "door"): "known",
        ("die Bank", "bench"): "nearly",
        ("die Bank", "bank"): "missed nearly",
        ("schön", "pretty, nice"): "missed",
        ("schon", "already"): "known",
        ("door", "die Tür"): "known",
        ("bench", "die Bank"): "known",
        ("pretty, nice", "schön"): "known",
        ("already", "schon"): "",
    }
    assert [as_left(record).points for record in game.store.history(None)] == [5]
    assert str(resume(game).match.word) == "_ _ _   B _ _ _"
    now = game.preferences.settings
    assert (now.lesson_new, now.lesson_order, now.lesson_direction) == (6, "list", "both")
    assert notices.take() == []


RELEASE_3 = FORMAT_1.with_name("release-3")


@pytest.mark.parametrize("name", ["hangwords.db", "games.hangwords"])
def test_a_lesson_that_was_marked_by_letters_keeps_its_marks(app, home, clock, name):
    """Today `a-ño` and `el cafe` would be nearly known, and `sol` would have no mark."""
    shutil.copy(RELEASE_3 / name, home)
    store = app().store
    if name == "games.hangwords":
        import_games(store, [home / name], clock(), print)
    [record] = store.history("Blue")
    grades = [encounter.grade.value for encounter in as_left(record).encounters]
    assert (grades, record.points) == (["known", "known", "known", "missed", "missed"], 3)


def test_such_a_lesson_goes_on_as_it_began(app, home):
    shutil.copy(RELEASE_3 / "hangwords.db", home)
    session = resume(app(player="Green"))
    session.play("el cafe")
    assert session.record.points == 2


def standings_in(game, path):
    """For each clue of the list whose word the player has met, how long it will be remembered."""
    pool = game.library.pool([str(path)])
    standings = standings_of(game.store.cards(game.preferences.player), game.clock())
    progress = progress_with(pool, items_of(pool, "forward"), standings)
    return {
        listings_by_item(pool, item.key, item.direction)[item].word.hint: standing
        for item, standing in progress.met.items()
    }


def test_stored_cards_follow_their_meanings(app, home, notices):
    shutil.copy(RELEASE_3 / "hangwords.db", home)
    swapped = write("swapped.csv", "Español,English\nel banco,bench\nel banco,bank")
    standings = standings_in(app(player="Blue"), swapped)
    assert (standings["bank"].is_known, standings["bench"].is_known) == (True, False)
    assert len(app().store.cards("Blue")) == 5
    assert notices.take() == []


def test_cards_from_before_notation_was_set_apart_are_found_again(app, home):
    """`jdm. helfen` has a second card, for `helfen`, which began afresh."""
    shutil.copy(RELEASE_3 / "hangwords.db", home)
    with closing(sqlite3.connect(home / "hangwords.db")) as old:
        stored = dict(old.execute("SELECT word, stability FROM cards WHERE player = 'Red'"))
    assert stored["helfen"] < stored["jdm. helfen"]
    game = app(player="Red")
    standings = standings_in(game, RELEASE_3 / "words" / "verbs.csv")
    assert {clue: standing.stability for clue, standing in standings.items()} == {
        "to help": stored["jdm. helfen"],
        "to go": stored["gehen, ging, ist gegangen"],
    }
    assert len(game.store.cards("Red")) == 2


@pytest.mark.parametrize("name", ["hangwords.db", "games.hangwords"])
def test_lessons_that_compare_answers_as_text(app, home, clock, notices, name):
    """They brought version 4 of the database and of exports."""
    shutil.copy(FORMAT_1.with_name("format-6") / name, home)
    game = app(player="Red")
    if name == "games.hangwords":
        assert import_games(game.store, [home / name], clock(), print).added == 3
    assert [as_left(record).points for record in game.store.history(None)] == [5, 4]
    cards = game.store.cards("Red")
    reverse = {card.puzzle.hint for card in cards if card.puzzle.is_reverse}
    assert reverse == {"harbor", "15", "coffee", "cat", "sun"}  # `cot` was corrected.
    session = resume(game)
    session.play("/right")
    grades = [encounter.grade and encounter.grade.value for encounter in session.match.encounters]
    assert grades == ["known", "known", "nearly", "known", None]
    assert notices.take() == []


FORMAT_7 = FORMAT_1.with_name("format-7")


def known_words(run):
    rows = json.loads(run("report", "--assignment", "Week 4", "--by", "player", "--format", "json"))
    return {row["player"]: (row["known"], row["nearly"], row["asked"]) for row in rows}


@pytest.mark.parametrize("name", ["hangwords.db", "backup.hangwords"])
def test_a_teachers_classes(run, home, name):
    """They brought version 5 of the database and of backups. Green is taking the assignment."""
    shutil.copy(FORMAT_7 / name, home)
    if name == "backup.hangwords":
        run("import", home / name)
    assert known_words(run) == {"Blue": (1, 0, 1), "Red": (2, 1, 3)}  # "chucho" is accepted.
    assert "Green: Week 4" in run("resume", "--player", "Green")
    assert "1 of 3 words" in run("hand-in", "green.hangwords", "--player", "Green")


def test_an_answer_that_was_accepted_in_version_5_can_be_refused_again(run, app, home):
    shutil.copy(FORMAT_7 / "hangwords.db", home)
    classes = ClassStore(app().store)
    [assignment] = classes.taught()
    [accepted] = classes.accepted(assignment.id)
    classes.set_accepted(accepted, is_undone=True)
    assert known_words(run)["Red"] == (1, 1, 3)


def test_a_hand_in_of_version_1(run):
    run("import", FORMAT_7 / "hand-in.hangwords")
    assert known_words(run) == {"Red": (1, 1, 3)}


def test_an_assignments_file_of_version_1_and_its_link(run):
    link = (FORMAT_7 / "link.txt").read_text(encoding="ascii").strip()
    take = ("play", "lesson", "--player", "Red", "--assignment")
    assert "Word 1 of 2" in run(*take, FORMAT_7 / "assignment.hangwords", lines=["perro"])
    assert "Word 1 of 2" not in run(*take, f"https://school.example/#{link}")


FORMAT_9 = FORMAT_1.with_name("format-9")


def test_games_that_were_tuned(app, home, notices):
    """They brought version 6 of the database, with lives, a level's clues and a list of chances."""
    shutil.copytree(FORMAT_9, home, dirs_exist_ok=True)
    game = app()
    saved = {record.game: as_left(record) for record in game.launcher.unfinished()}
    assert (saved["survival"].lives, saved["thread"].lives) == (3, 2)
    assert saved["levels"].clue_rule(Settings()) == "always"
    assert [(each.variant, each.points) for each in game.store.history(None)] == [
        ("chances 9, 6, 3, letters 1-9 / 1-9 / 8-9", 18)
    ]
    assert game.preferences.settings.general_chances == (8, 5, 2)
    assert notices.take() == []


def test_a_threads_code_with_its_lives(app):
    match = app().launcher.challenge((FORMAT_9 / "code.txt").read_text()).match
    assert (match.lives, match.link.text) == (3, "shafts")


def test_an_old_game_of_uneven_levels_is_ranked_with_new_ones_of_its_rules(game):
    [old] = [each for each in game.store.history(None) if each.game == "levels"]
    assert old.variant == as_left(old).variant == "chances 9, 8, 8"


def test_old_threads_are_ranked_apart_from_new_ones(app, home):
    shutil.copy(FORMAT_1.with_name("format-3") / "hangwords.db", home)
    records = list(app().store.history(None))
    assert [each.variant for each in records] == ["in order", "in order, other words"]
    assert [each.variant for each in records] == [as_left(each).variant for each in records]


def test_threads_whose_words_come_in_any_order(app, home, notices):
    """They brought version 7 of the database, and codes that begin with a 2."""
    folder = FORMAT_1.with_name("format-10")
    shutil.copy(folder / "hangwords.db", home)
    game = app()
    [record] = game.store.history(None)
    assert (record.won, record.points, as_left(record).points, record.variant) == (True, 17, 17, "")
    saved = resume(game).match
    assert (str(saved.word), saved.lives) == ("R A _ _", 10)
    assert game.launcher.challenge((folder / "code.txt").read_text()).match.setup == saved.setup
    link = read_link((folder / "link.txt").read_text().strip())
    assert link == DailyLink("thread", "", date(2026, 3, 8))
    assert notices.take() == []


NO_CLUES = FORMAT_1.with_name("release-3-no-clues")


def test_a_lesson_from_before_spelling_goes_on_as_hangman(run, home, history):
    shutil.copy(NO_CLUES / "hangwords.db", home)
    assert "b _ _ _ _ _ _" in run("resume", lines=["because", "friend", "because"])
    assert history()[0]["points"] == 0


def test_so_does_the_link_to_such_a_lesson(run):
    link = (NO_CLUES / "link.txt").read_text(encoding="ascii").strip()
    output = run("play", "lesson", "--player", "Red", "--assignment", link)
    assert ("_ _ _ _ _ _" in output, "friend" in output) == (True, False)


FORMAT_11 = FORMAT_1.with_name("format-11")


@pytest.mark.parametrize(
    ("name", "known"), [("hangwords.db", 2), ("backup.hangwords", 2), ("hand-in.hangwords", 1)]
)
def test_the_marks_for_spelling(run, home, name, known):
    """They brought version 8 of the database, 6 of backups and 2 of hand-ins."""
    shutil.copy(FORMAT_11 / name, home)
    if name != "hangwords.db":
        run("import", home / name)
    report = run("report", "--assignment", "Week 1", "--by", "player", "--format", "json")
    [red] = json.loads(report)
    assert (red["known"], red["heard"], red["seen"]) == (known, 1, 1)  # "color" is accepted.


def test_a_saved_spelling_lesson_and_its_card(app, home, notices):
    shutil.copytree(FORMAT_11, home, dirs_exist_ok=True)
    game = app(player="Blue")
    now = game.preferences.settings
    assert (now.speech, now.lesson_direction) == (False, "spell")
    [card] = game.store.cards("Blue")
    assert (card.puzzle.text, card.puzzle.is_spelling, card.is_known) == ("their", True, True)
    session = resume(game)
    session.play("colour")
    assert [each.way for each in session.match.encounters] == [Way.HEARD, Way.SEEN, None]
    assert notices.take() == []


def test_an_assignments_file_of_version_2_and_its_link(run):
    link = (FORMAT_11 / "link.txt").read_text(encoding="ascii").strip()
    take = ("play", "lesson", "--player", "Red", "--assignment")
    from_the_file = run(*take, FORMAT_11 / "assignment.hangwords", lines=["", "their"])
    assert "Look at the word: their" in from_the_file
    assert "Look at the word: colour" in run(*take, link, lines=["1"])
