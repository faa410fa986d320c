"""The only module that knows curses."""

import codecs
import contextlib
import curses
import os
import sys
import unicodedata
from collections.abc import Iterator

from hangwords.core.errors import Terminated
from hangwords.core.mastermind import Peg
from hangwords.ui.canvas import Canvas, Size
from hangwords.ui.events import Key
from hangwords.ui.key_reader import KeyReader, named
from hangwords.ui.text import width, wrap
from hangwords.ui.themes import PALETTES, Ink, Style

_WINDOWS = sys.platform == "win32"
_TICK = 250  # Milliseconds between looks at whether the terminal is still there.
_RICH_BLACK = 16  # Coloured themes bring their own paper, so that they read on a light terminal.
_ASCII_LINES = str.maketrans("─│┌┐└┘├┤┬┴█", "-|++++++++#")
# windows-curses decodes keys itself. It may report arrows as the keypad's.
_WINDOWS_KEYS = {
    Key.UP: "KEY_UP KEY_A2",
    Key.DOWN: "KEY_DOWN KEY_C2",
    Key.LEFT: "KEY_LEFT KEY_B1",
    Key.RIGHT: "KEY_RIGHT KEY_B3",
    Key.PAGE_UP: "KEY_PPAGE KEY_A3",
    Key.PAGE_DOWN: "KEY_NPAGE KEY_C3",
    Key.HOME: "KEY_HOME KEY_A1",
    Key.END: "KEY_END KEY_C1",
    Key.ENTER: "KEY_ENTER PADENTER",
    Key.BACKSPACE: "KEY_BACKSPACE",
    Key.REPAINT: "KEY_RESIZE",
}


def why_unusable() -> str | None:
    """Why panels cannot be drawn on this terminal, or None if they can."""
    if _WINDOWS:
        return None
    name = os.environ.get("TERM")
    if not name:
        return "TERM is not set."
    try:
        curses.setupterm()
    except curses.error:
        return f"The terminal type {name!r} is unknown."
    return None if curses.tigetstr("cup") else f"A {name!r} terminal cannot place the cursor."


@contextlib.contextmanager
def open_terminal() -> Iterator["Terminal"]:
    """The terminal is itself again afterwards, however the block ends."""
    for name in ("LINES", "COLUMNS"):  # With these set, curses never notices a resize.
        os.environ.pop(name, None)
    try:
        yield Terminal(curses.initscr())
    finally:
        with contextlib.suppress(curses.error):  # A closed terminal cannot be restored.
            curses.endwin()


class Terminal:
    def __init__(self, window: "curses.window") -> None:
        self._window = window
        curses.noecho()
        curses.cbreak()
        window.keypad(_WINDOWS)
        with contextlib.suppress(curses.error):
            curses.curs_set(0)
        self._colours = 0
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            curses.start_color()
            with contextlib.suppress(curses.error):
                curses.use_default_colors()
            self._colours = curses.COLORS
        self._encoding = "utf-8" if _WINDOWS else codecs.lookup(window.encoding).name
        # Under the C locale the keyboard most likely speaks UTF-8 all the same.
        typed = "utf-8" if self._encoding == "ascii" else self._encoding
        self._keys = KeyReader(self._next_byte, typed)
        self._pairs: dict[int, int] = {}
        self._attributes: dict[Style | Peg, int] = {}
        self._layout: tuple[str, tuple[int, int]] | None = None  # The theme and size on show.
        self._shown: Canvas | None = None
        self._resized = False

    def holds(self, size: Size) -> bool:
        rows, columns = self._window.getmaxyx()
        return rows >= size.height and columns >= size.width

    def paint(self, canvas: Canvas, theme: str) -> None:
        """Show the canvas in the middle of the window, or say why it does not fit."""
        rows, columns = size = self._window.getmaxyx()
        if self._layout != (theme, size):
            self._layout, self._shown = (theme, size), None
            self._use_theme(theme)
            self._window.clear()
        height, width = canvas.size
        if self.holds(canvas.size):
            top, left = (rows - height) // 2, (columns - width) // 2
            for row in range(height):
                if not (self._shown and canvas.same_row(self._shown, row)):
                    for column, span in canvas.runs(row):
                        self._put(top + row, left + column, span.text, span.style)
            self._put(top + canvas.cursor[0], left + canvas.cursor[1], "", Style.TEXT)
            self._shown = canvas
        else:
            notice = f"Needs {width}x{height}. This window is too small ({columns}x{rows})."
            for row, line in enumerate(wrap(notice, columns)[:rows]):
                self._put(row, 0, line, Style.STRONG)
        with contextlib.suppress(curses.error):
            self._window.refresh()

    def next_key(self) -> Key | str:
        """Wait for a key. Raises Terminated once the terminal has closed."""
        while (key := self._read(_TICK)) is None:
            if not os.isatty(0):
                raise Terminated
        if key is Key.REPAINT:
            self._layout = None
        return key

    def discard_typed_keys(self) -> None:
        while self._read(0) is not None:
            pass

    def _read(self, wait: int) -> Key | str | None:
        if _WINDOWS:
            return self._read_windows(wait)
        if self._resized:
            self._resized = False
            return Key.REPAINT
        return self._keys.read(wait)

    def _next_byte(self, wait: int) -> int | None:
        self._window.timeout(wait)
        code = self._window.getch()
        if code == curses.KEY_RESIZE:
            self._resized = True
            # Between keys, repaint at once. Inside a sequence, its rest is still to come.
            return None if wait == _TICK else self._next_byte(wait)
        return code if 0 <= code < 256 else None

    def _read_windows(self, wait: int) -> Key | str | None:
        self._window.timeout(wait)
        try:
            code = self._window.get_wch()
        except curses.error:
            return None
        if code == "\x03":
            raise KeyboardInterrupt
        if isinstance(code, str):
            return named(code)
        if code == curses.KEY_RESIZE:
            curses.resize_term(0, 0)
        name = curses.keyname(code).decode()
        return next((k for k, names in _WINDOWS_KEYS.items() if name in names.split()), Key.UNKNOWN)

    def _use_theme(self, name: str) -> None:
        theme = PALETTES[name if self._colours >= 8 else "mono"]
        self._attributes = {style: self._attribute(ink) for style, ink in theme.items()}
        self._window.bkgd(" ", self._attributes[Style.TEXT])

    def _attribute(self, ink: Ink) -> int:
        attribute = curses.A_BOLD * ink.bold | curses.A_REVERSE * ink.reverse
        if ink.basic is None or ink.rich is None:
            return attribute
        # Direct-colour terminals have millions, and would read a palette number as a blue.
        # windows-curses claims 768, but writes escape codes for them that not every console knows.
        if self._colours == 256 and not _WINDOWS:
            colour, paper = ink.rich, _RICH_BLACK
        else:
            colour, paper = getattr(curses, f"COLOR_{ink.basic}"), curses.COLOR_BLACK
        if colour not in self._pairs:
            self._pairs[colour] = len(self._pairs) + 1
            curses.init_pair(self._pairs[colour], colour, paper)
        return attribute | curses.color_pair(self._pairs[colour])

    def _put(self, row: int, column: int, text: str, style: Style | Peg) -> None:
        if self._encoding != "utf-8" and not text.isascii():
            text = "".join(map(self._encodable, text.translate(_ASCII_LINES)))
        with contextlib.suppress(curses.error):  # The last cell is drawn, and then raises.
            self._window.addstr(row, column, text, self._attributes[style])

    def _encodable(self, char: str) -> str:
        for choice in (char, unicodedata.normalize("NFD", char)[0]):
            if choice.encode(self._encoding, "ignore"):
                return choice
        return "*" * width(char)  # Not "?", which classic hangman uses for a hidden letter.
