"""A list of choices, picked by arrow keys or by their own keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.ui.art import Picture
from hangwords.ui.canvas import LEFT, RIGHT, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.screen import BODY, Pop, Screen, Step, draw_scroll_marks, draw_status, scrolled
from hangwords.ui.text import pad, shorten, width
from hangwords.ui.themes import Style

_PICTURE_LEFT = 54


class Item(NamedTuple):
    label: str
    run: Callable[[], Step]
    about: str = ""  # Shown while it is selected.
    value: str = ""  # Shown beside it.
    key: str = ""  # Without one, it is numbered.


GO_BACK = Item("Back", Pop, key="0")


class Menu(Screen):
    prompt = "Choose an option:"
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []
        self.selected = 0
        self._top = 0

    def choices(self) -> Sequence[Item]:
        raise NotImplementedError

    def picture(self) -> Picture | None:
        return None

    def enter(self) -> None:
        choices = self.choices()
        numbers = iter(range(1, len(choices) + 1))
        self.items = [item._replace(key=item.key or str(next(numbers))) for item in choices]
        self.selected = min(self.selected, len(self.items) - 1)

    def keys(self) -> list[tuple[str, str]]:
        return [("Arrows", "move"), ("Enter", "choose"), ("Esc", "back")]

    def aside(self) -> Span:
        if self.entry:
            return Span(f"Press Enter for {self.entry}, or type another digit.", Style.STRONG)
        return Span(self.items[self.selected].about, Style.FAINT)

    def draw_body(self, canvas: Canvas) -> None:
        draw_status(canvas, Span(self.heading, Style.STRONG))
        end = RIGHT
        if picture := self.picture():
            end = _PICTURE_LEFT - 4
            canvas.divide(_PICTURE_LEFT - 2, BODY)
            picture.draw(canvas, BODY.start + 1, _PICTURE_LEFT + 1)
        airy = len(self.items) <= len(BODY) // 2 + 1
        rows = BODY[len(self.items) * 2 < len(BODY) :: 2] if airy else BODY
        self._top = min(self.selected, max(self._top, self.selected - len(rows) + 1))
        label_width = min(30, max(width(item.label) for item in self.items))
        for row, index in zip(rows, range(self._top, len(self.items)), strict=False):
            column = self.draw_item(canvas, row, LEFT, index, label_width) + 1
            value = shorten(self.items[index].value, end - column)
            canvas.write(row, column, Span(value, Style.TITLE if picture else Style.FAINT))
        draw_scroll_marks(canvas, rows, self._top, len(self.items))

    def draw_item(self, canvas: Canvas, row: int, column: int, index: int, cells: int) -> int:
        item, chosen = self.items[index], index == self.selected
        key = item.key.rjust(max(len(other.key) for other in self.items))
        return canvas.write(
            row,
            column,
            Span("> " if chosen else "  ", Style.TITLE),
            Span(f" {key} ", Style.SELECTED if chosen else Style.KEY),
            Span(
                f" {pad(shorten(item.label, cells), cells)} ",
                Style.SELECTED if chosen else Style.TEXT,
            ),
        )

    def press(self, key: Key | str) -> Step:
        self.message = None
        if isinstance(key, str):
            return self._type(self.entry + key.upper())
        self.entry = ""
        if key is Key.ESCAPE:
            return Pop()
        if key is Key.ENTER:
            return self.items[self.selected].run()
        if key in (Key.UP, Key.DOWN):
            self.selected = (self.selected + (1 if key is Key.DOWN else -1)) % len(self.items)
        else:
            self.selected = scrolled(self.selected, key, len(BODY), len(self.items) - 1)
        return None

    def _type(self, typed: str) -> Step:
        """A key acts at once, unless it could be the start of a longer one."""
        keys = [item.key for item in self.items]
        if typed in keys and sum(key.startswith(typed) for key in keys) > 1:
            self.entry, self.selected = typed, keys.index(typed)
            return None
        self.entry = ""
        return self.submit(typed)

    def lines(self) -> list[str]:
        items = (f"{i.key}. {i.label}{f' ({i.value})' if i.value else ''}" for i in self.items)
        return [self.heading, *items]

    def submit(self, line: str) -> Step:
        for index, item in enumerate(self.items):
            if line.strip().lower() in (item.key.lower(), item.label.lower()):
                self.selected = index
                return item.run()
        self.complain(f"Invalid option '{line.strip()[:20]}'. Use the key shown before an item.")
        return None


class Choice(Menu):
    """A menu whose items never change."""

    def __init__(
        self,
        title: str,
        heading: str,
        items: Sequence[Item],
        picture: Picture | None = None,
        selected: int = 0,
    ) -> None:
        super().__init__()
        self.title, self.heading, self.selected = title, heading, selected
        self._choices = [*items, GO_BACK]
        self._picture = picture

    def choices(self) -> Sequence[Item]:
        return self._choices

    def picture(self) -> Picture | None:
        return self._picture
