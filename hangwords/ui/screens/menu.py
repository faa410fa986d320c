"""A list of choices, picked by arrow keys, by their own keys or with the mouse."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.core.wording import tr
from hangwords.ui.canvas import COMPACT, Region, Span
from hangwords.ui.events import Event, Key, Pick
from hangwords.ui.screen import Pop, Screen, Step
from hangwords.ui.shortcuts import as_latin_key
from hangwords.ui.text import pad, shorten, width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import WIDTH, Picture
from hangwords.ui.widgets.frame import Hint, draw_status
from hangwords.ui.widgets.scroll import Scroll


class Item(NamedTuple):
    label: str
    run: Callable[[], Step]
    about: str = ""  # Shown while it is selected.
    value: str = ""  # Shown beside it.
    key: str = ""  # Without one, it is numbered.
    group: str = ""  # A heading, shared with its neighbours.

    def is_named_by(self, line: str) -> bool:
        typed = line.strip().lower()
        return as_latin_key(typed) == self.key.lower() or typed == self.label.lower()


def go_back() -> Item:
    return Item(tr("Back"), Pop, key="0")


class Menu(Screen):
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
        self.prompt, choices = tr("Choose an option:"), self.choices()
        numbers = iter(range(1, len(choices) + 1))
        self.items = [item._replace(key=item.key or str(next(numbers))) for item in choices]
        self.selected = min(self.selected, len(self.items) - 1)

    def hints(self) -> list[Hint]:
        return [Hint(None, tr("move")), Hint(Key.ENTER, tr("choose")), *super().hints()]

    def aside(self) -> Span:
        if self.entry:
            return Span(tr("Press Enter for {key}, or type another digit.", key=self.entry))
        return Span(self.items[self.selected].about if self.items else "", Style.FAINT)

    def draw_body(self, body: Region) -> None:
        body = draw_status(body, Span(self.heading, Style.STRONG))
        needed = self._label_width() + max(width(item.value) for item in self.items) + 11
        picture = self.picture()
        if picture and body.layout != COMPACT and needed + WIDTH < body.width:
            body = body.middle(width=max(76, needed + WIDTH + 12))
            picture.draw(body.columns(-WIDTH - 2, -2))
            body = body.columns(0, -WIDTH - 2)
        self.draw_items(body.middle(width=max(76, needed)))

    def draw_items(self, region: Region) -> None:
        rows: list[int | str] = []  # An item's index, or a heading.
        for index, item in enumerate(self.items):
            is_first = item.group and (index == 0 or item.group != self.items[index - 1].group)
            rows += [item.group, index] if is_first else [index]
        step = 2 if len(rows) * 2 <= region.height + 1 and len(rows) == len(self.items) else 1
        if step > 1:
            region = region.middle(height=2 * len(rows) - 1)
        keep = rows.index(self.selected) if rows else None
        if keep and isinstance(rows[keep - 1], str):
            self._scroll.top = min(self._scroll.top, keep - 1)  # A heading comes into view too.
        text = region.columns(0, -1)
        cells = min(self._label_width(), text.width - 5 - self._key_width())
        for place, at in enumerate(self._scroll.show(region, len(rows), keep)):
            if isinstance(row := rows[at], str):
                text.write(place, 1, Span(shorten(row, text.width - 1), Style.TITLE))
            else:
                column = self.draw_item(text, place * step, row, cells) + 1
                if column + 3 < text.width:
                    value = shorten(self.items[row].value, text.width - column)
                    text.write(place * step, column, Span(value, Style.FAINT, Pick(row)))

    def draw_item(self, region: Region, row: int, index: int, cells: int) -> int:
        item, chosen, click = self.items[index], index == self.selected, Pick(index)
        label = pad(shorten(item.label, cells), cells)
        return region.write(
            row,
            0,
            Span(">" if chosen else " ", Style.TITLE),
            Span(
                f" {item.key:>{self._key_width()}} ", Style.SELECTED if chosen else Style.KEY, click
            ),
            Span(f" {label} ", Style.SELECTED if chosen else Style.TEXT, click),
        )

    def _key_width(self) -> int:
        return max((len(item.key) for item in self.items), default=0)

    def _label_width(self) -> int:
        return min(40, max((width(item.label) for item in self.items), default=0))

    def handle(self, event: Event) -> Step:
        self.message = None
        if isinstance(event, str):
            return self._type(self.entry + event.upper())
        self.entry = ""
        if event is Key.ESCAPE:
            return Pop()
        if isinstance(event, Pick):
            self.selected = event.index
        if event is Key.ENTER or isinstance(event, Pick):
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
        return [self.heading, *map(item_line, self.items)]

    def submit(self, line: str) -> Step:
        for index, item in enumerate(self.items):
            if item.is_named_by(line):
                self.selected = index
                return item.run()
        invalid = tr(
            "Invalid option '{typed}'. Use the key shown before an item.", typed=line.strip()[:20]
        )
        self.complain(invalid)
        return None


def item_line(item: Item) -> str:
    return f"{item.key}. {item.label} ({item.value})" if item.value else f"{item.key}. {item.label}"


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
        self._choices = [*items, go_back()]
        self._picture = picture

    def choices(self) -> Sequence[Item]:
        return self._choices

    def picture(self) -> Picture | None:
        return self._picture
