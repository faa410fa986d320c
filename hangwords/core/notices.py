"""Things to tell the player that are not the answer to a move."""

from collections.abc import Callable

Notify = Callable[[str], None]


class Notices:
    """They wait here until a front end can show them."""

    def __init__(self) -> None:
        self._waiting: dict[str, None] = {}

    def add(self, notice: str) -> None:
        self._waiting[notice] = None

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, {}
        return list(waiting)
