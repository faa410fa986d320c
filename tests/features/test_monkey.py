"""Seeded random keys and resizes."""

import random

import pytest

from hangwords.ui.canvas import STANDARD
from hangwords.ui.events import Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import Screen
from hangwords.ui.screens.main_menu import MainMenu
from hangwords.ui.text import width
from tests.features.test_terminals import NEVER_GUESSES
from tests.support import SOAK, on_linux, write
from tests.terminal import CTRL_L, ENTER

pytestmark = pytest.mark.soak
TEXT = [*"abcdefghijklmnopqrstuvwxyz0123456789" * 2, *"112233456fsrn?? -É猫ß\u0301", "rgby", "rrpo"]


@pytest.fixture(autouse=True)
def awkward_words(home):
    phrase = "猫" * 29 + " " + "ab " * 10
    write(
        home / "words" / "odd.csv", f"word,clue,topic\n{phrase},{'long ' * 80},{'t' * 50}\nकिताब,,"
    )
    write(home / "config.yaml", "words: [english, odd.csv]\nmastermind: {pegs: 2, guesses: 15}")
    (home / "odd.csv").write_bytes((home / "words" / "odd.csv").read_bytes())


def leaves(kind):
    return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}


def test_every_screen_takes_any_key_and_keeps_its_frame(app, notices):
    luck, game, visited = random.Random(1), app(), set()
    keys = [*TEXT, *Key, *[Key.ENTER] * 12, Key.ESCAPE]
    manager = ScreenManager(MainMenu(game), notices)
    for _ in range(100_000 if SOAK else 6_000):
        if not manager.is_running:
            manager = ScreenManager(MainMenu(game), notices)
        screen, key = manager.top, luck.choice(keys)
        visited.add(type(screen))
        rows = str(screen.draw(STANDARD, manager.notices)).split("\n")
        assert [width(row) for row in rows] == [STANDARD.width] * STANDARD.height, "\n".join(rows)
        assert all(row[0] in "┌│├└" and row[-1] in "┐│┤┘" for row in rows), "\n".join(rows)
        if isinstance(key, str) and luck.random() < 0.2:
            assert screen.lines()
            manager.perform(lambda: screen.submit(key))  # noqa: B023
        else:
            manager.perform(lambda: screen.handle(key[0] if isinstance(key, str) else key))  # noqa: B023
    assert visited >= {kind for kind in leaves(Screen) if kind.__module__.startswith("hangwords")}


@on_linux
def test_the_real_program_takes_any_keys_at_any_size(terminal):
    luck, to_go = random.Random(2), 100_000 if SOAK else 1_500
    keys = [*TEXT, *NEVER_GUESSES, *[ENTER] * 12, "\t", "\x7f", "\x1b\x1b[A", "\x1b[B", "\x1b[6~"]
    while to_go > 0:
        game = terminal("--no-plugins").expect("Welcome")
        game.draws = False
        while to_go > 0:
            small = luck.random() < 0.05
            size = (
                (luck.randint(1, 30), luck.randint(1, 90)) if small else (24, luck.randint(80, 84))
            )
            game.resize(*size).press(*luck.choices(keys, k=20), CTRL_L)
            # Typing on at once would fill the buffers both ways, and both sides would wait.
            game.output = b""
            if not game.until(lambda: True, "every key to be read").process.isalive():
                assert game.exit_status() == 0  # It found Exit.
                break
            to_go -= 20
        game.close()
