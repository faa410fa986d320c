import csv
import io
import json
import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from hangwords import __version__
from hangwords.classroom.exporting import export_games
from tests.learning.lessons import sit
from tests.program import run_in_new_python
from tests.support import lose, win, write


@pytest.mark.parametrize(
    "command",
    ["", "play", "resume", "history", "stats", "words", "plugins", "config", "solve word"],
)
def test_every_command_has_help_and_takes_config(run, command):
    assert "--config FILE" in run(*command.split(), "--help")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("history", "Red"),
        ("stats --player Red", "Statistics for Red"),
        ("report", "Hund"),
        ("export games.hangwords", "Red"),
        ("import red.hangwords", "already"),
        ("hand-in out.hangwords --player Red", "1 lesson of Red"),
        ("assign out.hangwords --words week.csv --class 7B", "week (7B)"),
        ("plugins", "builtin"),
        ("plugins new birds", "hangwords-birds"),
        ("config", "chances"),
        ("solve word c_t", "cat"),
    ],
)
def test_a_command_imports_all_that_it_needs(app, lesson, command, shown):
    """Most tests run a copy of a Python that has imported everything already."""
    sit(lesson(player="Red"))
    export_games(app().store, Path("red.hangwords"), None)
    status, output, errors = run_in_new_python(command.split(), typed="")
    assert (status, errors) == (0, "")
    assert shown in output


def test_version(run):
    assert run("--version") == f"hangwords {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("play --chances 0", "from 1 to 99"),
        ("play chess", "invalid choice"),
        ("play mastermind --difficulty expret", "Did you mean 'expert'"),
        ("play mastermind --practice", "Choose one of these games: levels, classic"),
        ("play --daily --seed a", "not allowed with"),
        ("play --code 1ABCDEFG", "typing mistake"),
        ("play --language elvish", "such as es"),
        ("--words missing.txt", "Cannot find"),
        ("--config missing.yaml history", "Cannot read"),
        ("solve mastermind RRRR=4,0 GGGG=1,0", "No code fits"),
        ("solve mastermind RRRR", "GUESS=BLACK,WHITE"),
        ("solve mastermind --all --difficulty genius", "too long"),
        ("solve word qqq_", "No word in the list fits"),
        ("solve word c_t --wrong c", "both"),
        ("report --since 01/02/2020", "2027-01-31"),
        ("play --difficulty expret", "Did you mean 'expert'"),
        ("play survival --daily", "levels, classic, mastermind"),
        ("play --words a.txt --category pets", "no categories"),
        ("play --words a.txt --encoding klingon", "klingon"),
        ("solve mastermind --strategy knuth", "goes with --all"),
        ("solve mastermind --all --strategy knut", "Did you mean 'knuth'?"),
        ("solve mastermind --all RRGB=1,1", "Leave out the guesses"),
        ("solve mastermind RRG=1,1", "--difficulty"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, arguments, why):
    write("a.txt", "cat\ndog")
    assert why in run(*arguments.split(), status=2)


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


def test_a_mistake_in_the_config_is_reported_before_curses_starts(terminal, home):
    write(home / "config.yaml", "\nchanses: 3")
    game = terminal()
    assert game.exit_status() == 2
    assert b"line 2: chanses" in game.output
    assert b"\x1b" not in game.output


def test_history_is_newest_first_and_keeps_players_apart(run, history, app, clock):
    assert "No games yet" in run("history")
    lose(app(player="Red").launcher.new_game("levels"))
    clock.advance(hours=1)
    win(app(player="Blue", debug=True).launcher.new_game("mastermind"))
    assert [(g["game"], g["player"], g["won"], g["points"]) for g in history()] == [
        ("mastermind", "Blue", True, 12),
        ("levels", "Red", False, 0),
    ]
    assert [datetime.fromisoformat(g["date_played"]) for g in history("--player", "blue")] == [
        clock()
    ]
    assert re.search(r"2030-03-14 16:09 +Blue +Mastermind +Won +12 +\(debug\)", run("history"))
    assert re.search(r"All +1 +0 +0%", run("stats", "--player", "Red"))


def test_csv_opens_in_excel_and_holds_no_formula(app):
    session = app(player="=1+1;@x", words=[write("a.txt", "-été")]).launcher.new_game("classic")
    session.play("z")
    win(session)
    command = [sys.executable, "-m", "hangwords", "history", "--format", "csv"]
    data = subprocess.run(command, capture_output=True, check=True).stdout
    assert data.startswith(b"\xef\xbb\xbfdate_played,")
    [row] = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (row["player"], row["words"], row["misses"]) == ("'=1+1;'@x", "'-été", "1")


def test_the_catalogue_as_json_and_csv(run):
    first = json.loads(run("words", "--format", "json"))[0]
    assert (first["name"], first["language"], first["provider"]) == ("english", "en", "builtin")
    assert run("words", "--format", "csv").split("\n")[1].startswith("english,en,builtin,")


def test_words_says_how_a_file_was_read(run):
    path = write("a.csv", "Wort;Tipp\nKäse;aus \x07Milch\nx\x07;kurz".encode("cp1252"))
    data = json.loads(run("words", path, "--format", "json", "--encoding", "cp1252"))
    assert data["words"] == [
        {"text": "Käse", "hint": "aus Milch", "category": None, "note": None, "alternatives": []}
    ]
    assert data["doubts"] == []
    assert [(entry["line"], entry["text"]) for entry in data["skipped"]] == [(3, "x\ufffd")]
    assert data["encoding"] == "cp1252"
    report = run("words", path, "--encoding", "cp1252")
    assert "Layout: columns set apart by ';'\nColumns: word 1 (Wort), clue 2 (Tipp)" in report
    assert re.search(r"english +en +builtin", run("words"))


def test_words_gives_its_doubts_but_does_not_point_to_itself():
    write("unit/list.txt", "Pets: cat, dog, x\nFruit: fig, plum, pear\n")
    write("unit/photo.png", b"\x89PNG\r\n\x1a\n")
    command = [sys.executable, "-m", "hangwords", "words", "unit"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "fewer than 2 letters" in done.stdout
    assert "photo.png" in done.stdout
    assert "--column 1" in done.stderr
    assert "hangwords words" not in done.stderr


def test_words_says_that_a_plugin_failed_on_the_file(home):
    plugin = "import hangwords\n@hangwords.hookimpl\ndef hangwords_read_file(path): 1 / 0"
    write(home / "plugins" / "clumsy.py", plugin)
    command = [sys.executable, "-m", "hangwords", "words", write("pets.txt", "cat\ndog")]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "2 words" in done.stdout
    assert "The plugin 'clumsy' failed: ZeroDivisionError" in done.stderr


@pytest.mark.parametrize("pattern", ["c_t", "C _ T", "c?t"])
def test_solve_word(run, pattern):
    words = write("a.txt", "cat\ncot\ncut\ncity\nbat")
    answer = run("solve", "word", pattern, "--wrong", "o,u", "--words", words, "--format", "json")
    assert json.loads(answer) == {"guess": "A", "remaining": 1, "words": ["cat"]}


def test_solve_mastermind(run):
    assert (
        json.loads(run("solve", "mastermind", "rrrr=0,0", "--format", "json"))["remaining"] == 625
    )
    assert "5625 guesses in total" in run("solve", "mastermind", "--all")


def test_the_coach_names_the_last_possible_code(run):
    shown = run("solve", "mastermind", "RRRR=2,0", "RRGG=0,4")
    assert "GGRR is the only code still possible." in shown


def test_a_reader_that_stops_early_gets_no_traceback():
    command = [sys.executable, "-m", "hangwords", "words", "english", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_name_may_hold_a_zero_width_non_joiner(run):
    assert "علی\u200cرضا" in run("stats", "--player", "علی\u200cرضا")


def test_an_unknown_option_echoes_no_escape_code(run):
    assert "\x1b" not in run("--\x1b[2J", status=2)


def test_only_near_misses_are_suggested(run, home):
    write(home / "config.yaml", "seed: 1")
    assert "Did you mean" not in run("config", status=2)
    write(home / "config.yaml", "thme: mono")
    assert "Did you mean 'theme'" in run("config", status=2)


@pytest.mark.parametrize(("typed", "word"), [("play su", "survival"), ("plugins un", "uninstall")])
def test_bash_completes_commands_and_zsh_has_a_script(run, typed, word):
    ask = f"COMP_WORDS=(hangwords {typed}); COMP_CWORD=2; _shtab_hangwords; echo ${{COMPREPLY[@]}}"
    script = run("completion", "bash") + ask
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == [word]
    assert run("completion", "zsh").startswith("#compdef hangwords")
