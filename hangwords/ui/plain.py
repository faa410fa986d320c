"""Plain mode: the same screens, line by line, with no escape codes."""

import getpass
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from hangwords.core.characters import printable
from hangwords.core.wording import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.manager import ScreenManager
from hangwords.ui.progress import Progress
from hangwords.ui.screen import BACK, Pop, Screen

_QUIT = "/quit"
_BYTE_ORDER_MARK = "\ufeff"  # Piped input may begin with one.


class Plain:
    """A FrontEnd that prints lines and reads lines."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._said_loading = False  # It is said only once for each line that the player types.

    def opened(self, preferences: Preferences) -> AbstractContextManager[None]:
        return nullcontext()

    def show_loading(self, name: str) -> None:
        self._progress.start(name)
        if not self._said_loading:
            _say(tr("Loading..."))
        self._said_loading = True

    def run(self, manager: ScreenManager) -> None:
        previous_notices: list[str] = []
        while manager.is_running:
            self._progress.stop()
            new_notices = [notice for notice in manager.notices if notice not in previous_notices]
            previous_notices = manager.notices
            _say("", *new_notices)
            screen = manager.top
            _print_screen(screen)
            line = _ask(screen)
            if line is None:
                return
            command = line.strip().lower()
            if command == _QUIT:
                return
            self._said_loading = False
            if command == BACK and not manager.is_at_home:
                manager.perform(lambda: Pop())
            else:
                manager.perform(partial(screen.submit, line))


def _say(*lines: str) -> None:
    print("\n".join(printable(line) for line in lines), flush=True)


def _print_screen(screen: Screen) -> None:
    if screen.message:
        _say(screen.message.text)
        screen.message = None  # A message is printed only once.
    _say(*screen.lines())


def _ask(screen: Screen) -> str | None:
    """Print the screen's prompt, and return the line that is typed, or None at the end of input."""
    prompt = printable(screen.prompt) + " "
    if screen.hides_entry and sys.stdin.isatty():
        try:
            return getpass.getpass(prompt, sys.stdout)
        except EOFError:
            return None
    print(prompt, end="", flush=True)
    line = sys.stdin.readline()
    was_echoed = sys.stdin.isatty() and sys.stdout.isatty() and line != ""
    if not was_echoed:
        print()  # No Enter appeared to end the prompt's line.
    if not line:
        return None
    return line.rstrip("\r\n").removeprefix(_BYTE_ORDER_MARK)
