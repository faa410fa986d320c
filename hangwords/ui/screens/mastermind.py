"""Mastermind's board."""

from typing import ClassVar

from hangwords.core.mastermind import Peg
from hangwords.play.arcade import Arcade
from hangwords.play.mastermind import MastermindMatch
from hangwords.play.session import Session
from hangwords.ui.canvas import Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.screen import BODY, Push, Step, draw_scroll_marks, draw_status, scrolled
from hangwords.ui.screens.game import GameScreen
from hangwords.ui.screens.mastermind_menu import RULES, MastermindMenu, describe, rules_page
from hangwords.ui.themes import Style

_ROWS = range(5, 17)
_DIVIDER, _LEGEND = 51, 54


class MastermindScreen(GameScreen):
    plays = MastermindMatch
    about = "Crack a secret code of coloured pegs."
    rules: ClassVar = RULES
    moves = "Type the colours' first letters, ? for the rules"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.match, MastermindMatch)
        self._board = session.match.board
        self._size = self._board.difficulty
        self.prompt = f"Type {self._size.pegs} colours, then Enter:"
        self._top = self._rows_told = 0
        self._follow_play()

    @classmethod
    def lobby(cls, arcade: Arcade) -> Step:
        return Push(MastermindMenu(arcade, cls))

    def keys(self) -> list[tuple[str, str]]:
        scroll = [("Arrows", "scroll")] if self._size.guesses > len(_ROWS) else []
        return [("Backspace", "erase"), ("?", "rules"), ("Tab", "coach"), *scroll, ("Esc", "menu")]

    def aside(self) -> Span:
        return Span("Crack the code. Colours may repeat.", Style.FAINT)

    def on_key(self, key: Key | str) -> Step:
        if key == "?":
            return self.submit(key)
        self._top = scrolled(self._top, key, len(_ROWS), max(0, self._size.guesses - len(_ROWS)))
        if isinstance(key, str):
            self._follow_play()
            return None if key == " " else self.edit(key.upper())
        return self.edit(key)

    def submit(self, line: str) -> Step:
        if line.strip() == "?":
            return Push(rules_page())
        step = super().submit(line)
        self._rows_told += self._rows_told == len(self._board.rows) - 1  # The reply tells it.
        self._follow_play()
        return step

    def _follow_play(self) -> None:
        self._top = max(0, len(self._board.rows) + 1 - len(_ROWS))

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

    def draw_body(self, canvas: Canvas) -> None:
        draw_status(canvas, Span(self._heading(), Style.TITLE))
        canvas.write_right(1, Span(self._remaining(), Style.STRONG))
        canvas.divide(_DIVIDER, BODY)
        self._draw_rows(canvas)
        self._draw_legend(canvas)

    def _draw_rows(self, canvas: Canvas) -> None:
        step = 4 if self._size.pegs <= 6 else 3
        pegs_width = max(6, step * self._size.pegs)
        left = max(5, (_DIVIDER - 8 - pegs_width - self._size.pegs) // 2)
        scores = left + pegs_width + 1
        canvas.write(_ROWS.start - 1, left, Span("Guess", Style.FAINT))
        canvas.write(_ROWS.start - 1, scores, Span("Black White", Style.FAINT))
        played = self._board.rows
        for row, index in zip(_ROWS, range(self._top, self._size.guesses), strict=False):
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
        draw_scroll_marks(canvas, _ROWS, self._top, self._size.guesses, column=_DIVIDER - 1)

    def _pegs(self, letters: str) -> list[Span]:
        styles: dict[str, Style | Peg] = {"_": Style.TITLE, ".": Style.FAINT}
        styles |= {peg.value: peg for peg in self._size.palette}
        return [
            Span(f" {c} ", styles[c]) if c in styles else Span(" ! ", Style.BAD) for c in letters
        ]

    def _draw_legend(self, canvas: Canvas) -> None:
        half = (self._size.colors + 1) // 2
        spacing = 2 if half <= 4 else 1
        for index, peg in enumerate(self._size.palette):
            row, column = 4 + index % half * spacing, _LEGEND + index // half * 12
            canvas.write(row, column, Span(f" {peg.value} ", peg), f" {peg.name.title()}")
        canvas.write(12, _LEGEND, Span("X", Style.GOOD), " Black: right colour,")
        canvas.write(13, _LEGEND + 9, "right place")
        canvas.write(14, _LEGEND, Span("o", Style.STRONG), " White: right colour,")
        canvas.write(15, _LEGEND + 9, "wrong place")
        canvas.write(17, _LEGEND, *self._secret())

    def _heading(self) -> str:
        return f"{self._size.name}: {describe(self._size)}"

    def _remaining(self) -> str:
        return f"Guesses Remaining: {self._board.guesses_remaining}"

    def _secret(self) -> list[str]:
        return [f"Secret Code: {self._board.secret}"] if self.arcade.debug else []
