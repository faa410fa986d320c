"""What the page is told after each step. web/src/frame.ts has the same fields."""

from dataclasses import dataclass

from hangwords.language.translation import spoken, tr
from hangwords.ui.browser import Download
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.themes import Palette, Style
from hangwords.ui.events import Key
from hangwords.web.painting import Look, look_of
from hangwords.web.speaker import Utterance


@dataclass(frozen=True)
class Button:
    label: str
    look: Look
    is_enabled: bool
    is_missed: bool  # It is struck out, since some themes have no colour to show a miss.
    is_enter: bool  # If there is a field, it stands beside that.

    @classmethod
    def of(cls, span: Span, palette: Palette) -> "Button":
        return cls(
            span.text,
            look_of(palette[span.style]),
            is_enabled=span.event is not None,
            is_missed=span.style is Style.BAD,
            is_enter=span.event is Key.ENTER,
        )


@dataclass(frozen=True)
class Panel:
    rows: int
    columns: int
    codes: str  # For xterm.js.
    keypad: list[list[Button]]  # On a touch screen: rows of letters, and then one of actions.
    redraw_in: int | None  # Milliseconds, while an animation is playing.


@dataclass(frozen=True)
class Field:
    """A line of text that is being typed. The Field of a screen explains it."""

    prompt: str
    text: str
    is_secret: bool
    is_optional: bool


@dataclass(frozen=True)
class Labels:
    """The words for the page's own parts, in the language of the menus."""

    language: str
    switch_mode: str
    terminal: str
    licences: str
    copyable: str
    not_saving: str
    other_tab: str
    play_here: str
    unreadable_file: str
    no_workbook_reader: str
    updating: str
    crashed: str


@dataclass(frozen=True)
class Frame:
    panel: Panel | None  # None in plain mode.
    lines: list[str]  # What plain mode says.
    field: Field | None
    depth: int  # How many times the browser's Back can go back within the game.
    look: Look
    labels: Labels
    copyable: str  # Text to show in a box, in case the browser refuses to copy it.
    # The page does each of these once.
    copies: bool
    download: Download | None
    wants_files: bool
    has_used_link: bool
    has_loaded: bool
    utterance: Utterance | None
    clears_log: bool  # Whether plain mode's earlier lines go, since they hold the answer.


def labels(is_plain: bool) -> Labels:
    return Labels(
        language=spoken(),
        switch_mode=tr("Full-screen game") if is_plain else tr("Plain mode (for screen readers)"),
        terminal=tr("Hangwords. For a screen reader, press Shift+Tab and choose plain mode."),
        licences=tr("Licences"),
        copyable=tr("Text to copy"),
        not_saving=tr(
            "This browser is not saving your games. You can play, but hand in your lesson before "
            "you close this page."
        ),
        other_tab=tr("Hangwords is now open in another tab. Your games have moved there."),
        play_here=tr("Play here"),
        unreadable_file=tr(
            "That could not be opened. If it is a folder, drop the files that are in it."
        ),
        no_workbook_reader=tr(
            "To read Excel files, Hangwords needs the internet once more. Connect, reload this "
            "page, and try again."
        ),
        updating=tr(
            "Please wait. Hangwords is looking for a newer version that can open this link."
        ),
        crashed=tr(
            "Sorry, Hangwords had to stop. Your games are safe. If you were opening a "
            "spreadsheet, copy just its words into a new one."
        ),
    )
