"""`hangwords report`, `export` and `import`."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json, warn
from hangwords.core.errors import HangwordsError
from hangwords.core.wording import plural, tr
from hangwords.storage.store import Store
from hangwords.study import report
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.reports.study import exported, imported, players_report, words_missed_report
from hangwords.words.library import Library


def show_report(store: Store, library: Library, player: str | None, options: Options) -> None:
    among = library.pool(options.words, options.reading) if options.words else None
    found = report.askings(store, player, options.since, among)
    words, players = report.by_word(found), report.by_player(found)
    if options.format == "json":
        lines = [line._asdict() for line in (players if options.by == "player" else words)]
        say_json(
            [{key: value for key, value in line.items() if key != "language"} for line in lines]
        )
    elif options.format == "csv" and options.by == "player":
        say_csv([report.PlayerLine._fields, *players])
    elif options.format == "csv":
        say_csv([report.WordLine._fields, *words])
    else:
        say(players_report(players) if options.by == "player" else words_missed_report(words))


def export_to(store: Store, path: Path, player: str | None) -> None:
    say(exported(export_games(store, path, player)))


def import_from(
    store: Store,
    paths: Sequence[Path],
    now: datetime,
    player: str | None,
    doing: Callable[[str], None],
) -> None:
    result = import_games(store, paths, now, lambda path: doing(str(path)), guest_is=player)
    say(imported(result))
    if result.has_strangers:
        say([tr("If those games are your own, import their file again with --player Guest.")])
    for problem in result.problems:
        warn(problem)
    if result.problems:
        raise HangwordsError(
            plural(len(result.problems), "{n} file changed nothing.", "{n} files changed nothing.")
        )
