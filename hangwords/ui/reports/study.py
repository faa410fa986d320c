"""The class report."""

from collections.abc import Sequence

from hangwords.core.wording import plural, tr
from hangwords.play.preferences import DEFAULT_PLAYER
from hangwords.study.exporting import Exported
from hangwords.study.importing import Imported
from hangwords.study.report import PlayerLine, WordLine
from hangwords.ui.canvas import Span
from hangwords.ui.document import Document, Line, Share, Table
from hangwords.ui.themes import Style

_BAR = 10


def words_missed_report(lines: Sequence[WordLine]) -> Document:
    rows = [
        (
            line.word,
            line.missed,
            line.asked,
            _bar(line.missed, line.asked, Style.BAD),
            line.clue or "",
        )
        for line in lines
    ]
    header = (tr("Word"), tr("Missed"), tr("Asked"), "", tr("Clue"))
    return [Table(header, rows) if rows else _nothing()]


def players_report(lines: Sequence[PlayerLine]) -> Document:
    rows = [
        (name, known, asked, Share(known, asked), _bar(known, asked, Style.GOOD))
        for name, asked, known in lines
    ]
    header = (tr("Player"), tr("Known"), tr("Asked"), "", "")
    return [Table(header, rows) if rows else _nothing()]


def exported(result: Exported) -> list[str]:
    lines = [
        plural(
            result.games, "Wrote {n} game to {path}", "Wrote {n} games to {path}", path=result.path
        )
    ]
    if result.older_file:
        lines.append(
            tr(
                "The file that was there may hold other games, so it is kept as {path}",
                path=result.older_file,
            )
        )
    return lines


def imported(result: Imported) -> list[str]:
    added = plural(result.added, "Added {n} game.", "Added {n} games.")
    known = plural(result.known, "{n} was here already.", "{n} were here already.")
    lines = [f"{added} {known}" if result.known else added]
    for file, there, here in result.guests:
        if here == DEFAULT_PLAYER:
            lines.append(
                tr(
                    "{name} in {file} is taken to be this computer's Guest.",
                    name=there,
                    file=file.name,
                )
            )
        elif here != there:
            lines.append(
                tr(
                    "{name} in {file} is called {new_name} here.",
                    name=there,
                    file=file.name,
                    new_name=here,
                )
            )
    return lines


def _bar(part: int, whole: int, style: Style) -> Line:
    length = max(bool(part), min(_BAR, round(_BAR * part / whole)))
    return [Span("█" * length, style), Span("·" * (_BAR - length), Style.FAINT)]


def _nothing() -> str:
    return tr("No words have been asked yet. Play a lesson, or import the pupils' files.")
