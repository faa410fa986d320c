"""A document to read, which scrolls if it is long."""

from collections.abc import Sequence

from hangwords.core.wording import tr
from hangwords.ui.canvas import Region, Span
from hangwords.ui.document import Document, as_lines, fitted
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Action, Pop, Screen, Step
from hangwords.ui.shortcuts import as_latin_key
from hangwords.ui.themes import Style
from hangwords.ui.widgets.frame import Hint
from hangwords.ui.widgets.scroll import Scroll


class Page(Screen):
    def __init__(
        self,
        title: str,
        document: Document,
        actions: Sequence[Action] = (),
        plain: Document | None = None,
    ) -> None:
        """`plain` is for plain mode, where that is told differently."""
        super().__init__()
        self.title, self.document, self.actions = title, document, actions
        self.prompt = tr("Press Enter to go back:")
        self.advice = tr("Press Enter to go back.")  # In place of the prompt, on a panel.
        self._plain = plain
        self._scroll = Scroll()
        self._length = 0  # In lines, as last drawn.

    def hints(self) -> list[Hint]:
        return [*(Hint(action.key, action.label) for action in self.actions), *super().hints()]

    def aside(self) -> Span:
        top, height = self._scroll.top, self._scroll.height
        place = tr(
            "Lines {first} to {last} of {all}", first=top + 1, last=top + height, all=self._length
        )
        return Span(place if self._length > height else "", Style.FAINT)

    def prompt_line(self, cells: int) -> Span:
        return Span(self.advice)

    def draw_body(self, body: Region) -> None:
        self.draw_document(body.rows(body.height > 12))

    def draw_document(self, region: Region) -> None:
        text = region.within_margins()
        lines = list(fitted(self.document, text.width))
        self._length = len(lines)
        for row, index in enumerate(self._scroll.show(region, len(lines))):
            text.write(row, 0, *lines[index])

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        if event is Key.ENTER:
            return self.submit("")
        self._scroll.follow(event, self._length)
        action = self._action(event) if isinstance(event, str) else None
        return action.run() if action else None

    def lines(self) -> list[str]:
        actions = (f"{action.key}. {action.label}" for action in self.actions)
        return [*as_lines(self._plain or self.document), *actions]

    def submit(self, line: str) -> Step:
        action = self._action(line)
        return action.run() if action else Pop()

    def _action(self, typed: str) -> Action | None:
        return next((a for a in self.actions if a.key == as_latin_key(typed.strip()).upper()), None)
