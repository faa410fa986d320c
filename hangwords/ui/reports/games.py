"""Reports on stored games: the table of results, and one game's moves."""

import contextlib
from collections.abc import Iterable, Sequence
from datetime import date

from hangwords.errors import HangwordsError
from hangwords.games import GAMES, MAIN_DAILY, title_of
from hangwords.games.match import Match
from hangwords.language.translation import phrase, plural, tr
from hangwords.play.challenge import code_of
from hangwords.play.daily import puzzle_number
from hangwords.play.session import as_dealt, as_left
from hangwords.storage.record import LATE, Record
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Cell, Document, Heading, Table
from hangwords.ui.drawing.themes import Style
from hangwords.ui.narrator import Narrator

_MARK_NAMES = {
    "daily": phrase("daily"),
    "late": phrase("late"),
    "debug": phrase("debug"),
    "replayed": phrase("replayed"),
    "assisted": phrase("assisted"),
}


def no_games() -> str:
    return tr("No games yet. Play one, and it will be here.")


def verdict(won: bool) -> str:
    return tr("YOU WIN") if won else tr("YOU LOSE")


def is_study(record: Record) -> bool:
    return record.game in GAMES and GAMES[record.game].rules.is_study


def is_a_loss(record: Record) -> bool:
    """A game that has only a score, such as survival, ends but is never lost."""
    can_be_lost = record.game not in GAMES or GAMES[record.game].rules.is_won_or_lost
    return can_be_lost and not record.won


def result_word(record: Record) -> Span:
    """How a game ended, in one word."""
    if is_study(record):  # Its `won` says only that it came to its end.
        return Span(tr("Done") if record.won else tr("Stopped"), Style.STRONG)
    if record.won:
        return Span(tr("Won"), Style.GOOD)
    return Span(tr("Lost"), Style.BAD) if is_a_loss(record) else Span(tr("Ended"), Style.STRONG)


def verdict_heading(record: Record) -> Heading:
    """How a game ended, in capitals."""
    if record.won and not is_study(record):
        return Heading(verdict(won=True), Style.GOOD)
    return Heading(verdict(won=False), Style.BAD) if is_a_loss(record) else Heading(tr("DONE"))


def points_text(points: int) -> str:
    return plural(points, "{n} point", "{n} points")


def clues_used(record: Record) -> str:
    return plural(record.clues, "{n} clue used.", "{n} clues used.")


def mark_name(mark: str) -> str:
    return tr(_MARK_NAMES[mark])


def marks_of(record: Record) -> list[str]:
    """What was special about the game, such as "daily" or "debug", in the player's language."""
    return [mark_name(mark) for mark in record.marks]


def challenge_lines(match: Match, record: Record) -> list[str]:
    """The line that gives the game's challenge code, if it has one."""
    if record.daily and not match.daily_has_code:
        return []
    code = code_of(match)
    return [tr("Challenge code: {code}", code=code)] if code else []


def record_title(record: Record) -> str:
    """The title of a stored game. It can depend on the rules, as "5 levels" does.

    Rebuilding a match takes time, so that is done only for a game with unusual rules (a variant).
    """
    if record.variant:
        with contextlib.suppress(HangwordsError):
            return as_dealt(record).shown_title
    return title_of(record.game)


def _numbered(title: str, record: Record) -> str:
    """Such as "Thread #366". The titles of the other dailies leave no room for a number."""
    if record.game != MAIN_DAILY or not record.daily:
        return title
    return f"{title} #{puzzle_number(date.fromisoformat(record.daily))}"


def _secrets_of(record: Record, labels: Sequence[str] = ()) -> str:
    rules = GAMES[record.game].rules if record.game in GAMES else Match
    return rules.in_one_line(record.words, labels)


def history_table(records: Sequence[Record], with_players: bool) -> Table:
    """A row for each game. With `with_players`, a column says who played it."""
    header = [tr("Date and time"), tr("Game"), tr("Result"), tr("Points"), tr("Secrets")]
    if with_players:
        header.insert(1, tr("Player"))
    rows = []
    for record in records:
        marks = [f"({mark})" for mark in marks_of(record)]
        result = record.result
        row: list[Cell] = [
            result.date_played,
            _numbered(record_title(record), record),
            [result_word(record)],
            result.points,
            _secrets_of(record, marks),
        ]
        if with_players:
            row.insert(1, record.player)
        rows.append(row)
    return Table(header, rows)


def par_remark(scored: int, par: Match | None) -> str:
    """Compare the player's points with the coach's. It is empty if there is no par."""
    if par is None:
        return ""
    if scored == par.points:
        return tr("You scored the same as the coach.")
    if scored > par.points:
        return tr("You scored {points} more than the coach!", points=scored - par.points)
    return tr("The coach scored {points} in the same game.", points=par.points)


def moves_report(record: Record, narrator: Narrator) -> Document:
    """One game's result, and each of its moves."""
    match = as_left(record)
    facts = []
    # Only the usual title is listed. Another, such as "5 levels", is in the variant's name already.
    if match.shown_title == title_of(record.game):
        facts.append(_numbered(match.shown_title, record))
    if match.variant_name:
        facts.append(match.variant_name)
    facts += [verdict_heading(record).text, *marks_of(record)]
    report: list[Block] = [
        Heading(str(record.result)),
        ", ".join(facts),
        tr("Secrets: {secrets}", secrets=_secrets_of(record)),
        *challenge_lines(match, record),
    ]
    if record.clues:
        report.append(clues_used(record))
    return [*report, "", moves_table(narrator.sentence(reply) for reply in match.replies)]


def moves_table(sentences: Iterable[str]) -> Table:
    return Table(("#", tr("Move")), list(enumerate(sentences, 1)))


def how_far(record: Record) -> str:
    """For example "Survival, after 12 moves"."""
    title = record_title(record)
    if record.mode == LATE:
        title = f"{title} ({record.daily})"
    return plural(
        len(record.moves),
        "{game}, after {n} move.",
        "{game}, after {n} moves.",
        game=title,
    )
