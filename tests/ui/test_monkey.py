"""Seeded random keys, clicks, pastes and resizes."""

import gettext
import importlib
import pkgutil
import random
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest

from hangwords import ui
from hangwords.classroom.importing import import_games
from hangwords.config.settings import Choices
from hangwords.language import translation
from hangwords.ui.boards.game_over import GameOver
from hangwords.ui.boards.lesson.board import LessonBoard
from hangwords.ui.browser import Browser
from hangwords.ui.drawing.canvas import LAYOUTS, NARROW, STANDARD, Size
from hangwords.ui.drawing.text import width
from hangwords.ui.events import Click, Key, Paste, Pick
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.menus.menu import Menu
from hangwords.ui.menus.word_lists import WordLists
from hangwords.ui.screen import Screen
from hangwords.ui.speech import Voice
from hangwords.ui.terminal.sight import Sight
from hangwords.web.bridge import FEWEST_ROWS
from hangwords.web.speaker import PageSpeaker
from hangwords.words.providers import things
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
ROUTES += [["4"], ["7", "w"], ["d", "/give-up"], ["l", "/skip", "/give-up"]]
PASTES = ["", "rgby", "odd.csv", "two\rlines\x1b[A", "猫" * 300]
# A phone on its side, an upright one, and a tablet.
TOUCH_SIZES = [Size(FEWEST_ROWS, NARROW.width), Size(31, NARROW.width), STANDARD]
KEY_NAMES = re.compile(r"\b(Enter|Esc|Tab|Spacebar|Backspace|[Aa]rrows?|[Pp]ress|[Cc]lick)\b")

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


def screens_of_kind(kind):
    """Screens are imported only when they are opened, so one that is never reached could hide."""
    for module in pkgutil.walk_packages(ui.__path__, "hangwords.ui."):
        importlib.import_module(module.name)
    return {leaf for leaf in leaves(kind) if leaf.__module__.startswith("hangwords")}


class Pseudo(gettext.NullTranslations):
    """Every word in fancy letters, and a third longer."""

    def gettext(self, message):
        def stretched(found):
            word = found[0]
            return word if word[0] == "{" else "ж" * round(len(word) * 1.3)

        return re.sub(r"\{\w+\}|[A-Za-z]+", stretched, message)

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


def wander(game, notices, sizes, steps, steps_from_a_route, is_touch=False, routes=ROUTES):
    """Yields each screen with its canvas of each size, and then does something to it."""
    size = sizes[-1]
    luck = random.Random(size.width)
    events = [*TEXT, *Key, *[Key.ENTER] * 12, Key.ESCAPE, *map(Paste, PASTES)]
    manager = None
    for step in range(steps):
        if step % steps_from_a_route == 0 or not manager.is_running:
            game.launcher.new_game("classic")  # So that the key U has a game to list.
            import_games(game.store, [Path("handed-in")], game.clock(), str)  # It may be removed.
            manager = ScreenManager(MainMenu(game), notices)
            for line in routes[step // steps_from_a_route % len(routes)]:
                manager.perform(partial(manager.top.submit, line))
        screen, event, chance = manager.top, luck.choice(events), luck.random()
        for each in sizes:
            canvas = screen.draw(each, manager.notices, is_touch)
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


@pytest.mark.parametrize("is_touch", [False, True])
@pytest.mark.parametrize("language", ["pseudo", *translation.LANGUAGES[1:]])
def test_no_translation_is_clipped_and_no_english_is_left(
    game, notices, monkeypatch, language, is_touch
):
    translation.speak(language)
    monkeypatch.setattr("hangwords.ui.menus.settings.speak", lambda _: None)
    if language == "pseudo":
        monkeypatch.setattr(translation, "_catalogue", Pseudo())
    rounds, steps_from_a_route = (4, 20) if SOAK else (1, 6 if language == "pseudo" else 1)
    steps = rounds * len(ROUTES) * steps_from_a_route
    sizes = TOUCH_SIZES if is_touch else LAYOUTS
    for _, canvas in wander(game, notices, sizes, steps, steps_from_a_route, is_touch):
        assert "".join(canvas.clipped).strip() == "", str(canvas)
        if language == "pseudo":
            assert not ENGLISH.search(str(canvas)), str(canvas)


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
def test_every_screen_takes_any_event_and_clips_nothing(game, notices, size):
    visited = set()
    width_of = cache(width)  # Most rows come again and again.
    steps, steps_from_a_route = (35_000, 100) if SOAK else (10 * len(ROUTES), 10)
    for screen, canvas in wander(game, notices, [size], steps, steps_from_a_route):
        visited.add(type(screen))
        rows = str(canvas).split("\n")
        assert [width_of(row) for row in rows] == [size.width] * size.height, str(canvas)
        assert all(row[0] in "┌│├└" and row[-1] in "┐│┤┘" for row in rows), str(canvas)
        assert "".join(canvas.clipped).strip() == "", str(canvas)
    assert screens_of_kind(Screen) - visited == {FilePrompt}  # Only a browser has that.


def test_a_touch_screen_names_no_key_and_has_a_button_for_each_action(game, notices):
    game = replace(game, browser=Browser("https://school.example/"))
    steps, steps_from_a_route = (10_000, 50) if SOAK else (6 * len(ROUTES), 6)
    for screen, canvas in wander(game, notices, TOUCH_SIZES, steps, steps_from_a_route, True):
        *_letters, actions = Sight.of(screen, canvas).buttons
        assert actions
        assert all(action.event is not None for action in actions), actions
        assert "".join(canvas.clipped).strip() == "", str(canvas)
        if not screen.entry:  # Only a real keyboard can begin a menu's number.
            assert not KEY_NAMES.search(f"{canvas} {[a.text for a in actions]}"), str(canvas)


@pytest.mark.parametrize("is_touch", [False, True])
@pytest.mark.parametrize("language", ["pseudo", *translation.LANGUAGES])
def test_a_spelling_lesson_takes_any_event_and_clips_nothing(
    game, notices, monkeypatch, language, is_touch
):
    translation.speak(language)
    if language == "pseudo":
        monkeypatch.setattr(translation, "_catalogue", Pseudo())
    speaker = PageSpeaker()
    speaker.voices = [Voice("Daniel", "en-GB")]
    game = replace(game, make_speaker=lambda: speaker)
    game.preferences.choose(Choices(lesson_direction="spell"))
    routes = [["l"], ["l", "/look"], ["l", "/look", ""], ["l", "xylophone"], ["l", "/skip"]]
    sizes, steps = TOUCH_SIZES if is_touch else LAYOUTS, 2_000 if SOAK else 50
    ways = set()
    for screen, canvas in wander(game, notices, sizes, steps, 10, is_touch, routes):
        assert "".join(canvas.clipped).strip() == "", str(canvas)
        if isinstance(screen, LessonBoard):
            ways.add((screen.dictation.is_by_ear, screen.dictation.is_on_show))
            assert not (is_touch and language == "en" and KEY_NAMES.search(str(canvas)))
    assert ways == {(True, False), (False, True), (False, False)}


def keys_in_plain_mode(screen):
    count = len(screen.items if isinstance(screen, Menu) else screen.actions)
    keys = [found[1] for line in screen.lines() if (found := re.match(r"(\S+)\. ", line))]
    assert len(keys) >= count
    return keys[-count:]  # The lines above these may begin with a number too.


def keys_on_the_panel(screen, canvas):
    """A menu is read down each of its columns, and the key bar of a game's end from the left."""
    items, key_bar = {}, []
    for row, text in enumerate(str(canvas).split("\n")):
        for span in canvas.clickable(row):
            if isinstance(span.event, Pick):  # An item's key comes before its value.
                items.setdefault(span.event, (text.index(span.text), row, span.text.split()[0]))
            elif isinstance(span.event, str):
                key_bar.append(span.text.split()[0])
    return [key for *_, key in sorted(items.values())] if isinstance(screen, Menu) else key_bar


def assert_in_order(screen):
    keys = keys_in_plain_mode(screen)
    for size in LAYOUTS:
        canvas = screen.draw(size)
        drawn = keys_on_the_panel(screen, canvas)
        start = keys.index(drawn[0])  # A long menu scrolls.
        assert drawn == keys[start : start + len(drawn)], str(canvas)
        assert drawn == keys or canvas.scroll_signs, str(canvas)
    if isinstance(screen, WordLists):
        keys = [key for key in keys if key not in things.LANGUAGE_OF.values()]
    letters = sorted({key for key in keys if key.isalpha()})
    way_out = ["0"] if isinstance(screen, Menu) else []
    last_number = len(keys) - len(letters) - len(way_out)
    assert keys == [*letters, *map(str, range(1, last_number + 1)), *way_out], screen.lines()


def test_every_menu_and_every_ending_is_in_the_order_of_its_keys(game, notices):
    checked = set()
    steps, steps_from_a_route = (10_000, 50) if SOAK else (5 * len(ROUTES), 5)
    for screen, _ in wander(game, notices, [STANDARD], steps, steps_from_a_route):
        if isinstance(screen, Menu | GameOver):
            look = (type(screen), *keys_in_plain_mode(screen))
            if look not in checked:
                assert_in_order(screen)
            checked.add(look)
    assert {kind for kind, *_ in checked} >= {*screens_of_kind(Menu), GameOver}


@on_linux
def test_the_real_program_takes_any_input_at_any_size(terminal):
    luck, to_go = random.Random(2), 100_000 if SOAK else 600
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
