"""A screen: state that can be drawn as a panel or told as lines, and that answers events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.core.letters import one_line, printable, tiles
from hangwords.core.wording import tr
from hangwords.ui.canvas import Canvas, Region, Size, Span
from hangwords.ui.events import Event, Key, Paste
from hangwords.ui.text import width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.frame import Hint, draw_footer, draw_frame

BACK = "/menu"  # What Esc is in plain mode.
_MAX_ENTRY = 6_000  # The longest challenge code.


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
    """Curses uses `draw`, `handle` and `tick`; plain mode uses `lines` and `submit`.

    `handle` edits `entry` and hands it to `submit`, so both front ends take one path from there.
    """

    title = ""
    prompt = ""
    hides_entry = False
    drops_typed_keys = False  # Whether keys typed before it appeared are thrown away.
    uses_mouse = True
    clipboard = ""  # Copied when it appears.

    def __init__(self) -> None:
        self.message: Span | None = None
        self.entry = ""
        self.age = self._duration = 0.0  # Of its animation, in seconds. Drawing depends on `age`.

    def enter(self) -> None:
        """Called whenever the screen comes to the top."""

    def hints(self) -> list[Hint]:
        """The key bar."""
        return [Hint(Key.ESCAPE, tr("back"))]

    def draw_body(self, body: Region) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> Step:
        raise NotImplementedError

    def lines(self) -> list[str]:
        raise NotImplementedError

    def submit(self, line: str) -> Step:
        raise NotImplementedError

    @property
    def is_moving(self) -> bool:
        return self.age < self._duration

    def animate(self, seconds: float) -> None:
        self.age, self._duration = 0, seconds

    def tick(self, seconds: float) -> Step:
        """So much time has passed, while it was moving."""
        self.age += seconds
        return None

    def draw(self, size: Size, notices: Sequence[str] = ()) -> Canvas:
        body, footer = draw_frame(Canvas(size), self.title, self.hints())
        self.draw_body(body)
        message, prompt = self.message or self.aside(), self.prompt_line(footer.width)
        spans = [Span(notice, Style.TITLE) for notice in notices]
        draw_footer(footer, [*spans, *[message] * bool(self.message or not notices), prompt])
        return body.canvas

    def aside(self) -> Span:
        """What stands in the place of a message."""
        return Span("")

    def prompt_line(self, cells: int) -> Span:
        typed = "*" * len(self.entry[-cells:]) if self.hides_entry else self.entry[-cells:]
        while typed and width(self.prompt + typed) >= cells - 1:  # Keep the end in view.
            typed = typed[1:]
        return Span(f"{self.prompt} {typed}_")

    def edit(self, event: Event) -> Step:
        """Type into `entry`, and submit it on Enter."""
        if event is Key.ENTER:
            line, self.entry = self.entry, ""
            return self.submit(line)
        if event is Key.BACKSPACE:
            self.entry = "".join(tiles(self.entry)[:-1])
        elif isinstance(event, Paste):
            self.entry = (self.entry + printable(one_line(event.text)))[:_MAX_ENTRY]
        elif isinstance(event, str):
            self.entry = (self.entry + event)[:_MAX_ENTRY]
        return None

    def complain(self, text: str) -> None:
        self.message = Span(text, Style.BAD)
