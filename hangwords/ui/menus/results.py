"""The results of previous games. Only the rows in view are read, however many there are."""

from hangwords.games import GAMES, title_of
from hangwords.language.shortcuts import as_latin_key
from hangwords.language.translation import plural, tr
from hangwords.storage.record import Record
from hangwords.ui.boards import narrator_of
from hangwords.ui.drawing.art import TROPHY
from hangwords.ui.drawing.canvas import COMPACT, Region, Span, span_width
from hangwords.ui.drawing.document import Table, as_lines
from hangwords.ui.drawing.frame import Hint, draw_status
from hangwords.ui.drawing.scroll import Scroll
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Event, Key, Pick
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.games import history_table, moves_report, no_games
from hangwords.ui.reports.page import Page
from hangwords.ui.reports.review import review_actions
from hangwords.ui.reports.statistics import open_statistics
from hangwords.ui.screen import Action, Pop, Push, Screen, Step
from hangwords.ui.services import Services

_PAGE_SIZE = 14  # Plain mode lists so many results at a time.
_NEXT_PAGE_KEY = "N"
_BACK_KEY = "0"
_LONGEST_ECHO = 20  # So many characters of a line that was not understood are repeated.
_ROWS_BELOW_TROPHY = 2


class Results(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Results of Previous Games")
        self.prompt = tr("Choose an option, or Enter to go back:")
        self._services = services
        self._player = services.preferences.player
        self._scroll = Scroll()
        self._actions = [
            Action(tr("Filter by game"), self._next_filter, key="F"),
            Action(tr("Statistics"), lambda: open_statistics(services), key="S"),
        ]
        self._show_only(None)

    def _show_only(self, game: str | None) -> None:
        """List the results of that game, or with None those of every game."""
        self._game = game
        self._total = self._services.store.count_finished(self._player, game)
        self._selected = 0  # In plain mode, this is the first result on the page.

    def _next_filter(self) -> Step:
        filters = [None, *GAMES]
        self._show_only(filters[(filters.index(self._game) + 1) % len(filters)])
        return None

    def _records(self, first: int, count: int) -> list[Record]:
        return self._services.store.finished(self._player, self._game, first, count)

    def _page(self) -> list[Record]:
        """The selected result and those that follow it. Damaged ones are left out."""
        return self._records(self._selected, _PAGE_SIZE)

    def _open(self, record: Record) -> Step:
        # A history may also hold games from a newer Hangwords.
        narrator = narrator_of(record.game) if record.game in GAMES else Narrator()
        actions = review_actions(self._services, record, narrator)
        return Push(Page(tr("Moves"), moves_report(record, narrator), actions))

    def _heading(self) -> str:
        return plural(
            self._total,
            "{game}: {n} result for {player}",
            "{game}: {n} results for {player}",
            game=title_of(self._game) if self._game else tr("All games"),
            player=self._player,
        )

    # The panel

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
            TROPHY.draw(body.rows(0, -_ROWS_BELOW_TROPHY))
            body.within_margins().paragraph(body.height - _ROWS_BELOW_TROPHY, Span(no_games()))
            return
        shown = self._scroll.show(body.rows(1), self._total, keep=self._selected)
        table = history_table(self._records(shown.start, len(shown)), with_players=False)
        if body.layout == COMPACT:
            table = _without_time_and_secrets(table)
        text = body.within_margins()
        header, *rows = table.lines(text.width, wraps=False)
        text.write(0, 0, *header)
        for row, (index, line) in enumerate(zip(shown, rows, strict=False), 1):
            padding = Span(" " * (text.width - span_width(line)))  # The whole row can be clicked.
            spans = [span._replace(event=Pick(index)) for span in [*line, padding]]
            if index == self._selected:
                spans = [span._replace(style=Style.SELECTED) for span in spans]
            text.write(row, 0, *spans)

    def handle(self, event: Event) -> Step:
        self.message = None
        if isinstance(event, str):
            return self.submit(event) if event.isalpha() else None
        if event is Key.ESCAPE:
            return Pop()
        if isinstance(event, Pick):
            self._selected = event.index
        if event is Key.ENTER or isinstance(event, Pick):
            return self._open_selected()
        self._selected = self._scroll.moved(self._selected, event, self._total)
        return None

    def _open_selected(self) -> Step:
        records = self._page()
        return self._open(records[0]) if records else Pop()

    # Plain mode

    def lines(self) -> list[str]:
        lines = [self._heading()]
        if records := self._page():
            header, *rows = as_lines([history_table(records, with_players=False)])
            lines.append(f"    {header}")
            lines += [f"{number:>2}. {row}" for number, row in enumerate(rows, 1)]
        else:
            lines.append(no_games())
        lines += [f"{action.key}. {action.label}" for action in self._actions]
        if self._total > _PAGE_SIZE:
            lines.append(f"{_NEXT_PAGE_KEY}. {tr('Next page')}")
        return lines

    def submit(self, line: str) -> Step:
        typed = as_latin_key(line.strip()).upper()
        for number, record in enumerate(self._page(), 1):
            if typed == str(number):
                return self._open(record)
        for action in self._actions:
            if typed == action.key:
                return action.run()
        if typed in ("", _BACK_KEY):
            return Pop()
        if typed == _NEXT_PAGE_KEY:
            next_page = self._selected + _PAGE_SIZE
            self._selected = next_page if next_page < self._total else 0
        else:
            self._reject(line.strip())
        return None

    def _reject(self, option: str) -> None:
        self.complain(tr("Invalid option '{typed}'.", typed=option[:_LONGEST_ECHO]))


def _without_time_and_secrets(table: Table) -> Table:
    """For a small window, drop the last column, and shorten "2030-03-14 15:09" to its date."""
    rows = []
    for date_and_time, *others, _secrets in table.rows:
        day, _, _ = str(date_and_time).partition(" ")
        rows.append([day, *others])
    return Table(table.header[:-1], rows)
