"""Text to read, which scrolls if it is long."""

import re
from collections.abc import Sequence

from hangwords.ui.canvas import LEFT, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.screen import TEXT_WIDTH, Action, Pop, Screen, Step, draw_scroll_marks, scrolled
from hangwords.ui.text import Heading, labelled, shorten, wrap
from hangwords.ui.themes import Style


class Page(Screen):
    prompt = "Press Enter to go back:"
    rows = range(2, 18)

    def __init__(self, title: str, text: Sequence[str], actions: Sequence[Action] = ()) -> None:
        super().__init__()
        self.title = title
        self._text = text
        self._actions = actions
        self._spans = [
            Span(piece, Style.TITLE if isinstance(line, Heading) else Style.TEXT)
            for line in text
            for piece in _fit(line)
        ]
        self._top = 0

    def keys(self) -> list[tuple[str, str]]:
        scroll = [("Arrows", "scroll")] if len(self._spans) > len(self.rows) else []
        return [*((action.key, action.label) for action in self._actions), *scroll, *super().keys()]

    def footer(self) -> list[Span]:
        last = min(len(self._spans), self._top + len(self.rows))
        place = f"Lines {self._top + 1} to {last} of {len(self._spans)}"
        more = Span(place if len(self._spans) > len(self.rows) else "", Style.FAINT)
        return [self.message or more, Span(self.prompt.replace(":", "."))]

    def draw_body(self, canvas: Canvas) -> None:
        for row, span in zip(self.rows, self._spans[self._top :], strict=False):
            canvas.write(row, LEFT, span)
        draw_scroll_marks(canvas, self.rows, self._top, len(self._spans))

    def press(self, key: Key | str) -> Step:
        if key is Key.ESCAPE:
            return Pop()
        if key is Key.ENTER:
            return self.submit("")
        last = max(0, len(self._spans) - len(self.rows))
        self._top = scrolled(self._top, key, len(self.rows), last)
        action = self._action(key) if isinstance(key, str) else None
        return action.run() if action else None

    def lines(self) -> list[str]:
        return [*self._text, *(f"{action.key}. {action.label}" for action in self._actions)]

    def submit(self, line: str) -> Step:
        action = self._action(line)
        return action.run() if action else Pop()

    def _action(self, typed: str) -> Action | None:
        return next((a for a in self._actions if a.key == typed.strip().upper()), None)


def _fit(line: str) -> list[str]:
    """A row of a table wraps within its last column."""
    columns = re.fullmatch(r"(.*\S {2,})(\S.*)", line)
    if not columns:
        return wrap(line, TEXT_WIDTH)
    if len(columns[1]) < TEXT_WIDTH / 2:
        return labelled(columns[1], columns[2], TEXT_WIDTH)
    return [shorten(line, TEXT_WIDTH)]
