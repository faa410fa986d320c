"""Reports on single games."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.wording import plural
from hangwords.games import title_of
from hangwords.games.classic import ClassicMatch
from hangwords.games.levels import LevelsMatch
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match, Reply
from hangwords.play.challenge import code_of
from hangwords.play.review import Review
from hangwords.play.session import as_left
from hangwords.play.stats import Dailies, daily_streak
from hangwords.storage.record import Record
from hangwords.ui.document import Block, Document, Heading, Table
from hangwords.ui.replies import sentence

NO_GAMES = "No games yet. Play one, and it will be here."


def verdict(won: bool) -> str:
    return "YOU WIN" if won else "YOU LOSE"


def points(number: int) -> str:
    return plural(number, "{n} point", "{n} points")


def variant_name(match: Match[Any]) -> str:
    """The rules under which a score is ranked. Nothing for the usual ones."""
    if isinstance(match, MastermindMatch):
        return match.board.difficulty.name
    if not (isinstance(match, LevelsMatch | ClassicMatch) and match.variant):
        return ""
    total = sum(puzzle.chances or DEFAULT_CHANCES for puzzle in match.puzzles)
    chances = plural(total, "{n} chance", "{n} chances")
    levels = plural(len(match.puzzles), "{n} level", "{n} levels")
    return f"{levels}, {chances}" if isinstance(match, LevelsMatch) else chances


def history_table(records: Sequence[Record], players: bool) -> Table:
    rows = [
        (
            record.result.date_played,
            *[record.player] * players,
            title_of(record.game),
            "Won" if record.won else "Lost",
            record.points,
            " ".join([*(f"({mark})" for mark in record.marks), ", ".join(record.words)]),
        )
        for record in records
    ]
    header = ("Date and time", *["Player"] * players, "Game", "Result", "Points", "Secrets")
    return Table(header, rows)


def moves_report(record: Record) -> Document:
    match = as_left(record)
    about = [match.title, variant_name(match), verdict(record.won), *record.marks]
    return [
        Heading(str(record.result)),
        ", ".join(filter(None, about)),
        f"Secrets: {', '.join(record.words)}",
        f"Challenge code: {code_of(match)}",
        "",
        _moves(match.replies),
    ]


def review_report(record: Record, review: Review) -> Document:
    moves, par = review
    not_at_hand = "This game's word list is not at hand, so the coach cannot judge it."
    if all(move.before is None for move in moves):
        return [_moves(move.reply for move in moves), "", not_at_hand]
    rows = [
        (n, sentence(reply), before or "", after or "", coach, "ruled out" if ruled_out else "")
        for n, (reply, before, after, coach, ruled_out) in enumerate(moves, 1)
    ]
    report: list[Block] = [Table(("#", "Your move", "Before", "After", "Coach", ""), rows), ""]
    report.append("Before and After count the secrets that the coach still held possible.")
    if any(move.ruled_out for move in moves):
        report.append("Ruled out: given the feedback before it, the guess had to miss.")
    if par is None:
        return [*report, not_at_hand]
    theirs, yours = _score(par.points, par.misses), _score(record.points, record.misses)
    if par.won:
        return [*report, Heading(f"Par: the coach wins with {theirs}. You: {yours}.")]
    return [*report, Heading(f"Par: the coach loses with {theirs}. You: {yours}.")]


def daily_result(tries: Dailies, day: str) -> list[str]:
    """The first try at a day's puzzle, in lines that spoil nothing."""
    if day not in tries or not (record := tries[day]).finished:
        return []
    facts = [
        "Won" if record.won else "Lost",
        points(record.points),
        f"streak {daily_streak(tries, date.fromisoformat(day))}",
        *(mark for mark in record.marks if mark != "daily"),
    ]
    marks = "".join(reply.mark + " " * reply.solved for reply in as_left(record).replies)
    return [f"Hangwords daily {day}, {title_of(record.game)}", ", ".join(facts), marks.strip()]


def _score(won: int, misses: int) -> str:
    return f"{points(won)} ({plural(misses, '{n} miss', '{n} misses')})"


def _moves(replies: Iterable[Reply]) -> Table:
    return Table(("#", "Move"), list(enumerate(map(sentence, replies), 1)))
