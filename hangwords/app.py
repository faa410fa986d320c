"""Puts the parts together, for the command line and the browser alike.

Only this module asks the system for the date, for chance and for the folders.
"""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangwords import __version__
from hangwords.config.files import Folders, load_config
from hangwords.config.settings import Choices, Settings
from hangwords.language.translation import locale_language, preferred_interface_language
from hangwords.notices import Notices, Notify
from hangwords.play.preferences import Preferences
from hangwords.play.session import Clock, Logbook
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.ui.browser import Browser
from hangwords.ui.services import Services

if TYPE_CHECKING:
    from hangwords.play.launcher import Launcher
    from hangwords.ui.speech import Speaker
    from hangwords.words.library import Library
    from hangwords.words.plugins.host import PluginHost
    from hangwords.words.plugins.plugin import Plugin

_RANDOM_BYTES = 12


@dataclass(frozen=True)
class Launch:
    """How the program was started. The defaults are for a person who simply opens the menu."""

    config: Path | None = None  # A config.yaml that was named.
    choices: Choices = field(default_factory=Choices)  # They override the settings.
    player: str | None = None
    no_plugins: bool = False
    debug: bool = False
    follows_locale: bool = True
    shows_pictures: bool = True
    can_ask: bool = True  # Whether someone is there to answer, as about a doubtful file.
    advises_flags: bool = False  # Whether advice about such a file names flags, and not menus.
    shows_plugin_faults: bool = False  # If the command does, they need no notices.
    browser: Browser | None = None
    make_speaker: Callable[[], "Speaker | None"] = lambda: None


def random_text() -> str:
    """A text that nobody else will ever get, for a seed or the id of a game."""
    return os.urandom(_RANDOM_BYTES).hex()


def find_folders() -> Folders:
    return Folders.find(os.environ.get("HANGWORDS_HOME"))


def wire(
    launch: Launch,
    notices: Notices,
    show_loading: Callable[[str], None] = lambda _name: None,
    stoppable: Callable[[], AbstractContextManager[None]] = nullcontext,
    clock: Clock = lambda: datetime.now().astimezone(),
    new_seed: Callable[[], str] = random_text,
) -> Services:
    """Make the services. Only config.yaml is read now; the rest waits until it is first used."""
    folders = find_folders()
    config = load_config(launch.config, Path(), folders.config, notices.add)
    store = Store(Database(folders.database, notices.add), new_uid=random_text)
    preferences = Preferences(
        config,
        store,
        launch.choices,
        launch.player,
        locale_language() if launch.follows_locale else None,
        preferred_interface_language() if launch.follows_locale else None,
    )

    def make_launcher(library: "Library") -> "Launcher":
        from hangwords.play.launcher import Launcher

        return Launcher(library, store, preferences, Logbook(store, clock, launch.debug), new_seed)

    return Services(
        preferences=preferences,
        store=store,
        folders=folders,
        clock=clock,
        notify=notices.add,
        show_loading=show_loading,
        debug=launch.debug,
        can_ask=launch.can_ask,
        browser=launch.browser,
        make_library=partial(
            _make_library, launch, folders, preferences, notices.add, show_loading, stoppable
        ),
        make_launcher=make_launcher,
        make_speaker=launch.make_speaker,
    )


def _make_library(
    launch: Launch,
    folders: Folders,
    preferences: Preferences,
    notify: Notify,
    show_loading: Callable[[str], None],
    stoppable: Callable[[], AbstractContextManager[None]],
) -> "Library":
    from hangwords.words.first_use.messages import Reader
    from hangwords.words.first_use.telling import Teller
    from hangwords.words.library import Library

    config = preferences.config
    reader = Reader.ON_COMMAND_LINE if launch.advises_flags else Reader.IN_MENU
    return Library(
        start_plugins=partial(_start_plugins, launch, folders, config.settings, notify),
        words_folder=folders.words,
        config_folder=config.path.parent,
        teller=Teller(preferences, notify, reader, launch.can_ask),
        show_loading=show_loading,
        stoppable=stoppable,
        has_no_plugins=launch.no_plugins,
    )


def own_plugins(shows_pictures: bool = True) -> "list[Plugin]":
    """The plugins that are part of the game. The player's are asked before the last of them."""
    from hangwords.words.plugins.plugin import Plugin
    from hangwords.words.providers import builtin, extra_lists, linked_list, text_file, yaml_file

    # Among `trylast` hooks, pluggy asks the earliest in this list last. That must be the text
    # reader, because it takes any file.
    return [
        Plugin("builtin", __version__, lambda: builtin),
        Plugin("text", __version__, lambda: text_file),
        Plugin("yaml", __version__, lambda: yaml_file),
        Plugin("links", __version__, lambda: linked_list),
        Plugin("more", __version__, lambda: extra_lists.ExtraLists(shows_pictures)),
    ]


def _start_plugins(
    launch: Launch, folders: Folders, settings: Settings, notify: Notify
) -> "PluginHost":
    """Start the game's own plugins and, unless --no-plugins was given, the player's."""
    from hangwords.words.plugins.discovery import find_plugins
    from hangwords.words.plugins.host import PluginHost

    *first, last = own_plugins(launch.shows_pictures)
    players = [] if launch.no_plugins else find_plugins(folders)
    plugins = [*first, *players, last]
    tell_of_fault: Notify = (lambda _notice: None) if launch.shows_plugin_faults else notify
    host = PluginHost(plugins, settings.plugins, tell_of_fault)
    if not launch.no_plugins:
        for warning in host.stray_settings():
            notify(warning)
    return host
