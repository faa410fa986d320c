"""One line of text to type."""

from collections.abc import Callable

from hangwords.core.errors import HangwordsError
from hangwords.ui.banner import draw_logo
from hangwords.ui.canvas import Canvas
from hangwords.ui.keys import Key
from hangwords.ui.screen import TEXT_WIDTH, Pop, Screen, Step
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

    def draw_body(self, canvas: Canvas) -> None:
        draw_logo(canvas, 3)
        for row, line in enumerate(wrap(self._text, TEXT_WIDTH - 12)[:7], 11):
            canvas.centre(row, line)

    def press(self, key: Key | str) -> Step:
        if key is Key.ESCAPE:
            return Pop()
        self.message, typed = None, self.entry
        try:
            return self.edit(key)
        except HangwordsError:
            self.entry = "" if self.hides_entry else typed  # Keep a long path or code to mend.
            raise

    def lines(self) -> list[str]:
        return [self._text]

    def submit(self, line: str) -> Step:
        return self._answer(line.strip())
