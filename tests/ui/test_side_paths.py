"""Options, screens and errors that players can reach, but that lie off the main paths."""

import json
import re
import shutil

import pytest

from hangwords import Game, Hangman, Level, SecretWord
from hangwords.storage.record import Record
from hangwords.ui.drawing.document import as_lines
from hangwords.ui.reports.calendar import calendar_report
from hangwords.ui.reports.statistics import stats_report
from tests.support import ROOT, lose, win, write
from tests.terminal import ENTER


@pytest.fixture
def two_lessons(run):
    """Red has known the pets, and has missed the fruit."""
    pets = write("pets.txt", "cat - It purrs")
    fruit = write("fruit.txt", "fig - It is sweet")
    run("play", "lesson", "--words", pets, "--player", "Red", lines=["cat"])
    run("play", "lesson", "--words", fruit, "--player", "Red", lines=["x", "y", "fig", "fig"])


def reported_words(run, *options):
    return [line["word"] for line in json.loads(run("report", "--format", "json", *options))]


@pytest.mark.usefixtures("two_lessons")
@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--words", "pets.txt"], ["cat"]),
        (["--since", "2020-01-31"], ["fig", "cat"]),
        (["--since", "2020/01/31"], ["fig", "cat"]),
        (["--since", "31.01.2999"], []),
    ],
)
def test_the_report_is_narrowed_by_list_and_by_date(run, options, words):
    assert reported_words(run, *options) == words


@pytest.mark.usefixtures("two_lessons")
def test_the_report_by_player_as_csv(run):
    rows = run("report", "--by", "player", "--format", "csv").removeprefix("\ufeff").split()
    assert rows[0] == "player,asked,known,total,last_played,first_asked,first_known"
    assert re.fullmatch(r"Red,2,1,2,20\d\d-\S+,2,1", rows[1])


def test_the_report_counts_games_from_the_first_release(run, home, history):
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1" / "hangwords.db", home)
    played = set()
    for game in history():
        if game["game"] == "levels":
            played.update(word.lower() for word in game["words"])
    assert played
    assert played <= {word.lower() for word in reported_words(run)}


def test_the_catalogue_as_json_and_csv(run):
    first = json.loads(run("words", "--format", "json"))[0]
    assert (first["name"], first["language"], first["provider"]) == ("english", "en", "builtin")
    assert run("words", "--format", "csv").split("\n")[1].startswith("english,en,builtin,")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("report --since 01/02/2020", "2027-01-31"),
        ("play --difficulty expret", "Did you mean 'expert'"),
        ("play survival --daily", "levels, classic, mastermind"),
        ("play --words a.txt --category pets", "no categories"),
        ("play --words a.txt --encoding klingon", "klingon"),
        ("solve mastermind --strategy knuth", "goes with --all"),
        ("solve mastermind --all RRGB=1,1", "Leave out the guesses"),
        ("solve mastermind RRG=1,1", "--difficulty"),
    ],
)
def test_a_mistake_on_the_command_line_names_its_cause(run, command, cause):
    write("a.txt", "cat\ndog")
    assert cause in run(*command.split(), status=2)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("levels: [{max_length: 2}]", "max_length"),
        ("exclude: [missing.txt]", "`exclude`"),
        ("chances: 3\n---\nchances: 4", "---"),
    ],
)
def test_a_setting_that_cannot_be_obeyed_names_itself(run, home, config, cause):
    write(home / "config.yaml", config)
    assert cause in run("play", status=2)


def test_the_preview_of_a_folder_counts_its_files_and_lists_only_the_first_words(run):
    write("lists/pets.txt", "cat\ndog\nx")
    many = [first + second + "z" for first in "abcdefgh" for second in "abcdefgh"]
    write("lists/many.txt", "\n".join(many))
    shown = run(lines=["7", "w", "f", "lists", "w", "e", "", "1"])
    assert "2 files: 66 words" in shown
    assert "... and 16 more" in shown
    assert "fewer than 2 letters, in pets.txt" in shown
    assert "only one column" in shown
    assert "Words in use: lists" in shown


def test_the_coach_names_the_last_possible_code(run):
    shown = run("solve", "mastermind", "RRRR=2,0", "RRGG=0,4")
    assert "GGRR is the only code still possible." in shown


def test_survival_praises_a_clean_word_and_a_new_best(app, terminal):
    earlier = app().launcher.new_game("survival")
    earlier.play(earlier.match.puzzle.text)
    lose(earlier)
    first, second, *_ = app().launcher.new_game("survival").match.puzzles
    game = terminal("resume").expect("Best: 1")
    game.press(ENTER, first.text, ENTER).expect("You win a life").press(ENTER).expect("Word 2")
    game.press(ENTER, second.text, ENTER).expect("That beats your best score!")


def test_the_calendar_goes_back_to_each_month_with_a_try(clock):
    won = Record("levels", "Guest", "", daily="2030-01-05", finished=True, won=True)
    lines = list(as_lines(calendar_report({won.daily: won}, clock().date())))
    assert [line for line in lines if line.startswith("2030")] == ["2030-03", "2030-01"]
    assert any("5#" in line for line in lines)


def test_scores_far_apart_are_charted_in_ranges(app, clock):
    for chances in (1, 40):
        win(app(levels=1, chances=chances).launcher.new_game("levels"))
    lines = as_lines(stats_report(app().store, "Guest", clock().date(), lists=[]))
    ranges = [line.split()[0] for line in lines if "|#" in line]
    assert ranges == ["36-41", "0-5"]


def test_the_public_classes_take_whole_words_until_the_game_is_over():
    game = Game([Level(1, SecretWord("cat"), chances=1)])
    assert [game.guess_word("dog"), game.guess_word("cat"), game.won] == [False, False, False]
    classic = Hangman("cat", chances=1)
    assert [classic.guess_word("dog"), classic.guess_word("cat")] == [False, False]
    assert Game([Level(1, SecretWord("cat"))]).guess_word("CAT")
