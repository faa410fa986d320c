"""`hangwords export` and `hangwords import`."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from hangwords.cli.output import say, warn
from hangwords.core.errors import HangwordsError
from hangwords.core.wording import plural, tr
from hangwords.storage.store import Store
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.reports.study import export_summary, import_summary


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
