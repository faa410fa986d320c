"""The results of previous games. Only the rows in view are read, however many there are."""

from hangwords.core.wording import plural
from hangwords.games import GAMES, title_of
from hangwords.play.review import review
from hangwords.storage.record import Record
from hangwords.ui.art import TROPHY
from hangwords.ui.canvas import Region, Span
from hangwords.ui.document import as_lines
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.games import NO_GAMES, history_table, moves_report, review_report
from hangwords.ui.reports.statistics import stats_report
from hangwords.ui.screen import Action, Pop, Push, Screen, Step, with_status
from hangwords.ui.screens.page import Page
from hangwords.ui.scroll import Scroll
from hangwords.ui.services import Services
from hangwords.ui.text import pad, shorten
from hangwords.ui.themes import Style

_PAGE = 14  # Results at a time in plain mode.


def review_action(key: str, services: Services, record: Record) -> Action:
    def show() -> Step:
        services.show_loading()
        return Push(Page("Review", review_report(record, review(record, services.library))))

    return Action(key, "Review", show)


class Results(Screen):
    title = "Results of Previous Games"
    prompt = "Choose an option, or Enter to go back:"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._player = services.preferences.player
        self._filters = [None, *GAMES]
        self._scroll = Scroll()
        self._actions = [
            Action("F", "Filter by game", self._next_filter),
            Action("S", "Statistics", self._statistics),
        ]
        self._recount()

    def _recount(self) -> None:
        self._total = self._services.store.count_finished(self._player, self._filters[0])
        self._selected = 0  # In plain mode, the first on the page.

    def _records(self, first: int, count: int) -> list[Record]:
        return self._services.store.finished(self._player, self._filters[0], first, count)

    def _next_filter(self) -> Step:
        self._filters.append(self._filters.pop(0))
        self._recount()
        return None

    def _statistics(self) -> Step:
        report = stats_report(self._services.store, self._player, self._services.clock().date())
        return Push(Page(f"Statistics for {self._player}", report))

    def _open(self, record: Record) -> Step:
        return Push(
            Page("Moves", moves_report(record), [review_action("R", self._services, record)])
        )

    def _heading(self) -> str:
        return plural(
            self._total,
            "{game}: {n} result for {player}",
            "{game}: {n} results for {player}",
            game=title_of(self._filters[0]) if self._filters[0] else "All games",
            player=self._player,
        )

    def keys(self) -> list[tuple[str, str]]:
        actions = [(action.key, action.label) for action in self._actions]
        return [("Arrows", "move"), ("Enter", "open"), *actions, *super().keys()]

    def footer(self, cells: int) -> list[Span]:
        if not self._total:
            return [Span(""), Span("Press Enter to go back.")]
        place = Span(f"Game {self._selected + 1:,} of {self._total:,}", Style.FAINT)
        return [self.message or place, Span("Press Enter to see this game's moves.")]

    def draw_body(self, body: Region) -> None:
        status, body = with_status(body)
        status.write(0, 0, Span(self._heading(), Style.STRONG))
        if not self._total:
            TROPHY.draw(body)
            body.centre(body.height - 1, NO_GAMES)
            return
        shown = self._scroll.show(body.rows(1), self._total, keep=self._selected)
        header, *rows = as_lines([history_table(self._records(shown.start, len(shown)), False)])
        body.write(0, 2, Span(header, Style.TITLE))
        for row, (index, text) in enumerate(zip(shown, rows, strict=False), 1):
            chosen, cells = index == self._selected, body.within_margins().width
            line = Span(pad(shorten(text, cells), cells), Style.SELECTED if chosen else Style.TEXT)
            body.write(row, 0, Span("> " if chosen else "  ", Style.TITLE), line)

    def handle(self, event: Event) -> Step:
        self.message = None
        if isinstance(event, str):
            return self.submit(event) if event.isalpha() else None
        if event is Key.ESCAPE:
            return Pop()
        if event is Key.ENTER:
            return self.submit("1" if self._total else "")
        self._selected = self._scroll.moved(self._selected, event, self._total)
        return None

    def lines(self) -> list[str]:
        header, *rows = as_lines([history_table(self._records(self._selected, _PAGE), False)])
        numbered = [f"    {header}", *(f"{n:>2}. {row}" for n, row in enumerate(rows, 1))]
        actions = [f"{action.key}. {action.label}" for action in self._actions]
        actions += ["N. Next page"] * (self._total > _PAGE)
        return [self._heading(), *(numbered if rows else [NO_GAMES]), *actions]

    def submit(self, line: str) -> Step:
        typed = line.strip().upper()
        for number, record in enumerate(self._records(self._selected, _PAGE), 1):
            if typed == str(number):
                return self._open(record)
        for action in self._actions:
            if typed == action.key:
                return action.run()
        if typed in ("", "0"):
            return Pop()
        if typed == "N":
            self._selected = self._selected + _PAGE if self._selected + _PAGE < self._total else 0
        else:
            self.complain(f"Invalid option '{line.strip()[:20]}'.")
        return None
