"""What every panel has: a title, a footer and a key bar, and often a status line."""

from collections.abc import Sequence
from typing import NamedTuple

from hangwords.core.wording import phrase, tr
from hangwords.ui.canvas import COMPACT, Canvas, Region, Span, flowed, span_width
from hangwords.ui.events import Event, Key
from hangwords.ui.text import shorten, wrap
from hangwords.ui.themes import Style

_NAMES: dict[Event | None, str] = {
    None: phrase("Arrows"),
    " ": phrase("Spacebar"),
    Key.ENTER: phrase("Enter"),
    Key.ESCAPE: phrase("Esc"),
    Key.TAB: phrase("Tab"),
    Key.BACKSPACE: phrase("Backspace"),
}


class Hint(NamedTuple):
    """An entry of the key bar. None stands for the arrows."""

    event: Key | str | None
    label: str

    def spans(self) -> list[Span]:
        name = tr(_NAMES[self.event]) if self.event in _NAMES else str(self.event)
        return [Span(name, Style.KEY, self.event), Span(f" {self.label}", event=self.event)]


class Stage(NamedTuple):
    """The places on the game-over screen that a game's own scenery leaves free."""

    verdict: Region
    details: Region


def draw_frame(canvas: Canvas, title: str, hints: Sequence[Hint]) -> tuple[Region, Region]:
    """Returns the body, and the place of the footer, which may grow up over the body."""
    whole, is_compact = canvas.whole, canvas.size == COMPACT
    after = whole.write(0, 1, Span(" HANGWORDS ", Style.TITLE))
    if title:
        fitting = shorten(title, whole.width - after - 4)
        whole.columns(0, -1).right(0, Span(f" {fitting} ", Style.STRONG))
    inside = whole.rows(1, -1)
    text = inside.within_margins()
    bar = flowed((hint.spans() for hint in hints), text.width, gap=2 if is_compact else 3)
    for row, spans in enumerate(bar, text.height - len(bar)):
        text.write(row, 0, *spans)
    footer = text.rows(0, -len(bar) - (not is_compact))
    if not is_compact:
        canvas.rule(footer.top + footer.height)
    return inside.rows(0, footer.height - 3), footer


def draw_footer(area: Region, spans: Sequence[Span]) -> None:
    """It takes two rows, and more for as long as it has more to say."""
    lines = [span._replace(text=line) for span in spans for line in wrap(span.text, area.width)]
    lines = lines[-(area.height - 4) :]
    area = area.rows(-len(lines))
    area.canvas.rule(area.top - 1)
    for row, line in enumerate(lines):
        area.canvas.clear(area.top + row)
        area.canvas.cursor = (area.top + row, area.left + area.write(row, 0, line) - 1)


def draw_status(
    body: Region, left: Span, middle: Sequence[Span] = (), right: Span | None = None
) -> Region:
    """The state of things, in the first two rows. Returns the rest."""
    text, right = body.rows(0, 2).within_margins(), right or Span("")
    room = text.width - span_width([left, right])
    if span_width(middle) + 4 * bool(middle) <= room:
        body.canvas.rule(body.top + 1)
        text.write(0, 0, left)
        text.columns(span_width([left]), text.width - span_width([right])).centre(0, *middle)
    elif middle:
        text.write(0, 0, left)
        text.centre(1, *(middle if span_width(middle) <= text.width else middle[:1]))
    else:
        first, *rest = wrap(left.text, text.width - span_width([right]))
        text.write(0, 0, left._replace(text=first))
        text.write(1, 0, left._replace(text=shorten(" ".join(rest), text.width)))
    text.right(0, right)
    return body.rows(2)
