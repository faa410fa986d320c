"""The class report."""

from collections.abc import Sequence
from pathlib import Path

from hangwords.core.wording import plural, tr
from hangwords.study.exchange import Imported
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


def exported(games: int, path: Path) -> str:
    return plural(games, "Wrote {n} game to {path}", "Wrote {n} games to {path}", path=path)


def imported(result: Imported) -> str:
    added = plural(result.added, "Added {n} game.", "Added {n} games.")
    known = plural(result.known, "{n} was here already.", "{n} were here already.")
    return f"{added} {known}" if result.known else added


def _bar(part: int, whole: int, style: Style) -> Line:
    length = max(bool(part), min(_BAR, round(_BAR * part / whole)))
    return [Span("█" * length, style), Span("·" * (_BAR - length), Style.FAINT)]


def _nothing() -> str:
    return tr("No words have been asked yet. Play a lesson, or import the pupils' files.")
