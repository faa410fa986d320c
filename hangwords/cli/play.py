"""`hangwords`, `hangwords play` and `hangwords resume`."""

import re
import shlex
import sys

from hangwords.cli.options import Options
from hangwords.cli.output import is_unicode_terminal, say, warn
from hangwords.core.notices import Notices
from hangwords.core.wording import tr
from hangwords.games import DEFAULT_GAME, GAMES
from hangwords.play.daily import daily_words
from hangwords.play.session import Session
from hangwords.storage.store import Store
from hangwords.ui.manager import FrontEnd, ScreenManager
from hangwords.ui.plain import Plain
from hangwords.ui.progress import Progress
from hangwords.ui.reports.sharing import daily_result, daily_squares
from hangwords.ui.screen import Push, Step
from hangwords.ui.screens.by_game import screen_for
from hangwords.ui.screens.main_menu import MainMenu
from hangwords.ui.services import Services

COMMANDS = (None, "play", "resume")
_SHAPE_A_DEAL = ("words", "category", "chances", "levels", "difficulty")


def choose_front_end(options: Options, progress: Progress) -> FrontEnd:
    if options.plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return Plain(progress)
    try:
        from hangwords.ui.panels import Panels  # noqa: PLC0415 (curses)
        from hangwords.ui.terminal import why_unusable  # noqa: PLC0415 (curses)
    except ImportError:
        warn(tr("Using plain mode, because this Python has no curses module."))
        return Plain(progress)
    if reason := why_unusable():
        warn(tr("Using plain mode. {reason}", reason=reason))
        return Plain(progress)
    return Panels()


def run(front_end: FrontEnd, services: Services, notices: Notices, options: Options) -> None:
    began, preferences = services.store.last_touch(), services.preferences
    try:
        with front_end.opened(preferences):
            # An error in the opening is a mistake on the command line, and ends the program.
            front_end.run(ScreenManager(MainMenu(services), notices, _opening(services, options)))
    except KeyboardInterrupt:
        say(["", *_parting_words(services.store, preferences.player, began, options)])
        raise
    say(_parting_words(services.store, preferences.player, began, options))
    say([tr("Goodbye, and thanks for playing!")])


def _opening(services: Services, options: Options) -> Step:
    if options.command == "play":
        return Push(screen_for(services, _new_session(services, options)))
    if options.command == "resume":
        return Push(screen_for(services, services.launcher.resume()))
    if options.words or options.category:  # A wrong one should fail now, not in the menu.
        now = services.preferences.settings
        services.library.pool(now.words, now.reading, now.exclude, now.category)
    return None


def _new_session(services: Services, options: Options) -> Session:
    launcher, game = services.launcher, options.game or DEFAULT_GAME
    heeded = GAMES[game].options
    if options.code or options.daily:
        heeded = ("words",) * bool(
            options.daily and daily_words(game, services.preferences.settings)
        )
    for name in _SHAPE_A_DEAL:
        if getattr(options, name) and name not in heeded:
            services.notify(tr("This game does not use {option}.", option=f"--{name}"))
    if options.code is not None:
        return launcher.challenge(options.code, options.game)
    if options.seed is not None:
        return launcher.seeded(game, options.seed)
    if options.daily:
        return launcher.daily(game, services.clock().date())
    return launcher.practice(game) if options.practice else launcher.new_game(game)


def _parting_words(store: Store, player: str, began: int, options: Options) -> list[str]:
    """The result of each daily puzzle of this run, and the way back to a game that was left."""
    lines, played = [], store.touched_since(player, began)
    result = daily_squares if is_unicode_terminal() else daily_result
    for game, words, day in dict.fromkeys(
        (r.game, r.daily_words, r.daily) for r in played if r.finished
    ):
        lines += [*result(store.dailies(player, game, words), day), ""] if day else []
    if played and not played[-1].finished and store.database.is_saving:
        command = _command_to_resume(player) if options.player else "hangwords resume"
        lines.append(tr("Your game is saved. `{command}` continues it.", command=command))
    return lines


def _command_to_resume(player: str) -> str:
    """The name stays one piece of text when the command is pasted into a shell."""
    if re.fullmatch(r"[\w '.-]+", player):
        quoted = f'"{player}"'
    elif sys.platform == "win32":
        quoted = "NAME"  # cmd and PowerShell share no way to quote the other characters.
    else:
        quoted = shlex.quote(player)
    joiner = "=" if player.startswith("-") else " "  # Or the name would be read as an option.
    return f"hangwords resume --player{joiner}{quoted}"
