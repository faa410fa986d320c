"""`hangwords history` and `hangwords stats`."""

import csv
import io
import sys
from datetime import date

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_json
from hangwords.storage.record import Record
from hangwords.storage.store import Store
from hangwords.ui.reports.games import NO_GAMES, history_table
from hangwords.ui.reports.statistics import stats_report

_FIELDS = (
    *("date_played", "game", "player", "won", "points", "words", "misses"),
    *("debug", "replayed", "assisted", "daily"),
)


def show_stats(store: Store, player: str, today: date, options: Options) -> None:
    say([f"Statistics for {player}", "", *stats_report(store, player, today)])
    others = [name for name in store.players() if name.lower() != player.lower()]
    if others and not options.player:
        say(["", f"Other players, for --player: {', '.join(others)}"])


def list_games(store: Store, player: str | None, options: Options) -> None:
    records = store.finished(player)
    if options.format == "json":
        say_json([{name: getattr(r, name) for name in (*_FIELDS, "moves")} for r in records])
    elif options.format == "csv":
        sys.stdout.buffer.write(_csv(records))
    else:
        say([history_table(records, players=True) if records else NO_GAMES])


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
