"""The commands and their options."""

import argparse
import contextlib
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from hangwords import __version__
from hangwords.cli.options import Options
from hangwords.coach.codes import STRATEGIES
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import printable
from hangwords.core.levels import MAX_CHANCES, MAX_LEVELS
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.core.sources import LAYOUTS
from hangwords.core.wording import LANGUAGES
from hangwords.games import DEFAULT_GAME, GAMES
from hangwords.play.preferences import checked_name
from hangwords.words.languages import language_code


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            # With defaults, a command would undo an option that was given before it.
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,  # Every abbreviation would have to keep working.
            formatter_class=partial(argparse.HelpFormatter, width=80, max_help_position=28),
            **options,
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote what was typed.


def _checked(read: Callable[[str], Any]) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            return read(text)
        except HangwordsError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _number(most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.strip().lstrip("0") not in map(str, range(1, most + 1)):
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most}")
        return int(text)

    return convert


def _date(text: str) -> date:
    for form in ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"):
        with contextlib.suppress(ValueError):
            return datetime.strptime(text.strip(), form).date()
    raise argparse.ArgumentTypeError("expected the year, month and day in that order: 2027-01-31")


def _language(text: str) -> str:
    return language_code(text) or text


def _option(help_text: str, value: str | None = None, **more: Any) -> dict[str, Any]:
    kind = {"metavar": value} if value else {"action": "store_true"}
    return {"help": help_text, **kind, **more}


_OPTIONS = {
    "config": _option("use this settings file", "FILE", type=Path),
    "no-plugins": _option("load no plugins but the game's own"),
    "words": _option("a list's name, a file or a folder; repeatable", "SOURCE", action="append"),
    "category": _option("only the words of this category", "NAME"),
    "language": _option("the words' language, such as es: its own letters stay distinct", "CODE"),
    "clue-language": _option("the language of the clues, for the things-* lists", "CODE"),
    "ui-language": _option(
        f"the interface's language: {', '.join(LANGUAGES)}",
        "CODE",
        type=_language,
        choices=LANGUAGES,
    ),
    "encoding": _option("a file's encoding, if the guess is wrong, such as cp1251", "NAME"),
    "column": _option("the column of the words, by name or number; or 'all'", "COLUMN"),
    "clue-column": _option("the column of the clues, by name or number; or 'none'", "COLUMN"),
    "layout": _option(f"a text file's layout: {', '.join(LAYOUTS)}", "NAME", choices=LAYOUTS),
    "separator": _option("what stands between a word and its clue, such as ' - ' or tab", "TEXT"),
    "chances": _option("wrong guesses that end a word", "N", type=_number(MAX_CHANCES)),
    "levels": _option("words in a game", "N", type=_number(MAX_LEVELS)),
    "difficulty": _option(
        f"Mastermind: {', '.join(PRESETS)}", "NAME", type=_checked(DifficultyLevel.named)
    ),
    "seed": _option("deal the same game to everyone with this seed and list", "TEXT"),
    "daily": _option("today's puzzle, the same for everyone"),
    "code": _option("the game that a challenge code deals", "CODE"),
    "practice": _option("the words that you missed or barely got"),
    "debug": _option("show secrets, and tracebacks of faults"),
    "plain": _option("play line by line, for screen readers and pipes"),
    "player": _option("whose results these are", "NAME", type=_checked(checked_name)),
    "since": _option("only games from this day on, as 2027-01-31", "DATE", type=_date),
    "init": _option("write a commented config.yaml; never overwrites one"),
    "wrong": _option("the letters that are not in the word", "LETTERS"),
    "all": _option("play every code, and report the total and the worst"),
}
_READING = "language encoding layout separator column clue-column clue-language"
_PLAYING = "debug plain player"


def parse_arguments(arguments: list[str]) -> Options:
    return Options(**vars(build_parser().parse_args(arguments)))


def completion_script(shell: str) -> str:
    import shtab  # noqa: PLC0415 (slow, and seldom needed)

    parser = build_parser()
    for each in _with_subcommands(parser):
        for action in each._actions:
            if action.metavar in ("FILE", "SOURCE"):
                action.complete = shtab.FILE  # type: ignore[attr-defined]
    return shtab.complete(parser, shell)


def _with_subcommands(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from _with_subcommands(command)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hangwords",
        description="Guessing games for the terminal. With no command, opens the menu.",
        epilog="`hangwords COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"hangwords {__version__}")
    _add(parser, f"words category {_READING} {_PLAYING}")
    command = _subcommands(parser, "commands", "COMMAND", "command")

    play = command("play", "start a new game at once")
    play.add_argument(
        "game", nargs="?", choices=GAMES, default=None, help=f"default: {DEFAULT_GAME}"
    )
    deals = play.add_mutually_exclusive_group()
    for name in ("seed", "daily", "code", "practice"):
        deals.add_argument(f"--{name}", **_OPTIONS[name])
    _add(play, f"words category chances levels difficulty {_READING} {_PLAYING}")

    _add(command("resume", "continue the latest unfinished game"), _PLAYING)
    _add(command("history", "list finished games"), "player", formats="csv json")
    _add(command("stats", "show wins, streaks and bests"), "player")

    report = command("report", "show which words were missed, or how each player did")
    report.add_argument("--by", choices=("word", "player"), help="default: word")
    _add(report, f"words {_READING} player since", formats="csv json")

    export = command("export", "write finished games and lessons to a file")
    export.add_argument("files", nargs=1, type=Path, metavar="FILE")
    _add(export, "player")

    gather = command("import", "add the games in exported files, or in folders of them")
    gather.add_argument("files", nargs="+", type=Path, metavar="FILE")
    whose = "who the Guest in these files is"
    gather.add_argument("--player", **_option(whose, "NAME", type=_checked(checked_name)))
    _add(gather, "")

    words = command("words", "list the word lists, or show how one is read")
    words.add_argument("source", nargs="?", metavar="SOURCE", help="a name, a file or a folder")
    _add(words, f"category {_READING} debug", formats="csv json")

    _add(command("plugins", "show what each plugin offers, or why it failed"), "debug")
    _add(command("config", "show the settings in force and the files in use"), "init")
    _add_solvers(command("solve", "get the best next move in a game on paper"))
    completion = command("completion", "print a script that completes commands in a shell")
    completion.add_argument("shell", choices=("bash", "zsh"))
    _add(completion, "")
    return parser


def _add_solvers(solve: argparse.ArgumentParser) -> None:
    _add(solve, "", formats="json")
    solver = _subcommands(solve, "games", "GAME", "solver", required=True)
    word = solver("word", "the best next letter, and the words still possible")
    word.add_argument("pattern", metavar="PATTERN", help="the word so far, such as c__c_g_")
    _add(word, f"wrong words category {_READING}", formats="json")
    code = solver("mastermind", "the best next guess, and how many codes remain")
    code.add_argument(
        "rows", nargs="*", default=[], metavar="GUESS=BLACK,WHITE", help="such as RRGB=1,2"
    )
    code.add_argument("--strategy", choices=STRATEGIES, help="with --all; default: best")
    _add(code, "all difficulty", formats="json")


def _subcommands(
    parser: argparse.ArgumentParser, title: str, metavar: str, dest: str, required: bool = False
) -> Callable[[str, str], argparse.ArgumentParser]:
    group = parser.add_subparsers(title=title, metavar=metavar, dest=dest, required=required)
    return lambda name, summary: group.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )


def _add(parser: argparse.ArgumentParser, options: str, formats: str = "") -> None:
    if formats:
        parser.add_argument("--format", choices=["table", *formats.split()], help="default: table")
    for name in (*options.split(), "ui-language", "config", "no-plugins"):
        parser.add_argument(f"--{name}", **_OPTIONS[name])
