"""The curses front end: screens as panels."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from hangwords.core.wording import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.canvas import COMPACT, LAYOUTS, Canvas, Size, Span
from hangwords.ui.events import Click, Key
from hangwords.ui.manager import ScreenManager
from hangwords.ui.terminal import open_terminal
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import draw_logo

_FRAME = 35  # Milliseconds between the frames of an animation.


class Panels:
    @contextmanager
    def opened(self, preferences: Preferences) -> Iterator[None]:
        self._preferences = preferences
        with open_terminal() as self._terminal:
            yield

    def show_loading(self, name: str) -> None:
        middle = Canvas(self._layout()).whole.middle(height=9)
        draw_logo(middle)
        middle.centre(7, tr("Loading..."))
        middle.centre(8, Span(shorten(name, middle.width), Style.FAINT))
        self._paint(middle.canvas)

    def run(self, manager: ScreenManager) -> None:
        terminal, shown, then = self._terminal, None, time.monotonic()
        while manager.is_running:
            screen, settings = manager.top, self._preferences.settings
            if screen.is_moving:
                passed = time.monotonic() - then if settings.animation else math.inf
                manager.perform(partial(screen.tick, passed), keeps_notices=True)
                if manager.top is not screen:
                    then = time.monotonic()
                    continue
            if screen is not shown:
                shown = screen
                if screen.clipboard:
                    terminal.copy(screen.clipboard)
                if screen.drops_typed_keys:
                    terminal.discard_typed_keys()
                    screen.drops_typed_keys = False
            terminal.report_mouse(settings.mouse and screen.uses_mouse)
            then, canvas = time.monotonic(), screen.draw(self._layout(), manager.notices)
            self._paint(canvas)
            given = terminal.next_event(_FRAME if screen.is_moving else None)
            event = canvas.event_at(given) if isinstance(given, Click) else given
            if event and event not in (Key.REPAINT, Key.UNKNOWN) and terminal.size.holds(COMPACT):
                manager.perform(partial(screen.handle, event))
                then = time.monotonic()

    def _layout(self) -> Size:
        return max(filter(self._terminal.size.holds, LAYOUTS), default=COMPACT)

    def _paint(self, canvas: Canvas) -> None:
        self._terminal.paint(canvas, self._preferences.settings.theme)
