"""One line of text to type."""

from collections.abc import Callable

from hangwords.core.errors import HangwordsError
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import Region
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Pop, Screen, Step
from hangwords.ui.text import wrap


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

    def keys(self) -> list[tuple[str, str]]:
        return [("Enter", "accept"), ("Backspace", "erase"), ("Esc", "back")]

    def draw_body(self, body: Region) -> None:
        draw_logo(body.rows(2))
        for row, line in enumerate(wrap(self._text, body.width - 16), 10):
            body.centre(row, line)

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
        return [self._text]

    def submit(self, line: str) -> Step:
        return self._answer(line.strip())
