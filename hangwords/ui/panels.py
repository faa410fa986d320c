"""The curses front end: screens as panels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from hangwords.play.preferences import Preferences
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import STANDARD, Canvas
from hangwords.ui.events import Key
from hangwords.ui.manager import LOADING, ScreenManager
from hangwords.ui.terminal import open_terminal


class Panels:
    @contextmanager
    def opened(self, preferences: Preferences) -> Iterator[None]:
        self._preferences = preferences
        with open_terminal() as self._terminal:
            yield

    def show_loading(self) -> None:
        whole = Canvas(STANDARD).whole
        draw_logo(whole.rows(7))
        whole.centre(14, LOADING)
        self._paint(whole.canvas)

    def run(self, manager: ScreenManager) -> None:
        terminal, shown = self._terminal, None
        while manager.is_running:
            screen = manager.top
            if screen is not shown and screen.drops_typed_keys:
                terminal.discard_typed_keys()
            shown = screen
            self._paint(screen.draw(STANDARD, manager.notices))
            event = terminal.next_key()
            if terminal.holds(STANDARD) and event not in (Key.REPAINT, Key.UNKNOWN):
                manager.perform(partial(screen.handle, event))

    def _paint(self, canvas: Canvas) -> None:
        self._terminal.paint(canvas, self._preferences.settings.theme)
