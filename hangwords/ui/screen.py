"""The base class of screens, and the steps by which one screen leads to another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.language.characters import one_line, printable, tiles
from hangwords.language.translation import tr
from hangwords.ui.drawing.canvas import Canvas, Region, Size, Span
from hangwords.ui.drawing.frame import Hint, draw_footer, draw_frame, reserve_footer
from hangwords.ui.drawing.text import width
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Event, Key, Paste

BACK = "/menu"  # In plain mode, this is typed in place of Esc.
_MAX_ENTRY = 6_000  # Characters that can be typed: enough for the longest challenge code.


class Push(NamedTuple):
    """Open a screen on top of the current one."""

    screen: "Screen"


class Replace(NamedTuple):
    """Open a screen in place of the current one."""

    screen: "Screen"


class Pop(NamedTuple):
    """Close `times` screens, and go back to the one below them."""

    times: int = 1


Step = Push | Replace | Pop | None  # None stays on the current screen.


class Action(NamedTuple):
    """Something that a key does, with its label for the key bar."""

    label: str
    run: Callable[[], Step]
    key: str = ""  # The game-over screen numbers its actions itself.


class Field(NamedTuple):
    """A line of text that a phone lets its own keyboard type."""

    prompt: str
    text: str
    is_secret: bool = False
    is_optional: bool = False  # If so, that keyboard stays down until the field is tapped.


class Screen:
    """State that can be drawn as a panel or printed as lines, and that answers the player.

    The panels use `draw`, `handle` and `tick`; plain mode uses `lines` and `submit`.
    `handle` edits `entry` and hands it to `submit`, so both front ends take one path from there.

    On a touch screen, the `letters` and the `hints` are buttons, and a `field` stands in for the
    prompt. The panel then draws none of them, and names no key.
    """

    title = ""
    prompt = ""
    hides_entry = False  # Whether what is typed is hidden, like a password.
    drops_typed_keys = False  # Whether keys typed before the screen appeared are thrown away.
    is_menu = False  # Whether the player stays here if they stop a load that it began.
    uses_mouse = True  # If not, a terminal lets the mouse select the text.
    covers_earlier_lines = False  # Whether plain mode must put what it has printed out of sight.
    clipboard = ""  # Text to copy when the screen appears.

    def __init__(self) -> None:
        self.message: Span | None = None
        self.entry = ""  # What has been typed, and not yet submitted.
        self.is_touch = False  # Whether it was last drawn for a touch screen.
        self.age = 0.0  # Seconds since the animation began. Drawing depends on it.
        self._duration = 0.0  # Seconds that the animation lasts.

    def enter(self) -> None:
        """Called whenever the screen comes to the top."""

    def leave(self) -> Step:
        """Where the player goes with /menu in plain mode, or with a browser's Back."""
        return Pop()

    def hints(self) -> list[Hint]:
        """The actions, for the key bar or for buttons. The way to leave comes last."""
        return [Hint(Key.ESCAPE, tr("back"))]

    def letters(self) -> list[list[Span]]:
        """Rows of buttons for what is typed here, such as letters or colours."""
        return []

    def field(self) -> Field | None:
        return None

    def retype(self, text: str) -> None:
        """Take the whole text of the field, since a phone's keyboard reports no keys."""
        self.message = None
        self.entry = printable(text)[:_MAX_ENTRY]

    def draw_body(self, body: Region) -> None:
        """Draw the part of the panel between the title and the footer."""
        raise NotImplementedError

    def handle(self, event: Event) -> Step:
        """Answer a key, a paste or a click on the panel."""
        raise NotImplementedError

    def lines(self) -> list[str]:
        """What plain mode prints before the prompt."""
        raise NotImplementedError

    def submit(self, line: str) -> Step:
        """Answer a whole line that was typed."""
        raise NotImplementedError

    @property
    def is_moving(self) -> bool:
        """Whether an animation is playing."""
        return self.age < self._duration

    def animate(self, seconds: float) -> None:
        """Start an animation that lasts for `seconds`."""
        self.age = 0
        self._duration = seconds

    def tick(self, seconds: float) -> Step:
        """Move the animation on by `seconds`."""
        self.age += seconds
        return None

    def draw(self, size: Size, notices: Sequence[str] = (), is_touch: bool = False) -> Canvas:
        self.is_touch = is_touch
        body, footer = draw_frame(Canvas(size), self.title, [] if is_touch else self.hints())
        reserve_footer(footer, self._footer_spans(notices, footer.width))
        self.draw_body(body)
        # The spans are made again, since a page's aside tells which lines were just drawn.
        draw_footer(footer, self._footer_spans(notices, footer.width))
        return body.canvas

    def _footer_spans(self, notices: Sequence[str], cells: int) -> list[Span]:
        spans = [Span(notice, Style.TITLE) for notice in notices]
        if self.message:
            spans.append(self.message)
        elif not notices:
            spans.append(self.aside())
        if not self.is_touch:
            return [*spans, self.prompt_line(cells)]
        return [span for span in [*spans, self.touch_line(cells)] if span.text]

    def aside(self) -> Span:
        """What the footer says when there is no message and no notice."""
        return Span("")

    def prompt_line(self, cells: int) -> Span:
        """The prompt, and what has been typed."""
        typed = "*" * len(self.entry) if self.hides_entry else self.entry
        return line_of_typing(self.prompt, typed, cells)

    def touch_line(self, cells: int) -> Span:
        """What a touch screen shows in place of the prompt, which is about keys."""
        return Span("")

    def edit(self, event: Event) -> Step:
        """Type into `entry`, and submit it on Enter."""
        if event is Key.ENTER:
            line = self.entry
            self.entry = ""
            return self.submit(line)
        if event is Key.BACKSPACE:
            self.entry = "".join(tiles(self.entry)[:-1])
        elif isinstance(event, Paste):
            self.entry = (self.entry + printable(one_line(event.text)))[:_MAX_ENTRY]
        elif isinstance(event, str):
            self.entry = (self.entry + event)[:_MAX_ENTRY]
        return None

    def complain(self, text: str) -> None:
        """Show an error message."""
        self.message = Span(text, Style.BAD)


def line_of_typing(prompt: str, typed: str, cells: int) -> Span:
    """The prompt, as much of the end of the text as fits in `cells`, and a cursor."""
    typed = typed[-cells:]
    while typed and width(f"{prompt} {typed}_") > cells:
        typed = typed[1:]
    return Span(f"{prompt} {typed}_")
