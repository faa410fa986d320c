"""Seeded random keys, clicks, pastes and resizes."""

import gettext
import random
import re
from functools import partial
from pathlib import Path

import pytest

from hangwords.classroom.importing import import_games
from hangwords.language import translation
from hangwords.ui.drawing.canvas import LAYOUTS
from hangwords.ui.drawing.text import width
from hangwords.ui.events import Click, Key, Paste
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.screen import Screen
from tests.classroom.assignments import answer, assignment_of, hand_in
from tests.support import SOAK, on_linux, write
from tests.terminal import CTRL_L, ENTER
from tests.ui.terminal.test_terminals import NEVER_GUESSES

pytestmark = pytest.mark.soak
TEXT = [*"abcdefghijklmnopqrstuvwxyz0123456789" * 2, *"112233456Fsrn?? -É猫ß\u0301", "rgby", "rrpo"]
LONG_NAME = "猫" * 20 + " " + "n" * 19
# Chance alone would seldom get this deep.
ROUTES = [[], ["7", "w", "odd.csv"], ["4", "1"], ["1", "/give-up", "3"], ["3", "2"], ["5"], ["2"]]
ROUTES += [["1"], ["l"], ["v"], ["6"], ["u"], ["7"], ["3", "2", "Ann", "Bo", "cat", "", "cat"]]
ROUTES += [["h"], ["5", "5"], ["h", "/link a"], ["l", "/skip"], ["6", "8", "r", "3"]]
ROUTES += [["6", "8", "1", key] for key in "12346789"] + [["6", "7"], ["6", "8"], ["6", "9"]]
ROUTES += [["6", "8", "c"], ["6", "8", "c", "1"], ["6", "8", "c", "1", "m"], ["6", "3"]]
ROUTES += [["6", "3", "1", "New"], ["6", "3", "1", LONG_NAME]]
PASTES = ["", "rgby", "odd.csv", "two\rlines\x1b[A", "猫" * 300]

# Words of the interface that no clue, word or path holds.
ENGLISH = re.compile(
    r"\b(Enter|Esc|Back|Settings|Points|Guess(es)?|Level \d+|Clue|Player|Games?|Press|Secret|"
    r"Choose|Won|Lost|Words?|Coach|Lesson|Daily|streak|chances?|guesses|misses)\b"
)


@pytest.fixture(autouse=True)
def awkward_words(home):
    phrase = "猫" * 29 + " " + "ab " * 10
    write(
        home / "words" / "odd.csv", f"word,clue,topic\n{phrase},{'long ' * 80},{'t' * 50}\nकिताब,,"
    )
    config = "words: [english, odd.csv]\nchances: 3\nmastermind: {pegs: 2, guesses: 15}"
    write(home / "config.yaml", config)
    (home / "odd.csv").write_bytes((home / "words" / "odd.csv").read_bytes())


@pytest.fixture
def game(app):
    """Pupils with long names have taken an assignment here, and their files are in a folder."""
    game = app()
    assignment = assignment_of(game, game.library.pool(["odd.csv"]), LONG_NAME, LONG_NAME)
    for number, name in enumerate([LONG_NAME, "猫" * 40, "Red"]):
        answer(app(player=name), assignment, ["猫 " * 30])
        hand_in(app(player=name), assignment, f"handed-in/{number}")
    return game


def leaves(kind):
    return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}


class Pseudo(gettext.NullTranslations):
    """Every word in fancy letters, and a third longer."""

    def gettext(self, message):
        def stretched(found):
            word = found[0]
            return word if word[0] == "{" else "ж" * round(len(word) * 1.3)

        return re.sub(r"\{\w+\}|[A-Za-z]+", stretched, message)

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


def wander(game, notices, size, steps, steps_from_a_route=100):
    """Yields each screen and its canvas, and then does something to it."""
    luck = random.Random(size.width)
    events = [*TEXT, *Key, *[Key.ENTER] * 12, Key.ESCAPE, *map(Paste, PASTES)]
    manager = None
    for step in range(steps):
        if step % steps_from_a_route == 0 or not manager.is_running:
            game.launcher.new_game("classic")  # So that the key U has a game to list.
            import_games(game.store, [Path("handed-in")], game.clock(), str)  # It may be removed.
            manager = ScreenManager(MainMenu(game), notices)
            for line in ROUTES[step // steps_from_a_route % len(ROUTES)]:
                manager.perform(partial(manager.top.submit, line))
        screen, event, chance = manager.top, luck.choice(events), luck.random()
        canvas = screen.draw(size, manager.notices)
        yield screen, canvas
        clicks = (Click(luck.randrange(size.height), luck.randrange(size.width)) for _ in range(30))
        if screen.is_moving and chance < 0.5:
            manager.perform(partial(screen.tick, luck.random()))
        elif chance < 0.15 and (clicked := next(filter(None, map(canvas.event_at, clicks)), None)):
            manager.perform(partial(screen.handle, clicked))
        elif isinstance(event, str) and chance > 0.8 and not screen.is_moving:
            assert screen.lines()
            manager.perform(partial(screen.submit, event))
        else:
            manager.perform(partial(screen.handle, event[0] if isinstance(event, str) else event))


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
@pytest.mark.parametrize("language", ["pseudo", *translation.LANGUAGES[1:]])
def test_no_translation_is_clipped_and_no_english_is_left(
    game, notices, monkeypatch, language, size
):
    translation.speak(language)
    monkeypatch.setattr("hangwords.ui.menus.settings.speak", lambda _: None)
    if language == "pseudo":
        monkeypatch.setattr(translation, "_catalogue", Pseudo())
    steps = 20 * len(ROUTES) * (3 if SOAK or language == "pseudo" else 1)
    for _, canvas in wander(game, notices, size, steps, 20):
        assert "".join(canvas.clipped).strip() == "", str(canvas)
        if language == "pseudo":
            assert not ENGLISH.search(str(canvas)), str(canvas)


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
def test_every_screen_takes_any_event_and_clips_nothing(game, notices, size):
    visited = set()
    for screen, canvas in wander(game, notices, size, 35_000 if SOAK else 100 * len(ROUTES)):
        visited.add(type(screen))
        rows = str(canvas).split("\n")
        assert [width(row) for row in rows] == [size.width] * size.height, str(canvas)
        assert all(row[0] in "┌│├└" and row[-1] in "┐│┤┘" for row in rows), str(canvas)
        assert "".join(canvas.clipped).strip() == "", str(canvas)
    screens = {kind for kind in leaves(Screen) if kind.__module__.startswith("hangwords")}
    assert visited >= screens - {FilePrompt}  # Only a browser has that.


@on_linux
def test_the_real_program_takes_any_input_at_any_size(terminal):
    luck, to_go = random.Random(2), 100_000 if SOAK else 1_500
    keys = [*TEXT, *NEVER_GUESSES, *[ENTER] * 12, "\t", "\x7f", "\x1b[A", "\x1b[B", "\x1b[6~"]
    keys += [f"\x1b[200~{text[:20]}\x1b[201~" for text in PASTES]
    keys += [f"\x1b[<0;{luck.randint(1, 80)};{luck.randint(1, 24)}M" for _ in range(20)]
    while to_go > 0:
        game = terminal("--no-plugins").expect("Welcome")
        game.draws = False
        while to_go > 0:
            odd = luck.randint(1, 40), luck.randint(1, 130)
            game.resize(*luck.choice([*LAYOUTS * 4, odd])).press(*luck.choices(keys, k=20), CTRL_L)
            # Typing on at once would fill the buffers both ways, and both sides would wait.
            game.output = b""
            if not game.until(lambda: True, "every key to be read").process.isalive():
                assert game.exit_status() == 0  # It found Exit.
                break
            to_go -= 20
        game.close()
