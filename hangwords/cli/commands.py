"""Runs the command that was asked for, and hands it the parts that it uses.

A command is imported only when it is run, so that the menu does not wait for any other.
"""

from hangwords.cli import play
from hangwords.cli.options import Options
from hangwords.cli.parser import completion_script
from hangwords.cli.parts import Parts, parts_for

_HISTORY_COMMANDS = ("history", "stats", "report", "assign", "hand-in", "export", "import")


def run_command(options: Options) -> None:
    with parts_for(options) as parts:
        if parts.front_end is not None:  # Only the commands in `play.COMMANDS` are given one.
            play.run(parts.front_end, parts.services, parts.notices, options)
        elif options.command in _HISTORY_COMMANDS:
            _run_history_command(parts, options)
        elif options.command == "plugins":
            _run_plugins_command(parts, options)
        else:
            _run_tool_command(parts, options)


def _run_history_command(parts: Parts, options: Options) -> None:
    """Run one of the commands that work on saved games."""
    from hangwords.cli import files, history, marks, report
    from hangwords.storage.class_store import ClassStore

    services = parts.services
    store = services.store
    named_player = services.preferences.player if options.player else None
    match options.command:
        case "history":
            history.list_games(store, named_player, options)
        case "stats":
            history.show_stats(services, options)
        case "report" if options.assignment or options.class_name:
            marks.show_marks(ClassStore(store), options)
        case "report":
            report.show_report(store, services.library, named_player, options)
        case "assign":
            files.assign(services, options, parts.progress)
        case "hand-in":
            files.hand_in(store, services.preferences.player, options)
        case "export":
            files.export_to(store, options.files[0], named_player)
        case "import":
            now = services.clock()
            files.import_from(store, options.files, now, named_player, parts.progress.start)


def _run_plugins_command(parts: Parts, options: Options) -> None:
    from hangwords.cli import plugins
    from hangwords.cli.installing import install, new, uninstall

    services = parts.services
    match options.plugin_action:
        case "install" if options.source is None:
            install.restore(services, options.debug)
        case "install" if options.source is not None:
            install.install(options.source, services, options.debug)
        case "uninstall":
            uninstall.uninstall(options.plugin_name, services, options.debug)
        case "new":
            new.make_plugin(options.plugin_name, services.library)
        case None:
            host = services.library.host
            plugins.run(host, services.folders, options.debug, parts.progress.start)


def _run_tool_command(parts: Parts, options: Options) -> None:
    """Run one of the commands that need no saved games."""
    from hangwords.cli import config, solve, words

    preferences = parts.services.preferences
    library = parts.services.library
    match options.command:
        case "words":
            words.run(library, preferences.settings.exclude, options)
        case "config":
            config.run(parts.services, options)
        case "solve":  # It helps with a game on paper, so what was chosen in the menus is ignored.
            solve.run(library, options.choices.over(preferences.config.settings), options)
        case "completion":
            print(completion_script(options.shell))
