"""The parts of the program that screens may use."""

from collections.abc import Callable
from dataclasses import dataclass

from hangwords.config.files import Folders
from hangwords.notices import Notify
from hangwords.play.launcher import Launcher
from hangwords.play.preferences import Preferences
from hangwords.play.session import Clock
from hangwords.storage.store import Store
from hangwords.ui.browser import Browser
from hangwords.words.library import Library


@dataclass(frozen=True)
class Services:
    """A bundle that is handed from screen to screen.

    It has no state or behaviour of its own, and nothing below the screens knows of it.
    """

    preferences: Preferences
    store: Store
    library: Library
    launcher: Launcher
    folders: Folders
    clock: Clock
    notify: Notify  # Leaves a notice for the next screen that is drawn.
    show_loading: Callable[[str], None]  # Takes the name of what is being loaded.
    debug: bool
    browser: Browser | None  # None in a terminal.
