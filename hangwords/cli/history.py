"""`hangwords history`."""

import csv
import io
import sys
from typing import Any

from hangwords.cli.output import say, say_json
from hangwords.play.arcade import Arcade
from hangwords.storage.record import Record
from hangwords.ui.reports.games import NO_GAMES, history_table

_FIELDS = (
    *("date_played", "game", "player", "won", "points", "words", "misses"),
    *("debug", "replayed", "assisted", "daily"),
)


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    records = arcade.store.finished(arcade.player if "player" in flags else None)
    if flags.get("format") == "json":
        say_json([{name: getattr(r, name) for name in (*_FIELDS, "moves")} for r in records])
    elif flags.get("format") == "csv":
        sys.stdout.buffer.write(_csv(records))
    else:
        say(history_table(arcade, records, players=True) if records else [NO_GAMES])


def _csv(records: list[Record]) -> bytes:
    """Excel reads UTF-8 only after a byte order mark."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_FIELDS)
    writer.writerows([_cell(getattr(record, name)) for name in _FIELDS] for record in records)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        return ", ".join(map(_never_a_formula, value))
    return _never_a_formula(value) if isinstance(value, str) else value


def _never_a_formula(text: str) -> str:
    # Where Excel splits at semicolons, what follows one starts a cell too.
    parts = text.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(tuple("=+-@")) else p for p in parts)
