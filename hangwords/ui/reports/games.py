"""Reports on single games."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.mastermind import PRESETS, DifficultyLevel
from hangwords.core.wording import phrase, plural, tr
from hangwords.games import title_of
from hangwords.games.classic import ClassicMatch
from hangwords.games.levels import LevelsMatch
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match, Reply
from hangwords.games.survival import SurvivalMatch
from hangwords.games.word_match import WordMatch
from hangwords.play.challenge import code_of
from hangwords.play.session import as_dealt, as_left
from hangwords.storage.record import Record
from hangwords.ui.canvas import Span
from hangwords.ui.document import Cell, Document, Heading, Table
from hangwords.ui.replies import sentence
from hangwords.ui.themes import Style

_DIFFICULTIES = dict(
    zip(
        PRESETS.values(),
        (phrase("Rookie"), phrase("Pro"), phrase("Expert"), phrase("Genius")),
        strict=True,
    )
)
_MARKS = {
    name: name
    for name in (phrase("daily"), phrase("debug"), phrase("replayed"), phrase("assisted"))
}
_SQUARES = {"+": Span("■", Style.GOOD), "-": Span("□", Style.BAD)}


def no_games() -> str:
    return tr("No games yet. Play one, and it will be here.")


def verdict(won: bool) -> str:
    return tr("YOU WIN") if won else tr("YOU LOSE")


def outcome(won: bool) -> str:
    return tr("Won") if won else tr("Lost")


def points(number: int) -> str:
    return plural(number, "{n} point", "{n} points")


def marks_of(record: Record) -> list[str]:
    return [tr(_MARKS[mark]) for mark in record.marks]


def match_title(match: Match[Any]) -> str:
    if isinstance(match, LevelsMatch) and len(match.puzzles) != 3:
        return plural(len(match.puzzles), "{n} level", "{n} levels")
    return title_of(match.name)


def record_title(record: Record) -> str:
    if record.game == LevelsMatch.name and record.variant:
        with contextlib.suppress(HangwordsError):
            return match_title(as_dealt(record))
    return title_of(record.game)


def difficulty_name(size: DifficultyLevel) -> str:
    if size in _DIFFICULTIES:
        return tr(_DIFFICULTIES[size])
    return tr("Custom {pegs}x{colors}/{guesses}", **size._asdict())


def variant_name(match: Match[Any]) -> str:
    """The rules under which a score is ranked. Nothing for the usual ones."""
    if isinstance(match, MastermindMatch):
        return difficulty_name(match.board.difficulty)
    if isinstance(match, SurvivalMatch):
        return match.variant  # The names of its lists.
    if not (isinstance(match, LevelsMatch | ClassicMatch) and match.variant):
        return ""
    total = sum(puzzle.chances or DEFAULT_CHANCES for puzzle in match.puzzles)
    chances = plural(total, "{n} chance", "{n} chances")
    levels = plural(len(match.puzzles), "{n} level", "{n} levels")
    return f"{levels}, {chances}" if isinstance(match, LevelsMatch) else chances


def history_table(records: Sequence[Record], players: bool) -> Table:
    rows: list[Sequence[Cell]] = [
        (
            record.result.date_played,
            *[record.player] * players,
            record_title(record),
            [Span(outcome(record.won), Style.GOOD if record.won else Style.BAD)],
            record.points,
            " ".join([*(f"({mark})" for mark in marks_of(record)), ", ".join(record.words)]),
        )
        for record in records
    ]
    who = [tr("Player")] * players
    return Table(
        (tr("Date and time"), *who, tr("Game"), tr("Result"), tr("Points"), tr("Secrets")), rows
    )


def rounds_table(match: WordMatch, par: WordMatch | None) -> Table:
    """A row for each word."""
    coachs = {round.number: round.chances_left for round in par.rounds} if par else {}
    columns: dict[str, list[Cell]] = {
        "": [round.number for round in match.rounds],
        tr("Word"): [
            [Span(secret.text, Style.STRONG if round.is_solved else Style.BAD)]
            for round, secret in zip(match.rounds, match.secrets, strict=True)
        ],
        tr("Guesses"): [
            [_SQUARES[mark] for mark in round.marks if mark in _SQUARES] for round in match.rounds
        ],
        tr("Left"): [
            "" if round.chances_left is None else round.chances_left for round in match.rounds
        ],
        tr("Par"): [coachs.get(round.number) or "" for round in match.rounds],
        tr("Clue"): [
            " ".join(filter(None, (clue, note and f"({note})"))) for _, clue, note in match.secrets
        ],
    }
    shown = {name: cells for name, cells in columns.items() if any(cell != "" for cell in cells)}
    return Table(list(shown), list(zip(*shown.values(), strict=True)))


def par_remark(scored: int, par: Match[Any] | None) -> str:
    if par is None:
        return ""
    if scored == par.points:
        return tr("You made par: the coach scores the same.")
    if scored > par.points:
        return tr("You beat par by {points}.", points=scored - par.points)
    return tr("Par is {points}: the coach's score on this game.", points=par.points)


def moves_report(record: Record) -> Document:
    match = as_left(record)
    about = [
        title_of(record.game)
        if not isinstance(match, LevelsMatch) or len(match.puzzles) == 3
        else "",
        variant_name(match),
        verdict(record.won),
        *marks_of(record),
    ]
    return [
        Heading(dated_points(record)),
        ", ".join(filter(None, about)),
        tr("Secrets: {secrets}", secrets=", ".join(record.words)),
        *(tr("Challenge code: {code}", code=code) for code in [code_of(match)] if code),
        *[plural(record.clues, "{n} clue used.", "{n} clues used.")] * bool(record.clues),
        "",
        moves_table(match.replies),
    ]


def dated_points(record: Record) -> str:
    return "  ".join([record.result.date_played, tr("Points: {points}", points=record.points)])


def moves_table(replies: Iterable[Reply]) -> Table:
    return Table(("#", tr("Move")), list(enumerate(map(sentence, replies), 1)))
