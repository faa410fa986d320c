"""One line of text to type."""

from collections.abc import Callable

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.ui.canvas import COMPACT, Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Pop, Screen, Step
from hangwords.ui.text import shorten
from hangwords.ui.widgets.banner import draw_logo
from hangwords.ui.widgets.frame import Hint


def typed_path(typed: str) -> str:
    """A file dragged into a terminal arrives in quotes, or with its spaces escaped."""
    return typed.strip("'\"").replace("\\ ", " ")


class Question(Screen):
    """`answer` gets the line. If it raises HangwordsError, the question is asked again."""

    def __init__(
        self,
        title: str,
        text: str,
        prompt: str,
        answer: Callable[[str], Step],
        hides_entry: bool = False,
    ) -> None:
        super().__init__()
        self.title, self.prompt, self.hides_entry = title, prompt, hides_entry
        self._text = text
        self._answer = answer

    def hints(self) -> list[Hint]:
        return [Hint(Key.ENTER, tr("accept")), Hint(Key.BACKSPACE, tr("erase")), *super().hints()]

    def draw_body(self, body: Region) -> None:
        logo = 3 if body.layout == COMPACT else 7
        body = body.middle(height=logo + 8, width=min(64, body.width - 2) + 6 * (logo > 3))
        draw_logo(body.rows(0, logo))
        row = logo + 1
        for line in self.lines():
            row = body.paragraph(row, Span(shorten(line, 3 * body.width)))

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        self.message, typed = None, self.entry
        try:
            return self.edit(event)
        except HangwordsError:
            self.entry = "" if self.hides_entry else typed  # Keep a long path or code to mend.
            raise

    def lines(self) -> list[str]:
        return self._text.split("\n")

    def submit(self, line: str) -> Step:
        return self._answer(line.strip())
