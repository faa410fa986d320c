"""The one place where the parts are made, and each command is handed those that it uses."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from hangwords import __version__
from hangwords.cli import config, history, play, plugins, solve, study, words
from hangwords.cli.options import Options
from hangwords.cli.output import is_unicode_terminal, warn
from hangwords.cli.parser import completion_script
from hangwords.config.files import Folders, load_config, write_default
from hangwords.core.notices import Notices
from hangwords.core.wording import locale_language, preferred_interface_language, speak
from hangwords.play.launcher import Launcher
from hangwords.play.preferences import Preferences
from hangwords.play.session import Clock, Logbook
from hangwords.storage.database import Database
from hangwords.storage.store import Store
from hangwords.ui.progress import Progress
from hangwords.ui.services import Services
from hangwords.words.library import Library
from hangwords.words.plugins.discovery import dropped_into, installed
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.providers import builtin, more, structured_file, text_file


def run_command(options: Options) -> None:
    if options.init:  # The file must be written before it can be loaded.
        write_default(path := options.config or _folders().config)
        options = replace(options, config=path)
    notices, progress = Notices(), Progress()
    is_for_people = options.format == "table"
    speak((options.ui_language or _local_interface()) if is_for_people else None)
    front_end = (
        play.choose_front_end(options, progress) if options.command in play.COMMANDS else None
    )
    parts = wire(options, notices, front_end.show_loading if front_end else progress.doing)
    preferences, store, library = parts.preferences, parts.store, parts.library
    player = preferences.player if options.player else None
    try:
        if is_for_people and not options.init:  # A new file must first take over the choices.
            speak(preferences.ui_language)
        match options.command:
            case "history":
                history.list_games(store, player, options)
            case "report":
                study.show_report(store, library, player, options)
            case "export":
                study.export_to(store, options.files[0], player)
            case "import":
                study.import_from(store, options.files, parts.clock(), player, progress.doing)
            case "completion":
                print(completion_script(options.shell))
            case "stats":
                history.show_stats(store, preferences.player, parts.clock().date(), options)
            case "words":
                words.run(library, preferences.settings.exclude, options)
            case "plugins":
                plugins.run(library.host, parts.folders.plugins, options.debug, progress.doing)
                notices.take()  # They would only point here.
            case "config":
                config.run(preferences, parts.folders, options)
            case "solve":  # A game on paper owes nothing to the menus.
                solve.run(library, options.choices.over(preferences.config.settings), options)
            case _ if front_end:
                play.run(front_end, parts, notices, options)
    finally:
        progress.stop()
        store.database.close()
        for notice in notices.take():
            warn(notice)


def wire(
    options: Options,
    notices: Notices,
    show_loading: Callable[[str], None] = lambda _: None,
    clock: Clock = lambda: datetime.now().astimezone(),
    new_seed: Callable[[], str] = lambda: os.urandom(16).hex(),
) -> Services:
    """Nothing is opened or started until it is first used, except the settings file."""
    folders = _folders()
    loaded = load_config(options.config, Path(), folders.config)

    def start_plugins() -> PluginHost:
        found = [
            Plugin("builtin", __version__, lambda: builtin),
            Plugin("text", __version__, lambda: text_file),  # Registered last, so asked last.
            Plugin("yaml", __version__, lambda: structured_file),
        ]
        if not options.no_plugins:
            found += [*installed(), *dropped_into(folders.plugins)]
        found.append(Plugin("more", __version__, lambda: more, gives_way=True))
        return PluginHost(found, loaded.settings.plugins, notices.add)

    store = Store(Database(folders.database, notices.add))
    preferences = Preferences(
        loaded, store, options.choices, options.player, _local_language(), _local_interface()
    )
    library = Library(
        start_plugins,
        folders.words,
        loaded.path.parent,
        preferences.settled,
        notices.add,
        show_loading,
        shows_pictures=_shows_pictures(),
    )
    launcher = Launcher(library, store, preferences, Logbook(store, clock, options.debug), new_seed)
    parts = (preferences, store, library, launcher, folders)
    return Services(*parts, clock, notices.add, show_loading, options.debug)


def _local_language() -> str | None:
    """A pipe has none, so that scripts keep working."""
    return locale_language() if sys.stdout.isatty() else None


def _local_interface() -> str | None:
    """A pipe has none either."""
    return preferred_interface_language() if sys.stdout.isatty() else None


def _shows_pictures() -> bool:
    """The Linux console has no emoji, and Windows curses holds none in one cell."""
    is_able = os.name != "nt" and os.environ.get("TERM") not in ("linux", "dumb")
    return is_able and is_unicode_terminal()


def _folders() -> Folders:
    return Folders.find(os.environ.get("HANGWORDS_HOME"))
