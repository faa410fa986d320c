"""The curses front end, which shows each screen as a framed panel."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from hangwords.core.wording import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.canvas import COMPACT, LARGE, STANDARD, Canvas, Size, Span
from hangwords.ui.escape_codes import copy_to_clipboard
from hangwords.ui.events import Click, Event, Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import Screen
from hangwords.ui.terminal import open_terminal
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import BANNER_HEIGHT, draw_logo

_FRAME_WAIT = 35  # Milliseconds between the frames of an animation.
_GAP_BELOW_LOGO = 2  # Rows.


class Panels:
    """A FrontEnd for a terminal that curses can draw on."""

    @contextmanager
    def opened(self, preferences: Preferences) -> Iterator[None]:
        self._preferences = preferences
        with open_terminal() as terminal:
            self._terminal = terminal
            yield

    def show_loading(self, name: str) -> None:
        message_row = BANNER_HEIGHT + _GAP_BELOW_LOGO
        name_row = message_row + 1
        middle = Canvas(self._layout()).whole.middle(height=name_row + 1)
        draw_logo(middle)
        middle.centre(message_row, tr("Loading..."))
        middle.centre(name_row, Span(shorten(name, middle.width), Style.FAINT))
        self._paint(middle.canvas)

    def run(self, manager: ScreenManager) -> None:
        """Draw the top screen and pass it an event, over and over, until no screen is left."""
        shown = None
        frame_began = time.monotonic()
        while manager.is_running:
            screen = manager.top
            if screen.is_moving:
                self._advance_animation(manager, time.monotonic() - frame_began)
            frame_began = time.monotonic()
            if manager.top is not screen:  # The end of the animation led to another screen.
                continue
            if screen is not shown:
                self._prepare_for(screen)
                shown = screen
            event = self._draw_and_wait(screen, manager.notices)
            if event is not None:
                manager.perform(partial(screen.handle, event))
                frame_began = time.monotonic()  # An animation that the event began starts now.

    def _advance_animation(self, manager: ScreenManager, seconds: float) -> None:
        if not self._preferences.settings.animation:
            seconds = math.inf  # Skip to its end.
        manager.perform(partial(manager.top.tick, seconds), keeps_notices=True)

    def _prepare_for(self, screen: Screen) -> None:
        """Do what a screen asks for at the moment when it appears."""
        if screen.clipboard:
            copy_to_clipboard(screen.clipboard)
        if screen.drops_typed_keys:
            self._terminal.discard_typed_keys()
            screen.drops_typed_keys = False

    def _draw_and_wait(self, screen: Screen, notices: list[str]) -> Event | None:
        """Show the screen, and return the next event for it, or None if it needs only redrawing."""
        self._terminal.report_mouse(self._preferences.settings.mouse and screen.uses_mouse)
        canvas = screen.draw(self._layout(), notices)
        self._paint(canvas)
        event = self._terminal.next_event(_FRAME_WAIT if screen.is_moving else None)
        if isinstance(event, Click):
            event = canvas.event_at(event)
        if event in (Key.REPAINT, Key.UNKNOWN):
            return None
        if not self._terminal.size.holds(COMPACT):  # The player cannot see what a key would do.
            return None
        return event

    def _layout(self) -> Size:
        """The largest layout that fits in the window, or the smallest if none does."""
        for layout in (LARGE, STANDARD):
            if self._terminal.size.holds(layout):
                return layout
        return COMPACT

    def _paint(self, canvas: Canvas) -> None:
        self._terminal.paint(canvas, self._preferences.settings.theme)
