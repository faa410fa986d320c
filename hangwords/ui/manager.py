"""The screen manager: it owns the stack of screens, whichever front end shows them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from hangwords.core.errors import HangwordsError
from hangwords.core.notices import Notices
from hangwords.play.preferences import Preferences
from hangwords.ui.screen import Pop, Push, Replace, Screen, Step


class ScreenManager:
    def __init__(self, home: Screen, notices: Notices, opening: Step = None) -> None:
        self._waiting = notices
        self._stack = [home]
        self.notices: list[str] = []
        self._follow(opening or Replace(home))

    @property
    def is_running(self) -> bool:
        return bool(self._stack)

    @property
    def is_at_home(self) -> bool:
        return len(self._stack) == 1

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def perform(self, action: Callable[[], Step], keeps_notices: bool = False) -> None:
        """Do what the player asked. If it fails, the screen stays and says why."""
        kept = self.notices * keeps_notices
        try:
            step = action()
        except HangwordsError as error:
            self.top.complain(str(error))
            step = None
        self._follow(step)
        self.notices = kept + self.notices

    def _follow(self, step: Step) -> None:
        if isinstance(step, Pop):
            del self._stack[-step.times :]
        elif isinstance(step, Push):
            self._stack.append(step.screen)
        elif isinstance(step, Replace):
            self._stack[-1] = step.screen
        if step is not None and self._stack:
            self.top.enter()
        self.notices = self._waiting.take()


class FrontEnd(Protocol):
    def opened(self, preferences: Preferences) -> AbstractContextManager[None]:
        """Take over the terminal, and give it back afterwards."""

    def show_loading(self, name: str) -> None:
        """Slow work begins. It may have no name."""

    def run(self, manager: ScreenManager) -> None:
        """Play until Exit, or the end of input."""
