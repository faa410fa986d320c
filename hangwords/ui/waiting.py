"""The player's wait for slow work: the keys pressed meanwhile, and the way out of it.

The work stays on the main thread, where a plugin expects to be. A second thread watches for Esc,
and turns it into a Ctrl-C, since only a signal can wake a plugin that sleeps or waits for a socket.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from hangwords.errors import HangwordsError
from hangwords.words.plugins.isolation import surroundings_restored

# Nobody sees a shorter wait than this, so keys that are pressed during one were meant to count.
_UNSEEN_SECONDS = 1 / 3
_SECONDS_BETWEEN_LOOKS = 0.08


class LoadingStopped(KeyboardInterrupt):
    """The player will wait no longer. Like Ctrl-C, this gets past a plugin's `except Exception`."""


class Wait:
    """A wait lasts from `begin` to the end of the `action` that it is in, across any lists."""

    def __init__(
        self, drop_typed_keys: Callable[[], None], look: Callable[[], bool] = lambda: False
    ) -> None:
        """During a long wait, a thread calls `look` again and again. True stops the work."""
        self._drop_typed_keys = drop_typed_keys
        self._look = look
        self._action: ExitStack | None = None
        self._has_begun = False
        self._is_stopped = False
        self._may_interrupt = False

    @contextmanager
    def action(self) -> Iterator[None]:
        """Do one thing that the player asked for. Raises LoadingStopped if they give up on it."""
        try:
            with ExitStack() as self._action:
                yield
            self._raise_if_stopped()
        finally:
            self._action = None
            self._has_begun = self._is_stopped = False

    def begin(self) -> None:
        """Slow work starts, or goes on to its next piece."""
        if self._action is not None and not self._has_begun:
            self._has_begun = True
            self._action.enter_context(self._watched())
        self._raise_if_stopped()

    @contextmanager
    def stoppable(self) -> Iterator[None]:
        """Run a block that can be cut short at any point, because it stores nothing.

        Other work, such as saving a game, is never cut short: the stop then waits for its end.
        """
        could_interrupt = self._may_interrupt
        with surroundings_restored():  # The stop may come just as a plugin's isolation is undone.
            try:
                self._may_interrupt = True
                self._raise_if_stopped()
                yield
            except HangwordsError:
                if not self._is_stopped:
                    raise
            finally:
                self._may_interrupt = could_interrupt
        self._raise_if_stopped()  # A plugin may have caught it, and given only half of its words.

    @contextmanager
    def _watched(self) -> Iterator[None]:
        started = time.monotonic()
        is_over = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(is_over,), daemon=True)
        usual_handler = signal.signal(signal.SIGINT, self._on_ctrl_c)
        watcher.start()
        try:
            yield
        finally:
            is_over.set()
            watcher.join()
            signal.signal(signal.SIGINT, usual_handler)
            if self._is_stopped or time.monotonic() - started >= _UNSEEN_SECONDS:
                self._drop_typed_keys()

    def _watch(self, is_over: threading.Event) -> None:
        is_over.wait(_UNSEEN_SECONDS)
        while not is_over.is_set():
            if self._look():
                _press_ctrl_c()
            is_over.wait(_SECONDS_BETWEEN_LOOKS)

    def _on_ctrl_c(self, _signal_number: int, _frame: object) -> None:
        self._is_stopped = True
        if self._may_interrupt:
            raise LoadingStopped

    def _raise_if_stopped(self) -> None:
        if self._is_stopped:
            raise LoadingStopped


def _press_ctrl_c() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:  # Only the thread that gets a signal is woken by it.
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
