"""Makes the program's parts, and gives them the real clock, randomness and folders."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hangwords import __version__
from hangwords.cli import play
from hangwords.cli.options import Options
from hangwords.cli.output import is_unicode_terminal, warn
from hangwords.config.files import Folders, load_config, write_default
from hangwords.config.settings import Settings
from hangwords.language.translation import locale_language, preferred_interface_language, speak, tr
from hangwords.notices import Notices, Notify
from hangwords.play.launcher import Launcher
from hangwords.play.preferences import Preferences
from hangwords.play.session import Clock, Logbook
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.ui.boards import screen_for
from hangwords.ui.browser import Browser
from hangwords.ui.manager import FrontEnd
from hangwords.ui.services import Services
from hangwords.ui.terminal.plain import Plain
from hangwords.ui.terminal.progress import Progress
from hangwords.words.first_use.messages import Reader
from hangwords.words.first_use.telling import Teller
from hangwords.words.library import Library
from hangwords.words.plugins.discovery import dropped_into, installed
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.providers import builtin, extra_lists, linked_list, text_file, yaml_file

_RANDOM_BYTES = 12
_COMMANDS_THAT_ASK = (*play.COMMANDS, "assign")  # They open the preview of a doubtful word file.


class Parts(NamedTuple):
    """Everything that a command may use."""

    services: Services
    notices: Notices
    progress: Progress
    front_end: FrontEnd | None  # Only the commands that play a game have one.


@contextlib.contextmanager
def parts_for(options: Options) -> Iterator[Parts]:
    """Make the parts for one command. Afterwards, close them and print the notices left over."""
    if options.init:  # The file must be written before it can be loaded.
        path = options.config or _folders().config
        write_default(path)
        options = replace(options, config=path)
    # JSON and CSV are always in English. Other output uses the language of the flag or the locale
    # for now, and that of the settings once they are read.
    is_for_people = options.format == "table"
    if is_for_people:
        speak(options.ui_language or _local_interface_language())
    else:
        speak(None)

    notices = Notices()
    progress = Progress()
    front_end = None
    show_loading: Callable[[str], None] = progress.start
    if options.command in play.COMMANDS:
        front_end = _choose_front_end(options, progress)
        show_loading = front_end.show_loading
    services = wire(options, notices, show_loading)
    try:
        # With --init, the settings must not be read before `Preferences.keep_choices` has run.
        # The new file would look like an edit, and the choices made in menus would be erased.
        if is_for_people and not options.init:
            speak(services.preferences.ui_language)
        yield Parts(services, notices, progress, front_end)
    finally:
        progress.stop()
        services.store.database.close()
        for notice in notices.take():
            warn(notice)


def random_text() -> str:
    """A text that nobody else will ever get, for a seed or the id of a game."""
    return os.urandom(_RANDOM_BYTES).hex()


def wire(
    options: Options,
    notices: Notices,
    show_loading: Callable[[str], None] = lambda _name: None,
    clock: Clock = lambda: datetime.now().astimezone(),
    new_seed: Callable[[], str] = random_text,
    browser: Browser | None = None,
) -> Services:
    """Make the services. Only config.yaml is read now; the rest waits until it is first used."""
    # A pipe ignores the locale, so that scripts work in any.
    follows_locale = browser is not None or sys.stdout.isatty()
    folders = _folders()
    config = load_config(options.config, Path(), folders.config)
    store = Store(Database(folders.database, notices.add), new_uid=random_text)
    preferences = Preferences(
        config,
        store,
        options.choices,
        options.player,
        locale_language() if follows_locale else None,
        preferred_interface_language() if follows_locale else None,
    )
    can_be_answered = browser is not None or _is_at_a_terminal()
    teller = Teller(
        memory=preferences,
        notify=notices.add,
        reader=Reader.ON_COMMAND_LINE if options.command or options.words else Reader.IN_MENU,
        can_ask=options.command in _COMMANDS_THAT_ASK and can_be_answered,
    )
    library = Library(
        start_plugins=partial(
            _start_plugins, options, folders, config.settings, notices.add, browser
        ),
        words_folder=folders.words,
        config_folder=config.path.parent,
        teller=teller,
        show_loading=show_loading,
    )
    logbook = Logbook(store, clock, options.debug)
    return Services(
        preferences=preferences,
        store=store,
        library=library,
        launcher=Launcher(library, store, preferences, logbook, new_seed),
        folders=folders,
        clock=clock,
        notify=notices.add,
        show_loading=show_loading,
        screen_for=screen_for,
        debug=options.debug,
        browser=browser,
    )


def _choose_front_end(options: Options, progress: Progress) -> FrontEnd:
    """Panels where they can be drawn and are wanted, and otherwise plain mode."""
    if options.plain or not _is_at_a_terminal():
        return Plain(progress)
    try:
        from hangwords.ui.terminal.curses_window import why_unusable  # noqa: PLC0415 (curses)
        from hangwords.ui.terminal.panels import Panels  # noqa: PLC0415 (curses)
    except ImportError:
        warn(
            tr(
                "Using plain mode (simple lines of text). The full-screen game needs a part of "
                "Python called curses, which is not installed."
            )
        )
        return Plain(progress)
    if reason := why_unusable():
        warn(tr("Using plain mode (simple lines of text). {reason}", reason=reason))
        return Plain(progress)
    return Panels()


def _start_plugins(
    options: Options, folders: Folders, settings: Settings, notify: Notify, browser: Browser | None
) -> PluginHost:
    """Start the game's own plugins and, unless --no-plugins was given, the player's."""
    # Among `trylast` hooks, pluggy asks the earliest in this list last. That must be the text
    # reader, because it takes any file.
    plugins = [
        Plugin("builtin", __version__, lambda: builtin),
        Plugin("text", __version__, lambda: text_file),
        Plugin("yaml", __version__, lambda: yaml_file),
        Plugin("links", __version__, lambda: linked_list),
    ]
    if not options.no_plugins:
        plugins += installed()
        plugins += dropped_into(folders.plugins)
    shows_pictures = browser is not None or _terminal_shows_pictures()
    other_lists = extra_lists.ExtraLists(shows_pictures)
    plugins.append(Plugin("more", __version__, lambda: other_lists))
    return PluginHost(plugins, settings.plugins, notify)


def _is_at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _local_interface_language() -> str | None:
    """The locale's language, unless the output is a pipe."""
    return preferred_interface_language() if sys.stdout.isatty() else None


def _terminal_shows_pictures() -> bool:
    if os.name == "nt":  # Windows curses cannot hold an emoji in one cell.
        return False
    if os.environ.get("TERM") in ("linux", "dumb"):  # These have no emoji.
        return False
    return is_unicode_terminal()


def _folders() -> Folders:
    return Folders.find(os.environ.get("HANGWORDS_HOME"))
