"""The reports on a class, and what is said after an export or an import."""

from collections.abc import Sequence

from hangwords.core.wording import plural, tr
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.study.exporting import Exported
from hangwords.study.importing import Imported
from hangwords.study.report import PlayerLine, WordLine
from hangwords.ui.canvas import Span
from hangwords.ui.document import Document, Line, Share, Table
from hangwords.ui.themes import Style

_BAR_WIDTH = 10  # Cells.


def words_missed_report(lines: Sequence[WordLine]) -> Document:
    if not lines:
        return _empty_report()
    rows = []
    for line in lines:
        bar = _bar(line.missed, line.asked, Style.BAD)
        rows.append((line.word, line.missed, line.asked, bar, line.clue or ""))
    header = (tr("Word"), tr("Missed"), tr("Asked"), "", tr("Clue"))
    return [Table(header, rows)]


def players_report(lines: Sequence[PlayerLine]) -> Document:
    if not lines:
        return _empty_report()
    rows = []
    for line in lines:
        bar = _bar(line.known, line.asked, Style.GOOD)
        rows.append((line.player, line.known, line.asked, Share(line.known, line.asked), bar))
    header = (tr("Player"), tr("Known"), tr("Asked"), "", "")
    return [Table(header, rows)]


def export_summary(result: Exported) -> list[str]:
    """A line about the games written, and another if a file had to be moved out of the way."""
    summary = plural(
        result.games, "Wrote {n} game to {path}", "Wrote {n} games to {path}", path=result.path
    )
    if not result.older_file:
        return [summary]
    about_older_file = tr(
        "A file with that name was already there, and it may hold other games. It was renamed to "
        "{path}",
        path=result.older_file,
    )
    return [summary, about_older_file]


def import_summary(result: Imported) -> list[str]:
    """A line about the games added, and then lines that say who each file's Guest became."""
    summary = plural(result.added, "Added {n} game.", "Added {n} games.")
    if result.known:
        summary += " " + plural(
            result.known,
            "{n} game was here already, so it was not added again.",
            "{n} games were here already, so they were not added again.",
        )
    lines = [summary]
    for guest in result.guests:
        if guest.name_here == DEFAULT_PLAYER:
            lines.append(
                tr(
                    "The games of '{name}' in {file} were added under the name 'Guest'.",
                    name=guest.name_there,
                    file=guest.file.name,
                )
            )
        elif guest.name_here != guest.name_there:
            lines.append(
                tr(
                    "The games of '{name}' in {file} were added under the name '{new_name}'.",
                    name=guest.name_there,
                    file=guest.file.name,
                    new_name=guest.name_here,
                )
            )
    return lines


def _bar(part: int, whole: int, style: Style) -> Line:
    """A bar such as ███······· for 3 out of 10."""
    filled = min(_BAR_WIDTH, round(_BAR_WIDTH * part / whole))
    if part > 0:
        filled = max(filled, 1)  # Even the smallest part shows.
    return [Span("█" * filled, style), Span("·" * (_BAR_WIDTH - filled), Style.FAINT)]


def _empty_report() -> Document:
    return [tr("There is nothing to report yet. Play a lesson, or import your pupils' files.")]
