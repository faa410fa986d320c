"""The only module that knows curses."""

import base64
import codecs
import contextlib
import curses
import os
import signal
import sys
import unicodedata
from collections.abc import Iterator

from hangwords.core.errors import Terminated
from hangwords.core.mastermind import Peg
from hangwords.core.wording import tr
from hangwords.ui.canvas import Canvas, Size
from hangwords.ui.events import Click, Event, Key
from hangwords.ui.key_reader import KeyReader, named
from hangwords.ui.text import in_ascii, width, wrap
from hangwords.ui.themes import PALETTES, Colour, Ink, Style

_WINDOWS = sys.platform == "win32"
_IDLE = 250  # Milliseconds between looks at whether the terminal is still there.
_PASTE, _MOUSE = ("2004",), ("1000", "1006")  # The terminal's modes for reporting these.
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
    Key.DELETE: "KEY_DC",
    Key.REPAINT: "KEY_RESIZE",
}
_WINDOWS_WHEEL = {0x00010000: Key.WHEEL_UP, 0x00200000: Key.WHEEL_DOWN}  # Buttons 4 and 5.
_WINDOWS_SCROLLING = 0x02000000  # PDCurses drops the wheel unless its mask has this too.
# It reports the second of two quick clicks as a double click, and not as a press.
_WINDOWS_CLICK = curses.BUTTON1_PRESSED | curses.BUTTON1_DOUBLE_CLICKED


def why_unusable() -> str | None:
    """Why panels cannot be drawn on this terminal, or None if they can."""
    if _WINDOWS:
        return None
    name = os.environ.get("TERM")
    if not name:
        return tr("TERM is not set.")
    try:
        curses.setupterm()
    except curses.error:
        return tr("The terminal type '{name}' is unknown.", name=name)
    if not curses.tigetstr("cup"):
        return tr("A '{name}' terminal cannot place the cursor.", name=name)
    return None


@contextlib.contextmanager
def open_terminal() -> Iterator["Terminal"]:
    """The terminal is itself again afterwards, however the block ends."""
    for name in ("LINES", "COLUMNS"):  # With these set, curses never notices a resize.
        os.environ.pop(name, None)
    try:
        yield Terminal(curses.initscr())
    finally:
        _give_back()


def _give_back() -> None:
    _set_modes(_PASTE + _MOUSE, on=False)
    _let_terminal_reorder(True)
    with contextlib.suppress(curses.error):  # A closed terminal cannot be restored.
        curses.endwin()


def _set_modes(modes: tuple[str, ...], on: bool) -> None:
    if not _WINDOWS:
        _send("".join(f"\x1b[?{mode}{'h' if on else 'l'}" for mode in modes))


def _let_terminal_reorder(allowed: bool) -> None:
    """Some terminals turn right-to-left text round, but a canvas holds it in its final order."""
    if not _WINDOWS:
        _send("\x1b[8h" if allowed else "\x1b[8l")


def _send(codes: str) -> None:
    with contextlib.suppress(OSError):
        os.write(1, codes.encode())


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
        self._attributes: dict[Style | Peg, int] = {}
        self._look: tuple[str, Size] | None = None  # The theme and size on show.
        self._shown: Canvas | None = None
        self._corner = (0, 0)  # Where the canvas stands in the window.
        self._needs_repaint = self._reports_mouse = False
        _set_modes(_PASTE, on=True)
        _let_terminal_reorder(False)
        if sys.platform != "win32" and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            signal.signal(signal.SIGTSTP, self._suspend)

    @property
    def size(self) -> Size:
        return Size(*self._window.getmaxyx())

    def paint(self, canvas: Canvas, theme: str) -> None:
        """Show the canvas in the middle of the window, or say why it does not fit."""
        size = self.size
        if self._look != (theme, size):
            self._look, self._shown = (theme, size), None
            self._use_theme(theme)
            self._window.clear()
        if size.holds(canvas.size):
            top, left = self._corner = (
                (size[0] - canvas.size[0]) // 2,
                (size[1] - canvas.size[1]) // 2,
            )
            for row in range(canvas.size.height):
                if not (self._shown and canvas.same_row(self._shown, row)):
                    for column, span in canvas.runs(row):
                        self._put(top + row, left + column, span.text, span.style)
            self._put(top + canvas.cursor[0], left + canvas.cursor[1], "", Style.TEXT)
            self._shown = canvas
        else:
            notice = tr(
                "Needs {needed}, or --plain. This window is too small ({size}).",
                needed=f"{canvas.size.width}x{canvas.size.height}",
                size=f"{size.width}x{size.height}",
            )
            for row, line in enumerate(wrap(notice, size.width)[: size.height]):
                self._put(row, 0, line, Style.STRONG)
        with contextlib.suppress(curses.error):
            self._window.refresh()

    def next_event(self, wait: int | None) -> Event | Click | None:
        """None after `wait` milliseconds. Raises Terminated once the terminal has closed."""
        while (event := self._read(wait or _IDLE)) is None:
            if not os.isatty(0):
                raise Terminated
            if wait:
                return None
        if event is Key.REPAINT:
            self._look = None
        if isinstance(event, Click):
            return Click(event.row - self._corner[0], event.column - self._corner[1])
        return event

    def discard_typed_keys(self) -> None:
        while (event := self._read(0)) is not None:
            if event is Key.REPAINT:
                self._look = None

    def report_mouse(self, wanted: bool) -> None:
        """While the mouse is reported, a plain drag selects no text."""
        if wanted != self._reports_mouse:
            self._reports_mouse = wanted
            _set_modes(_MOUSE, wanted)
            if _WINDOWS:
                curses.mouseinterval(0)
                mask = _WINDOWS_CLICK | _WINDOWS_SCROLLING | sum(_WINDOWS_WHEEL)
                curses.mousemask(mask if wanted else 0)

    def copy(self, text: str) -> None:
        """Ask the terminal to put text on the clipboard (OSC 52). Not all do."""
        # These two consoles would print the request.
        if os.environ.get("WT_SESSION") if _WINDOWS else os.environ.get("TERM") != "linux":
            _send(f"\x1b]52;c;{base64.b64encode(text.encode('utf-8', 'replace')).decode()}\x07")

    def _suspend(self, number: int, _frame: object) -> None:
        """Ctrl-Z. Left to curses, it would leave the mouse reporting to the shell."""
        _give_back()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, self._suspend)
        self._window.refresh()
        _set_modes(_PASTE + _MOUSE * self._reports_mouse, on=True)
        _let_terminal_reorder(False)
        self._needs_repaint = True

    def _read(self, wait: int) -> Event | Click | None:
        if _WINDOWS:
            return self._read_windows(wait)
        if self._needs_repaint:
            self._needs_repaint = False
            return Key.REPAINT
        return self._keys.read(wait)

    def _next_byte(self, wait: int) -> int | None:
        self._window.timeout(wait)
        code = self._window.getch()
        if code == curses.KEY_RESIZE:
            self._needs_repaint = True
            # Between keys, repaint at once. Inside a sequence, its rest is still to come.
            return None if wait == _IDLE else self._next_byte(wait)
        return code if 0 <= code < 256 else None

    def _read_windows(self, wait: int) -> Event | Click | None:
        self._window.timeout(wait)
        try:
            code = self._window.get_wch()
            if code == curses.KEY_MOUSE:
                _, column, row, _, buttons = curses.getmouse()
                is_click = buttons & _WINDOWS_CLICK
                return Click(row, column) if is_click else _WINDOWS_WHEEL.get(buttons, Key.UNKNOWN)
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
        pairs: dict[tuple[int, int], int] = {}

        def attribute(ink: Ink) -> int:
            effects = curses.A_BOLD * ink.bold | curses.A_REVERSE * ink.reverse
            if not (ink.colour and ink.paper):
                return effects
            colours = self._number(ink.colour), self._number(ink.paper)
            curses.init_pair(pairs.setdefault(colours, len(pairs) + 1), *colours)
            return effects | curses.color_pair(pairs[colours])

        palette = PALETTES[name if self._colours >= 8 else "mono"]
        self._attributes = {style: attribute(ink) for style, ink in palette.items()}
        self._window.bkgd(" ", self._attributes[Style.TEXT])

    def _number(self, colour: Colour) -> int:
        # Direct-colour terminals have millions, and would read a palette number as a blue.
        # windows-curses claims 768, but writes escape codes for them that not every console knows.
        is_rich = self._colours == 256 and not _WINDOWS
        return colour.rich if is_rich else getattr(curses, f"COLOR_{colour.basic}")

    def _put(self, row: int, column: int, text: str, style: Style | Peg) -> None:
        if self._encoding != "utf-8" and not text.isascii():
            text = "".join(map(self._encodable, in_ascii(text)))
        with contextlib.suppress(curses.error):  # The last cell is drawn, and then raises.
            self._window.addstr(row, column, text, self._attributes[style])

    def _encodable(self, char: str) -> str:
        for choice in (char, unicodedata.normalize("NFD", char)[0]):
            if choice.encode(self._encoding, "ignore"):
                return choice
        return "*" * width(char)  # Not "?", which classic hangman uses for a hidden letter.
