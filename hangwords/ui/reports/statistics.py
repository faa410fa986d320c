"""Reports on all of a player's games."""

import contextlib
from collections import Counter
from collections.abc import Sequence
from datetime import date

from hangwords.errors import HangwordsError
from hangwords.games import GAMES, title_of
from hangwords.language.translation import plural, tr
from hangwords.learning.list_progress import ListProgress
from hangwords.play.daily import daily_streak
from hangwords.play.session import as_dealt
from hangwords.play.stats import bests, stats
from hangwords.storage.record import Record
from hangwords.storage.store import Outcome, Store
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Block, Cell, Document, Heading, Line, Share, Table
from hangwords.ui.drawing.themes import Style
from hangwords.ui.reports.games import no_games
from hangwords.ui.reports.learning import HEIGHTS, progress_report
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Push, Step
from hangwords.ui.services import Services

_BEST_SCORES = 3  # So many are listed for each variant of a game.
_MOST_BARS = 8
_LONGEST_BAR = 30  # Cells.
_MOST_CELLS_PER_GAME = 4  # So that the bars of only a few games stay short.
_LABEL_WIDTH = 7  # Cells, enough for "100-119".
_GAMES_IN_TREND = 20


def stats_report(store: Store, player: str, today: date, lists: Sequence[ListProgress]) -> Document:
    """Wins and streaks, the progress with each list, and a chart for each game that was played."""
    all_outcomes = store.outcomes(player)
    contests = [name for name, game in GAMES.items() if game.rules.is_won_or_lost]
    report: list[Block] = []
    if any(outcome.game in contests for outcome in all_outcomes):
        report += ["", _wins_table(all_outcomes, contests, store, player, today)]
    if lists:
        report += ["", *progress_report(lists)]
    for name, game in GAMES.items():
        outcomes = [outcome for outcome in all_outcomes if outcome.game == name]
        if not outcomes:
            continue
        report += ["", Heading(tr("{game}: how often you got each score", game=title_of(name)))]
        if game.rules.is_won_or_lost:
            totals = stats(outcomes)
            report += _chart(totals.winning_points, losses=totals.played - totals.won)
        else:
            report += _chart(Counter(outcome.points for outcome in outcomes), losses=None)
        report.append(_trend(outcomes, with_losses=game.rules.is_won_or_lost))
        report += _best_scores(bests(store, player, name, _BEST_SCORES))
    return report[1:] or [no_games()]  # The first part needs no empty line above it.


def by_variant_name(records: Sequence[Record]) -> dict[str, list[Record]]:
    """Group games by the rules that they are ranked under. A damaged game is left out."""
    groups: dict[str, list[Record]] = {}
    for record in records:
        with contextlib.suppress(HangwordsError):
            groups.setdefault(as_dealt(record).variant_name, []).append(record)
    return groups


def _wins_table(
    outcomes: Sequence[Outcome], contests: Sequence[str], store: Store, player: str, today: date
) -> Table:
    """A row for each game that can be won or lost, and one for all of them together."""
    rows = []
    for name in contests:
        figures = _win_figures([outcome for outcome in outcomes if outcome.game == name])
        rows.append([title_of(name), *figures, _daily_streak(store, player, name, today)])
    overall = _win_figures([outcome for outcome in outcomes if outcome.game in contests])
    rows.append([tr("All"), *overall, ""])
    header = [
        tr("Game"),
        tr("Played"),
        tr("Won"),
        tr("Win rate"),
        tr("Streak"),
        tr("Best streak"),
        tr("Daily streak"),
    ]
    return Table(header, rows)


def _daily_streak(store: Store, player: str, game: str, today: date) -> int:
    """Each language has a daily puzzle of its own. This is the longest of their streaks."""
    lists = store.daily_lists(player, game)
    streaks = [daily_streak(store.dailies(player, game, name), today) for name in lists]
    return max(streaks, default=0)


def _win_figures(outcomes: Sequence[Outcome]) -> list[Cell]:
    totals = stats(outcomes)
    win_rate = Share(totals.won, totals.played)
    return [totals.played, totals.won, win_rate, totals.streak, totals.best_streak]


def _best_scores(records: Sequence[Record]) -> list[str]:
    lines = []
    for variant, games in by_variant_name(records).items():
        scores = ", ".join(str(record.points) for record in games)
        if variant:
            lines.append(tr("Best scores ({rules}): {scores}", rules=variant, scores=scores))
        else:
            lines.append(tr("Best scores: {scores}", scores=scores))
    return lines


def _chart(games_by_points: Counter[int], losses: int | None) -> list[Line]:
    """A bar for each range of points, and one for the losses unless `losses` is None."""
    bars = [(label, games, Style.GOOD) for label, games in _by_range(games_by_points).items()]
    lost = tr("Lost")
    if losses is not None:
        bars.append((lost, losses, Style.BAD))
    most_games = max(games for _label, games, _style in bars)
    cells_per_game = min(_MOST_CELLS_PER_GAME, _LONGEST_BAR / most_games)
    label_width = max(_LABEL_WIDTH, len(lost))
    lines = []
    for label, games, style in bars:
        length = max(1, round(games * cells_per_game)) if games else 0
        bar = Span("█" * length, style)
        lines.append([Span(f"{label:>{label_width}} |"), bar, Span(f" {games}")])
    return lines


def _by_range(games_by_points: Counter[int]) -> dict[str, int]:
    """Count the games in ranges of one size, the highest first: {"10-14": 2, "5-9": 1}.

    The ranges are as narrow as the limit on the number of bars allows.
    """
    if not games_by_points:
        return {}
    lowest = min(games_by_points)
    highest = max(games_by_points)
    size = 1
    while highest // size - lowest // size >= _MOST_BARS:
        size += 1
    counts = {}
    for number in reversed(range(lowest // size, highest // size + 1)):
        points = range(number * size, (number + 1) * size)
        label = f"{points[0]}-{points[-1]}" if size > 1 else str(points[0])
        counts[label] = sum(games_by_points[score] for score in points)
    return counts


def _trend(outcomes: Sequence[Outcome], with_losses: bool) -> Line:
    """The latest games in order, each a column as high as its points.

    With `with_losses`, a lost game is an x instead.
    """
    recent = outcomes[-_GAMES_IN_TREND:]
    highest = max(outcome.points for outcome in recent) or 1  # Never divide by 0.
    label = plural(len(recent), "Points in the last {n} game:", "Points in the last {n} games:")
    line = [Span(f"{label} ")]
    for outcome in recent:
        if with_losses and not outcome.won:
            line.append(Span("x", Style.BAD))
        else:
            height = outcome.points * (len(HEIGHTS) - 1) // highest
            line.append(Span(HEIGHTS[height], Style.GOOD))
    return line


def open_statistics(services: Services) -> Step:
    player = services.preferences.player
    lists = services.launcher.learning().with_every_list()
    report = stats_report(services.store, player, services.clock().date(), lists)
    return Push(Page(tr("Statistics for {player}", player=player), report))
