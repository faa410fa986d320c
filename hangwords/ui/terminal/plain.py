"""Plain mode: the same screens, line by line, with no escape codes."""

import getpass
import shutil
import sys
from contextlib import AbstractContextManager, nullcontext, suppress

from hangwords.language.characters import printable
from hangwords.language.translation import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import Screen
from hangwords.ui.terminal.dialogue import Dialogue
from hangwords.ui.terminal.progress import Progress
from hangwords.ui.waiting import Wait

_BYTE_ORDER_MARK = "\ufeff"  # Piped input may begin with one.


class Plain:
    """A FrontEnd that prints lines and reads lines."""

    def __init__(self, progress: Progress) -> None:
        self.wait = Wait(_drop_typed_lines)
        self._progress = progress
        self._said_loading = False  # It is said only once for each line that the player types.

    def opened(self, preferences: Preferences) -> AbstractContextManager[None]:
        return nullcontext()

    def show_loading(self, name: str) -> None:
        if sys.stdin.isatty():  # A pipe's lines are all meant, and Ctrl-C must end its script.
            self.wait.begin()
        self._progress.start(name)
        if not self._said_loading:
            print(tr("Loading..."), flush=True)
        self._said_loading = True

    def run(self, manager: ScreenManager) -> None:
        dialogue = Dialogue(manager)
        while manager.is_running:
            self._progress.stop()
            if manager.top.covers_earlier_lines and sys.stdout.isatty():
                print("\n" * shutil.get_terminal_size().lines)
            print("", *dialogue.lines(), sep="\n", flush=True)
            line = _ask(manager.top)
            if line is None:
                return
            self._said_loading = False
            dialogue.answer(line)


def _drop_typed_lines() -> None:
    if sys.platform == "win32":
        import msvcrt  # noqa: PLC0415 (only Windows has it)

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios  # noqa: PLC0415 (Windows lacks it)

        with suppress(termios.error):  # The terminal may have been closed.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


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
