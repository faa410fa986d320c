"""Printing for commands. Nothing from a file reaches the terminal as a control code."""

import contextlib
import json
import sys
import textwrap
from collections.abc import Iterable, Sequence

from hangwords.formats.spreadsheet import as_csv
from hangwords.language.characters import printable
from hangwords.ui.drawing.document import Document, as_lines

_MOST_NAMED = 6  # The rest are only counted.


def is_unicode_terminal() -> bool:
    return sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8"


def say(document: Document) -> None:
    """Print lines of text and tables on standard output."""
    sys.stdout.writelines(printable(line) + "\n" for line in as_lines(document))


def say_aside(lines: Iterable[str]) -> None:
    """Print lines that are not the command's result, on standard error."""
    sys.stdout.flush()
    sys.stderr.writelines(printable(line) + "\n" for line in lines)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def say_json_list(items: Iterable[object]) -> None:
    """Print a list as `say_json` would, but without holding all of its items in memory."""
    has_begun = False
    for item in items:
        before_item = ",\n" if has_begun else "[\n"
        sys.stdout.write(before_item + textwrap.indent(json.dumps(item, indent=2), "  "))
        has_begun = True
    print("\n]" if has_begun else "[]")


def say_csv(rows: Iterable[Iterable[object]]) -> None:
    sys.stdout.buffer.writelines(as_csv(rows))


def warn(message: str) -> None:
    """Print a message on standard error, if that can still be written to."""
    with contextlib.suppress(OSError):
        print(f"hangwords: {printable(message)}", file=sys.stderr)


def first_few(names: Sequence[str]) -> str:
    """The first few names and a count of the rest, as in "a, b, c, d, e, f and 2 more"."""
    first = ", ".join(names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        return f"{first} and {len(names) - _MOST_NAMED} more"
    return first
