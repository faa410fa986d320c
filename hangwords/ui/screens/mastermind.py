"""Mastermind's board."""

from functools import partial

from hangwords.core.mastermind import Peg
from hangwords.core.wording import phrase, plural, tr
from hangwords.games.mastermind import MastermindMatch
from hangwords.play.review import par
from hangwords.play.session import Session
from hangwords.ui.canvas import COMPACT, LARGE, Region, Span, flowed
from hangwords.ui.document import Document
from hangwords.ui.events import Event, Key, Paste, Pick
from hangwords.ui.replies import sentence
from hangwords.ui.reports.games import difficulty_name, par_remark
from hangwords.ui.screen import Push, Step
from hangwords.ui.screens.board import Board
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.screens.mastermind_menu import RULES, MastermindMenu, describe, rules_page
from hangwords.ui.services import Services
from hangwords.ui.shortcuts import as_latin_key
from hangwords.ui.text import wrap
from hangwords.ui.themes import Style
from hangwords.ui.widgets import pegs
from hangwords.ui.widgets.frame import Hint, Stage, draw_status
from hangwords.ui.widgets.scroll import Scroll

_SCROLLING = (Key.PAGE_UP, Key.PAGE_DOWN, Key.WHEEL_UP, Key.WHEEL_DOWN, Key.HOME, Key.END)


class OpenRow:
    """The guess being made. Held pegs are carried into the next, as in Simon Tatham's Guess."""

    def __init__(self, length: int, palette: tuple[Peg, ...]) -> None:
        self.pegs: list[Peg | None] = [None] * length
        self.held: set[int] = set()
        self.cursor = 0  # Past the last peg once that is typed.
        self._palette = palette

    def __str__(self) -> str:
        return "".join(peg.value for peg in self.pegs if peg)

    def place(self, peg: Peg) -> None:
        if self.cursor < len(self.pegs):
            self.pegs[self.cursor] = peg
            self._skip_held(self.cursor + 1)

    def edit(self, event: Event) -> None:
        last = len(self.pegs) - 1
        if event == Pick(self.cursor):  # A second click on a peg holds it.
            event = " "
        if isinstance(event, Pick):
            self.cursor = event.index
        elif event in (Key.LEFT, Key.RIGHT):
            self.cursor = max(0, min(last, self.cursor + (1 if event is Key.RIGHT else -1)))
        elif event in (Key.UP, Key.DOWN):
            self.cursor = min(last, self.cursor)
            now, step = self.pegs[self.cursor], 1 if event is Key.DOWN else -1
            following = self._palette.index(now) + step if now else min(step, 0)
            self.pegs[self.cursor] = self._palette[following % len(self._palette)]
        elif event in (Key.BACKSPACE, Key.DELETE):
            is_empty = self.cursor > last or self.pegs[self.cursor] is None
            self.cursor = max(0, min(last, self.cursor - (is_empty and event is Key.BACKSPACE)))
            self.pegs[self.cursor] = None
            self.held.discard(self.cursor)
        elif event == " " and self.cursor <= last and self.pegs[self.cursor]:
            self.held ^= {self.cursor}

    def start_again(self) -> None:
        self.pegs = [peg if place in self.held else None for place, peg in enumerate(self.pegs)]
        self._skip_held(0)

    def _skip_held(self, place: int) -> None:
        self.cursor = next(n for n in range(place, len(self.pegs) + 1) if n not in self.held)


class MastermindBoard(Board[MastermindMatch]):
    plays = MastermindMatch
    menu_key, menu_label = "4", phrase("Mastermind")
    about = phrase("Crack a secret code of coloured pegs.")
    rules = RULES
    how_to_type = phrase(
        "Type the colours' first letters, ? for the rules, /coach for advice "
        "or /menu to save and leave."
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self._board = self.match.board
        self._size = self._board.difficulty
        self.prompt = plural(
            self._size.pegs, "Type {n} colour, then Enter:", "Type {n} colours, then Enter:"
        )
        self._row = OpenRow(self._size.pegs, self._size.palette)
        self._rows_told = 0
        self._scroll = Scroll()
        self._follows_play = True

    @classmethod
    def lobby(cls, services: Services) -> Step:
        return Push(MastermindMenu(services, partial(cls, services)))

    def hints(self) -> list[Hint]:
        return [
            Hint(Key.ENTER, tr("guess")),
            Hint(" ", tr("hold")),
            Hint("?", tr("rules")),
            *super().hints(),
        ]

    def aside(self) -> Span:
        return Span(tr("Crack the code. Colours may repeat."), Style.FAINT)

    def prompt_line(self, cells: int) -> Span:
        secret = self._secret()
        return Span(secret[0] if secret else tr("Type or click colours, or use the arrows."))

    def on_event(self, event: Event) -> Step:
        self._follows_play = event not in _SCROLLING
        if event == "?":
            return self.submit("?")
        if event is Key.ENTER:
            before = len(self._board.rows)
            step = self.submit(str(self._row))
            if len(self._board.rows) > before:
                self._row.start_again()
            return step
        if event in _SCROLLING:
            self._scroll.follow(event, self._size.guesses)
        elif isinstance(event, Paste | str) and event != " ":
            typed = event.text[:40] if isinstance(event, Paste) else as_latin_key(event)
            for peg in self._size.pegs_in(typed):
                self._row.place(peg)
        else:
            self._row.edit(event)
        return None

    def submit(self, line: str) -> Step:
        if line.strip() == "?":
            return Push(rules_page())
        step = super().submit(line)
        self._rows_told += self._rows_told == len(self._board.rows) - 1  # The reply tells it.
        return step

    def status(self) -> list[str]:
        """A resumed game's earlier rows are told once; later ones come as replies."""
        rows = list(map(sentence, self.match.replies[self._rows_told :]))
        self._rows_told = len(self._board.rows)
        colours = ", ".join(f"{peg.value} {pegs.colour_name(peg)}" for peg in self._size.palette)
        heading = f"{self._heading()}   {self._remaining()}"
        return [*rows, heading, tr("Colours: {colours}", colours=colours), *self._secret()]

    def draw_body(self, body: Region) -> None:
        heading = difficulty_name(self._size) if body.layout == COMPACT else self._heading()
        body = draw_status(
            body, Span(heading, Style.TITLE), right=Span(self._remaining(), Style.STRONG)
        )
        board, legend = self._sides(body, 38)
        current = pegs.open_row(self._row.pegs, self._row.cursor, self._row.held)
        pegs.draw_board(board, self._board, self._scroll, self._follows_play, current)
        self._draw_legend(legend)

    def _sides(self, body: Region, beside: int) -> tuple[Region, Region]:
        cells = pegs.board_width(self._board, body)
        gap = {COMPACT: 1, LARGE: 12}.get(body.layout, 4)
        body = body.middle(width=cells + gap + beside)
        return body.columns(0, cells), body.columns(cells + gap)

    def _draw_legend(self, region: Region) -> None:
        names = [pegs.colour_name(peg) for peg in self._size.palette]
        cells = max(map(len, names))
        has_names = (
            len(names) <= region.height * (region.width // (cells + 5)) and region.width > cells + 4
        )
        keys = [
            [pegs.peg_span(peg, peg.value), Span(f" {name:<{cells}}" * has_names, event=peg.value)]
            for peg, name in zip(self._size.palette, names, strict=True)
        ]
        lines = flowed(keys, region.width, gap=1)
        meanings = {
            pegs.BLACK: tr("Black: right colour, right place"),
            pegs.WHITE: tr("White: right colour, wrong place"),
        }
        key = [
            [
                Span(f" {mark.text} ", mark.style) if not number else Span("   "),
                Span(f" {line}", Style.FAINT),
            ]
            for mark, meaning in meanings.items()
            for number, line in enumerate(wrap(meaning, max(1, region.width - 4)))
        ]
        if len(lines) * 2 + len(key) <= region.height:
            lines = [row for line in lines for row in (line, [])]
        if len(lines) + len(key) <= region.height:
            lines += [[]] * (len(lines) + len(key) < region.height) + key
        region = region.middle(height=len(lines))
        for row, line in enumerate(lines):
            region.write(row, 0, *line)

    def ending(self) -> Ending:
        secret = self._board.secret
        names = ", ".join(map(pegs.colour_name, secret.pegs))
        used = tr(
            "{used} of {all} guesses used", used=len(self._board.rows), all=self._size.guesses
        )
        rows = [f"{code} {marks.black}/{marks.white}" for code, marks in self._board.rows]
        revealed = tr("Secret Code: {code}", code=secret)
        lines = [f"{revealed}  ({names})", f"{self._heading()}; {used}", ", ".join(rows)]
        details: Document = [revealed, [pegs.peg_span(peg) for peg in secret.pegs], used]
        remark = par_remark(self.match.points, par(self.session.record, self.services.library))
        return Ending(lines, [used] if self.match.won else details, self._draw_ending, remark)

    def _draw_ending(self, body: Region, rows: int) -> Stage:
        """The board stays."""
        board, side = self._sides(body, 56)
        pegs.draw_board(board, self._board, self._scroll, follows=True)
        side = side.middle(height=10 + rows)
        return Stage(side.rows(0, -rows - 1), side.rows(-rows - 1).middle(width=40))

    def _heading(self) -> str:
        return f"{difficulty_name(self._size)}: {describe(self._size)}"

    def _remaining(self) -> str:
        return tr("Guesses Remaining: {left}", left=self._board.guesses_remaining)

    def _secret(self) -> list[str]:
        return [tr("Secret Code: {code}", code=self._board.secret)] if self.services.debug else []
