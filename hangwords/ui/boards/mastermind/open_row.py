"""The guess that is being put together on the panel."""

from hangwords.core.mastermind import Peg
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Event, Key, Pick


class OpenRow:
    """A row of holes with a cursor.

    A peg can be held, as in Simon Tatham's Guess. It is then carried into the next guess.
    """

    def __init__(self, length: int, palette: tuple[Peg, ...]) -> None:
        self._palette = palette
        self._pegs: list[Peg | None] = [None] * length
        self._held: set[int] = set()
        self._last_place = length - 1
        self._cursor = 0  # It moves past the last hole once that has been typed into.

    def __str__(self) -> str:
        """The guess as a move, such as "RGBY". Empty holes are left out."""
        return "".join(peg.value for peg in self._pegs if peg)

    def spans(self) -> list[Span]:
        """The holes as they are drawn. A held peg has square brackets."""
        spans = []
        for place, peg in enumerate(self._pegs):
            letter = peg.value if peg else "_"
            text = f"[{letter}]" if place in self._held else f"({letter})"
            colour = peg or Style.TITLE  # A span takes a peg as its style, for the peg's colour.
            style = Style.SELECTED if place == self._cursor else colour
            spans.append(Span(text, style, Pick(place)))
        return spans

    def place(self, peg: Peg) -> None:
        """Put a peg at the cursor, and move on. A full row takes no more."""
        if self._cursor <= self._last_place:
            self._pegs[self._cursor] = peg
            self._move_to_first_unheld(self._cursor + 1)

    def edit(self, event: Event) -> None:
        """Follow an arrow, Space, an erasing key or a click."""
        if event == " " or event == Pick(self._cursor):  # A second click on a peg holds it too.
            self._hold_or_release()
        elif isinstance(event, Pick):
            self._cursor = event.index
        elif event is Key.LEFT:
            self._move_to(self._cursor - 1)
        elif event is Key.RIGHT:
            self._move_to(self._cursor + 1)
        elif event in (Key.UP, Key.DOWN):
            self._change_colour(forwards=event is Key.DOWN)
        elif event is Key.BACKSPACE and self._peg_at_cursor() is None:
            self._erase(self._cursor - 1)
        elif event in (Key.BACKSPACE, Key.DELETE):
            self._erase(self._cursor)

    def start_again(self) -> None:
        """Empty the row for the next guess, apart from the held pegs."""
        self._pegs = [peg if place in self._held else None for place, peg in enumerate(self._pegs)]
        self._move_to_first_unheld(0)

    def _peg_at_cursor(self) -> Peg | None:
        return self._pegs[self._cursor] if self._cursor <= self._last_place else None

    def _hold_or_release(self) -> None:
        if self._cursor in self._held:
            self._held.remove(self._cursor)
        elif self._peg_at_cursor():
            self._held.add(self._cursor)

    def _change_colour(self, forwards: bool) -> None:
        """Give the hole the palette's next or previous colour. An empty one starts at an end."""
        self._cursor = min(self._cursor, self._last_place)  # It may have moved past the last hole.
        peg = self._peg_at_cursor()
        if peg is None:
            index = 0 if forwards else -1
        else:
            index = self._palette.index(peg) + (1 if forwards else -1)
        self._pegs[self._cursor] = self._palette[index % len(self._palette)]

    def _erase(self, place: int) -> None:
        self._move_to(place)
        self._pegs[self._cursor] = None
        self._held.discard(self._cursor)

    def _move_to(self, place: int) -> None:
        """Put the cursor on that hole, or on the nearest one that there is."""
        self._cursor = max(0, min(self._last_place, place))

    def _move_to_first_unheld(self, start: int) -> None:
        self._cursor = start
        while self._cursor in self._held:
            self._cursor += 1
