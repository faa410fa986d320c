import itertools
import json
import os
import signal
import sys
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import HealthCheck, settings

from hangwords.app import wire
from hangwords.cli.options import Options
from hangwords.cli.parts import launch_for
from hangwords.config.sources import ReadOptions
from hangwords.language.translation import speak
from hangwords.notices import Notices
from tests.learning.lessons import WEEK
from tests.program import Forker, run_in_new_python
from tests.support import SOAK, write
from tests.terminal import Terminal
from tests.voices import ESPEAK_VOICES, MACOS_VOICES, StandIn

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=5_000 if SOAK else 100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def signals_reach_the_game():
    """Tests that run in the background, or under nohup, start with some signals ignored.

    A child process would inherit that, and Ctrl-C would not stop the game. It inherits no handler,
    so one that does nothing keeps the tests themselves running and gives the game the default.
    """
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda _number, _frame: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own HANGWORDS_HOME and current folder."""
    home, work = tmp_path / "home", tmp_path / "work"
    home.mkdir()
    work.mkdir()
    monkeypatch.setenv("HANGWORDS_HOME", str(home))
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):  # Hides KDE's word lists, where installed.
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.chdir(work)
    speak("en")
    return home


@pytest.fixture(autouse=True)
def voice(tmp_path_factory, monkeypatch):
    """A stand-in for the system's voice, so that no test needs one or makes a sound."""
    folder = tmp_path_factory.mktemp("voice")
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    if sys.platform == "darwin":
        return StandIn(folder / "say", MACOS_VOICES)
    return StandIn(folder / "espeak-ng", ESPEAK_VOICES)


@pytest.fixture(scope="session")
def forker():
    with Forker() as forker:
        yield forker


@pytest.fixture
def run(forker):
    """Run the real program with the given lines as its input.

    Options for the start of the process, such as `env` or `preexec_fn`, get it a new Python.
    So does the soak.
    """

    def run(*arguments, lines=(), status=0, **options):
        start = run_in_new_python if options or SOAK else forker.run
        typed = "".join(f"{line}\n" for line in lines)
        ending, output, errors = start(list(map(str, arguments)), typed, **options)
        assert "Traceback" not in errors, errors
        assert ending == status, output + errors
        return output if status == 0 else errors

    return run


@pytest.fixture
def history(run):
    return lambda *options: json.loads(run("history", "--format", "json", *options))


@pytest.fixture
def terminal():
    """Start the real program in a pseudo-terminal."""
    started = []

    def start(*arguments, **options):
        started.append(Terminal(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()


class Clock:
    def __init__(self):
        self.now = datetime(2030, 3, 14, 15, 9, tzinfo=timezone(timedelta(hours=9)))

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def notices():
    return Notices()


@pytest.fixture
def app(clock, notices):
    """Open the game as a new run of the program would, with a set clock and seeded luck."""
    seeds, opened = map(str, itertools.count()), []

    def open_app(**flags):
        options = Options(**{"no_plugins": True} | flags)
        if len(opened) > 50:  # A property test opens thousands.
            opened.pop(0).store.database.close()
        opened.append(wire(launch_for(options), notices, clock=clock, new_seed=lambda: next(seeds)))
        return opened[-1]

    yield open_app
    for each in opened:
        each.store.database.close()


@pytest.fixture
def read(app):
    """Save a file, and read it as the game does."""

    def read(name, content, **options):
        return app().library.pool([write(name, content)], ReadOptions(**options))

    return read


@pytest.fixture
def entries():
    """A pool's words, each as `text|clue|category` without empty ends."""

    def entries(pool):
        words = [pool.word(key) for key in pool.texts]
        return [
            f"{word.text}|{word.hint or ''}|{word.category or ''}".rstrip("|") for word in words
        ]

    return entries


@pytest.fixture
def lesson(app):
    week = write("week.csv", WEEK)
    return lambda **flags: app(words=[week], language="de", **flags).launcher.new_game("lesson")


@pytest.fixture
def move_to(home, monkeypatch):
    """Go on at the machine of that name, or at a new one."""
    numbers = itertools.count()
    return lambda name=None: monkeypatch.setenv(
        "HANGWORDS_HOME", str(home / (name or str(next(numbers))))
    )
