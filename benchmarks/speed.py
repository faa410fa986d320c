"""Times of the real program in a pseudo-terminal, as medians and as multiples of B.

B is the time of `python -c "import curses, pluggy, yaml"`, taken in turn with each launch, so that
a machine that changes speed during the run changes both.
"""

import json
import os
import random
import re
import select
import shutil
import string
import subprocess
import sys
import termios
import tty
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fcntl import ioctl
from functools import partial
from pathlib import Path
from statistics import median
from struct import pack
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.setting import services_in
from hangwords.config.files import write_default
from hangwords.play.session import encounters_in
from hangwords.storage.record import COLUMNS

RUNS = 25
_HANGWORDS = str(Path(sys.executable).with_name("hangwords"))
_B = [sys.executable, "-c", "import curses, pluggy, yaml"]
_LAST_ROW = b"Esc"  # In the key bar, which is painted last.

Timing = Callable[[], float]


def _environment(home: Path) -> dict[str, str]:
    """The game finds `home` as it finds a player's folders, which is slower than being told."""
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(home.parent))
    return os.environ | folders | {"HANGWORDS_HOME": "", "TERM": "xterm-256color"}


class Program:
    def __init__(self, command: Sequence[str], home: Path) -> None:
        self._terminal, theirs = os.openpty()
        ioctl(theirs, termios.TIOCSWINSZ, pack("HHHH", 24, 80, 0, 0))
        tty.setcbreak(theirs)
        env = _environment(home)
        self._since = perf_counter()
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env, cwd=home)
        os.close(theirs)

    def time_until(self, text: bytes, key: bytes = b"") -> float:
        """Seconds from the launch, or from the key, until the text has been written."""
        if key:
            while select.select([self._terminal], [], [], 0.01)[0]:
                os.read(self._terminal, 65536)
            self._since = perf_counter()
            os.write(self._terminal, key)
        written = b""
        while text not in written:
            written += os.read(self._terminal, 65536)
        return perf_counter() - self._since

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)


@contextmanager
def running(home: Path, *command: str) -> Iterator[Program]:
    program = Program(command, home)
    try:
        yield program
    finally:
        program.close()


def figures() -> Iterator[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        home, empty, crowded, school = (Path(folder, name, "hangwords") for name in "abcd")
        for each in (home, empty, crowded):
            write_default(each / "config.yaml")  # Having one is the slower case.
        yield "B", f"{median(_time(_B) for _ in range(RUNS)) * 1000:.0f} ms"
        yield from _launches(home)
        yield "Key to repaint, saving included (limit 0.05 B)", _in_b(partial(_key, home))
        _fill(crowded, 100_000)
        extra = _in_b(lambda: _results(crowded) - _results(empty))
        yield "Launch to results, 100,000 games less none (limit 0.5 B)", extra
        peak = _megabytes(crowded, "history", "--format", "json")
        yield "History of 100,000 games as JSON (limit 100 MB)", peak
        _teach(school, pupils=30, lessons=200)
        report = partial(_time, [_HANGWORDS, "report"], school)
        yield "Report on 30 pupils with 200 lessons each (limit 20 B)", _in_b(report, 5)
        yield "Advice on a new English word (limit 5 B)", _in_b(partial(_advice, home), 9)
        yield from _solvers(home)


def _launches(home: Path) -> Iterator[tuple[str, str]]:
    def launch(text: bytes, *command: str) -> float:
        with running(home, *command) as program:
            return program.time_until(text)

    yield "Launch to the menu (limit 2.5 B)", _in_b(partial(launch, b"choose", _HANGWORDS))
    level = partial(launch, _LAST_ROW, _HANGWORDS, "play")
    yield "Launch to the first level, built-in words (limit 3 B)", _in_b(level)
    for what, limit, runs, words in (
        ("100,000 plain words", "6 B", 9, _word_file(home, 100_000, "txt")),
        ("1,000,000 plain words", "20 B", 5, _word_file(home, 1_000_000, "txt")),
        ("100,000 CSV rows with clues", "15 B, 200 MB", 5, _word_file(home, 100_000, "csv")),
        ("100,000 JSON objects", "20 B, 200 MB", 5, _word_file(home, 100_000, "json")),
    ):
        time = _in_b(partial(level, "--words", words), runs)
        memory = _megabytes(home, "play", "--words", words)
        yield f"The same from {what} (limit {limit})", f"{time}, {memory}"
    if bsd := shutil.which("hangman", path=f"{os.environ['PATH']}:/usr/games"):
        yield "BSD hangman, launch to its first word", _in_b(partial(launch, b"Guess:", bsd))


def _solvers(home: Path) -> Iterator[tuple[str, str]]:
    solve = [_HANGWORDS, "--config", str(home / "config.yaml"), "solve", "mastermind"]
    for strategy in ("best", "knuth", "most-parts"):
        command = [*solve, "--all", "--strategy", strategy]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        totals = re.sub(r".*: (\d+).*worst (\d+)\n", r"\1 guesses, worst \2", output)
        time = _in_b(partial(_time, command), 3)
        yield f"Every Rookie code, {strategy} (limit 100 B)", f"{totals}; {time}"
    genius = ["RRGGBY=1,2", "--difficulty", "genius"]
    time = _in_b(partial(_time, [*solve, *genius]))
    yield (
        "One Genius advice (limit 5 B, 150 MB)",
        f"{time}, {_megabytes(home, *solve[1:], *genius)}",
    )


def _in_b(timing: Timing, runs: int = RUNS) -> str:
    timing()  # Warms the disk cache.
    pairs = [(timing(), _time(_B)) for _ in range(runs)]
    seconds, b = map(median, zip(*pairs, strict=True))
    return f"{seconds * 1000:.1f} ms = {seconds / b:.2f} B"


def _time(command: Sequence[str], home: Path | None = None) -> float:
    env, since = _environment(home) if home else None, perf_counter()
    subprocess.run(command, capture_output=True, check=True, env=env)
    return perf_counter() - since


def _megabytes(home: Path, *arguments: str) -> str:
    """Peak memory, asked of a small parent: a child starts with its parent's peak."""
    parent = (
        "import resource, subprocess, sys; "
        "subprocess.run(sys.argv[1:], input='', capture_output=True, check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    env = _environment(home)
    peak = int(
        subprocess.check_output([sys.executable, "-c", parent, _HANGWORDS, *arguments], env=env)
    )
    return f"{peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB"


def _key(home: Path) -> float:
    """Wrong and right letters by turns, so that each changes the message's colour and all of it."""
    (home / "long.txt").write_text("abcdefghijk")
    with running(home, _HANGWORDS, "play", "--words", "long.txt") as game:
        game.time_until(_LAST_ROW)
        return median(game.time_until(b"the word!", bytes([key])) for key in b"zaybxcwdve")


def _advice(home: Path) -> float:
    with running(home, _HANGWORDS, "play") as game:
        game.time_until(_LAST_ROW)
        return game.time_until(b"possible", b"\t")


def _teach(home: Path, pupils: int, lessons: int) -> None:
    app = services_in(home, category="animals")
    session = app.launcher.new_game("lesson")
    while not session.match.is_over:
        session.play(session.match.secrets[-1].text)
    words = encounters_in(session.match)
    copies = [
        (replace(session.record, uid=str(n), player=f"Pupil {n % pupils}"), words)
        for n in range(pupils * lessons)
    ]
    assert app.store.add(copies, lambda *_: None) == len(copies)
    app.store.database.close()


def _results(home: Path) -> float:
    with running(home, _HANGWORDS) as game:
        return game.time_until(b"choose") + game.time_until(b"result", b"2")


def _word_file(home: Path, size: int, suffix: str) -> str:
    luck, words = random.Random(size), dict[str, None]()
    while len(words) < size:
        words["".join(luck.choices(string.ascii_lowercase, k=luck.randint(4, 13)))] = None
    path, text = home / f"{size}.{suffix}", "\n".join(words)
    if suffix != "txt":
        clues = {word: f"Something that {word[::-1]} would know of" for word in words}
        objects = json.dumps([{"word": w, "clue": clue} for w, clue in clues.items()], indent=1)
        rows = "\n".join(["word,clue", *map(",".join, clues.items())])
        text = rows if suffix == "csv" else objects
    path.write_text(text)
    return str(path)


def _fill(home: Path, games: int) -> None:
    app = services_in(home)
    session = app.launcher.new_game("levels")
    while not session.match.is_over:
        session.play(session.match.secrets[-1].text)
    columns = ", ".join(name for name in COLUMNS if name != "uid")
    copy = (
        f"WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < {games}) "
        f"INSERT INTO games (uid, {columns}) "
        f"SELECT i, {columns.replace('played_at', 'played_at - i')} FROM games, n"
    )
    app.store.database.write(lambda db: db.execute(copy))
    assert app.store.count_finished(app.preferences.player, None) == games
    app.store.database.close()
