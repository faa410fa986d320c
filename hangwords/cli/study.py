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
from hangwords.ui.reports.study import (
    export_summary,
    import_summary,
    players_report,
    words_missed_report,
)
from hangwords.words.library import Library


def show_report(store: Store, library: Library, player: str | None, options: Options) -> None:
    """Print which words were missed, or with `--by player` how each player did."""
    only_words = library.pool(options.words, options.reading) if options.words else None
    askings = report.askings(store, player, options.since, only_words)
    if options.by == "player":
        _print_players(report.by_player(askings), options.format)
    else:
        _print_words(report.by_word(askings), options.format)


def _print_players(lines: list[report.PlayerLine], output_format: str) -> None:
    if output_format == "json":
        say_json([line._asdict() for line in lines])
    elif output_format == "csv":
        say_csv([report.PlayerLine._fields, *lines])
    else:
        say(players_report(lines))


def _print_words(lines: list[report.WordLine], output_format: str) -> None:
    if output_format == "json":
        say_json([_word_as_json(line) for line in lines])
    elif output_format == "csv":
        say_csv([report.WordLine._fields, *lines])
    else:
        say(words_missed_report(lines))


def _word_as_json(line: report.WordLine) -> dict[str, object]:
    """Return the keys that are published in JSON. Only the CSV has the word's language too."""
    return {"word": line.word, "clue": line.clue, "asked": line.asked, "missed": line.missed}


def export_to(store: Store, path: Path, player: str | None) -> None:
    """Write one player's games to a file, or everyone's if `player` is None, and say so."""
    result = export_games(store, path, player)
    say(export_summary(result))


def import_from(
    store: Store,
    paths: Sequence[Path],
    now: datetime,
    player: str | None,
    show_progress: Callable[[str], None],
) -> None:
    """Add the games in exported files, and print what was added. Guest's games go to `player`.

    If some files cannot be imported, HangwordsError is raised after the others have been added.
    """
    result = import_games(store, paths, now, lambda path: show_progress(str(path)), guest_is=player)
    say(import_summary(result))
    if result.has_strangers:
        say(
            [
                tr(
                    "If you played those games yourself, import the file again and add --player "
                    "Guest to the command."
                )
            ]
        )
    for problem in result.problems:
        warn(problem)
    if result.problems:
        raise HangwordsError(
            plural(
                len(result.problems),
                "{n} file could not be imported.",
                "{n} files could not be imported.",
            )
        )
