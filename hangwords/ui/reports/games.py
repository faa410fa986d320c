"""Reports on finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hangwords.core.wording import count
from hangwords.play.arcade import Arcade
from hangwords.play.match import Reply
from hangwords.play.review import review
from hangwords.play.session import Session
from hangwords.play.stats import Stats, daily_streak, stats
from hangwords.storage.record import Record
from hangwords.ui.text import Heading, table

NO_GAMES = "No games yet. Play one, and it will be here."
_BAR, _BARS, _BESTS = 40, 7, 3


def verdict(won: bool) -> str:
    return "YOU WIN" if won else "YOU LOSE"


def history_table(arcade: Arcade, records: Sequence[Record], players: bool) -> list[str]:
    rows = [
        (
            record.result.date_played,
            *[record.player] * players,
            arcade.title_of(record.game),
            "Won" if record.won else "Lost",
            record.result.points,
            " ".join([*(f"({mark})" for mark in record.marks), ", ".join(record.words)]),
        )
        for record in records
    ]
    header = ("Date and time", *["Player"] * players, "Game", "Result", "Points", "Secrets")
    return table(header, rows, right="Points")


def moves_report(session: Session) -> list[str]:
    record = session.record
    about = [session.match.title, record.variant, verdict(record.won), *record.marks]
    return [
        Heading(str(record.result)),
        ", ".join(filter(None, about)),
        f"Secrets: {', '.join(record.words)}",
        f"Challenge code: {session.code}",
        "",
        *_moves(session.replies),
    ]


def review_report(arcade: Arcade, record: Record) -> list[str]:
    steps, par = review(arcade, record)
    not_at_hand = "This game's word list is not at hand, so the coach cannot judge it."
    if all(step.before is None for step in steps):
        return [*_moves(step.reply for step in steps), "", not_at_hand]
    rows = [
        (
            number,
            step.reply.text,
            *("" if left is None else f"{left:,}" for left in (step.before, step.after)),
            step.coach_move,
            "ruled out" if step.ruled_out else "",
        )
        for number, step in enumerate(steps, 1)
    ]
    lines = table(("#", "Your move", "Before", "After", "Coach", ""), rows, "# Before After")
    lines += ["", "Before and After count the secrets that the coach still held possible."]
    if any(step.ruled_out for step in steps):
        lines.append("Ruled out: given the feedback before it, the guess had to miss.")
    if par is None:
        return [*lines, not_at_hand]
    theirs = f"{count(par.points, 'point')} ({count(par.misses, 'miss', 'misses')})"
    yours = f"{count(record.points, 'point')} ({count(record.misses, 'miss', 'misses')})"
    outcome = "wins" if par.won else "loses"
    return [*lines, Heading(f"Par: the coach {outcome} with {theirs}. You: {yours}.")]


def stats_report(arcade: Arcade) -> list[str]:
    overall = stats(arcade, None)
    if not overall.played:
        return [NO_GAMES]
    by_game = {game: stats(arcade, game) for game in arcade.games}
    rows = [
        (arcade.title_of(game), *_figures(figures), daily_streak(arcade, game))
        for game, figures in by_game.items()
    ]
    numbers = ("Played", "Won", "Win rate", "Streak", "Best streak", "Daily streak")
    lines = table(("Game", *numbers), [*rows, ("All", *_figures(overall), "")], " ".join(numbers))
    for game, figures in by_game.items():
        if figures.played:
            lines += ["", Heading(f"{arcade.title_of(game)}: games by points"), *_chart(figures)]
            for variant, records in _bests(arcade, game, _BESTS).items():
                points = ", ".join(str(record.points) for record in records)
                lines.append(f"Best scores{f' ({variant})' if variant else ''}: {points}")
    return lines


def score_board(arcade: Arcade, game: str, variants: Sequence[str]) -> list[str]:
    """`variants` are listed first, even with no score."""
    lines: list[str] = []
    bests = _bests(arcade, game, 5)
    for variant in dict.fromkeys([*variants, *bests]):
        scores = [
            f"  {place}. {record.result}  Guesses: {record.misses + 1}"
            for place, record in enumerate(bests.get(variant, ()), 1)
        ]
        lines += [Heading(variant), *(scores or ["  No win yet."]), ""]
    return [*lines, "Debug, replayed and assisted games are left out."]


def _moves(replies: Iterable[Reply]) -> list[str]:
    texts = (reply.text for reply in replies if reply.move)
    return table(("#", "Move"), list(enumerate(texts, 1)), right="#")


def _bests(arcade: Arcade, game: str, limit: int) -> dict[str, list[Record]]:
    bests: dict[str, list[Record]] = {}
    for record in arcade.store.best(arcade.player, game, limit):
        bests.setdefault(record.variant, []).append(record)
    return bests


def _figures(figures: Stats) -> tuple[object, ...]:
    rate = f"{figures.won / figures.played:.0%}" if figures.played else "-"
    return figures.played, figures.won, rate, figures.streak, figures.best_streak


def _chart(figures: Stats) -> list[str]:
    """A bar for the losses, and for each band of points from the highest down."""
    points = figures.winning_points
    low, high = min(points, default=0), max(points, default=-1)
    step = (high - low) // _BARS + 1 if points else 1
    bars: Counter[str] = Counter()
    for top in range(high, low - 1, -step):
        band = range(max(low, top - step + 1), top + 1)
        bars[f"{band[0]}-{top}" if len(band) > 1 else str(top)] = sum(points[n] for n in band)
    bars["Lost"] = figures.played - figures.won
    scale = min(4, _BAR / max(bars.values()))
    return [
        f"{name:>7} |{'#' * max(round(games * scale), bool(games))} {games}"
        for name, games in bars.items()
    ]
