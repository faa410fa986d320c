"""Turn a terminal's bytes into events.

curses knows only the escape sequences in its terminal description, and delivers any other as
loose characters, which a game would take for guesses. So we read them ourselves, by their grammar.
"""

import codecs
import re
from collections import deque
from collections.abc import Callable

from hangwords.ui.events import Click, Event, Key, Paste

_ESC = 0x1B
_ESCAPE_WAIT = 25  # Milliseconds to tell Esc from the start of a sequence.
_SEQUENCE_WAIT = 300  # For the rest of a sequence, which a slow line may split.
_PASTE_WAIT = 2_000
_END_OF_PASTE = b"\x1b[201~"
_CONTROLS = {
    "\n": Key.ENTER,
    "\r": Key.ENTER,
    "\t": Key.TAB,
    "\b": Key.BACKSPACE,
    "\x7f": Key.BACKSPACE,
    "\f": Key.REPAINT,
    "\x1b": Key.ESCAPE,
}
_SEQUENCES = {
    sequence: key
    for key, sequences in {
        Key.UP: "[A OA",
        Key.DOWN: "[B OB",
        Key.RIGHT: "[C OC",
        Key.LEFT: "[D OD",
        Key.PAGE_UP: "[5~",
        Key.PAGE_DOWN: "[6~",
        Key.HOME: "[H OH [1~ [7~",
        Key.END: "[F OF [4~ [8~",
        Key.DELETE: "[3~",
        Key.ENTER: "OM",
    }.items()
    for sequence in sequences.split()
}


def named(char: str) -> Key | str:
    return _CONTROLS.get(char, char if char.isprintable() and char != "\ufffd" else Key.UNKNOWN)


class KeyReader:
    def __init__(self, next_byte: Callable[[int], int | None], encoding: str) -> None:
        """`next_byte` waits up to so many milliseconds, and gives None if nothing comes."""
        self._next_byte = next_byte
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._put_back: deque[int] = deque()

    def read(self, wait: int) -> Event | Click | None:
        byte = self._byte(wait)
        if byte is None:
            return None
        return self._after_escape() if byte == _ESC else self._character(byte)

    def _byte(self, wait: int = _SEQUENCE_WAIT) -> int | None:
        return self._put_back.popleft() if self._put_back else self._next_byte(wait)

    def _unread(self, *data: int | None) -> None:
        self._put_back.extendleft(byte for byte in reversed(data) if byte is not None)

    def _character(self, first: int) -> Key | str:
        text = self._decoder.decode(bytes([first]))
        while not text:
            byte = self._byte()
            text = "\ufffd" if byte is None else self._decoder.decode(bytes([byte]))
            if len(text) > 1:  # A broken character must not take the next key with it.
                self._unread(byte)
        self._decoder.reset()
        return named(text[0])

    def _after_escape(self) -> Event | Click:
        byte = self._byte(_ESCAPE_WAIT)
        if byte is None:
            return Key.ESCAPE
        if byte == _ESC:
            following = self._byte(_ESCAPE_WAIT)
            if following is None or following not in b"[O":
                self._unread(byte, following)
                return Key.ESCAPE
            self._sequence(following)  # Some terminals send Alt and an arrow so.
        elif byte in b"[O":
            return self._sequence(byte)
        elif byte in b"]PX^_":
            # A string, such as a colour report, comes at once and has an end. Alt+Shift+X has not.
            data = self._until((b"\x07", b"\x1b\\"), _ESCAPE_WAIT)
            if not data.endswith((b"\x07", b"\x1b\\")):
                self._unread(*data)
        elif byte in b"#%()*+":
            self._until_final(lowest=0x30)
        else:
            self._character(byte)  # A key pressed with Alt.
        return Key.UNKNOWN

    def _sequence(self, opening: int) -> Event | Click:
        sequence = chr(opening) + self._until_final(lowest=0x40)
        if sequence == "[200~":
            data = self._until((_END_OF_PASTE,), _PASTE_WAIT).removesuffix(_END_OF_PASTE)
            return Paste(self._decoder.decode(data, final=True))
        if report := re.fullmatch(r"\[<(\d{1,3});(\d{1,4});(\d{1,4})M", sequence):
            return _mouse(*map(int, report.groups()))
        if sequence == "[M":  # The oldest kind of mouse report.
            return _mouse(*((self._byte() or 0) - 32 for _ in range(3)))
        if sequence == "[[":  # The Linux console's F1 to F5 go on past their end.
            self._byte()
        return _SEQUENCES.get(sequence, Key.UNKNOWN)

    def _until(self, ends: tuple[bytes, ...], wait: int) -> bytes:
        data = bytearray()
        while not data.endswith(ends) and (byte := self._byte(wait)) is not None:
            data.append(byte)
        return bytes(data)

    def _until_final(self, lowest: int) -> str:
        text = ""
        while (byte := self._byte()) is not None:
            if byte < 0x20:
                self._unread(byte)
                break
            text += chr(byte)
            if byte >= lowest or (byte == ord("$") and len(text) <= 3):  # rxvt ends some with $.
                break
        return text


def _mouse(button: int, column: int, row: int) -> Key | Click:
    wheel = {64: Key.WHEEL_UP, 65: Key.WHEEL_DOWN}
    return Click(row - 1, column - 1) if button == 0 else wheel.get(button, Key.UNKNOWN)
