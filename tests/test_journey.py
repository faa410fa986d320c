"""Every source of words goes through all that a player can do with it, in every word game.

A game joins by being in the table of games. A format joins by a file in tests/wordfiles/samples
or in its plugin's tests/data, and a named list by being offered.
"""

import random
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from types import ModuleType

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hangwords import Word, WordList, hookimpl
from hangwords.app import random_text
from hangwords.classroom.exporting import export_games
from hangwords.classroom.importing import import_games
from hangwords.play.challenge import code_of
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import LAYOUTS
from hangwords.ui.events import Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.menus.results import Results
from hangwords.ui.screen import Push
from hangwords.words.plugins import discovery
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.providers import things
from tests.support import ROOT, SOAK, WORD_GAMES, outcome, resume, write
from tests.wordfiles.sources import OPTIONS, SAMPLES, files

pytestmark = pytest.mark.soak
many_journeys = settings(max_examples=5_000 if SOAK else 10)

PLUGIN_FILES = [
    path
    for path in sorted(ROOT.glob("plugins/*/tests/data/*"))
    if path.stem not in ("far-cell", "stray-cell")  # These are too large on purpose.
]


def share_of(items, count, seed):
    """All of them in `make soak`."""
    return items if SOAK else random.Random(seed).sample(items, count)


class Visit:
    """One run of the program, in which every screen is drawn for both front ends."""

    def __init__(self, services, notices, first_screen):
        self.manager = ScreenManager(MainMenu(services), notices, Push(first_screen))
        self.look()

    def look(self):
        screen = self.manager.top
        for size in LAYOUTS:
            canvas = screen.draw(size, self.manager.notices)
            assert "".join(canvas.clipped).strip() == "", str(canvas)
        return "\n".join(screen.lines())

    def type(self, line):
        self.manager.perform(partial(self.manager.top.submit, line))

    def press(self, key):
        self.manager.perform(partial(self.manager.top.handle, key))

    def win(self, match):
        while not match.is_over:
            if self.manager.top.prompt == "Press Enter to cover the word.":
                self.type("")
            moves, word = len(match.replies), match.secrets[-1].text
            if word.startswith("/") and match.name == "lesson":  # There, the slash would count.
                self.type("/skip")
                continue
            self.type(word.lstrip("/ "))  # A slash would begin a command.
            assert match.replies[moves].solved
        assert match.won


@pytest.fixture
def journey(app, notices, monkeypatch, tmp_path):
    def journey(source, game, no_plugins=True, **options):
        monkeypatch.setenv("HANGWORDS_HOME", mkdtemp(dir=tmp_path))
        start = partial(app, words=[str(source)], no_plugins=no_plugins, **options)
        dealt = begin_and_leave(start(), notices, game)
        services = start()
        finished = resume_and_finish(services, notices, dealt)
        look_back(services, notices, finished)
        pass_on(services, notices, finished)
        services.store.database.close()

    return journey


def begin_and_leave(services, notices, game):
    session = services.launcher.new_game(game)
    visit = Visit(services, notices, screen_for(services, session))
    visit.press("?")
    visit.look()
    visit.press(Key.ESCAPE)
    assert visit.manager.is_at_home
    services.store.database.close()
    return session


def resume_and_finish(services, notices, dealt):
    session = resume(services)
    assert (session.match.setup, session.match.replies) == (dealt.match.setup, dealt.match.replies)
    visit = Visit(services, notices, screen_for(services, session))
    visit.win(session.match)
    assert "Share" in visit.look()
    return session


def look_back(services, notices, finished):
    [record] = services.store.history(None)
    assert record.words == tuple(secret.text for secret in finished.match.secrets)
    visit = Visit(services, notices, Results(services))
    pages = {"1": "Moves"} if record.game == "thread" else {"1": "Moves", "R": "Review"}
    for line, title in pages.items():
        visit.type(line)
        visit.look()
        assert visit.manager.top.title == title


def pass_on(services, notices, finished):
    """By a file to a teacher, and by a challenge code to a friend."""
    path = Path(services.folders.database.parent, "games.hangwords")
    assert len(export_games(services.store, path, None).contents.games) == 1
    teachers = Store(Database(path.with_name("teacher.db"), notices.add), random_text)
    assert import_games(teachers, [path], services.clock(), lambda _: None).problems == []
    [imported] = teachers.history(None)
    teachers.database.close()
    assert (imported.words, imported.points) == (finished.record.words, finished.record.points)
    if code := code_of(finished.match):
        challenge = services.launcher.challenge(code)
        Visit(services, notices, screen_for(services, challenge)).win(challenge.match)
        assert challenge.match.fingerprint == finished.match.fingerprint


@pytest.mark.parametrize(
    ("path", "game"),
    [
        pytest.param(path, game, id=f"{path.name}-{game}")
        for path in [*SAMPLES, *PLUGIN_FILES]
        for game in share_of(WORD_GAMES, 1, seed=path.name)
    ],
)
def test_a_file(journey, path, game):
    journey(path, game, no_plugins=path in SAMPLES)


@pytest.mark.parametrize("game", WORD_GAMES)
def test_a_named_list(journey, app, game):
    by_provider = {}
    for entry in app(no_plugins=False).library.catalogue():
        by_provider.setdefault(entry.provider, []).append(entry.name)
    assert {"builtin", "more", "planets"} <= by_provider.keys()
    for names in by_provider.values():
        for name in share_of(names, 1, seed=game):
            journey(name, game, no_plugins=False)


@pytest.mark.parametrize(
    "name", ["threads", "english", *share_of(list(things.LANGUAGE_OF), 4, "t"), "things-ja"]
)
def test_a_named_list_as_a_thread(journey, name):
    journey(name, "thread")


@many_journeys
@given(files(), st.sampled_from(OPTIONS), st.sampled_from(WORD_GAMES))
def test_whatever_the_fuzzer_writes_and_we_accept(journey, app, file, options, game):
    path, services = write(*file), app(**options)
    assume(outcome(lambda: services.library.pool([path], services.preferences.reading_flags))[0])
    journey(path, game, **options)


class Own(str):
    """Like NumPy's text."""


TEXT = st.text(max_size=12) | st.text(max_size=12).map(Own)
OPTIONAL = st.none() | TEXT
WORDS = st.builds(
    Word, TEXT, OPTIONAL, OPTIONAL, note=OPTIONAL, alternatives=st.lists(TEXT, max_size=2)
)


@many_journeys
@given(st.lists(TEXT | WORDS, min_size=1, max_size=4), st.sampled_from(WORD_GAMES))
def test_whatever_a_plugin_gives_and_we_accept(journey, app, monkeypatch, entries, game):
    module = ModuleType("mine")
    module.hangwords_word_lists = hookimpl(lambda: [WordList("mine", lambda: entries)])
    monkeypatch.setattr(discovery, "installed", lambda: [Plugin("mine", "1", lambda: module)])
    assume(outcome(lambda: app(no_plugins=False).library.pool(["mine"]))[0])
    journey("mine", game, no_plugins=False)


NAMES = st.text("abé猫שב -3", min_size=2, max_size=70).filter(lambda name: name.strip(" -3"))


@many_journeys
@given(st.lists(NAMES, min_size=5, max_size=7), NAMES, OPTIONAL)
def test_whatever_category_makes_a_thread(journey, app, monkeypatch, texts, category, clue):
    entries = [Word(text, clue, category) for text in [*texts, category]]
    module = ModuleType("mine")
    module.hangwords_word_lists = hookimpl(lambda: [WordList("mine", lambda: entries)])
    monkeypatch.setattr(discovery, "installed", lambda: [Plugin("mine", "1", lambda: module)])
    assume(outcome(lambda: app(no_plugins=False, words=["mine"]).launcher.new_game("thread"))[0])
    journey("mine", "thread", no_plugins=False)
