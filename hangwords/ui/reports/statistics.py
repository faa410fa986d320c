"""Reports on all of a player's games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from hangwords.games import GAMES, title_of
from hangwords.play.session import as_dealt
from hangwords.play.stats import Stats, daily_streak, stats
from hangwords.storage.record import Record
from hangwords.storage.store import Store
from hangwords.ui.document import Block, Document, Heading, Table
from hangwords.ui.reports.games import NO_GAMES, variant_name

_BAR, _BARS = 40, 7


def stats_report(store: Store, player: str, today: date) -> Document:
    overall = stats(store.outcomes(player, None))
    if not overall.played:
        return [NO_GAMES]
    by_game = {game: stats(store.outcomes(player, game)) for game in GAMES}
    rows = [
        (title_of(game), *_figures(figures), daily_streak(store.dailies(player, game), today))
        for game, figures in by_game.items()
    ]
    header = ("Game", "Played", "Won", "Win rate", "Streak", "Best streak", "Daily streak")
    report: list[Block] = [Table(header, [*rows, ("All", *_figures(overall), "")])]
    for game, figures in by_game.items():
        if figures.played:
            report += ["", Heading(f"{title_of(game)}: games by points"), *_chart(figures)]
            for variant, records in _by_variant(store.best(player, game, 3)).items():
                best = ", ".join(str(record.points) for record in records)
                report.append(
                    f"Best scores ({variant}): {best}" if variant else f"Best scores: {best}"
                )
    return report


def score_board(bests: Sequence[Record], variants: Sequence[str]) -> Document:
    """`variants` are listed first, even with no score."""
    report: list[Block] = []
    by_variant = _by_variant(bests)
    for variant in dict.fromkeys([*variants, *by_variant]):
        scores = [
            f"  {place}. {record.result}  Guesses: {record.misses + 1}"
            for place, record in enumerate(by_variant.get(variant, ()), 1)
        ]
        report += [Heading(variant), *(scores or ["  No win yet."]), ""]
    return [*report, "Debug, replayed and assisted games are left out."]


def _by_variant(records: Sequence[Record]) -> dict[str, list[Record]]:
    groups: dict[str, list[Record]] = {}
    for record in records:
        groups.setdefault(variant_name(as_dealt(record)), []).append(record)
    return groups


def _figures(figures: Stats) -> tuple[str | int, ...]:
    rate = f"{figures.won / figures.played:.0%}" if figures.played else "-"
    return figures.played, figures.won, rate.rjust(8), figures.streak, figures.best_streak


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
