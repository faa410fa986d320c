"""One step of plain mode: a line goes in, and lines come out. It has no input or output itself."""

from functools import partial

from hangwords.language.characters import printable
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screen import BACK

_QUIT = "/quit"


class Dialogue:
    def __init__(self, manager: ScreenManager) -> None:
        self._manager = manager
        self._told_notices: list[str] = []

    def lines(self) -> list[str]:
        """What to say before the top screen's prompt. A notice or a message is said only once."""
        manager = self._manager
        screen = manager.top
        lines = [notice for notice in manager.notices if notice not in self._told_notices]
        self._told_notices = manager.notices
        if screen.message:
            lines.append(screen.message.text)
            screen.message = None
        lines += screen.lines()
        return [printable(line) for line in lines]

    def answer(self, line: str) -> None:
        manager = self._manager
        command = line.strip().lower()
        if command == _QUIT:
            manager.stop()
        elif command == BACK and not manager.is_at_home:
            manager.perform(manager.top.leave)
        else:
            manager.perform(partial(manager.top.submit, line))
