"""The real program in a pseudo-terminal, and the screen that a player would see."""

import os
import re
import select
import sys
import time
from pathlib import Path

import pexpect
import pyte

ENTER, ESC, TAB, BACKSPACE, CTRL_C, CTRL_L = "\r", "\x1b", "\t", "\x7f", "\x03", "\f"
UP, DOWN, RIGHT, LEFT, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F"
WHEEL_DOWN = "\x1b[<65;10;10M"
PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, env=None, size=(24, 80), command=None, encoding="utf-8", **more):
        # pyte follows the Linux console's description most faithfully.
        merged = os.environ | {"TERM": "linux"} | (env or {})
        program, *rest = command or [sys.executable, "-m", "hangwords"]
        self.screen = pyte.Screen(size[1], size[0])
        self.output = b""
        self.encoding = encoding
        self.draws = True  # Long runs that only need the output can spare the emulation.
        self._rows = {}
        self._stream = pyte.ByteStream(self.screen)
        self._stream.use_utf8 = encoding == "utf-8"
        self.process = pexpect.spawn(
            program,
            [*rest, *map(str, arguments)],
            use_poll=True,  # After a long run, a file's number may be too high for select.
            env={name: value for name, value in merged.items() if value is not None},
            dimensions=size,
            **more,
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        screen = self.screen
        for row in screen.dirty:  # Reading every cell at every look would be slow.
            cells = screen.buffer[row]
            self._rows[row] = "".join(cells[column].data for column in range(screen.columns))
        screen.dirty.clear()
        return "\n".join(self._rows[row] for row in range(screen.lines))

    @property
    def tiles(self):
        """The faces of the boxes on the screen, as in `C _ T`."""
        return " ".join(re.findall(r"(?<=[ │|][│|]) ?(\S{1,3}) {0,2}(?=[│|][ │|])", self.text))

    def place_of(self, text):
        """The row and column of the middle of the text, where it last stands."""
        self.expect(text)
        row, line = max((n, s) for n, s in enumerate(self.text.split("\n")) if text in s)
        return row, line.rindex(text) + len(text) // 2

    def click(self, text):
        row, column = self.place_of(text)
        place = f"0;{column + 1};{row + 1}"
        return self.press(f"\x1b[<{place}M\x1b[<{place}m")

    def click_until(self, text, result):
        """A click that comes too soon after another is ignored, so it is made again."""
        deadline = time.monotonic() + PATIENCE
        while result not in self.until(lambda: True).text:
            assert time.monotonic() < deadline, f"A click on {text} does nothing:\n{self.text}"
            self.click(text).read()
        return self

    def paste(self, text):
        return self.press(f"\x1b[200~{text}\x1b[201~")

    @property
    def is_busy(self):
        """Whether a key is still to be answered, or a screen has only partly arrived."""
        if self.process.eof():
            return False
        # In this order, so that work cannot slip from one stage to the next unseen.
        return _is_working(self.process.pid) or _is_readable(self.process.child_fd)

    def press(self, *keys):
        for key in keys:
            self.process.send(key.encode(self.encoding) if isinstance(key, str) else key)
        return self

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)
        return self

    def expect(self, *texts):
        """Wait until the screen shows all the texts."""

        def shows_all():
            shown = f"{self.text}\n{self.tiles}"
            return all(text in shown for text in texts)

        return self.until(shows_all, f"the text {texts}")

    def find(self, pattern):
        """Wait for a pattern, which should include what follows it, and return its first group."""
        self.until(lambda: re.search(pattern, self.text), pattern)
        return re.search(pattern, self.text)[1]

    def until(self, condition, wanted="a condition"):
        """Judge only whole screens: a half-painted one still holds text from the one before."""
        deadline = time.monotonic() + PATIENCE
        while not condition() or self.is_busy:
            if self.process.eof() or time.monotonic() > deadline:
                raise AssertionError(f"Waited in vain for {wanted}. The screen:\n{self.text}")
            self.read()
        return self

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self.read():
            assert time.monotonic() < deadline, f"It is still running:\n{self.text}"
        self.process.wait()
        assert b"Traceback" not in self.output, self.output.decode(errors="replace")
        return self.process.exitstatus

    def read(self):
        """Take in what has been written. False once the program has ended."""
        try:
            data = self.process.read_nonblocking(65536, timeout=0.01)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        if self.draws:
            self._stream.feed(data)
        return True

    def close(self):
        self.process.close(force=True)


def _is_working(pid):
    """Whether the process has keys to read, or is awake. Only Linux tells."""
    folder = Path(f"/proc/{pid}")
    try:
        keyboard = os.open(folder / "fd/0", os.O_RDONLY | os.O_NOCTTY)
        with os.fdopen(keyboard, "rb"):
            has_keys = _is_readable(keyboard)
        return has_keys or "(sleeping)" not in (folder / "status").read_text()
    except OSError:  # It has ended, or there is no /proc.
        return False


def _is_readable(descriptor):
    return bool(select.select([descriptor], [], [], 0)[0])
