"""How long the real program takes, in milliseconds, and how much memory it needs."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import samples
from benchmarks.measuring import output_of, peak_memory, running, seconds_to_finish
from benchmarks.setting import Figures
from hangwords.config.files import write_default

# Each time is the median of several runs. Slower measurements get fewer runs.
RUNS = 25
RUNS_IF_SLOW = 9
RUNS_IF_SLOWER = 5
RUNS_IF_SLOWEST = 3

LARGE_LIST = 100_000  # Words.
HUGE_LIST = 1_000_000
STORED_GAMES = 100_000
PUPILS = 30
LESSONS_EACH = 200
ASSIGNMENTS = 200

_HANGWORDS = str(Path(sys.executable).with_name("hangwords"))
_BARE_PYTHON = [sys.executable, "-c", "import curses, pluggy, yaml"]

# A screen has been drawn once the program has written one of these texts.
_MENU_DRAWN = b"choose"
_LEVEL_DRAWN = b"menu"  # It ends the key bar, which is painted last. The loading screen lacks it.
_GUESS_ANSWERED = b"the word!"
_ADVICE_GIVEN = b"could still"
_RESULTS_DRAWN = b"result"
_BSD_HANGMAN_DRAWN = b"Guess:"


def figures() -> Figures:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        home = _new_home(scratch / "player")
        yield from _launches(home)
        yield from _large_lists(home)
        yield "Key to repaint, saving included", _median_time(lambda: _time_a_guess(home))
        yield from _long_history(scratch)
        yield from _class_report(scratch)
        yield from _assignment_reports(scratch)
        yield "Advice on a new English word", _median_time(lambda: _time_advice(home), RUNS_IF_SLOW)
        yield from _mastermind_solvers(home)


def _new_home(parent: Path) -> Path:
    """Make a folder for the game's files. It has a config.yaml, since that is the slower case."""
    home = parent / "hangwords"
    write_default(home / "config.yaml")
    return home


def _launches(home: Path) -> Figures:
    """The launches take turns with bare Python, so that a slow minute does not change a ratio."""
    unused_home = _new_home(home.parent / "newcomer")
    launches = {
        "Launch to the first level, built-in words": ([_HANGWORDS, "play"], home, _LEVEL_DRAWN),
        "Launch to the menu": ([_HANGWORDS], unused_home, _MENU_DRAWN),
        "Launch to the menu, with a game to continue": ([_HANGWORDS], home, _MENU_DRAWN),
    }
    bare_times = []
    times: dict[str, list[float]] = {name: [] for name in launches}
    for _ in range(1 + RUNS):
        bare_times.append(seconds_to_finish(_BARE_PYTHON, home))
        for name, launch in launches.items():
            times[name].append(_seconds_to_draw(*launch))
    bare = median(bare_times[1:])  # The first runs only warm the disk cache.
    yield "Python alone, importing curses, pluggy and yaml", f"{bare * 1000:.1f} ms"
    for name in launches:
        seconds = median(times[name][1:])
        yield name, f"{seconds * 1000:.1f} ms, {seconds / bare:.2f} times that"
    bsd_hangman = shutil.which("hangman", path=f"{os.environ['PATH']}:/usr/games")
    if bsd_hangman:
        time = _launch_time([bsd_hangman], home, _BSD_HANGMAN_DRAWN)
        yield "BSD hangman, launch to its first word", time


def _large_lists(home: Path) -> Figures:
    lists = [
        (f"{LARGE_LIST:,} plain words", samples.write_text_list(home, LARGE_LIST), RUNS_IF_SLOW),
        (f"{HUGE_LIST:,} plain words", samples.write_text_list(home, HUGE_LIST), RUNS_IF_SLOWER),
        (f"{LARGE_LIST:,} CSV rows", samples.write_csv_list(home, LARGE_LIST), RUNS_IF_SLOWER),
        (f"{LARGE_LIST:,} JSON objects", samples.write_json_list(home, LARGE_LIST), RUNS_IF_SLOWER),
    ]
    for contents, path, runs in lists:
        command = [_HANGWORDS, "play", "--words", str(path)]
        time = _launch_time(command, home, _LEVEL_DRAWN, runs)
        yield f"Launch to the first level, {contents}", f"{time}, {peak_memory(command, home)}"


def _long_history(scratch: Path) -> Figures:
    empty_home = _new_home(scratch / "empty")
    full_home = _new_home(scratch / "full")
    samples.store_games(full_home, STORED_GAMES)

    extra_time = _median_time(lambda: _time_results(full_home) - _time_results(empty_home))
    yield f"Extra time to open Results with {STORED_GAMES:,} games", extra_time
    memory = peak_memory([_HANGWORDS, "history", "--format", "json"], full_home)
    yield f"History of {STORED_GAMES:,} games as JSON", memory


def _class_report(scratch: Path) -> Figures:
    home = scratch / "teacher" / "hangwords"
    samples.store_lessons(home, PUPILS, LESSONS_EACH)
    time = _command_time([_HANGWORDS, "report"], home, RUNS_IF_SLOWER)
    yield f"Report on {PUPILS} pupils with {LESSONS_EACH} lessons each", time


def _assignment_reports(scratch: Path) -> Figures:
    home = _new_home(scratch / "assignments")
    title = samples.store_assignments(home, ASSIGNMENTS, PUPILS)
    time = _command_time([_HANGWORDS, "report", "--assignment", title], home, RUNS_IF_SLOW)
    yield f"Report on one assignment of {PUPILS} pupils, out of {ASSIGNMENTS}", time
    time = _command_time([_HANGWORDS, "report", "--class", "Class 0"], home, RUNS_IF_SLOWER)
    yield f"Report on one of four classes, with {ASSIGNMENTS} assignments in all", time


def _mastermind_solvers(home: Path) -> Figures:
    solve = [_HANGWORDS, "--config", str(home / "config.yaml"), "solve", "mastermind"]
    for strategy in ("best", "knuth", "most-parts"):
        command = [*solve, "--all", "--strategy", strategy]
        result = json.loads(output_of([*command, "--format", "json"], home))
        guesses = f"{result['total']} guesses, worst {result['worst']}"
        time = _command_time(command, home, RUNS_IF_SLOWEST)
        yield f"Every Rookie code, {strategy}", f"{guesses}; {time}"

    command = [*solve, "RRGGBY=1,2", "--difficulty", "genius"]
    time = _command_time(command, home)
    yield "Advice on the Genius board", f"{time}, {peak_memory(command, home)}"


def _median_time(measure_seconds: Callable[[], float], runs: int = RUNS) -> str:
    """Repeat a measurement, and return its median, as in "228.0 ms"."""
    measure_seconds()  # This first run only warms the disk cache.
    seconds = median(measure_seconds() for _ in range(runs))
    return f"{seconds * 1000:.1f} ms"


def _command_time(command: Sequence[str], home: Path, runs: int = RUNS) -> str:
    """The median time that a command takes to finish."""
    return _median_time(lambda: seconds_to_finish(command, home), runs)


def _launch_time(command: Sequence[str], home: Path, until: bytes, runs: int = RUNS) -> str:
    """The median time from a program's launch until it has written the text."""
    return _median_time(lambda: _seconds_to_draw(command, home, until), runs)


def _seconds_to_draw(command: Sequence[str], home: Path, until: bytes) -> float:
    with running(command, home) as program:
        return program.seconds_from_launch(until)


def _time_a_guess(home: Path) -> float:
    """The median seconds from a letter to its answer, over one game.

    Wrong and right letters take turns. The answer then changes colour each time, so curses has to
    write all of it again, including the text that is waited for.
    """
    (home / "long.txt").write_text("abcdefghijk")
    with running([_HANGWORDS, "play", "--words", "long.txt"], home) as game:
        game.wait_for(_LEVEL_DRAWN)
        times = []
        for letter in "zaybxcwdve":
            times.append(game.seconds_from_key(letter.encode(), until=_GUESS_ANSWERED))
        return median(times)


def _time_advice(home: Path) -> float:
    """The seconds from Tab to the coach's advice, at the start of a game."""
    with running([_HANGWORDS, "play"], home) as game:
        game.wait_for(_LEVEL_DRAWN)
        return game.seconds_from_key(b"\t", until=_ADVICE_GIVEN)


def _time_results(home: Path) -> float:
    """The seconds that it takes to launch the game and then open Results."""
    with running([_HANGWORDS], home) as game:
        to_the_menu = game.seconds_from_launch(until=_MENU_DRAWN)
        return to_the_menu + game.seconds_from_key(b"2", until=_RESULTS_DRAWN)
