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
from hangwords.ui.drawing.canvas import Size, Span
from hangwords.ui.drawing.document import Heading
from hangwords.ui.drawing.themes import PALETTES, Style
from hangwords.ui.events import Click, Event
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.menus.menu import Menu
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Push, Screen
from hangwords.ui.terminal.dialogue import Dialogue
from hangwords.ui.terminal.panel_driver import FRAME_WAIT, PanelDriver, layout_for
from hangwords.web.frame import Button, Field, Frame, Panel, labels
from hangwords.web.inputs import events_in, keys_that_change
from hangwords.web.keypad import keypad_for
from hangwords.web.painting import Painter, look_of
from hangwords.words.model import MAX_LIST_BYTES


class App:
    """The environment gives it HANGWORDS_HOME and LANGUAGE, just as in a terminal."""

    largest_file = MAX_LIST_BYTES

    def __init__(self, address: str, is_plain: bool) -> None:
        self._browser = Browser(address)
        self._notices = Notices()
        launch = Launch(browser=self._browser)
        self._services = wire(launch, self._notices, self._browser.note_loading)
        self._preferences = self._services.preferences
        speak(self._preferences.ui_language)
        self._painter = Painter()
        self._keypad: list[list[Span]] = []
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

    def tap(self, row: int, place: int) -> None:
        """A button of the keypad that was last drawn."""
        if event := self._keypad[row][place].event:
            self._handle([event])

    def retype(self, text: str) -> None:
        """The text in the field has changed."""
        if not self._is_plain and self._manager.top.is_typing:
            self._handle(keys_that_change(self._manager.top.entry, text))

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
        from hangwords.web.dropped import plugin_for

        return any(plugin_for(name) == "spreadsheets" for name in names)

    def kept_files(self) -> list[str]:
        """The names of the word files from earlier visits."""
        return [path.name for path in self._services.folders.words.glob("*")]

    def prepare_to_save(self) -> None:
        self._services.store.database.checkpoint()

    def _handle(self, events: Iterable[Event | Click]) -> None:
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
            panel = self._panel(layout_for(Size(rows, columns)))
        screen = self._manager.top
        is_typing = self._is_plain or screen.is_typing
        browser = self._browser
        frame = Frame(
            panel=panel,
            lines=lines,
            field=Field(screen.prompt, screen.entry, screen.hides_entry) if is_typing else None,
            look=look_of(PALETTES[self._preferences.settings.theme][Style.TEXT]),
            labels=labels(self._is_plain),
            copyable=screen.clipboard,
            copies=browser.wants_copy,
            download=browser.download,
            wants_files=browser.wants_files,
            has_used_link=browser.has_used_link,
            has_loaded=browser.has_loaded,
        )
        browser.forget_requests()
        return msgspec.json.encode(frame).decode()

    def _panel(self, layout: Size) -> Panel:
        if new_screen := self._driver.advance():
            self._note_appearance(new_screen)
        canvas = self._driver.draw(layout)
        theme = self._preferences.settings.theme
        self._keypad = keypad_for(canvas)
        buttons = []
        for row in self._keypad:
            buttons.append([Button(key.text, look_of(PALETTES[theme][key.style])) for key in row])
        return Panel(
            rows=layout.height,
            columns=layout.width,
            codes=self._painter.codes_for(canvas, theme, self._driver.wants_mouse),
            keypad=buttons,
            redraw_in=FRAME_WAIT if self._manager.top.is_moving else None,
        )

    def _note_appearance(self, screen: Screen) -> None:
        self._browser.wants_copy = bool(screen.clipboard)
