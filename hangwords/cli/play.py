"""The commands that open the game itself: `hangwords`, `hangwords play` and `hangwords resume`.

Each imports only the screens that it opens.
"""

import re
import shlex
import sys
from functools import partial

from hangwords.cli.options import Options
from hangwords.cli.output import is_unicode_terminal, say
from hangwords.games import ASSIGNED_GAME, DEFAULT_GAME, GAMES
from hangwords.language.translation import tr
from hangwords.notices import Notices
from hangwords.play.session import Session
from hangwords.storage.record import Record
from hangwords.storage.store import Store
from hangwords.ui.boards import narrator_of
from hangwords.ui.manager import FrontEnd, ScreenManager
from hangwords.ui.menus.excluded import once_agreed
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.screen import Push, Screen, Step
from hangwords.ui.services import Services
from hangwords.ui.waiting import LoadingStopped, Wait

COMMANDS = (None, "play", "resume")  # None is `hangwords` with no command, which opens the menu.
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"[\w '.-]+")  # In every shell, on Windows too.


def run(front_end: FrontEnd, services: Services, notices: Notices, options: Options) -> None:
    """Run the screens until the player leaves, and then print what is worth keeping in view."""
    last_save_before = services.store.last_touch()
    try:
        with front_end.opened(services.preferences):
            front_end.run(_first_screens(front_end.wait, services, notices, options))
    except KeyboardInterrupt:
        say(["", *_parting_words(services, last_save_before, options)])
        raise
    say(_parting_words(services, last_save_before, options))
    say([tr("Goodbye, and thanks for playing!")])


def _first_screens(
    wait: Wait, services: Services, notices: Notices, options: Options
) -> ScreenManager:
    """An error in the opening is a mistake on the command line, and ends the program."""
    try:
        with wait.action():
            opening = _opening(services, options)
            return ScreenManager(MainMenu(services), notices, opening, wait.action)
    except LoadingStopped:
        return ScreenManager(MainMenu(services), notices, waiting=wait.action)


def _opening(services: Services, options: Options) -> Step:
    """The step that opens the first screen above the main menu, if the command asks for one."""
    if options.assignment is not None:
        return Push(_assignment_screen(services, options.assignment, options))
    if options.command == "play":
        return Push(_new_game_screen(services, options))
    if options.command == "resume":
        from hangwords.ui.menus.unfinished import continue_game

        return Push(continue_game(services, services.launcher.latest_unfinished()))
    if options.words or options.category:  # A wrong one should fail now, not in the menu.
        settings = services.preferences.settings
        services.library.pool(settings.words, settings.reading, settings.exclude, settings.category)
    return None


def _assignment_screen(services: Services, named: str, options: Options) -> Screen:
    from hangwords.classroom.assigning import find_assignment
    from hangwords.storage.class_store import ClassStore
    from hangwords.ui.menus.pupil import open_assignment

    assignment = find_assignment(named, ClassStore(services.store).taken(player=None))
    _tell_of_ignored_options(services, ASSIGNED_GAME, options)
    return open_assignment(services, assignment)


def _new_game_screen(services: Services, options: Options) -> Screen:
    from hangwords.ui.menus.settling import once_settled

    begin = partial(_new_session, services, options)
    return once_settled(services, lambda: once_agreed(services, begin))


def _new_session(services: Services, options: Options) -> Session:
    launcher = services.launcher
    game = options.game or DEFAULT_GAME
    _tell_of_ignored_options(services, game, options)
    if options.code is not None:
        return launcher.challenge(options.code, options.game)
    if options.seed is not None:
        return launcher.seeded(game, options.seed)
    if options.daily:
        return launcher.daily(game, options.day or services.clock().date())
    if options.practice:
        return launcher.practice(game)
    return launcher.new_game(game)


def _tell_of_ignored_options(services: Services, game: str, options: Options) -> None:
    """Name the options that were given, but have no effect on this game."""
    obeyed = GAMES[game].options
    if options.daily and GAMES[game].daily_list(services.preferences.settings):
        obeyed = ("words",)  # The word list decides which daily puzzle is played.
    elif options.daily or options.code or options.assignment:
        obeyed = ()  # Each of these is the same for everyone, whatever the options.
    values = {
        "words": options.words,
        "category": options.category,
        "chances": options.chances,
        "levels": options.levels,
        "difficulty": options.difficulty,
        "direction": options.direction,
    }
    for name, value in values.items():
        if value and name not in obeyed:
            services.notify(
                tr(
                    "This game does not use the option {option}, so it was ignored.",
                    option=f"--{name}",
                )
            )


def _parting_words(services: Services, last_save_before: int, options: Options) -> list[str]:
    """The results of this run's daily puzzles, and the way back to a game that was left."""
    store = services.store
    player = services.preferences.player
    played = store.touched_since(player, last_save_before)
    lines = _daily_results(store, player, played)
    if not (played and store.database.is_saving):
        return lines
    # Another pupil may type their name before this one runs the command.
    player_flag = _flag_for(player) if options.player or played[-1].assignment_id else ""
    if not played[-1].finished:
        command = f"hangwords resume{player_flag}"
        lines.append(tr("Your game is saved. To continue it, run `{command}`.", command=command))
    if played[-1].assignment_id and played[-1].moves:
        command = f"hangwords hand-in FILE{player_flag}"
        lines.append(tr("To get the file for your teacher, run `{command}`.", command=command))
    return lines


def _daily_results(store: Store, player: str, played: list[Record]) -> list[str]:
    """The lines to share for each daily puzzle among these games, once for each puzzle."""
    if not any(record.daily for record in played):
        return []
    from hangwords.ui.reports.sharing import daily_result, daily_squares

    describe = daily_squares if is_unicode_terminal() else daily_result
    lines = []
    described = set()
    for record in played:
        puzzle = (record.game, record.daily_words, record.daily)
        if record.daily and record.finished and puzzle not in described:
            described.add(puzzle)
            tries = store.dailies(player, record.game, record.daily_words)
            lines += [*describe(tries, record.daily, narrator_of(record.game)), ""]
    return lines


def _flag_for(player: str) -> str:
    """The end of a command to paste into a shell, where the name stays one piece of text."""
    if _SAFE_IN_DOUBLE_QUOTES.fullmatch(player):
        quoted = f'"{player}"'
    elif sys.platform == "win32":
        quoted = "NAME"  # cmd and PowerShell share no way to quote the other characters.
    else:
        quoted = shlex.quote(player)
    joiner = "=" if player.startswith("-") else " "  # Or the name would be read as an option.
    return f" --player{joiner}{quoted}"
