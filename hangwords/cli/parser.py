"""The commands, and the arguments and flags that each one takes."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn, TypeAlias

from hangwords import __version__
from hangwords.cli import flags
from hangwords.cli.options import Options
from hangwords.core.game import MAX_LEVELS
from hangwords.core.level import MAX_CHANCES
from hangwords.games import ASSIGNED_GAME, DEFAULT_GAME, GAMES
from hangwords.language.characters import printable

_HELP_WIDTH = 80  # In characters.
_HELP_INDENT = 28  # The column where the explanation of each flag starts.
_PATH_METAVARS = ("FILE", "SOURCE")  # The Tab key offers paths for an argument that is shown so.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The message may quote what was typed, which may hold control codes.
        super().error(printable(message))


# What add_subparsers returns. argparse has no public name for its type.
_Commands: TypeAlias = "argparse._SubParsersAction[_Parser]"


def parse_arguments(arguments: list[str]) -> Options:
    """Return what was typed. Like any argparse program, it exits on --help or on a mistake."""
    parser = build_parser()
    options = Options(**vars(parser.parse_args(arguments)))
    if options.day and not options.daily:
        parser.error("--date chooses the day of a daily puzzle, so add --daily")
    if options.missed and options.by == "player":
        parser.error("--missed chooses words, so use it with --by word or --by grid")
    if options.command == "play" and options.assignment:
        if options.game not in (None, ASSIGNED_GAME):
            parser.error("an assignment is a lesson, so use `play lesson --assignment`")
    elif options.command == "assign" and not options.words:
        parser.error("an assignment needs a list, so add --words")
    elif options.command == "report":
        _check_report(parser, options)
    return options


def _check_report(parser: argparse.ArgumentParser, options: Options) -> None:
    if (options.assignment or options.class_name) and (options.words or options.since):
        parser.error("--words and --since are for all games, so leave out --assignment and --class")
    if options.class_name and not options.assignment and (options.missed or options.by == "grid"):
        parser.error("--missed and --by grid show the words of one assignment, so add --assignment")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hangwords",
        description="Guessing games for the terminal. Without a command, the menu opens.",
        epilog="To see a command's options, run `hangwords COMMAND --help`.",
        formatter_class=_help_formatter,
        argument_default=argparse.SUPPRESS,  # The defaults are in Options.
        allow_abbrev=False,  # Otherwise every abbreviation would have to keep working.
    )
    parser.add_argument("--version", action="version", version=f"hangwords {__version__}")
    flags.add_words(parser)
    flags.add_category(parser)
    flags.add_reading(parser)
    flags.add_playing(parser)
    flags.add_general(parser)

    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    _add_play(commands)
    _add_resume(commands)
    _add_history(commands)
    _add_stats(commands)
    _add_assign(commands)
    _add_hand_in(commands)
    _add_report(commands)
    _add_export(commands)
    _add_import(commands)
    _add_words(commands)
    _add_plugins(commands)
    _add_config(commands)
    _add_solve(commands)
    _add_completion(commands)
    return parser


def completion_script(shell: str) -> str:
    """Return the script that makes the Tab key complete commands, flags and paths in a shell."""
    import shtab  # noqa: PLC0415 (slow, and seldom needed)

    parser = build_parser()
    for argument in _all_arguments(parser):
        if argument.metavar in _PATH_METAVARS:
            argument.complete = shtab.FILE  # type: ignore[attr-defined]
    return shtab.complete(parser, shell)


def _all_arguments(parser: argparse.ArgumentParser) -> Iterator[argparse.Action]:
    """Yield the arguments of a parser and of its commands. argparse has no public way to do so."""
    for argument in parser._actions:
        yield argument
        if isinstance(argument, argparse._SubParsersAction):
            for command in argument.choices.values():
                yield from _all_arguments(command)


def _help_formatter(prog: str) -> argparse.HelpFormatter:
    return argparse.HelpFormatter(prog, width=_HELP_WIDTH, max_help_position=_HELP_INDENT)


def _new_command(commands: _Commands, name: str, summary: str) -> _Parser:
    """Add a command. Its summary is listed with the others, and is a sentence in its own help."""
    return commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        formatter_class=_help_formatter,
        # With defaults, a command would undo a flag that was given before the command's name.
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )


def _add_play(commands: _Commands) -> None:
    command = _new_command(commands, "play", "start a new game, without the menu")
    command.add_argument(
        "game",
        nargs="?",
        choices=GAMES,
        default=None,
        help=f"the game to play (default: {DEFAULT_GAME})",
    )
    deals = command.add_mutually_exclusive_group()
    deals.add_argument(
        "--seed",
        metavar="TEXT",
        help="any text; everyone who gives the same text and word list gets the same game",
    )
    deals.add_argument(
        "--daily", action="store_true", help="play today's puzzle, which is the same for everyone"
    )
    deals.add_argument("--code", metavar="CODE", help="play the game of this challenge code")
    deals.add_argument(
        "--practice", action="store_true", help="practise the words that you missed or found hard"
    )
    flags.add_assignment(deals, "in a lesson, take the assignment of this file or link")
    command.add_argument(
        "--date",
        metavar="DATE",
        dest="day",
        type=flags.parse_date,
        help="with --daily, play the puzzle of an earlier day, such as 2026-01-31; it counts for "
        "no streak",
    )
    flags.add_words(command)
    flags.add_category(command)
    command.add_argument(
        "--chances",
        metavar="N",
        type=flags.number_up_to(MAX_CHANCES),
        help="lose a word after this many wrong guesses",
    )
    command.add_argument(
        "--levels",
        metavar="N",
        type=flags.number_up_to(MAX_LEVELS),
        help="play this many levels, with one word in each",
    )
    flags.add_direction(command)
    flags.add_difficulty(command)
    flags.add_reading(command)
    flags.add_playing(command)
    flags.add_general(command)


def _add_resume(commands: _Commands) -> None:
    command = _new_command(commands, "resume", "continue the latest unfinished game")
    flags.add_playing(command)
    flags.add_general(command)


def _add_history(commands: _Commands) -> None:
    command = _new_command(commands, "history", "list the finished games")
    flags.add_format(command, ["csv", "json"])
    flags.add_player(command, "list only this player's games")
    flags.add_general(command)


def _add_stats(commands: _Commands) -> None:
    command = _new_command(commands, "stats", "show wins, streaks and best scores")
    flags.add_player(command, "show this player's results")
    flags.add_general(command)


def _add_assign(commands: _Commands) -> None:
    command = _new_command(commands, "assign", "set a list of words as an assignment for a class")
    _add_file_to_write(command)
    flags.add_words(command)
    flags.add_class(command, "the class that it is for, such as 7B", required=True)
    command.add_argument(
        "--title",
        metavar="TEXT",
        type=flags.parse_name,
        help="its title, such as 'Week 4' (default: the name of the list)",
    )
    flags.add_category(command)
    flags.add_direction(command)
    flags.add_reading(command)
    flags.add_general(command)


def _add_hand_in(commands: _Commands) -> None:
    command = _new_command(commands, "hand-in", "write your work on an assignment to a file")
    _add_file_to_write(command)
    flags.add_assignment(command, "the assignment's file, link or title (default: your latest)")
    flags.add_player(command, "write this player's work")
    flags.add_general(command)


def _add_file_to_write(command: _Parser) -> None:
    command.add_argument("files", nargs=1, type=Path, metavar="FILE", help="the file to write")


def _add_report(commands: _Commands) -> None:
    command = _new_command(
        commands, "report", "show which words were missed, or how each player did"
    )
    flags.add_assignment(command, "show the marks of the assignment with this file or title")
    flags.add_class(command, "show this class's marks, with a column for each assignment")
    command.add_argument(
        "--by",
        choices=("word", "player", "grid"),
        help="show a row for each word, a row for each player, or a grid of words by players "
        "(default: word)",
    )
    command.add_argument(
        "--missed",
        action="store_true",
        help="show only the words that someone missed; with --format csv, as a list to play",
    )
    flags.add_format(command, ["csv", "json"])
    flags.add_words(command)
    flags.add_reading(command)
    flags.add_player(command, "count only this player's games")
    command.add_argument(
        "--since",
        metavar="DATE",
        type=flags.parse_date,
        help="count only the games from this day on, such as 2027-01-31",
    )
    flags.add_general(command)


def _add_export(commands: _Commands) -> None:
    command = _new_command(commands, "export", "write a backup of the games and assignments")
    _add_file_to_write(command)
    flags.add_player(command, "write only this player's games")
    flags.add_general(command)


def _add_import(commands: _Commands) -> None:
    command = _new_command(commands, "import", "add hand-ins, or what a backup holds")
    command.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a hand-in or a backup, or a folder of them",
    )
    flags.add_player(command, "give this player the games that were played under the name Guest")
    flags.add_general(command)


def _add_words(commands: _Commands) -> None:
    command = _new_command(commands, "words", "list the word lists, or show how one is read")
    command.add_argument(
        "source", nargs="?", metavar="SOURCE", help="the name of a list, or a file or a folder"
    )
    flags.add_format(command, ["csv", "json"])
    flags.add_category(command)
    flags.add_reading(command)
    flags.add_debug(command)
    flags.add_general(command)


def _add_plugins(commands: _Commands) -> None:
    command = _new_command(commands, "plugins", "show your plugins, or add, remove or make one")
    command.epilog = "Without an action, it shows what each plugin offers, or why it failed."
    actions = command.add_subparsers(title="actions", metavar="ACTION", dest="plugin_action")
    install = _new_command(actions, "install", "add a plugin, or bring back those that have gone")
    install.add_argument(
        "source",
        nargs="?",
        default=None,
        metavar="SOURCE",
        help="a folder, a wheel, a git URL, a package's name or a .py file; without it, every "
        "plugin that has gone is installed again",
    )
    uninstall = _new_command(actions, "uninstall", "remove a plugin")
    uninstall.add_argument(
        "plugin_name", metavar="NAME", help="its name, as `hangwords plugins` shows it"
    )
    new = _new_command(actions, "new", "make a folder with a plugin for your own words")
    new.add_argument("plugin_name", metavar="NAME", help="the name of its word list, such as birds")
    for parser in (command, install, uninstall, new):
        flags.add_debug(parser)
        flags.add_general(parser)


def _add_config(commands: _Commands) -> None:
    command = _new_command(commands, "config", "show the current settings and the files in use")
    command.add_argument(
        "--init",
        action="store_true",
        help="write a config.yaml that explains every setting; an existing file is never replaced",
    )
    flags.add_general(command)


def _add_solve(commands: _Commands) -> None:
    command = _new_command(commands, "solve", "get the best next move for a game played on paper")
    flags.add_format(command, ["json"])
    flags.add_general(command)
    solvers = command.add_subparsers(title="games", metavar="GAME", dest="solver", required=True)
    _add_solve_word(solvers)
    _add_solve_mastermind(solvers)


def _add_solve_word(solvers: _Commands) -> None:
    command = _new_command(
        solvers, "word", "show the best next letter, and the words that still fit"
    )
    command.add_argument(
        "pattern",
        metavar="PATTERN",
        help="the word so far, with _ for each unknown letter, such as c__c_g_",
    )
    flags.add_format(command, ["json"])
    command.add_argument("--wrong", metavar="LETTERS", help="the letters that are not in the word")
    flags.add_words(command)
    flags.add_category(command)
    flags.add_reading(command)
    flags.add_general(command)


def _add_solve_mastermind(solvers: _Commands) -> None:
    command = _new_command(
        solvers, "mastermind", "show the best next guess, and how many codes still fit"
    )
    command.add_argument(
        "rows",
        nargs="*",
        default=[],
        metavar="GUESS=BLACK,WHITE",
        help="each guess so far, with its numbers of black and white pegs, such as RRGB=1,2",
    )
    command.add_argument(
        "--strategy",
        metavar="NAME",
        help="how --all chooses its guesses: best (the default), knuth or most-parts",
    )
    flags.add_format(command, ["json"])
    command.add_argument(
        "--all",
        action="store_true",
        help="solve every possible code, and show the total number of guesses and the most "
        "that one code needed",
    )
    flags.add_difficulty(command)
    flags.add_general(command)


def _add_completion(commands: _Commands) -> None:
    command = _new_command(
        commands, "completion", "print a script that lets the Tab key complete commands"
    )
    command.add_argument("shell", choices=("bash", "zsh"), help="the shell that you use")
    flags.add_general(command)
