"""Plain mode: the same screens, line by line, with no escape codes."""

import getpass
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from hangwords.core.letters import printable
from hangwords.core.wording import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.manager import ScreenManager
from hangwords.ui.progress import Progress
from hangwords.ui.screen import BACK, Pop, Screen


class Plain:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._said_loading = False  # Once is enough for each request.

    def opened(self, preferences: Preferences) -> AbstractContextManager[None]:
        return nullcontext()

    def show_loading(self, name: str) -> None:
        self._progress.doing(name)
        if not self._said_loading:
            _say(tr("Loading..."))
        self._said_loading = True

    def run(self, manager: ScreenManager) -> None:
        told: list[str] = []
        while manager.is_running:
            self._progress.stop()
            screen = manager.top
            _say("", *(notice for notice in manager.notices if notice not in told))
            told = manager.notices
            if screen.message:
                _say(screen.message.text)
                screen.message = None
            _say(*screen.lines())
            line = _ask(screen)
            if line is None or line.strip().lower() == "/quit":
                return
            self._said_loading = False
            leaving = line.strip().lower() == BACK and not manager.is_at_home
            manager.perform(Pop if leaving else partial(screen.submit, line))


def _say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", flush=True)


def _ask(screen: Screen) -> str | None:
    prompt = printable(screen.prompt) + " "
    if screen.hides_entry and sys.stdin.isatty():
        try:
            return getpass.getpass(prompt, sys.stdout)
        except EOFError:
            return None
    print(prompt, end="", flush=True)
    line = sys.stdin.readline()
    if not (sys.stdin.isatty() and sys.stdout.isatty() and line):
        print()  # No Enter was echoed to end the prompt's line.
    return line.rstrip("\r\n").removeprefix("\ufeff") if line else None
