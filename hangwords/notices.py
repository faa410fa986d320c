"""Things to tell the player that are not the answer to a move, such as "Not saving"."""

from collections.abc import Callable

Notify = Callable[[str], None]


class Notices:
    """A queue in which notices wait until a front end can show them."""

    def __init__(self) -> None:
        self._waiting: list[str] = []

    def add(self, notice: str) -> None:
        """Queue a notice, unless the same one is waiting already."""
        if notice not in self._waiting:
            self._waiting.append(notice)

    def take(self) -> list[str]:
        """Return the waiting notices, oldest first, and empty the queue."""
        taken = self._waiting
        self._waiting = []
        return taken
