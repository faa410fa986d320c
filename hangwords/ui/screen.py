"""A screen: state that can be drawn as a panel or told as lines, and that answers events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.core.letters import tiles
from hangwords.ui.canvas import Canvas, Region, Size, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.text import width, wrap
from hangwords.ui.themes import Style

BACK = "/menu"  # What Esc is in plain mode.
_MAX_ENTRY = 1000


class Push(NamedTuple):
    screen: "Screen"


class Replace(NamedTuple):
    screen: "Screen"


class Pop(NamedTuple):
    times: int = 1


Step = Push | Replace | Pop | None  # None stays.


class Action(NamedTuple):
    """Something that a key does."""

    key: str
    label: str
    run: Callable[[], Step]


class Screen:
    """Curses uses `draw` and `handle`; plain mode uses `lines` and `submit`.

    `handle` edits `entry` and hands it to `submit`, so both front ends take one path from there.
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

    def draw_body(self, body: Region) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> Step:
        raise NotImplementedError

    def lines(self) -> list[str]:
        raise NotImplementedError

    def submit(self, line: str) -> Step:
        raise NotImplementedError

    def draw(self, size: Size, notices: Sequence[str] = ()) -> Canvas:
        whole = Canvas(size).whole
        whole.write(0, 1, Span(" HANGWORDS ", Style.TITLE))
        if self.title:
            whole.columns(0, -1).right(0, Span(f" {self.title} ", Style.STRONG))
        self.draw_body(whole.rows(1, -6))
        self._draw_messages(whole.rows(0, -3).within_margins(), notices)
        bar, column = whole.rows(-2, -1).within_margins(), 0
        whole.canvas.rule(bar.top - 1)
        for key, label in self.keys():
            column = bar.write(0, column, Span(key, Style.KEY), f" {label}") + 3
        return whole.canvas

    def footer(self, cells: int) -> list[Span]:
        """The message and the prompt."""
        typed = "*" * len(self.entry) if self.hides_entry else self.entry
        while width(self.prompt + typed) >= cells - 1:  # Keep the end of a long entry in view.
            typed = typed[1:]
        return [self.message or self.aside(), Span(f"{self.prompt} {typed}_")]

    def aside(self) -> Span:
        """What stands in the place of a message."""
        return Span("")

    def edit(self, event: Event) -> Step:
        """Type into `entry`, and submit it on Enter."""
        if event is Key.ENTER:
            line, self.entry = self.entry, ""
            return self.submit(line)
        if event is Key.BACKSPACE:
            self.entry = "".join(tiles(self.entry)[:-1])
        elif isinstance(event, str) and len(self.entry) < _MAX_ENTRY:
            self.entry += event
        return None

    def complain(self, text: str) -> None:
        self.message = Span(text, Style.BAD)

    def _draw_messages(self, area: Region, notices: Sequence[str]) -> None:
        """The footer grows upward over the body for as long as it has more to say."""
        footer = self.footer(area.width)
        spans = [Span(notice, Style.TITLE) for notice in notices]
        spans += footer[1:] if notices and not self.message else footer
        lines = [Span(line, span.style) for span in spans for line in wrap(span.text, area.width)]
        lines = lines[-area.height // 2 :]
        area = area.rows(-len(lines))
        area.canvas.rule(area.top - 1)
        for row, line in enumerate(lines):
            area.canvas.clear(area.top + row)
            area.canvas.cursor = (area.top + row, area.left + area.write(row, 0, line) - 1)


def with_status(body: Region) -> tuple[Region, Region]:
    """A line for the state of things, and the rest below a rule."""
    body.canvas.rule(body.top + 1)
    return body.rows(0, 1).within_margins(), body.rows(2)
