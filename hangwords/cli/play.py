"""`hangwords`, `hangwords play` and `hangwords resume`."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from hangwords.cli.output import say, warn
from hangwords.play import start
from hangwords.play.arcade import Arcade
from hangwords.play.session import Session
from hangwords.ui.manager import run_panels
from hangwords.ui.plain import run_plain
from hangwords.ui.screen import Push, Screen, Step
from hangwords.ui.screens.games import screen_for
from hangwords.ui.screens.main_menu import MainMenu

_SHAPE_A_DEAL = ("words", "category", "chances", "levels", "difficulty")


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    parting_words = partial(_parting_words, arcade, arcade.clock().timestamp(), "player" in flags)
    try:
        _front_end(flags)(arcade, MainMenu(arcade), partial(_opening, arcade, flags))
    except KeyboardInterrupt:
        say(["", *parting_words()])
        raise
    say([*parting_words(), "Goodbye, and thanks for playing!"])


def _front_end(flags: dict[str, Any]) -> Callable[[Arcade, Screen, Callable[[], Step]], None]:
    if flags.get("plain") or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return run_plain
    try:
        from hangwords.ui.terminal import open_terminal, why_unusable
    except ImportError:
        warn("Using plain mode, because this Python has no curses module.")
        return run_plain
    if reason := why_unusable():
        warn(f"Using plain mode, because {reason}.")
        return run_plain

    def run_on_terminal(arcade: Arcade, home: Screen, opening: Callable[[], Step]) -> None:
        with open_terminal() as terminal:
            run_panels(terminal, arcade, home, opening)

    return run_on_terminal


def _opening(arcade: Arcade, flags: dict[str, Any]) -> Step:
    if flags.get("command") == "play":
        return Push(screen_for(_new_session(arcade, flags)))
    if flags.get("command") == "resume":
        return Push(screen_for(start.resume(arcade)))
    if "words" in flags or "category" in flags:  # A wrong one should fail now, not in the menu.
        now = arcade.settings
        arcade.library.pool(now.words, arcade.dealing_options, now.exclude, now.category)
    return None


def _new_session(arcade: Arcade, flags: dict[str, Any]) -> Session:
    game = flags["game"]
    heeded = arcade.games[game].options
    if "code" in flags or "daily" in flags:
        heeded = ()
    elif "practice" in flags:
        heeded = ("chances", "levels")
    if ignored := [f"--{name}" for name in _SHAPE_A_DEAL if name in flags and name not in heeded]:
        arcade.notify(f"This game does not use {' or '.join(ignored)}.")
    if "code" in flags:
        return start.challenge(arcade, flags["code"])
    if "seed" in flags:
        return start.seeded(arcade, game, flags["seed"])
    begin = start.daily if "daily" in flags else start.practice if "practice" in flags else None
    return (begin or start.new_game)(arcade, game)


def _parting_words(arcade: Arcade, began: float, name_player: bool) -> list[str]:
    lines = [line for result in arcade.daily_results.values() for line in (*result, "")]
    left = arcade.store.latest_unfinished(arcade.player)
    if left and left.played_at >= began and arcade.store.database.is_saving:
        option = f' --player "{arcade.player}"' * name_player
        lines.append(f"Your game is saved. `hangwords resume{option}` continues it.")
    return lines
