"""The parts of the program that screens may use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from hangwords.config.files import Folders
from hangwords.notices import Notify
from hangwords.play.preferences import Preferences
from hangwords.play.session import Clock
from hangwords.storage.store import Store
from hangwords.ui.browser import Browser

if TYPE_CHECKING:
    from hangwords.play.launcher import Launcher
    from hangwords.ui.speech import Speaker
    from hangwords.words.library import Library


@dataclass(frozen=True)
class Services:
    """A bundle that is handed from screen to screen. Nothing below the screens knows of it."""

    preferences: Preferences
    store: Store
    folders: Folders
    clock: Clock
    notify: Notify  # Leaves a notice for the next screen that is drawn.
    show_loading: Callable[[str], None]  # Takes the name of what is being loaded.
    debug: bool
    can_ask: bool  # Whether a person is there to answer a question, and not a pipe.
    browser: Browser | None  # None in a terminal.
    # The main menu needs none of these, so they are made when they are first used.
    make_library: Callable[[], "Library"]
    make_launcher: Callable[["Library"], "Launcher"]
    make_speaker: Callable[[], "Speaker | None"]

    @cached_property
    def library(self) -> "Library":
        return self.make_library()

    @cached_property
    def launcher(self) -> "Launcher":
        return self.make_launcher(self.library)

    @cached_property
    def speaker(self) -> "Speaker | None":
        """None in a pipe, which is silent."""
        return self.make_speaker()
