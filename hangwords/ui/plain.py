"""Plain mode: the same screens, line by line, with no escape codes."""

import sys
from collections.abc import Callable
from functools import cache, partial

from hangwords.core.letters import printable
from hangwords.play.arcade import Arcade
from hangwords.ui.manager import LOADING, ScreenManager
from hangwords.ui.screen import BACK, Pop, Screen, Step


def run_plain(arcade: Arcade, home: Screen, opening: Callable[[], Step]) -> None:
    """Play until Exit or the end of input."""
    say_loading = arcade.show_loading = cache(lambda: _say(LOADING))  # Once for each request.
    manager = ScreenManager(arcade, home, opening())
    told: list[str] = []
    while manager.is_running:
        screen = manager.top
        _say("", *(notice for notice in manager.notices if notice not in told))
        told = manager.notices
        if screen.message:
            _say(screen.message.text)
            screen.message = None
        _say(*screen.lines())
        line = _ask(screen)
        if line is None:
            return
        say_loading.cache_clear()
        leaving = line.strip().lower() == BACK and screen is not home
        manager.handle(Pop if leaving else partial(screen.submit, line))


def _say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", flush=True)


def _ask(screen: Screen) -> str | None:
    prompt = printable(screen.prompt) + " "
    if screen.hides_entry and sys.stdin.isatty():
        import getpass

        try:
            return getpass.getpass(prompt, sys.stdout)
        except EOFError:
            return None
    print(prompt, end="", flush=True)
    line = sys.stdin.readline()
    if not (sys.stdin.isatty() and sys.stdout.isatty() and line):
        print()  # No Enter was echoed to end the prompt's line.
    return line.rstrip("\r\n").removeprefix("\ufeff") if line else None
