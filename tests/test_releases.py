"""What an earlier release stored, shared or dealt still gives the same games. Wording may change.

The expected values are what that release showed. The README in each tests/fixtures/release-N
describes its files.
"""

import json
import shutil
from itertools import pairwise

import pytest

from hangwords.classroom.importing import import_games
from hangwords.classroom.report import pupils_in
from hangwords.cli.parser import parse_arguments
from hangwords.play.session import as_left
from hangwords.words.puzzle import Grade
from tests.support import ROOT, resume, win

RELEASES = ["release-1", "release-2"]
FIXTURES = ROOT / "tests" / "fixtures"

# The history of the player "Finished", newest first: game, won, points and secrets.
FINISHED_GAMES = {
    "release-1": [
        ("mastermind", True, 11, ["RYYO"]),
        ("classic", False, 0, ["cat"]),
        ("levels", True, 6, ["DER HUND, -E"]),
        ("classic", True, 5, ["コート"]),
        ("levels", True, 5, ["ЁЛКА"]),
        ("levels", True, 5, ["CHICAGO"]),
        ("levels", True, 4, ["CHICAGO"]),
    ],
    "release-2": [
        ("survival", False, 1, ["LUMBERJACK", "ADDITION"]),
        ("mastermind", True, 11, ["RYYO"]),
        ("classic", False, 0, ["cat"]),
        ("levels", True, 21, ["SKELETON", "MICROWAVE", "WRENCH"]),
    ],
}


def read_fixture(release, file_name):
    return json.loads((FIXTURES / release / file_name).read_text(encoding="utf-8"))


def recorded_saved_games():
    cases = []
    for release in RELEASES:
        for player, recorded in read_fixture(release, "saved-games.json").items():
            cases.append(pytest.param(release, player, recorded, id=f"{release}/{player}"))
    return cases


def recorded_codes():
    cases = []
    for release in RELEASES:
        for name, recorded in read_fixture(release, "codes.json").items():
            cases.append(pytest.param(recorded, id=f"{release}/{name}"))
    return cases


def recorded_deals():
    """Only seeds on the list `english`, and those of Mastermind, must deal what they did."""
    cases = []
    for release in RELEASES:
        for deal in read_fixture(release, "deals.json"):
            arguments = deal["arguments"]
            lists = {name for flag, name in pairwise(arguments) if flag == "--words"}
            if lists <= {"english"}:
                name = f"{release}/{' '.join(arguments)}"
                cases.append(pytest.param(arguments, deal["secrets"], id=name))
    return cases


def secrets_of(match):
    return [secret.text for secret in match.secrets]


def state_of(match):
    """How the game stands, under the names that the fixtures use."""
    state = {
        "game": match.name,
        "won": match.won,
        "points": match.points,
        "misses": match.misses,
        "secrets": secrets_of(match),
    }
    if match.name == "mastermind":
        rows = match.board.rows
        state["chances_left"] = match.board.difficulty.guesses - len(rows)
        state["marks"] = " ".join(f"{marks.black}/{marks.white}" for _guess, marks in rows)
    else:
        wrong_letters = [letter for letter, is_right in match.word.tried.items() if not is_right]
        state["levels"] = len(match.puzzles)
        state["shown"] = "".join(tile or "_" for tile in match.tiles_of(match.round))
        state["chances_left"] = match.chances_left
        state["missed"] = match.cased(" ".join([*wrong_letters, *match.word.wrong_words]))
    return state


def check_state(match, expected):
    """Only what the release showed is compared, and that differs from game to game."""
    state = state_of(match)
    assert {name: state[name] for name in expected} == expected


def check_plays_as_recorded(session, recorded):
    check_state(session.match, recorded["opens"])
    for move in recorded["moves"]:
        assert not session.match.is_over, f"The game ended before the move {move!r}."
        if move == "/give-up":
            session.give_up()
        else:
            session.play(move)
    assert session.match.is_over
    check_state(session.match, recorded["ends"])


@pytest.mark.parametrize(("release", "player", "recorded"), recorded_saved_games())
def test_a_saved_game_goes_on_as_it_did(app, home, notices, release, player, recorded):
    shutil.copy(FIXTURES / release / "hangwords.db", home)
    check_plays_as_recorded(resume(app(player=player)), recorded)
    assert notices.take() == []


@pytest.mark.parametrize("release", RELEASES)
def test_finished_games_keep_their_results(app, home, notices, release):
    shutil.copy(FIXTURES / release / "hangwords.db", home)
    stored, replayed = [], []
    for record in app().store.history("Finished"):
        stored.append((record.game, record.won, record.points, list(record.words)))
        match = as_left(record)
        replayed.append((match.name, match.won, match.points, secrets_of(match)))
    assert stored == FINISHED_GAMES[release]
    assert replayed == FINISHED_GAMES[release]
    assert notices.take() == []


@pytest.mark.parametrize("release", RELEASES)
def test_the_word_that_was_lost_comes_up_for_practice(app, home, release):
    shutil.copy(FIXTURES / release / "hangwords.db", home)
    session = app(player="Finished").launcher.practice("classic")
    assert secrets_of(session.match) == ["cat"]


@pytest.mark.parametrize("recorded", recorded_codes())
def test_a_challenge_code_plays_under_the_rules_of_its_release(app, recorded):
    """For example, Е is a miss in ЁЛКА with release 1's code, and a hit with release 2's."""
    check_plays_as_recorded(app().launcher.challenge(recorded["code"]), recorded)


def test_an_exported_lesson_imports_once_with_its_marks(app, clock):
    export = FIXTURES / "release-2" / "words" / "pupil.hangwords"
    store = app().store
    assert import_games(store, [export], clock(), print).added == 1
    assert import_games(store, [export], clock(), print).added == 0

    [lesson] = store.history("Blue")
    assert (lesson.game, lesson.won, lesson.points) == ("lesson", True, 2)
    assert lesson.words == ("perro", "gato", "niño", "perro")
    [pupil] = pupils_in(store)
    grades = {asked.as_asked: result.first_grade for asked, result in pupil.results.items()}
    assert grades == {
        ("perro", "dog"): Grade.MISSED,
        ("gato", "cat"): Grade.KNOWN,
        ("niño", "child"): Grade.KNOWN,
    }


@pytest.mark.parametrize(("arguments", "secrets"), recorded_deals())
def test_a_seed_deals_what_it_did(app, arguments, secrets):
    options = parse_arguments([*arguments, "--no-plugins"])
    session = app(**vars(options)).launcher.seeded(options.game, options.seed)
    # Some deals were recorded as the list spells them, and others as the game showed them.
    expected = [secret.lower() for secret in secrets]
    assert [secret.lower() for secret in secrets_of(win(session).match)] == expected
