"""Does what the page's script does, so that the browser's front end is tested with no browser."""

import base64
import json

import pyte

from hangwords.ui.drawing.canvas import STANDARD
from hangwords.web.bridge import App
from tests.support import write

ADDRESS = "https://school.example/games/"
ENTER = "\r"
ESCAPE = "\x1b"


class PretendPage:
    def __init__(self, link="", is_plain=False, room=STANDARD, is_touch=False, voices=()):
        self.app = App(ADDRESS, is_plain)
        self.app.use_voices(voices)
        self.said = []  # Each text, with its voice.
        if is_touch:
            self.app.use_touch()
        self.room = room
        self._terminal = pyte.Screen(room.width, room.height)
        self._stream = pyte.Stream(self._terminal)
        self._unpainted = []
        if link:
            self.app.open_link(link.removeprefix(f"{ADDRESS}#"))
        self.draw()

    def draw(self):
        self.frame = json.loads(self.app.frame(*self.room))
        if panel := self.frame["panel"]:
            self._unpainted.append(panel)
        if (utterance := self.frame["utterance"]) and utterance["text"]:
            self.said.append((utterance["text"], utterance["voice"]))
        return self

    @property
    def terminal(self):
        """The emulator is slow, so it gets the frames only when a test looks at it."""
        for panel in self._unpainted:
            self._terminal.resize(panel["rows"], panel["columns"])
            self._stream.feed(panel["codes"])
        self._unpainted.clear()
        return self._terminal

    @property
    def text(self):
        """What is on show, with the frame and line breaks turned into single spaces."""
        lines = self.terminal.display if self.frame["panel"] else self.frame["lines"]
        return " ".join(" ".join(lines).replace("│", " ").split())

    @property
    def keypad(self):
        return [[button["label"] for button in row] for row in self.frame["panel"]["keypad"]]

    @property
    def canvas(self):
        return self.app._sight.canvas

    @property
    def clipped(self):
        return "".join(self.canvas.clipped).strip()

    @property
    def download(self):
        return self.frame["download"]["name"], base64.b64decode(self.frame["download"]["data"])

    def press(self, *keys):
        for key in keys:
            self.app.press(key)
            self.draw()
        return self

    def go_on(self, key):
        """Press a key that must lead to another screen."""
        before = self.app._manager.top
        assert self.press(key).app._manager.top is not before, self.text
        return self

    def answer(self, line):
        self.app.retype(line)
        self.app.submit(line)
        return self.draw()

    def tap(self, *labels):
        """Tap the button with each label, or else that text in the panel."""
        for label in labels:
            rows = [index for index, buttons in enumerate(self.keypad) if label in buttons]
            if rows:
                self.app.press_button(rows[0], self.keypad[rows[0]].index(label))
            else:
                self.app.tap(*self.place_of(label))
            self.draw()
        return self

    def place_of(self, text):
        lines = str(self.canvas).split("\n")
        row = next(index for index, line in enumerate(lines) if text in line)
        return row + 0.5, lines[row].index(text) + 0.5

    def drop(self, files):
        for name, content in files.items():
            write(name, content)
        self.app.open_files(list(files))
        return self.draw()

    def paste(self, text):
        assert self.app.takes_as_cells(text)
        self.app.open_cells(text)
        return self.draw()

    def set_assignment(self, *keys_in_the_form):
        """Go on from a preview, and return the link for the class 7B."""
        self.press(ENTER, ENTER, *keys_in_the_form, "1").answer("7B")
        assert self.frame["copies"] == bool(self.frame["copyable"])
        return self.frame["copyable"]
