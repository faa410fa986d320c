"""One step of the game on panels: an event or the passing of time goes in, and a canvas comes out.

Curses takes these steps in a loop. The browser takes one whenever its page asks.
"""

import math
import time
from functools import partial

from hangwords.play.preferences import Preferences
from hangwords.ui.drawing.canvas import COMPACT, LARGE, STANDARD, Canvas, Size
from hangwords.ui.events import Click, Event, Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import Screen

FRAME_WAIT = 35  # Milliseconds between the frames of an animation.


def layout_for(window: Size) -> Size:
    """The largest layout that fits in the window, or the smallest if none does."""
    for layout in (LARGE, STANDARD):
        if window.holds(layout):
            return layout
    return COMPACT


class PanelDriver:
    def __init__(self, manager: ScreenManager, preferences: Preferences) -> None:
        self._manager = manager
        self._preferences = preferences
        self._shown: Screen | None = None
        self._canvas: Canvas | None = None
        self._last_step = time.monotonic()

    @property
    def wants_mouse(self) -> bool:
        return self._preferences.settings.mouse and self._manager.top.uses_mouse

    def advance(self) -> Screen | None:
        """Move any animation on to the present. Return the top screen if it has just appeared."""
        self._advance_animation()
        if self._manager.top is self._shown:
            return None
        self._shown = self._manager.top
        return self._shown

    def draw(self, layout: Size) -> Canvas:
        self._canvas = self._manager.top.draw(layout, self._manager.notices)
        return self._canvas

    def handle(self, given: Event | Click) -> None:
        """Pass an event to the top screen. A click means what was last drawn in its cell."""
        event = self._meaning_of(given) if isinstance(given, Click) else given
        if event is None or event in (Key.REPAINT, Key.UNKNOWN):
            return
        self._manager.perform(partial(self._manager.top.handle, event))
        self._last_step = time.monotonic()  # An animation that the event began starts now.

    def _meaning_of(self, click: Click) -> Event | None:
        return self._canvas.event_at(click) if self._canvas else None

    def _advance_animation(self) -> None:
        manager = self._manager
        ticked = None
        # The end of an animation may lead to another screen, which has one of its own.
        while manager.top is not ticked and manager.top.is_moving:
            ticked = manager.top
            seconds = time.monotonic() - self._last_step
            if not self._preferences.settings.animation:
                seconds = math.inf  # Skip to its end.
            manager.perform(partial(ticked.tick, seconds), keeps_notices=True)
            self._last_step = time.monotonic()
        self._last_step = time.monotonic()
