"""The on-screen keyboard: it shows hits and misses, and a key can be picked from it."""

from collections.abc import Callable, Mapping, Sequence

from hangwords.ui.canvas import LARGE, Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.text import pad, width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.scroll import Scroll

_STEPS: dict[Event, tuple[int, int]] = {
    Key.UP: (-1, 0),
    Key.DOWN: (1, 0),
    Key.WHEEL_UP: (-1, 0),
    Key.WHEEL_DOWN: (1, 0),
    Key.PAGE_UP: (-1, 0),
    Key.PAGE_DOWN: (1, 0),
    Key.LEFT: (0, -1),
    Key.RIGHT: (0, 1),
}
_LOOKS = {None: (" {} ", Style.TEXT), True: ("[{}]", Style.GOOD), False: ("-{}-", Style.BAD)}


class Keyboard:
    def __init__(self, rows: Sequence[str], cased: Callable[[str], str]) -> None:
        self.rows = rows
        self._cased = cased
        self._cursor: tuple[int, int] | None = None  # It appears with the first arrow.
        self._scroll = Scroll()

    @property
    def picked(self) -> str | None:
        return self.rows[self._cursor[0]][self._cursor[1]] if self._cursor else None

    def hide_cursor(self) -> None:
        self._cursor = None

    def move(self, event: Event) -> None:
        if event not in _STEPS:
            return
        row, place = self._cursor or (0, 0)
        if self._cursor:
            down, across = _STEPS[event]
            row = (row + down) % len(self.rows)
            length = len(self.rows[row])
            place = min(place, length - 1) if down else (place + across) % length
        self._cursor = row, place

    def draw(self, region: Region, tried: Mapping[str, bool]) -> None:
        """`tried` says of each key guessed whether it was right."""
        cells = max(width(key) for row in self.rows for key in row)
        longest = max(map(len, self.rows))
        is_boxed = region.layout == LARGE and len(self.rows) * 3 <= region.height
        tight = longest * (cells + 2) > region.width
        gap = " " * (longest * (cells + 3 + 2 * is_boxed) < region.width)
        region = region.middle(height=len(self.rows) * (3 if is_boxed else 1))
        keep = self._cursor[0] if self._cursor else None
        for place, index in enumerate(self._scroll.show(region, len(self.rows), keep)):
            lines: list[list[Span]] = [[], [], []]
            for key in self.rows[index]:
                form, style = _LOOKS[tried.get(key)]
                face = form.format(pad(self._cased(key), cells))[tight:]
                cap = Span(face, Style.SELECTED if key == self.picked else style, key)
                side, edge = (
                    Span("│", style if key in tried else Style.FAINT, key),
                    "─" * (cells + 2),
                )
                lines[0] += [Span(gap), side._replace(text=f"┌{edge}┐")]
                lines[1] += [Span(gap), side, cap, side] if is_boxed else [Span(gap), cap]
                lines[2] += [Span(gap), side._replace(text=f"└{edge}┘")]
            for offset, line in enumerate(lines if is_boxed else lines[1:2]):
                region.centre(place * (3 if is_boxed else 1) + offset, *line[1:])
