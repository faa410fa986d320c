"""Printing for commands. Nothing from a file reaches the terminal as a control code."""

import contextlib
import json
import sys
import textwrap
from collections.abc import Iterable

from hangwords.core.letters import printable
from hangwords.formats.spreadsheet import as_csv
from hangwords.ui.document import Document, as_lines


def is_unicode_terminal() -> bool:
    return sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8"


def say(document: Document) -> None:
    sys.stdout.writelines(printable(line) + "\n" for line in as_lines(document))


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def say_json_list(items: Iterable[object]) -> None:
    """As `say_json` would, but an item at a time."""
    opening = "[\n"
    for item in items:
        sys.stdout.write(opening + textwrap.indent(json.dumps(item, indent=2), "  "))
        opening = ",\n"
    print("[]" if opening == "[\n" else "\n]")


def say_csv(rows: Iterable[Iterable[object]]) -> None:
    sys.stdout.buffer.writelines(as_csv(rows))


def warn(message: str) -> None:
    with contextlib.suppress(OSError):
        print(f"hangwords: {printable(message)}", file=sys.stderr)
