"""A screen: state that can be drawn as a panel or told as lines, and that answers input."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.core.letters import tiles
from hangwords.ui.canvas import LEFT, RIGHT, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.text import width, wrap
from hangwords.ui.themes import Style

BODY = range(3, 18)  # The rows between the status line and the message.
TEXT_WIDTH = RIGHT - LEFT
BACK = "/menu"  # What Esc is in plain mode.
_MESSAGE_ROW, _PROMPT_ROW, _KEYS_ROW = 19, 20, 22
_MAX_MESSAGE_ROWS = 12
_MAX_ENTRY = 1000


class Push(NamedTuple):
    screen: Screen


class Replace(NamedTuple):
    screen: Screen


class Pop(NamedTuple):
    times: int = 1


Step = Push | Replace | Pop | None  # None stays.


class Action(NamedTuple):
    """Something that a key does."""

    key: str
    label: str
    run: Callable[[], Step]


class Screen:
    """Curses uses `draw` and `press`; plain mode uses `lines` and `submit`.

    `press` edits `entry` and hands it to `submit`, so both front ends take one path from there.
    """

    title = ""
    prompt = ""
    hides_entry = False
    drops_typed_keys = False  # Whether keys typed before it appeared are thrown away.

    def __init__(self) -> None:
        self.message: Span | None = None
        self.entry = ""

    def enter(self) -> None:
        """Called whenever the screen comes to the top."""

    def keys(self) -> list[tuple[str, str]]:
        """The key bar."""
        return [("Esc", "back")]

    def draw_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: Key | str) -> Step:
        raise NotImplementedError

    def lines(self) -> list[str]:
        raise NotImplementedError

    def submit(self, line: str) -> Step:
        raise NotImplementedError

    def draw(self, notices: Sequence[str] = ()) -> Canvas:
        canvas = Canvas()
        canvas.write(0, 2, Span(" HANGWORDS ", Style.TITLE))
        if self.title:
            canvas.write_right(0, Span(f" {self.title} ", Style.STRONG), end=RIGHT + 1)
        self.draw_body(canvas)
        self._draw_messages(canvas, [Span(notice, Style.TITLE) for notice in notices])
        canvas.rule(_KEYS_ROW - 1)
        column = LEFT
        for key, label in self.keys():
            column = canvas.write(_KEYS_ROW, column, Span(key, Style.KEY), f" {label}") + 3
        return canvas

    def footer(self) -> list[Span]:
        """The message and the prompt."""
        typed = "*" * len(self.entry) if self.hides_entry else self.entry
        while width(self.prompt + typed) >= TEXT_WIDTH - 1:  # Keep the end of a long entry in view.
            typed = typed[1:]
        return [self.message or self.aside(), Span(f"{self.prompt} {typed}_")]

    def aside(self) -> Span:
        """What stands in the place of a message."""
        return Span("")

    def edit(self, key: Key | str) -> Step:
        """Type into `entry`, and submit it on Enter."""
        if key is Key.ENTER:
            line, self.entry = self.entry, ""
            return self.submit(line)
        if key is Key.BACKSPACE:
            self.entry = "".join(tiles(self.entry)[:-1])
        elif isinstance(key, str) and len(self.entry) < _MAX_ENTRY:
            self.entry += key
        return None

    def complain(self, text: str) -> None:
        self.message = Span(text, Style.BAD)

    def _draw_messages(self, canvas: Canvas, notices: list[Span]) -> None:
        """The footer grows upward over the body for as long as it has more to say."""
        footer = self.footer()
        spans = notices + (footer[1:] if notices and not self.message else footer)
        lines = [Span(line, span.style) for span in spans for line in wrap(span.text, TEXT_WIDTH)]
        lines = lines[-_MAX_MESSAGE_ROWS:]
        top = min(_MESSAGE_ROW, _PROMPT_ROW + 1 - len(lines))
        canvas.rule(top - 1)
        for row, line in enumerate(lines, top):
            canvas.clear(row)
            canvas.cursor = (row, canvas.write(row, LEFT, line) - 1)


def draw_status(canvas: Canvas, *spans: Span | str) -> None:
    canvas.write(1, LEFT, *spans)
    canvas.rule(2)


def scrolled(position: int, key: Key | str, page: int, last: int) -> int:
    """Where a key moves a position that runs from 0 to `last`."""
    moves: dict[Key | str, int] = {
        Key.UP: -1,
        Key.DOWN: 1,
        Key.PAGE_UP: -page,
        Key.PAGE_DOWN: page,
        Key.HOME: -last,
        Key.END: last,
    }
    return max(0, min(last, position + moves.get(key, 0)))


def draw_scroll_marks(canvas: Canvas, rows: range, top: int, total: int, column: int = 78) -> None:
    if top > 0:
        canvas.write(rows[0], column, Span("^", Style.KEY))
    if top + len(rows) < total:
        canvas.write(rows[-1], column, Span("v", Style.KEY))
