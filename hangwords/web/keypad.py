"""Big buttons for a touch screen, where the cells of a panel are too small to tap.

There is a button for everything on the canvas that can be clicked, so no screen has to describe
its own.
"""

from hangwords.language.characters import one_line
from hangwords.ui.drawing.canvas import Canvas, Span
from hangwords.ui.events import Pick

_BOX_LINES = "─│┌┐└┘ "


def keypad_for(canvas: Canvas) -> list[list[Span]]:
    """Rows of buttons. What is picked from a list comes first, then keys, then the key bar."""
    rows = [_buttons_in(canvas, row) for row in range(canvas.footer_top)]
    key_bar = []
    for row in range(canvas.footer_top, canvas.size.height):
        key_bar += _buttons_in(canvas, row)
    *rows, key_bar = _without_repeats([*rows, key_bar])
    picks = [[button for button in row if isinstance(button.event, Pick)] for row in rows]
    keys = [[button for button in row if not isinstance(button.event, Pick)] for row in rows]
    return [*_with_lone_buttons_joined(picks), *_with_lone_buttons_joined(keys), key_bar]


def _buttons_in(canvas: Canvas, row: int) -> list[Span]:
    buttons: list[Span] = []
    for span in canvas.clickable(row):
        label = one_line(span.text.strip(_BOX_LINES))
        if not label:
            continue
        if buttons and buttons[-1].event == span.event:  # A menu item's value follows its name.
            buttons[-1] = buttons[-1]._replace(text=f"{buttons[-1].text}: {label}")
        else:
            buttons.append(span._replace(text=label))
    return buttons


def _without_repeats(rows: list[list[Span]]) -> list[list[Span]]:
    """Of the buttons for one event, keep the last. That is in the key bar, if any is."""
    last_for_event = {button.event: button for row in rows for button in row}
    return [[button for button in row if last_for_event[button.event] is button] for row in rows]


def _with_lone_buttons_joined(rows: list[list[Span]]) -> list[list[Span]]:
    """A column of buttons, such as a menu, becomes one row, which the page wraps as it fits."""
    joined: list[list[Span]] = []
    was_lone = False
    for row in rows:
        if not row:
            continue
        is_lone = len(row) == 1
        if is_lone and was_lone:
            joined[-1] += row
        else:
            joined.append(list(row))
        was_lone = is_lone
    return joined
