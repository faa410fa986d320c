"""Reports on all of a player's games."""

import contextlib
from collections.abc import Iterator, Sequence
from datetime import date

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import plural, tr
from hangwords.games import GAMES, title_of
from hangwords.play.daily import daily_streak
from hangwords.play.session import as_dealt
from hangwords.play.stats import Stats, bests, stats
from hangwords.storage.record import Record
from hangwords.storage.store import Outcome, Store
from hangwords.ui.canvas import Span
from hangwords.ui.document import Block, Cell, Document, Heading, Line, Share, Table
from hangwords.ui.reports.games import dated_points, no_games, variant_name
from hangwords.ui.themes import Style

_BAR, _BUCKETS, _TREND = 30, 8, 20
_HEIGHTS = "▁▂▃▄▅▆▇█"


def stats_report(store: Store, player: str, today: date) -> Document:
    everything = store.outcomes(player)
    if not everything:
        return [no_games()]
    outcomes = {game: [each for each in everything if each.game == game] for game in GAMES}
    contests = [game for game in GAMES if GAMES[game].is_won_or_lost]
    overall = stats([each for each in everything if each.game in contests])
    rows = [
        (
            title_of(game),
            *_figures(stats(outcomes[game])),
            daily_streak(store.dailies(player, game), today),
        )
        for game in contests
    ]
    header = (
        tr("Game"),
        tr("Played"),
        tr("Won"),
        tr("Win rate"),
        tr("Streak"),
        tr("Best streak"),
        tr("Daily streak"),
    )
    report: list[Block] = [Table(header, [*rows, (tr("All"), *_figures(overall), "")])]
    for game, own in outcomes.items():
        if own:
            report += ["", Heading(tr("{game}: games by points", game=title_of(game)))]
            # Where only points count, every game has its place among them.
            own = own if game in contests else [each._replace(won=True) for each in own]
            report += [
                *_chart(stats(own), game in contests),
                _trend(own),
                *_bests(bests(store, player, game, 3)),
            ]
    return report


def score_board(records: Sequence[Record], variants: Sequence[str]) -> Document:
    """`variants` are listed first, even with no score."""
    report: list[Block] = []
    by_variant = _by_variant(records)
    for variant in dict.fromkeys([*variants, *by_variant]):
        scores = [
            f"  {place}. {dated_points(record)}  {tr('Guesses: {count}', count=record.misses + 1)}"
            for place, record in enumerate(by_variant.get(variant, ()), 1)
        ]
        report += [Heading(variant), *(scores or [f"  {tr('No win yet.')}"]), ""]
    return [*report, tr("Debug, replayed and assisted games are left out.")]


def bar(length: int, style: Style) -> Span:
    return Span("█" * length, style)


def _bests(records: Sequence[Record]) -> Iterator[str]:
    for variant, own in _by_variant(records).items():
        scores = ", ".join(str(record.points) for record in own)
        if variant:
            yield tr("Best scores ({rules}): {scores}", rules=variant, scores=scores)
        else:
            yield tr("Best scores: {scores}", scores=scores)


def _by_variant(records: Sequence[Record]) -> dict[str, list[Record]]:
    groups: dict[str, list[Record]] = {}
    for record in records:
        with contextlib.suppress(HangwordsError):  # A damaged game has no rules to be ranked under.
            groups.setdefault(variant_name(as_dealt(record)), []).append(record)
    return groups


def _figures(figures: Stats) -> tuple[Cell, ...]:
    rate = Share(figures.won, figures.played)
    return figures.played, figures.won, rate, figures.streak, figures.best_streak


def _chart(figures: Stats, with_losses: bool) -> list[Line]:
    """A bar for each bucket of points, all of one size, and one for the losses."""
    points = figures.winning_points
    low, high = min(points, default=0), max(points, default=-1)
    step = next(n for n in range(1, high + 3) if high // n - low // n < _BUCKETS)
    bars = {
        f"{start}-{start + step - 1}" if step > 1 else str(start): sum(
            points[start + n] for n in range(step)
        )
        for start in reversed(range(low // step * step, high + 1, step))
    }
    lost = tr("Lost")
    bars |= {lost: figures.played - figures.won} if with_losses else {}
    scale, cells = min(4, _BAR / max(bars.values())), max(7, len(lost))
    return [
        [
            Span(f"{name:>{cells}} |"),
            bar(max(round(games * scale), bool(games)), Style.BAD if name == lost else Style.GOOD),
            Span(f" {games}"),
        ]
        for name, games in bars.items()
    ]


def _trend(outcomes: Sequence[Outcome]) -> Line:
    recent = outcomes[-_TREND:]
    highest = max(1, *(outcome.points for outcome in recent))
    label = plural(len(recent), "Trend, last {n} game:", "Trend, last {n} games:")
    return [
        Span(f"{label} "),
        *(
            Span(_HEIGHTS[o.points * (len(_HEIGHTS) - 1) // highest], Style.GOOD)
            if o.won
            else Span("x", Style.BAD)
            for o in recent
        ),
    ]
