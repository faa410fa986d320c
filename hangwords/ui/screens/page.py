"""A document to read, which scrolls if it is long."""

from collections.abc import Sequence

from hangwords.ui.canvas import Region, Span
from hangwords.ui.document import Document, as_lines, fitted
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Action, Pop, Screen, Step
from hangwords.ui.scroll import Scroll
from hangwords.ui.themes import Style


class Page(Screen):
    prompt = "Press Enter to go back:"
    advice = "Press Enter to go back."  # In place of the prompt, on a panel.

    def __init__(self, title: str, document: Document, actions: Sequence[Action] = ()) -> None:
        super().__init__()
        self.title = title
        self.document = document
        self._actions = actions
        self._scroll = Scroll()
        self._length = 0  # In lines, as last drawn.

    def keys(self) -> list[tuple[str, str]]:
        scroll = [("Arrows", "scroll")] if self._length > self._scroll.height else []
        return [*((action.key, action.label) for action in self._actions), *scroll, *super().keys()]

    def footer(self, cells: int) -> list[Span]:
        top, height = self._scroll.top, self._scroll.height
        place = f"Lines {top + 1} to {top + height} of {self._length}"
        more = Span(place if self._length > height else "", Style.FAINT)
        return [self.message or more, Span(self.advice)]

    def draw_body(self, body: Region) -> None:
        self.draw_document(body.rows(1))

    def draw_document(self, region: Region) -> None:
        text = region.within_margins()
        lines = list(fitted(self.document, text.width))
        self._length = len(lines)
        for row, index in enumerate(self._scroll.show(region, len(lines))):
            text.write(row, 0, lines[index])

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        if event is Key.ENTER:
            return self.submit("")
        self._scroll.follow(event, self._length)
        action = self._action(event) if isinstance(event, str) else None
        return action.run() if action else None

    def lines(self) -> list[str]:
        actions = (f"{action.key}. {action.label}" for action in self._actions)
        return [*as_lines(self.document), *actions]

    def submit(self, line: str) -> Step:
        action = self._action(line)
        return action.run() if action else Pop()

    def _action(self, typed: str) -> Action | None:
        return next((a for a in self._actions if a.key == typed.strip().upper()), None)
