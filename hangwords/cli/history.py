"""`hangwords history` and `hangwords stats`."""

from datetime import date

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json
from hangwords.storage.store import Store
from hangwords.ui.reports.games import history_table, no_games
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
        say_csv([_FIELDS, *([_cell(getattr(r, name)) for name in _FIELDS] for r in records)])
    else:
        say([history_table(records, players=True) if records else no_games()])


def _cell(value: object) -> object:
    return ", ".join(value) if isinstance(value, tuple) else value
