"""Mastermind's board."""

from functools import partial

from hangwords.core.mastermind import Peg
from hangwords.games.mastermind import MastermindMatch
from hangwords.play.session import COACH, Session
from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import BACK, Push, Step, with_status
from hangwords.ui.screens.board import Board
from hangwords.ui.screens.mastermind_menu import RULES, MastermindMenu, describe, rules_page
from hangwords.ui.scroll import Scroll
from hangwords.ui.services import Services
from hangwords.ui.themes import Style


class MastermindBoard(Board[MastermindMatch]):
    plays = MastermindMatch
    about = "Crack a secret code of coloured pegs."
    rules = RULES
    how_to_type = (
        f"Type the colours' first letters, ? for the rules, {COACH} for advice "
        f"or {BACK} to save and leave."
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self._board = self.match.board
        self._size = self._board.difficulty
        self.prompt = f"Type {self._size.pegs} colours, then Enter:"
        self._rows_told = 0
        self._scroll = Scroll()
        self._follows_play = True

    @classmethod
    def lobby(cls, services: Services) -> Step:
        return Push(MastermindMenu(services, partial(cls, services)))

    def keys(self) -> list[tuple[str, str]]:
        scroll = [("Arrows", "scroll")] if self._size.guesses > self._scroll.height else []
        return [("Backspace", "erase"), ("?", "rules"), ("Tab", "coach"), *scroll, ("Esc", "menu")]

    def aside(self) -> Span:
        return Span("Crack the code. Colours may repeat.", Style.FAINT)

    def on_event(self, event: Event) -> Step:
        if event == "?":
            return self.submit(event)
        self._scroll.follow(event, self._size.guesses)
        self._follows_play = isinstance(event, str) or event is Key.ENTER
        if isinstance(event, str):
            return None if event == " " else self.edit(event.upper())
        return self.edit(event)

    def submit(self, line: str) -> Step:
        if line.strip() == "?":
            return Push(rules_page())
        step = super().submit(line)
        self._rows_told += self._rows_told == len(self._board.rows) - 1  # The reply tells it.
        return step

    def summary(self) -> list[str]:
        secret = self._board.secret
        names = ", ".join(peg.name.title() for peg in secret.pegs)
        used = f"{len(self._board.rows)} of {self._size.guesses} guesses used"
        rows = [f"{code} {marks.black}/{marks.white}" for code, marks in self._board.rows]
        return [f"Secret Code: {secret}  ({names})", f"{self._heading()}; {used}", ", ".join(rows)]

    def status(self) -> list[str]:
        """A resumed game's earlier rows are told once; later ones come as replies."""
        rows = [f"{code}: {marks}" for code, marks in self._board.rows[self._rows_told :]]
        self._rows_told = len(self._board.rows)
        colours = ", ".join(f"{peg.value} {peg.name.title()}" for peg in self._size.palette)
        heading = f"{self._heading()}   {self._remaining()}"
        return [*rows, heading, f"Colours: {colours}", *self._secret()]

    def draw_body(self, body: Region) -> None:
        status, body = with_status(body)
        status.write(0, 0, Span(self._heading(), Style.TITLE))
        status.right(0, Span(self._remaining(), Style.STRONG))
        rows, legend = body.divided(50)
        self._draw_rows(rows.rows(1, -1))
        self._draw_legend(legend.rows(1).columns(2))

    def _draw_rows(self, canvas: Region) -> None:
        step = 4 if self._size.pegs <= 6 else 3
        pegs_width = max(6, step * self._size.pegs)
        left = max(4, (canvas.width - 9 - pegs_width - self._size.pegs) // 2)
        scores = left + pegs_width + 1
        canvas.write(0, left, Span("Guess", Style.FAINT))
        canvas.write(0, scores, Span("Black White", Style.FAINT))
        played = self._board.rows
        keep = len(played) if self._follows_play else None
        for row, index in enumerate(self._scroll.show(canvas.rows(1), self._size.guesses, keep), 1):
            now = index == len(played)
            number = f"{'>' if now else ' '}{index + 1:>2}"
            canvas.write(row, left - 4, Span(number, Style.TITLE if now else Style.FAINT))
            if index < len(played):
                code, (black, white) = played[index]
                pegs = self._pegs(str(code))
                canvas.write(
                    row,
                    scores,
                    f"{black:^5} {white:^5} ",
                    Span("X" * black, Style.GOOD),
                    Span("o" * white, Style.STRONG),
                    Span("." * (len(code) - black - white), Style.FAINT),
                )
            else:
                pegs = self._pegs(self.entry.ljust(self._size.pegs, "_") if now else "." * 8)
            for place, peg in enumerate(pegs[: self._size.pegs]):
                canvas.write(row, left + step * place, peg)

    def _pegs(self, letters: str) -> list[Span]:
        styles: dict[str, Style | Peg] = {"_": Style.TITLE, ".": Style.FAINT}
        styles |= {peg.value: peg for peg in self._size.palette}
        return [
            Span(f" {c} ", styles[c]) if c in styles else Span(" ! ", Style.BAD) for c in letters
        ]

    def _draw_legend(self, canvas: Region) -> None:
        half = (self._size.colors + 1) // 2
        spacing = 2 if half <= 4 else 1
        for index, peg in enumerate(self._size.palette):
            row, column = index % half * spacing, index // half * 12
            canvas.write(row, column, Span(f" {peg.value} ", peg), f" {peg.name.title()}")
        canvas.write(8, 0, Span("X", Style.GOOD), " Black: right colour,")
        canvas.write(9, 9, "right place")
        canvas.write(10, 0, Span("o", Style.STRONG), " White: right colour,")
        canvas.write(11, 9, "wrong place")
        canvas.write(13, 0, *self._secret())

    def _heading(self) -> str:
        return f"{self._size.name}: {describe(self._size)}"

    def _remaining(self) -> str:
        return f"Guesses Remaining: {self._board.guesses_remaining}"

    def _secret(self) -> list[str]:
        return [f"Secret Code: {self._board.secret}"] if self.services.debug else []
