"""The screen manager: it owns the stack of screens, and runs it on a curses terminal."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hangwords.core.errors import HangwordsError
from hangwords.play.arcade import Arcade
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import Canvas
from hangwords.ui.keys import Key
from hangwords.ui.screen import Pop, Push, Replace, Screen, Step

if TYPE_CHECKING:
    from hangwords.ui.terminal import Terminal

LOADING = "Loading..."


class ScreenManager:
    def __init__(self, arcade: Arcade, home: Screen, opening: Step = None) -> None:
        self._arcade = arcade
        self._stack = [home]
        self.notices: list[str] = []
        self._follow(opening or Replace(home))

    @property
    def is_running(self) -> bool:
        return bool(self._stack)

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def handle(self, action: Callable[[], Step]) -> None:
        """Do what the player asked. If it fails, the screen stays and says why."""
        try:
            step = action()
        except HangwordsError as error:
            self.top.complain(str(error))
            step = None
        self._follow(step)

    def _follow(self, step: Step) -> None:
        if isinstance(step, Pop):
            del self._stack[-step.times :]
        elif isinstance(step, Push):
            self._stack.append(step.screen)
        elif isinstance(step, Replace):
            self._stack[-1] = step.screen
        if step is not None and self._stack:
            self.top.enter()
        self.notices = self._arcade.take_notices()


def run_panels(
    terminal: Terminal, arcade: Arcade, home: Screen, opening: Callable[[], Step]
) -> None:
    """An error in `opening` is a mistake on the command line, and is left to the caller."""
    arcade.show_loading = lambda: terminal.paint(_loading(), arcade.settings.theme)
    manager = ScreenManager(arcade, home, opening())
    shown = None
    while manager.is_running:
        screen = manager.top
        if screen is not shown and screen.drops_typed_keys:
            terminal.discard_typed_keys()
        shown = screen
        terminal.paint(screen.draw(manager.notices), arcade.settings.theme)
        key = terminal.next_key()
        if terminal.is_large_enough and key not in (Key.REPAINT, Key.UNKNOWN):
            manager.handle(partial(screen.press, key))


def _loading() -> Canvas:
    canvas = Canvas()
    draw_logo(canvas, 7)
    canvas.centre(14, LOADING)
    return canvas
