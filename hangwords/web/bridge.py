"""The game as the page's script sees it. The script passes on an event, and then draws `frame`.

The screens for a link or a file are imported only when one is opened.
"""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import msgspec

from hangwords.app import Launch, wire
from hangwords.errors import HangwordsError
from hangwords.language.translation import speak, tr
from hangwords.notices import Notices
from hangwords.ui.browser import Browser
from hangwords.ui.drawing.canvas import COMPACT, Size
from hangwords.ui.drawing.document import Heading
from hangwords.ui.drawing.themes import PALETTES, Style
from hangwords.ui.events import ButtonPress, Click, Event
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.menus.menu import Menu
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Push, Screen
from hangwords.ui.speech import Voice
from hangwords.ui.terminal.dialogue import Dialogue
from hangwords.ui.terminal.panel_driver import FRAME_WAIT, PanelDriver, layout_for
from hangwords.ui.terminal.sight import Sight
from hangwords.web.frame import Button, Field, Frame, Panel, labels
from hangwords.web.inputs import events_in
from hangwords.web.painting import Painter, look_of
from hangwords.web.speaker import PageSpeaker
from hangwords.words.model import MAX_LIST_BYTES

# Of the narrow layout on a touch screen. A phone's own keyboard takes half of the window.
FEWEST_ROWS = 20
FEWEST_ROWS_ABOVE_A_KEYBOARD = 11


class App:
    """The environment gives it HANGWORDS_HOME and LANGUAGE, just as in a terminal."""

    largest_file = MAX_LIST_BYTES

    def __init__(self, address: str, is_plain: bool) -> None:
        self._browser = Browser(address)
        self._notices = Notices()
        self._speaker = PageSpeaker()
        launch = Launch(browser=self._browser, make_speaker=lambda: self._speaker)
        self._services = wire(launch, self._notices, self._browser.note_loading)
        self._preferences = self._services.preferences
        speak(self._preferences.ui_language)
        self._painter = Painter()
        self._sight: Sight | None = None
        self._is_touch = False
        self.restart(is_plain)

    # Events

    def restart(self, is_plain: bool) -> None:
        """Start at the main menu, since a screen cannot change its front end midway."""
        self._is_plain = is_plain
        self._manager = ScreenManager(MainMenu(self._services), self._notices)
        self._driver = PanelDriver(self._manager, self._preferences)
        self._dialogue = Dialogue(self._manager)

    def open_link(self, text: str) -> bool:
        """`text` is what stands after the # in the address. Returns whether it could be opened."""
        from hangwords.web.opening import screen_of_link

        return self._open(lambda: [screen_of_link(self._services, self._browser, text)])

    def press(self, data: str) -> None:
        """Keys, clicks or a paste, as xterm.js sends them."""
        self._handle(events_in(data))

    def use_touch(self) -> None:
        """From now on, the panel is drawn for a finger."""
        self._is_touch = True

    def use_voices(self, voices: Iterable[Iterable[str]]) -> None:
        """The name and the language of each voice that is on the device."""
        self._speaker.voices = [Voice(*voice) for voice in voices]

    def tap(self, row: float, column: float) -> None:
        """A finger on the panel. The point is measured in cells from its top left corner."""
        if self._sight and (click := self._sight.canvas.click_near(row, column)):
            self._handle([click])

    def press_button(self, row: int, place: int) -> None:
        """A button of the keypad that was last drawn."""
        self._handle([ButtonPress(row, place)])

    def retype(self, text: str) -> None:
        """The text in the field has changed."""
        screen = self._manager.top
        if not self._is_plain and screen.field():
            self._manager.perform(partial(screen.retype, text))

    def go_back(self, screens: int) -> None:
        """The browser's Back has gone back so many steps."""
        for _ in range(screens):
            if not self._manager.is_at_home:
                self._manager.perform(self._manager.top.leave)

    def submit(self, line: str) -> None:
        """Enter was pressed in the field."""
        if self._is_plain:
            self._dialogue.answer(line)
        else:
            self.press("\r")

    def takes_as_cells(self, pasted: str) -> bool:
        """Whether a paste is a word list. If not, the page lets it be typed as usual."""
        has_rows = len(pasted.strip().splitlines()) > 1
        screen = self._manager.top
        return isinstance(screen, FilePrompt) or (has_rows and isinstance(screen, Menu | Page))

    def open_cells(self, pasted: str) -> None:
        from hangwords.web.dropped import screens_for_cells

        self._open(partial(screens_for_cells, self._services, pasted))

    def open_files(self, names: Iterable[str]) -> None:
        """The page has put these files into the current folder."""
        from hangwords.web.dropped import screens_for_files

        paths = [Path(name) for name in names]
        self._open(partial(screens_for_files, self._services, paths))

    def needs_reader_for(self, names: Iterable[str]) -> bool:
        """Whether the page must fetch the spreadsheet reader before these files are opened."""
        from hangwords.words.providers.text_file import plugin_for

        return any(plugin_for(name) == "spreadsheets" for name in names)

    def kept_files(self) -> list[str]:
        """The names of the word files from earlier visits."""
        return [path.name for path in self._services.folders.words.glob("*")]

    def prepare_to_save(self) -> None:
        self._services.store.database.checkpoint()

    def _handle(self, events: Iterable[Event | Click | ButtonPress]) -> None:
        for event in events:
            if self._manager.is_running:
                self._driver.handle(event)

    def _open(self, make_screens: Callable[[], list[Screen]]) -> bool:
        """Open screens above the main menu, and return whether that worked.

        An error gets a page, since it may be long.
        """
        has_opened = False

        def open_them() -> Push | None:
            nonlocal has_opened
            try:
                self._manager.open_from_home(*make_screens())
                has_opened = True
            except HangwordsError as error:
                # The folder in which the page puts files would mean nothing to the player.
                message = str(error).replace(f"{Path.cwd()}/", "")
                return Push(Page("", [Heading(message, Style.BAD)]))
            return None

        self._manager.perform(open_them)
        return has_opened

    # Drawing

    def frame(self, rows: int, columns: int) -> str:
        """A Frame as JSON. The window has room for so many rows and columns of readable text."""
        if not self._manager.is_running:  # A page cannot close its own tab.
            self.restart(self._is_plain)
            goodbye = Page(tr("Exit"), [Heading(tr("Goodbye, and thanks for playing!"))])
            self._manager.open_from_home(goodbye)
        panel = None
        lines = []
        if self._is_plain:
            lines = self._dialogue.lines()
            self._note_appearance(self._manager.top)
        else:
            panel = self._panel(Size(rows, columns))
        screen = self._manager.top
        browser = self._browser
        frame = Frame(
            panel=panel,
            lines=lines,
            field=self._field(screen),
            depth=self._manager.depth,
            look=look_of(PALETTES[self._preferences.settings.theme][Style.TEXT]),
            labels=labels(self._is_plain),
            copyable=screen.clipboard,
            copies=browser.wants_copy,
            download=browser.download,
            wants_files=browser.wants_files,
            has_used_link=browser.has_used_link,
            has_loaded=browser.has_loaded,
            utterance=self._speaker.take_request(),
            clears_log=screen.covers_earlier_lines,
        )
        browser.forget_requests()
        return msgspec.json.encode(frame).decode()

    def _panel(self, room: Size) -> Panel:
        if new_screen := self._driver.advance():
            self._note_appearance(new_screen)
        layout = self._layout_for(room)
        self._sight = self._driver.draw(layout, self._is_touch)
        theme = self._preferences.settings.theme
        buttons = []
        for row in self._sight.buttons:
            buttons.append([Button.of(span, PALETTES[theme]) for span in row])
        return Panel(
            rows=layout.height,
            columns=layout.width,
            codes=self._painter.codes_for(self._sight.canvas, theme),
            keypad=buttons,
            redraw_in=FRAME_WAIT if self._manager.top.is_moving else None,
        )

    def _layout_for(self, room: Size) -> Size:
        """If the room is too small for the layout, the page makes its text smaller."""
        if not self._is_touch:
            return layout_for(room)
        fewest_rows = FEWEST_ROWS_ABOVE_A_KEYBOARD if self._manager.top.field() else FEWEST_ROWS
        if room.width < COMPACT.width:
            room = Size(max(room.height, fewest_rows), room.width)
        return layout_for(room, fewest_rows)

    def _field(self, screen: Screen) -> Field | None:
        if self._is_plain:
            return Field(screen.prompt, screen.entry, screen.hides_entry, is_optional=False)
        field = screen.field()
        return Field(*field) if field and self._is_touch else None

    def _note_appearance(self, screen: Screen) -> None:
        self._browser.wants_copy = bool(screen.clipboard)
