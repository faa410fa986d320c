"""`hangwords history` and `hangwords stats`."""

import json
from datetime import date
from itertools import chain, islice

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json_list
from hangwords.core.wording import tr
from hangwords.storage.record import Record
from hangwords.storage.store import Store
from hangwords.ui.document import as_lines
from hangwords.ui.reports.games import history_table, no_games
from hangwords.ui.reports.statistics import stats_report

_FIELDS = (
    *("date_played", "game", "player", "won", "points", "words", "misses"),
    *("debug", "replayed", "assisted", "daily"),
)
_LATER = ("ranked", "clues")
_ALIGNED = 2_000  # Rows of a table that are held at a time.


def show_stats(store: Store, player: str, today: date, options: Options) -> None:
    say([tr("Statistics for {player}", player=player), "", *stats_report(store, player, today)])
    others = [name for name in store.players() if name.lower() != player.lower()]
    if others and not options.player:
        say(["", tr("Other players, for --player: {names}", names=", ".join(others))])


def list_games(store: Store, player: str | None, options: Options) -> None:
    records = store.history(player)
    if options.format == "json":
        names = (*_FIELDS, "moves", *_LATER)
        say_json_list({name: getattr(record, name) for name in names} for record in records)
    elif options.format == "csv":
        say_csv(chain([(*_FIELDS, *_LATER, "words_json")], map(_cells, records)))
    elif not (batch := list(islice(records, _ALIGNED))):
        say([no_games()])
    else:
        say([history_table(batch, players=True)])
        while batch := list(islice(records, _ALIGNED)):
            say(list(as_lines([history_table(batch, players=True)]))[1:])


def _cells(record: Record) -> list[object]:
    """The last is the words again, in a form that can be split where they hold commas."""
    cells = [getattr(record, name) for name in (*_FIELDS, *_LATER)]
    cells[_FIELDS.index("words")] = ", ".join(record.words)
    # No semicolon is left for the guard against formulas to mark.
    return [*cells, json.dumps(record.words, ensure_ascii=False).replace(";", "\\u003b")]
