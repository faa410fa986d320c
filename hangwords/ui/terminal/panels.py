"""The curses front end, which shows each screen as a framed panel."""

from collections.abc import Iterator
from contextlib import contextmanager

from hangwords.language.translation import tr
from hangwords.play.preferences import Preferences
from hangwords.ui.drawing.banner import BANNER_HEIGHT, draw_logo
from hangwords.ui.drawing.canvas import COMPACT, Canvas, Span
from hangwords.ui.drawing.text import shorten
from hangwords.ui.drawing.themes import Style
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import Screen
from hangwords.ui.terminal.curses_window import open_terminal
from hangwords.ui.terminal.escape_codes import copy_to_clipboard
from hangwords.ui.terminal.panel_driver import FRAME_WAIT, PanelDriver, layout_for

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
        middle = Canvas(layout_for(self._terminal.size)).whole.middle(height=name_row + 1)
        draw_logo(middle)
        middle.centre(message_row, tr("Loading..."))
        middle.centre(name_row, Span(shorten(name, middle.width), Style.FAINT))
        self._paint(middle.canvas)

    def run(self, manager: ScreenManager) -> None:
        """Draw the top screen and pass it an event, over and over, until no screen is left."""
        terminal = self._terminal
        driver = PanelDriver(manager, self._preferences)
        while manager.is_running:
            if new_screen := driver.advance():
                self._prepare_for(new_screen)
            # The size is read only now, since dropping keys may be when curses notices a resize.
            canvas = driver.draw(layout_for(terminal.size))
            terminal.report_mouse(driver.wants_mouse)
            self._paint(canvas)
            event = terminal.next_event(FRAME_WAIT if manager.top.is_moving else None)
            # In too small a window, the player cannot see what a key would do.
            if event is not None and terminal.size.holds(COMPACT):
                driver.handle(event)

    def _prepare_for(self, screen: Screen) -> None:
        """Do what a screen asks for at the moment when it appears."""
        if screen.clipboard:
            copy_to_clipboard(screen.clipboard)
        if screen.drops_typed_keys:
            self._terminal.discard_typed_keys()
            screen.drops_typed_keys = False

    def _paint(self, canvas: Canvas) -> None:
        self._terminal.paint(canvas, self._preferences.settings.theme)
