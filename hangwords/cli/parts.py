"""Starts the program for one command, and chooses a front end that suits the terminal."""

import contextlib
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hangwords.app import Launch, find_folders, wire
from hangwords.cli import play
from hangwords.cli.options import Options
from hangwords.cli.output import is_unicode_terminal, warn
from hangwords.config.files import write_default
from hangwords.language.translation import preferred_interface_language, speak, tr
from hangwords.notices import Notices
from hangwords.ui.manager import FrontEnd
from hangwords.ui.services import Services
from hangwords.ui.terminal.plain import Plain
from hangwords.ui.terminal.progress import Progress

if TYPE_CHECKING:
    from hangwords.ui.speech import Speaker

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
        path = options.config or find_folders().config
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
    closing = contextlib.ExitStack()
    launch = replace(launch_for(options), make_speaker=partial(_make_speaker, closing))
    if options.command in play.COMMANDS:
        front_end = _choose_front_end(options, progress)
        services = wire(launch, notices, front_end.show_loading, front_end.wait.stoppable)
    else:
        front_end = None
        services = wire(launch, notices, progress.start)
    try:
        # With --init, the settings must not be read before `Preferences.keep_choices` has run.
        # The new file would look like an edit, and the choices made in menus would be erased.
        if is_for_people and not options.init:
            speak(services.preferences.ui_language)
        yield Parts(services, notices, progress, front_end)
    finally:
        closing.close()
        progress.stop()
        services.store.database.close()
        for notice in notices.take():
            warn(notice)


def launch_for(options: Options) -> Launch:
    """What the flags and the terminal mean for this run."""
    return Launch(
        config=options.config,
        choices=options.choices,
        player=options.player,
        no_plugins=options.no_plugins,
        debug=options.debug,
        follows_locale=sys.stdout.isatty(),  # A pipe ignores it, so that scripts work in any.
        shows_pictures=_terminal_shows_pictures(),
        can_ask=options.command in _COMMANDS_THAT_ASK and _is_at_a_terminal(),
        advises_flags=bool(options.command or options.words),
        shows_plugin_faults=options.command == "plugins" and options.plugin_action is None,
    )


def _make_speaker(closing: contextlib.ExitStack) -> "Speaker | None":
    if not _is_at_a_terminal():
        return None
    from hangwords.ui.terminal.speaker import SystemSpeaker, program_of  # noqa: PLC0415 (slow)

    speaker = SystemSpeaker(program_of(sys.platform))
    closing.callback(speaker.close)
    return speaker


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
