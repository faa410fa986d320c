"""`hangwords history` and `hangwords stats`."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json_list
from hangwords.language.translation import tr
from hangwords.storage.record import Record
from hangwords.storage.store import Store
from hangwords.ui.drawing.document import as_lines
from hangwords.ui.reports.games import history_table, no_games
from hangwords.ui.reports.statistics import stats_report
from hangwords.ui.services import Services

# Scripts rely on this order, so a new column goes at the end.
_CSV_COLUMNS = (
    "date_played",
    "game",
    "player",
    "won",
    "points",
    "words",
    "misses",
    "debug",
    "replayed",
    "assisted",
    "daily",
    "ranked",
    "clues",
    "words_json",
)
# A long table is aligned and printed this many rows at a time, to save memory.
_ROWS_AT_A_TIME = 2_000


def show_stats(services: Services, options: Options) -> None:
    """Print a player's statistics. Unless --player was given, name the other players too."""
    store = services.store
    player = services.preferences.player
    lists = services.launcher.learning().with_every_list()
    report = stats_report(store, player, services.clock().date(), lists)
    say([tr("Statistics for {player}", player=player), "", *report])
    others = [name for name in store.players() if name.lower() != player.lower()]
    if others and not options.player:
        say(
            [
                "",
                tr(
                    "To see another player's statistics, add --player and one of these names: "
                    "{names}",
                    names=", ".join(others),
                ),
            ]
        )


def list_games(store: Store, player: str | None, options: Options) -> None:
    """Print the finished games of one player, or of everyone if `player` is None."""
    records = store.history(player)
    if options.format == "json":
        say_json_list(_fields(record) for record in records)
    elif options.format == "csv":
        say_csv(_csv_rows(records))
    else:
        _print_table(records)


def _fields(record: Record) -> dict[str, object]:
    """Return what is published about a game, under its keys in JSON."""
    return {
        "date_played": record.date_played,
        "game": record.game,
        "player": record.player,
        "won": record.won,
        "points": record.points,
        "words": record.words,
        "misses": record.misses,
        "debug": record.debug,
        "replayed": record.replayed,
        "assisted": record.assisted,
        "daily": record.daily,
        "moves": record.moves,
        "ranked": record.ranked,
        "clues": record.clues,
    }


def _csv_rows(records: Iterable[Record]) -> Iterator[Iterable[object]]:
    """Yield the header, and then a row for each game."""
    yield _CSV_COLUMNS
    for record in records:
        cells = _fields(record)
        cells["words"] = ", ".join(record.words)
        cells["words_json"] = _words_as_json(record)
        yield [cells[column] for column in _CSV_COLUMNS]


def _words_as_json(record: Record) -> str:
    """Return the words as a JSON list, which can be split even where a word holds a comma."""
    text = json.dumps(record.words, ensure_ascii=False)
    # The CSV writer guards against formulas by adding apostrophes after some semicolons.
    # That would change the words, so each semicolon is written as a JSON escape.
    return text.replace(";", "\\u003b")


def _print_table(records: Iterator[Record]) -> None:
    batch = _next_batch(records)
    if not batch:
        say([no_games()])
        return
    say([history_table(batch, with_players=True)])
    while batch := _next_batch(records):
        _header, *rows = as_lines([history_table(batch, with_players=True)])
        say(rows)


def _next_batch(records: Iterator[Record]) -> list[Record]:
    return list(islice(records, _ROWS_AT_A_TIME))
