"""The flags that several commands share, and the checks of the values that are typed for flags."""

import re
from argparse import ArgumentParser, ArgumentTypeError, _MutuallyExclusiveGroup
from collections.abc import Callable
from datetime import date
from pathlib import Path

from hangwords.config.settings import DIRECTIONS
from hangwords.config.sources import LAYOUTS
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.errors import HangwordsError
from hangwords.formats.dates import date_in
from hangwords.language.codes import language_code
from hangwords.language.translation import LANGUAGES
from hangwords.play.preferences import checked_name

# Such as 7 or 007. int() alone would also accept forms such as 1_0 and +7.
_PLAIN_NUMBER = re.compile(r"0*(?P<digits>[0-9]{1,9})")


def add_general(parser: ArgumentParser) -> None:
    """Add the flags that every command has."""
    parser.add_argument(
        "--ui-language",
        metavar="CODE",
        type=_parse_language,
        choices=LANGUAGES,
        help=f"the language of the menus and messages: {', '.join(LANGUAGES)}",
    )
    parser.add_argument("--config", metavar="FILE", type=Path, help="use this settings file")
    parser.add_argument(
        "--no-plugins", action="store_true", help="do not load the plugins that you have added"
    )


def add_format(parser: ArgumentParser, formats: list[str]) -> None:
    """Add --format, which offers a table and these other formats."""
    parser.add_argument(
        "--format", choices=["table", *formats], help="how to print the result (default: table)"
    )


def add_words(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--words",
        metavar="SOURCE",
        action="append",
        help="use the words of this list, file or folder; repeat the option to use several",
    )


def add_category(parser: ArgumentParser) -> None:
    parser.add_argument("--category", metavar="NAME", help="use only the words of this category")


def add_reading(parser: ArgumentParser) -> None:
    """Add the flags that say how a word file is read."""
    parser.add_argument(
        "--language",
        metavar="CODE",
        help="the language of the words, such as es; it decides which letters with accents "
        "count as separate letters",
    )
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="the file's encoding, such as cp1251; give it if the letters look wrong",
    )
    parser.add_argument(
        "--layout",
        metavar="NAME",
        choices=LAYOUTS,
        help="how a text file is arranged: lines (one word on each line), table (a word and its "
        "clue on each line), pairs (each clue on the line below its word) or outline (clues "
        "indented under their words)",
    )
    parser.add_argument(
        "--separator",
        metavar="TEXT",
        help="the text between a word and its clue, such as ' - ' or tab",
    )
    parser.add_argument(
        "--column",
        metavar="COLUMN",
        help="the name or number of the column that holds the words; 'all' uses every column",
    )
    parser.add_argument(
        "--clue-column",
        metavar="COLUMN",
        help="the name or number of the column that holds the clues; 'none' uses no clues",
    )
    parser.add_argument(
        "--clue-language",
        metavar="CODE",
        help="the language of the clues, for the lists whose names start with 'things-'",
    )


def add_direction(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--direction",
        choices=DIRECTIONS,
        help="in a lesson, ask for the word (forward), for its clue (reverse), for each (both), or "
        "for the spelling of a word that is said aloud (spell)",
    )


def add_class(parser: ArgumentParser, help_text: str, required: bool = False) -> None:
    parser.add_argument(
        "--class",
        metavar="NAME",
        dest="class_name",
        type=parse_name,
        required=required,
        help=help_text,
    )


def add_assignment(parser: ArgumentParser | _MutuallyExclusiveGroup, help_text: str) -> None:
    parser.add_argument("--assignment", metavar="FILE", type=_parse_filled, help=help_text)


def add_difficulty(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty",
        metavar="NAME",
        type=_parse_difficulty,
        help=f"the size of the Mastermind board: {', '.join(PRESETS)}",
    )


def add_playing(parser: ArgumentParser) -> None:
    """Add the flags of the commands that open a game or the menu."""
    add_debug(parser)
    parser.add_argument(
        "--plain", action="store_true", help="play line by line, for screen readers and scripts"
    )
    add_player(parser, "play under this name")


def add_debug(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--debug", action="store_true", help="show the answers in games, and the details of errors"
    )


def add_player(parser: ArgumentParser, help_text: str) -> None:
    parser.add_argument("--player", metavar="NAME", type=parse_name, help=help_text)


# argparse shows the message of an ArgumentTypeError. For other errors it shows a vague one.


def number_up_to(highest: int) -> Callable[[str], int]:
    """Return a function that parses a whole number from 1 to `highest`."""

    def parse_number(text: str) -> int:
        number = _PLAIN_NUMBER.fullmatch(text.strip())
        if not number or not 1 <= int(number["digits"]) <= highest:
            raise ArgumentTypeError(f"expected a whole number from 1 to {highest}")
        return int(number["digits"])

    return parse_number


def parse_date(text: str) -> date:
    if day := date_in(text):
        return day
    raise ArgumentTypeError("expected the year, month and day in that order, as in 2027-01-31")


def _parse_filled(text: str) -> str:
    """An empty text, as from a script's unset variable, must not pass for a missing option."""
    if not text.strip():
        raise ArgumentTypeError("expected a file, a link or a title")
    return text


def _parse_language(text: str) -> str:
    """Turn a name such as Spanish into its code. Any other text is left for argparse to refuse."""
    return language_code(text) or text


def _parse_difficulty(text: str) -> DifficultyLevel:
    try:
        return DifficultyLevel.named(text)
    except HangwordsError as error:
        raise ArgumentTypeError(str(error)) from error


def parse_name(text: str) -> str:
    try:
        return checked_name(text)
    except HangwordsError as error:
        raise ArgumentTypeError(str(error)) from error
