"""Turn a terminal's bytes into keys.

curses knows only the escape sequences in its terminal description, and delivers any other as
loose characters, which a game would take for guesses. So we read them ourselves, by their grammar.
"""

import codecs
from collections.abc import Callable

from hangwords.ui.events import Key

_ESC, _BELL = 0x1B, 0x07
_ESCAPE_WAIT = 25  # Milliseconds to tell Esc from the start of a sequence.
_SEQUENCE_WAIT = 300  # For the rest of a sequence, which a slow line may split.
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
        self._put_back: int | None = None

    def read(self, wait: int) -> Key | str | None:
        byte = self._byte(wait)
        if byte is None:
            return None
        return self._after_escape() if byte == _ESC else self._character(byte)

    def _byte(self, wait: int = _SEQUENCE_WAIT) -> int | None:
        byte, self._put_back = self._put_back, None
        return self._next_byte(wait) if byte is None else byte

    def _character(self, first: int) -> Key | str:
        text = self._decoder.decode(bytes([first]))
        while not text:
            byte = self._byte()
            text = "\ufffd" if byte is None else self._decoder.decode(bytes([byte]))
            if len(text) > 1:  # A broken character must not take the next key with it.
                self._put_back = byte
        self._decoder.reset()
        return named(text[0])

    def _after_escape(self) -> Key:
        byte = self._byte(_ESCAPE_WAIT)
        if byte is None or byte == _ESC:
            self._put_back = byte
            return Key.ESCAPE
        if byte in b"[O":
            sequence = chr(byte) + self._until_final(lowest=0x40)
            # The Linux console's F1 to F5, and the oldest mouse report, go on past their end.
            for _ in range({"[[": 1, "[M": 3}.get(sequence, 0)):
                self._byte()
            return _SEQUENCES.get(sequence, Key.UNKNOWN)
        if byte in b"]PX^_":  # A string, such as a colour report.
            while (byte := self._byte()) not in (None, _BELL, _ESC):
                pass
            if byte == _ESC:
                self._after_escape()
        elif byte in b"#%()*+":
            self._until_final(lowest=0x30)
        else:
            self._character(byte)  # A key pressed with Alt.
        return Key.UNKNOWN

    def _until_final(self, lowest: int) -> str:
        text = ""
        while (byte := self._byte()) is not None:
            if byte < 0x20:
                self._put_back = byte
                break
            text += chr(byte)
            if byte >= lowest or (byte == ord("$") and len(text) <= 3):  # rxvt ends some with $.
                break
        return text
