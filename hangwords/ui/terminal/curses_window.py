"""Paint a canvas on the terminal, and read its input. This is the only module that knows curses."""

import codecs
import contextlib
import curses
import os
import select
import signal
import sys
from collections.abc import Iterator

from hangwords.core.mastermind import Peg
from hangwords.errors import Terminated
from hangwords.language.translation import tr
from hangwords.ui.drawing.canvas import Canvas, Size
from hangwords.ui.drawing.text import with_stand_ins, wrap
from hangwords.ui.drawing.themes import PALETTES, Colour, Style
from hangwords.ui.events import Click, Event, Key
from hangwords.ui.terminal import escape_codes, windows_keys
from hangwords.ui.terminal.key_reader import KeyReader, key_for
from hangwords.words.plugins.isolation import STDOUT_DESCRIPTOR, surroundings_restored

_WINDOWS = sys.platform == "win32"
_STANDARD_INPUT = 0
_IDLE_WAIT = 250  # Milliseconds between looks at whether the terminal is still there.
_HIGHEST_BYTE = 255
_BASIC_COLOURS = 8
_RICH_COLOURS = 256


def why_unusable() -> str | None:
    """Why panels cannot be drawn on this terminal, or None if they can."""
    if _WINDOWS:
        return None
    name = os.environ.get("TERM")
    if not name:
        return tr("This window cannot show the full-screen game (its TERM setting is missing).")
    try:
        curses.setupterm()
    except curses.error:
        return tr(
            "This computer cannot show the full-screen game in this kind of window ('{name}').",
            name=name,
        )
    if not curses.tigetstr("cup"):  # The code for "cursor position".
        return tr("This kind of terminal ('{name}') cannot show the full-screen game.", name=name)
    return None


@contextlib.contextmanager
def open_terminal() -> Iterator["Terminal"]:
    """Take over the terminal, and restore it afterwards, however the block ends."""
    for name in ("LINES", "COLUMNS"):  # With these set, curses never notices a resize.
        os.environ.pop(name, None)
    try:
        yield Terminal(curses.initscr())
    finally:
        _restore_terminal()


def _restore_terminal() -> None:
    escape_codes.report_pastes(False)
    escape_codes.report_mouse(False)
    escape_codes.allow_reordering(True)
    with contextlib.suppress(curses.error):  # A closed terminal cannot be restored.
        curses.endwin()


class Terminal:
    def __init__(self, window: "curses.window") -> None:
        self._window = window
        curses.noecho()
        curses.cbreak()
        window.keypad(_WINDOWS)  # Elsewhere, KeyReader decodes the special keys.
        with contextlib.suppress(curses.error):  # Not every terminal can hide its cursor.
            curses.curs_set(0)
        self._colour_count = _start_colours()
        self._encoding = "utf-8" if _WINDOWS else codecs.lookup(window.encoding).name
        self._input = _WindowsInput(window) if _WINDOWS else _UnixInput(window, self._encoding)
        self._attributes: dict[Style | Peg, int] = {}
        self._theme_and_size: tuple[str, Size] | None = None  # None forces a full repaint.
        self._shown: Canvas | None = None
        # Where the canvas stands in the window.
        self._top = 0
        self._left = 0
        self._reports_mouse = False
        self._output = os.dup(STDOUT_DESCRIPTOR)  # It still works while a plugin is isolated.
        self._set_modes()
        # mypy understands a test of sys.platform, but not _WINDOWS. Windows has no SIGTSTP.
        if sys.platform != "win32" and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            signal.signal(signal.SIGTSTP, self._suspend)

    @property
    def size(self) -> Size:
        return Size(*self._window.getmaxyx())

    def paint(self, canvas: Canvas, theme: str) -> None:
        """Show the canvas in the middle of the window, or say why it does not fit."""
        size = self.size
        if self._theme_and_size != (theme, size):
            self._theme_and_size = (theme, size)
            self._shown = None
            self._attributes = _attributes_for(theme, self._colour_count)
            self._window.bkgd(" ", self._attributes[Style.TEXT])
            self._window.clear()
        if size.holds(canvas.size):
            self._paint_changed_rows(canvas, size)
        else:
            self._say_too_small(canvas.size, size)
        with contextlib.suppress(curses.error):
            self._window.refresh()

    def next_event(self, wait: int | None) -> Event | Click | None:
        """The next event, or None after `wait` milliseconds. A `wait` of None has no limit.

        Raises Terminated once the terminal has closed.
        """
        wait_per_read = _IDLE_WAIT if wait is None else wait
        while (event := self._read(wait_per_read)) is None:
            if not os.isatty(_STANDARD_INPUT):
                raise Terminated
            if wait is not None:
                return None
        return self._on_canvas(event)

    # While a plugin runs, the descriptor that curses uses on Unix leads nowhere. curses can then
    # neither paint nor measure the window, so the next two do without it. They are for a thread.

    def events_while_loading(self) -> Iterator[Event | Click]:
        """The events that have come so far."""
        keys = self._input if _WINDOWS else KeyReader(_typed_byte, _typed_byte, self._encoding)
        try:
            while (event := keys.read(0)) is not None:
                yield self._on_canvas(event)
        except KeyboardInterrupt:  # On Windows, Ctrl-C is read as a key.
            yield Key.ESCAPE

    def write_while_loading(self, text: str) -> None:
        """Write ASCII text at the cursor, which stays where it is."""
        if _WINDOWS:
            row, column = self._window.getyx()
            self._put(row, column, text, Style.TEXT)
            self._put(row, column, "", Style.TEXT)
            self._window.refresh()
            return
        codes = text.encode() + b"\b" * len(text)
        if self._colour_count and (pair := curses.pair_number(self._attributes[Style.TEXT])):
            colour, paper = curses.pair_content(pair)
            codes = _code("setaf", colour) + _code("setab", paper) + codes + _code("op")
        with contextlib.suppress(OSError):  # The terminal may have been closed.
            os.write(self._output, codes)

    def forget_what_is_shown(self) -> None:
        """Have the next `paint` clear the window first."""
        self._theme_and_size = None

    def discard_typed_keys(self) -> None:
        while self._read(wait=0) is not None:
            pass

    def report_mouse(self, wanted: bool) -> None:
        """Switch mouse reports on or off. While they are on, a plain drag selects no text."""
        if wanted != self._reports_mouse:
            self._reports_mouse = wanted
            self._input.report_mouse(wanted)

    def _read(self, wait: int) -> Event | Click | None:
        event = self._input.read(wait)
        if event is Key.REPAINT:
            self.forget_what_is_shown()
        return event

    def _on_canvas(self, event: Event | Click) -> Event | Click:
        if isinstance(event, Click):
            return Click(event.row - self._top, event.column - self._left)
        return event

    def _set_modes(self) -> None:
        escape_codes.report_pastes(True)
        if self._reports_mouse:
            escape_codes.report_mouse(True)
        escape_codes.allow_reordering(False)

    def _suspend(self, signal_number: int, _frame: object) -> None:
        """Handle Ctrl-Z. Left to curses, it would leave the mouse reporting to the shell."""
        with surroundings_restored():
            os.dup2(self._output, STDOUT_DESCRIPTOR)  # A plugin may be running.
            _restore_terminal()
            signal.signal(signal_number, signal.SIG_DFL)
            signal.raise_signal(signal_number)  # The program stops here, until it is resumed.
            signal.signal(signal_number, self._suspend)
            self._window.refresh()
            self._set_modes()
        if isinstance(self._input, _UnixInput):
            self._input.needs_repaint = True

    def _paint_changed_rows(self, canvas: Canvas, window_size: Size) -> None:
        self._top = (window_size.height - canvas.size.height) // 2
        self._left = (window_size.width - canvas.size.width) // 2
        for row in range(canvas.size.height):
            if self._shown is None or not canvas.same_row(self._shown, row):
                for column, span in canvas.runs(row):
                    self._put(self._top + row, self._left + column, span.text, span.style)
        cursor_row, cursor_column = canvas.cursor
        # Writing no text only moves the cursor.
        self._put(self._top + cursor_row, self._left + cursor_column, "", Style.TEXT)
        self._shown = canvas

    def _say_too_small(self, needed: Size, size: Size) -> None:
        notice = tr(
            "Enlarge this window to {needed}, or start with --plain. It is only {size} now.",
            needed=f"{needed.width}x{needed.height}",
            size=f"{size.width}x{size.height}",
        )
        for row, line in enumerate(wrap(notice, size.width)[: size.height]):
            self._put(row, 0, line, Style.STRONG)

    def _put(self, row: int, column: int, text: str, style: Style | Peg) -> None:
        if self._encoding != "utf-8" and not text.isascii():
            text = with_stand_ins(text, self._encoding)
        with contextlib.suppress(curses.error):  # The last cell is drawn, and then raises.
            self._window.addstr(row, column, text, self._attributes[style])


class _UnixInput:
    """Takes single bytes from curses, and has a KeyReader decode them."""

    def __init__(self, window: "curses.window", encoding: str) -> None:
        self._window = window
        # Under the C locale the keyboard most likely speaks UTF-8 all the same.
        keyboard_encoding = "utf-8" if encoding == "ascii" else encoding
        self._keys = KeyReader(self._first_byte, self._later_byte, keyboard_encoding)
        self.needs_repaint = False

    def report_mouse(self, wanted: bool) -> None:
        escape_codes.report_mouse(wanted)

    def read(self, wait: int) -> Event | Click | None:
        event = None
        if not self.needs_repaint:
            event = self._keys.read(wait)
        if event is None and self.needs_repaint:  # The window may have been resized meanwhile.
            self.needs_repaint = False
            return Key.REPAINT
        return event

    def _first_byte(self, wait: int) -> int | None:
        """Between keys, a resize ends the wait, so that the window is repainted at once."""
        return _as_byte(self._next_code(wait))

    def _later_byte(self, wait: int) -> int | None:
        """Inside a key, the wait goes on after a resize, since the rest is still to come."""
        code = self._next_code(wait)
        while code == curses.KEY_RESIZE:
            code = self._next_code(wait)
        return _as_byte(code)

    def _next_code(self, wait: int) -> int:
        self._window.timeout(wait)
        code = self._window.getch()
        if code == curses.KEY_RESIZE:
            self.needs_repaint = True
        return code


def _typed_byte(wait: int) -> int | None:
    """The next byte from the keyboard, or None if none comes within `wait` milliseconds."""
    with contextlib.suppress(OSError):  # The terminal may have been closed.
        if select.select([_STANDARD_INPUT], [], [], wait / 1000)[0]:
            return next(iter(os.read(_STANDARD_INPUT, 1)), None)
    return None


def _code(capability: str, *numbers: int) -> bytes:
    """An escape code from the terminal's description, or nothing if it has no such code."""
    template = curses.tigetstr(capability)
    return curses.tparm(template, *numbers) if template else b""


def _as_byte(code: int) -> int | None:
    """None for the codes of curses that are not bytes: -1 for "nothing came", and KEY_RESIZE."""
    return code if 0 <= code <= _HIGHEST_BYTE else None


class _WindowsInput:
    """Takes whole keys and mouse events from windows-curses."""

    # The second of two quick clicks is reported as a double click, and not as a press.
    _CLICK_MASK = curses.BUTTON1_PRESSED | curses.BUTTON1_DOUBLE_CLICKED

    def __init__(self, window: "curses.window") -> None:
        self._window = window

    def report_mouse(self, wanted: bool) -> None:
        curses.mouseinterval(0)
        mask = self._CLICK_MASK | windows_keys.WHEEL_MASK
        curses.mousemask(mask if wanted else 0)

    def read(self, wait: int) -> Event | Click | None:
        self._window.timeout(wait)
        try:
            code = self._window.get_wch()
            if code == curses.KEY_MOUSE:
                return self._mouse_event()
        except curses.error:  # Nothing came in time.
            return None
        if code == windows_keys.CTRL_C:
            raise KeyboardInterrupt
        if isinstance(code, str):
            return key_for(code)
        if code == curses.KEY_RESIZE:
            curses.resize_term(0, 0)  # The zeros mean the window's new size.
        return windows_keys.KEYS_BY_NAME.get(curses.keyname(code).decode(), Key.UNKNOWN)

    def _mouse_event(self) -> Key | Click:
        _, column, row, _, buttons = curses.getmouse()
        if buttons & self._CLICK_MASK:
            return Click(row, column)
        return windows_keys.WHEEL_KEYS.get(buttons, Key.UNKNOWN)


def _start_colours() -> int:
    """Switch colours on, and return how many there are: 0 if none, or if NO_COLOR is set."""
    if not curses.has_colors() or os.environ.get("NO_COLOR"):
        return 0
    curses.start_color()
    with contextlib.suppress(curses.error):
        curses.use_default_colors()
    return curses.COLORS


def _attributes_for(theme: str, colour_count: int) -> dict[Style | Peg, int]:
    """Register the theme's colours with curses, and return the attribute for each style."""
    palette = PALETTES[theme if colour_count >= _BASIC_COLOURS else "mono"]
    pair_numbers: dict[tuple[int, int], int] = {}
    attributes = {}
    for style, ink in palette.items():
        attribute = curses.A_NORMAL
        if ink.bold:
            attribute |= curses.A_BOLD
        if ink.reverse:
            attribute |= curses.A_REVERSE
        if ink.colour and ink.paper:
            foreground = _colour_number(ink.colour, colour_count)
            background = _colour_number(ink.paper, colour_count)
            # Styles with the same colours share a pair. Pair 0 belongs to curses.
            if (foreground, background) not in pair_numbers:
                pair_numbers[foreground, background] = len(pair_numbers) + 1
            pair = pair_numbers[foreground, background]
            curses.init_pair(pair, foreground, background)
            attribute |= curses.color_pair(pair)
        attributes[style] = attribute
    return attributes


def _colour_number(colour: Colour, colour_count: int) -> int:
    # Only a terminal with exactly 256 colours gets the rich ones. One with millions would read
    # the number as an RGB value, and show a shade of blue.
    # windows-curses claims 768, but writes escape codes for them that not every console knows.
    if colour_count == _RICH_COLOURS and not _WINDOWS:
        return colour.rich
    basic_numbers = {
        "BLACK": curses.COLOR_BLACK,
        "RED": curses.COLOR_RED,
        "GREEN": curses.COLOR_GREEN,
        "YELLOW": curses.COLOR_YELLOW,
        "BLUE": curses.COLOR_BLUE,
        "MAGENTA": curses.COLOR_MAGENTA,
        "CYAN": curses.COLOR_CYAN,
        "WHITE": curses.COLOR_WHITE,
    }
    return basic_numbers[colour.basic]
