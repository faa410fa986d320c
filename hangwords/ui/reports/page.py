"""A document to read, which scrolls if it is long."""

from collections.abc import Callable, Sequence

from hangwords.language.shortcuts import as_latin_key
from hangwords.language.translation import tr
from hangwords.ui.drawing.canvas import Region, Span
from hangwords.ui.drawing.document import Document, Heading, Line, as_lines, fitted
from hangwords.ui.drawing.frame import Hint
from hangwords.ui.drawing.scroll import Scroll
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import Action, Pop, Screen, Step

_SHORT_BODY = 12  # Rows. A body that is no higher cannot spare an empty row above the text.


class Page(Screen):
    def __init__(
        self,
        title: str,
        document: Document,
        actions: Sequence[Action] = (),
        plain: Document | None = None,
    ) -> None:
        """If `plain` is given, plain mode prints it in place of `document`."""
        super().__init__()
        self.title = title
        self.document = document
        self.actions = actions
        self.prompt = tr("Press Enter to go back:")
        # A panel shows this in place of the prompt.
        self.panel_prompt = tr("Press Enter to go back.")
        self._plain = plain
        self._scroll = Scroll()
        self._line_count = 0  # How many lines the document had when it was last drawn.

    def hints(self) -> list[Hint]:
        action_hints = [Hint(action.key, action.label) for action in self.actions]
        return action_hints + super().hints()

    def aside(self) -> Span:
        """Which lines are in view, if the document is too long to show whole."""
        if self._line_count <= self._scroll.height:
            return Span("", Style.FAINT)
        position = tr(
            "Lines {first} to {last} of {all}",
            first=self._scroll.top + 1,
            last=self._scroll.top + self._scroll.height,
            all=self._line_count,
        )
        return Span(position, Style.FAINT)

    def prompt_line(self, cells: int) -> Span:
        return Span(self.panel_prompt)

    def draw_body(self, body: Region) -> None:
        if body.height > _SHORT_BODY:
            body = body.rows(1)
        self.draw_document(body)

    def draw_document(self, region: Region) -> None:
        self.draw_lines(region, list(fitted(self.document, region.within_margins().width)))

    def draw_lines(self, region: Region, lines: Sequence[Line]) -> None:
        text = region.within_margins()
        self._line_count = len(lines)
        for row, index in enumerate(self._scroll.show(region, len(lines))):
            text.write(row, 0, *lines[index])

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        if event is Key.ENTER:
            return self.submit("")  # In plain mode too, Enter alone submits an empty line.
        self._scroll.follow(event, self._line_count)
        if isinstance(event, str):
            action = self.action_for(event)
            if action:
                return action.run()
        return None

    def lines(self) -> list[str]:
        action_lines = [f"{action.key}. {action.label}" for action in self.actions]
        return [*as_lines(self._plain or self.document), *action_lines]

    def submit(self, line: str) -> Step:
        """Run the action that the line names. Any other line closes the page."""
        action = self.action_for(line)
        return action.run() if action else Pop()

    def action_for(self, typed: str) -> Action | None:
        key = as_latin_key(typed.strip()).upper()
        for action in self.actions:
            if action.key == key or action.label.lower() == typed.strip().lower():
                return action
        return None


def confirmation(title: str, question: str, details: str, run: Callable[[], Step]) -> Page:
    """A page on which only Y does the deed, so that a second Enter does no harm."""
    page = Page(title, [Heading(question), "", details], [Action(tr("yes"), run, key="Y")])
    page.panel_prompt = tr("Press Y for yes, or Enter for no.")
    page.prompt = tr("Type Y for yes, or press Enter for no:")
    return page
