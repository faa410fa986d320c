"""The results of previous games. Only the rows in view are read, however many there are."""

from hangwords.core.wording import count
from hangwords.play.arcade import Arcade
from hangwords.play.session import Session
from hangwords.storage.record import Record
from hangwords.ui.art import TROPHY
from hangwords.ui.canvas import LEFT, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.reports import games
from hangwords.ui.screen import (
    BODY,
    TEXT_WIDTH,
    Action,
    Pop,
    Push,
    Screen,
    Step,
    draw_scroll_marks,
    draw_status,
    scrolled,
)
from hangwords.ui.screens.page import Page
from hangwords.ui.text import pad, shorten
from hangwords.ui.themes import Style

_ROWS = BODY[1:]


def review_action(key: str, arcade: Arcade, record: Record) -> Action:
    def show() -> Step:
        arcade.show_loading()
        return Push(Page("Review", games.review_report(arcade, record)))

    return Action(key, "Review", show)


class Results(Screen):
    title = "Results of Previous Games"
    prompt = "Choose an option, or Enter to go back:"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__()
        self._arcade = arcade
        self._filters = [None, *arcade.games]
        self._actions = [
            Action("F", "Filter by game", self._next_filter),
            Action("S", "Statistics", self._statistics),
        ]
        self._recount()

    def _recount(self) -> None:
        self._total = self._arcade.store.count_finished(self._arcade.player, self._filters[0])
        self._selected = 0
        self._show_from(0)

    def _show_from(self, top: int) -> None:
        self._top = top
        store, player = self._arcade.store, self._arcade.player
        self._records = store.finished(player, self._filters[0], top, len(_ROWS))

    def _next_filter(self) -> Step:
        self._filters.append(self._filters.pop(0))
        self._recount()
        return None

    def _statistics(self) -> Step:
        title = f"Statistics for {self._arcade.player}"
        return Push(Page(title, games.stats_report(self._arcade)))

    def _open(self, record: Record) -> Step:
        report = games.moves_report(Session(self._arcade, record))
        return Push(Page("Moves", report, [review_action("R", self._arcade, record)]))

    def _heading(self) -> str:
        game = self._filters[0]
        shown = self._arcade.title_of(game) if game else "All games"
        return f"{shown}: {count(self._total, 'result')} for {self._arcade.player}"

    def keys(self) -> list[tuple[str, str]]:
        actions = [(action.key, action.label) for action in self._actions]
        return [("Arrows", "move"), ("Enter", "open"), *actions, *super().keys()]

    def footer(self) -> list[Span]:
        if not self._records:
            return [Span(""), Span("Press Enter to go back.")]
        place = Span(f"Game {self._selected + 1:,} of {self._total:,}", Style.FAINT)
        return [self.message or place, Span("Press Enter to see this game's moves.")]

    def draw_body(self, canvas: Canvas) -> None:
        draw_status(canvas, Span(self._heading(), Style.STRONG))
        if not self._records:
            TROPHY.draw(canvas, BODY.start - 1, 29)
            canvas.centre(BODY.stop - 2, games.NO_GAMES)
            return
        header, *rows = games.history_table(self._arcade, self._records, players=False)
        canvas.write(BODY.start, LEFT, Span(header, Style.TITLE))
        for index, (row, text) in enumerate(zip(_ROWS, rows, strict=False), self._top):
            chosen = index == self._selected
            line = pad(shorten(text, TEXT_WIDTH), TEXT_WIDTH)
            canvas.write(row, 1, Span("> " if chosen else "  ", Style.TITLE))
            canvas.write(row, LEFT, Span(line, Style.SELECTED if chosen else Style.TEXT))
        draw_scroll_marks(canvas, _ROWS, self._top, self._total)

    def press(self, key: Key | str) -> Step:
        self.message = None
        if isinstance(key, str):
            return self.submit(key) if key.isalpha() else None
        if key is Key.ESCAPE:
            return Pop()
        if key is Key.ENTER:
            return self.submit(str(self._selected - self._top + 1) if self._records else "")
        self._selected = scrolled(self._selected, key, len(_ROWS), max(0, self._total - 1))
        self._show_from(min(self._selected, max(self._top, self._selected - len(_ROWS) + 1)))
        return None

    def lines(self) -> list[str]:
        header, *rows = games.history_table(self._arcade, self._records, players=False)
        numbered = [f"    {header}", *(f"{n:>2}. {row}" for n, row in enumerate(rows, 1))]
        actions = [f"{action.key}. {action.label}" for action in self._actions]
        actions += ["N. Next page"] * (self._total > len(_ROWS))
        return [self._heading(), *(numbered if rows else [games.NO_GAMES]), *actions]

    def submit(self, line: str) -> Step:
        typed = line.strip().upper()
        choices = {str(number): record for number, record in enumerate(self._records, 1)}
        if typed in choices:
            return self._open(choices[typed])
        for action in self._actions:
            if typed == action.key:
                return action.run()
        if typed in ("", "0"):
            return Pop()
        if typed == "N":
            after = self._top + len(_ROWS)
            self._selected = after if after < self._total else 0
            self._show_from(self._selected)
        else:
            self.complain(f"Invalid option '{line.strip()[:20]}'.")
        return None
