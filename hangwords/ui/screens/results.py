"""The results of previous games. Only the rows in view are read, however many there are."""

from hangwords.core.wording import plural, tr
from hangwords.games import GAMES, title_of
from hangwords.play.review import review
from hangwords.storage.record import Record
from hangwords.ui.canvas import COMPACT, Region, Span, span_width
from hangwords.ui.document import Table, as_lines
from hangwords.ui.events import Event, Key, Pick
from hangwords.ui.reports.games import history_table, moves_report, no_games
from hangwords.ui.reports.review import review_in_colour, review_in_words
from hangwords.ui.reports.statistics import stats_report
from hangwords.ui.screen import Action, Pop, Push, Screen, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.ui.shortcuts import as_latin_key
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import TROPHY
from hangwords.ui.widgets.frame import Hint, draw_status
from hangwords.ui.widgets.scroll import Scroll

_PAGE = 14  # Results at a time in plain mode.


def review_action(key: str, services: Services, record: Record) -> Action:
    def show() -> Step:
        services.show_loading("")
        judged = review(record, services.library)
        words = review_in_words(record, judged)
        return Push(Page(tr("Review"), review_in_colour(record, judged), plain=words))

    return Action(key, tr("Review"), show)


def statistics(services: Services) -> Step:
    player = services.preferences.player
    report = stats_report(services.store, player, services.clock().date())
    return Push(Page(tr("Statistics for {player}", player=player), report))


class Results(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Results of Previous Games")
        self.prompt = tr("Choose an option, or Enter to go back:")
        self._services = services
        self._player = services.preferences.player
        self._filters = [None, *GAMES]
        self._scroll = Scroll()
        self._actions = [
            Action("F", tr("Filter by game"), self._next_filter),
            Action("S", tr("Statistics"), lambda: statistics(services)),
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

    def _open(self, record: Record) -> Step:
        actions = [review_action("R", self._services, record)]
        return Push(Page(tr("Moves"), moves_report(record), actions))

    def _heading(self) -> str:
        return plural(
            self._total,
            "{game}: {n} result for {player}",
            "{game}: {n} results for {player}",
            game=title_of(self._filters[0]) if self._filters[0] else tr("All games"),
            player=self._player,
        )

    def hints(self) -> list[Hint]:
        actions = [Hint(action.key, action.label) for action in self._actions]
        return [Hint(Key.ENTER, tr("open")), *actions, *super().hints()]

    def aside(self) -> Span:
        place = tr("Game {number} of {all}", number=self._selected + 1, all=self._total)
        return Span(place if self._total else "", Style.FAINT)

    def prompt_line(self, cells: int) -> Span:
        if self._total:
            return Span(tr("Press Enter to see this game's moves."))
        return Span(tr("Press Enter to go back."))

    def draw_body(self, body: Region) -> None:
        body = draw_status(body, Span(self._heading(), Style.STRONG))
        if not self._total:
            TROPHY.draw(body.rows(0, -2))
            body.within_margins().paragraph(body.height - 2, Span(no_games()))
            return
        shown = self._scroll.show(body.rows(1), self._total, keep=self._selected)
        table = history_table(self._records(shown.start, len(shown)), players=False)
        if body.layout == COMPACT:  # Without the time and the secrets.
            table = Table(
                table.header[:-1], [(str(day)[:10], *rest) for day, *rest, _ in table.rows]
            )
        text = body.within_margins()
        header, *rows = table.lines(text.width, wraps=False)
        text.write(0, 0, *header)
        for row, (index, spans) in enumerate(zip(shown, rows, strict=False), 1):
            spans = [*spans, Span(" " * (text.width - span_width(spans)))]
            if index == self._selected:
                spans = [span._replace(style=Style.SELECTED) for span in spans]
            text.write(row, 0, *(span._replace(event=Pick(index)) for span in spans))

    def handle(self, event: Event) -> Step:
        self.message = None
        if isinstance(event, str):
            return self.submit(event) if event.isalpha() else None
        if event is Key.ESCAPE:
            return Pop()
        if isinstance(event, Pick):
            self._selected = event.index
        if event is Key.ENTER or isinstance(event, Pick):
            return self.submit("1" if self._total else "")
        self._selected = self._scroll.moved(self._selected, event, self._total)
        return None

    def lines(self) -> list[str]:
        header, *rows = as_lines([history_table(self._records(self._selected, _PAGE), False)])
        numbered = [f"    {header}", *(f"{n:>2}. {row}" for n, row in enumerate(rows, 1))]
        actions = [f"{action.key}. {action.label}" for action in self._actions]
        actions += [f"N. {tr('Next page')}"] * (self._total > _PAGE)
        return [self._heading(), *(numbered if rows else [no_games()]), *actions]

    def submit(self, line: str) -> Step:
        typed = as_latin_key(line.strip()).upper()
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
            self.complain(tr("Invalid option '{typed}'.", typed=line.strip()[:20]))
        return None
