"""Progress on standard error, for commands and plain mode."""

import os
import threading

from hangwords.language.characters import printable
from hangwords.language.translation import tr

_STANDARD_ERROR = 2
_QUIET_SECONDS = 1  # Work that ends sooner than this is not mentioned.


class Progress:
    """Names what a command is loading, if that takes long."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        self._stderr_copy: int | None = None

    def start(self, name: str) -> None:
        """Start the timer for a new piece of work. Work without a name is never mentioned."""
        self.stop()
        if not name:
            return
        # Standard error is silenced while a plugin runs, so the timer writes to a copy.
        if self._stderr_copy is None:
            self._stderr_copy = os.dup(_STANDARD_ERROR)
        message = printable(tr("Loading {name}...", name=name))
        line = f"hangwords: {message}\n".encode()
        self._timer = threading.Timer(_QUIET_SECONDS, os.write, (self._stderr_copy, line))
        self._timer.daemon = True
        self._timer.start()

    def stop(self) -> None:
        """The work is over, so cancel its message if that has not been written yet."""
        if self._timer:
            self._timer.cancel()
            self._timer.join()
