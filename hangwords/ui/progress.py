"""Progress on standard error, for commands and plain mode."""

import os
import threading

from hangwords.core.letters import printable
from hangwords.core.wording import tr


class Progress:
    """Names what a command is loading, once that has taken a second."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        self._copy = 0

    def doing(self, name: str) -> None:
        self.stop()
        # Standard error leads nowhere while a plugin runs, so the timer writes to a copy.
        if name:
            self._copy = self._copy or os.dup(2)
            line = f"hangwords: {printable(tr('Loading {name}...', name=name))}\n".encode()
            self._timer = threading.Timer(1, os.write, (self._copy, line))
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
