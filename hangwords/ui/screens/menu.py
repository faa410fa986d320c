"""A list of choices, picked by arrow keys or by their own keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.ui.art import Picture
from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Pop, Screen, Step, with_status
from hangwords.ui.scroll import Scroll
from hangwords.ui.text import pad, shorten, width
from hangwords.ui.themes import Style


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
        self._scroll = Scroll()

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

    def draw_body(self, body: Region) -> None:
        status, body = with_status(body)
        status.write(0, 0, Span(self.heading, Style.STRONG))
        if picture := self.picture():
            body, side = body.divided(body.width - 27)
            picture.draw(side)
        gap = 2 if len(self.items) <= body.height // 2 + 1 else 1
        body = body.rows(len(self.items) * 2 < body.height)
        text = body.within_margins()
        label_width = min(30, max(width(item.label) for item in self.items))
        for row, index in enumerate(self._scroll.show(body, len(self.items), keep=self.selected)):
            column = self.draw_item(text, row * gap, index, label_width) + 1
            value = shorten(self.items[index].value, text.width - column)
            text.write(row * gap, column, Span(value, Style.TITLE if picture else Style.FAINT))

    def draw_item(self, region: Region, row: int, index: int, cells: int) -> int:
        item, chosen = self.items[index], index == self.selected
        key = item.key.rjust(max(len(other.key) for other in self.items))
        return region.write(
            row,
            0,
            Span("> " if chosen else "  ", Style.TITLE),
            Span(f" {key} ", Style.SELECTED if chosen else Style.KEY),
            Span(
                f" {pad(shorten(item.label, cells), cells)} ",
                Style.SELECTED if chosen else Style.TEXT,
            ),
        )

    def handle(self, event: Event) -> Step:
        self.message = None
        if isinstance(event, str):
            return self._type(self.entry + event.upper())
        self.entry = ""
        if event is Key.ESCAPE:
            return Pop()
        if event is Key.ENTER:
            return self.items[self.selected].run()
        if event in (Key.UP, Key.DOWN):
            self.selected = (self.selected + (1 if event is Key.DOWN else -1)) % len(self.items)
        else:
            self.selected = self._scroll.moved(self.selected, event, len(self.items))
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


class FixedMenu(Menu):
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
