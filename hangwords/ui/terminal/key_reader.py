"""Turn a terminal's bytes into events.

A special key arrives as an escape sequence: the Up arrow is the three bytes ESC [ A. curses knows
only the sequences in its terminal description, and delivers any other as loose characters, which a
game would take for guesses. So we read them ourselves, by their grammar.
"""

import codecs
import re
from collections import deque
from collections.abc import Callable

from hangwords.ui.events import Click, Event, Key, Paste

# How long to wait for the next byte, in milliseconds.
_ESCAPE_WAIT = 25  # Long enough to tell the Esc key from the start of a sequence.
_SEQUENCE_WAIT = 300  # For the rest of a sequence, which a slow line may split.
_PASTE_WAIT = 2_000

_ESC = 0x1B
_UNDECODABLE = "\ufffd"  # What the decoder gives for bytes that are not a character.

# The byte after ESC says what kind of sequence follows.
_OPENS_KEY = b"[O"  # A special key, a paste or a mouse report.
_OPENS_STRING = b"]PX^_"  # A string from the terminal itself, such as a colour report.
_OPENS_CHARACTER_SET = b"#%()*+"  # A choice of character set, such as ESC ( B.

_STRING_ENDS = (b"\x07", b"\x1b\\")
_LOWEST_PRINTABLE = 0x20
# Any byte from these values up is the final byte of a sequence of that kind.
_LOWEST_KEY_FINAL = 0x40
_LOWEST_CHARACTER_SET_FINAL = 0x30
_LONGEST_RXVT_KEY = len("23$")  # rxvt ends some short sequences with $, which is not a final byte.

_START_OF_PASTE = "[200~"
_END_OF_PASTE = b"\x1b[201~"
_LINUX_FUNCTION_KEY = "[["  # The Linux console's F1 to F5 have one more byte after this.

# A button is pressed: "[<0;12;5M" is the left button, in column 12 of row 5.
_MOUSE_REPORT = re.compile(r"\[<(?P<button>\d{1,3});(?P<column>\d{1,4});(?P<row>\d{1,4})M")
_OLD_MOUSE_REPORT = "[M"  # The button, the column and the row follow as one byte each.
_OLD_MOUSE_OFFSET = 32  # It is added to each of those numbers, to make the byte printable.
_LEFT_BUTTON = 0
_WHEEL_BUTTONS = {64: Key.WHEEL_UP, 65: Key.WHEEL_DOWN}

_CONTROLS = {
    "\n": Key.ENTER,
    "\r": Key.ENTER,
    "\t": Key.TAB,
    "\b": Key.BACKSPACE,
    "\x7f": Key.BACKSPACE,
    "\f": Key.REPAINT,
    "\x1b": Key.ESCAPE,
}
# Each sequence is given without its ESC. Terminals differ, so a key may have several.
_SEQUENCES = {
    "[A": Key.UP,
    "OA": Key.UP,
    "[B": Key.DOWN,
    "OB": Key.DOWN,
    "[C": Key.RIGHT,
    "OC": Key.RIGHT,
    "[D": Key.LEFT,
    "OD": Key.LEFT,
    "[5~": Key.PAGE_UP,
    "[6~": Key.PAGE_DOWN,
    "[H": Key.HOME,
    "OH": Key.HOME,
    "[1~": Key.HOME,
    "[7~": Key.HOME,
    "[F": Key.END,
    "OF": Key.END,
    "[4~": Key.END,
    "[8~": Key.END,
    "[3~": Key.DELETE,
    "OM": Key.ENTER,
}


def key_for(char: str) -> Key | str:
    """The key that a control character stands for. A printable character stands for itself."""
    if char in _CONTROLS:
        return _CONTROLS[char]
    if char.isprintable() and char != _UNDECODABLE:
        return char
    return Key.UNKNOWN


# Takes the most milliseconds to wait, and returns a byte, or None if nothing comes.
ByteSource = Callable[[int], int | None]


class KeyReader:
    def __init__(self, first_byte: ByteSource, later_byte: ByteSource, encoding: str) -> None:
        """`first_byte` is asked for the byte that begins an event, and `later_byte` for others."""
        self._first_byte = first_byte
        self._later_byte = later_byte
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._put_back: deque[int] = deque()  # Bytes that were read too early.

    def read(self, wait: int) -> Event | Click | None:
        """The next event, or None if none begins within `wait` milliseconds."""
        byte = self._put_back.popleft() if self._put_back else self._first_byte(wait)
        if byte is None:
            return None
        if byte == _ESC:
            return self._after_escape()
        return self._character(byte)

    def _byte(self, wait: int = _SEQUENCE_WAIT) -> int | None:
        """The next byte of the event that is being read, or None if it does not come in time."""
        if self._put_back:
            return self._put_back.popleft()
        return self._later_byte(wait)

    def _unread(self, byte: int) -> None:
        """Make this the next byte to be read."""
        self._put_back.appendleft(byte)

    def _character(self, first_byte: int) -> Key | str:
        """Read the rest of a character, which may have several bytes."""
        text = self._decoder.decode(bytes([first_byte]))
        while not text:
            byte = self._byte()
            if byte is None:
                text = _UNDECODABLE
                break
            text = self._decoder.decode(bytes([byte]))
            # Two characters mean that the first was broken, and that this byte stands alone.
            # So an ASCII key after a broken character is kept. A key of several bytes is lost.
            if len(text) > 1:
                self._unread(byte)
        self._decoder.reset()
        return key_for(text[0])

    def _after_escape(self) -> Event | Click:
        """Read whatever an ESC byte begins. If nothing follows at once, it was the Esc key."""
        byte = self._byte(_ESCAPE_WAIT)
        if byte is None:
            return Key.ESCAPE
        if byte == _ESC:
            return self._after_two_escapes()
        if byte in _OPENS_KEY:
            return self._key_sequence(byte)
        # The game has no use for anything else, but must still read to its end.
        if byte in _OPENS_STRING:
            self._skip_string()
        elif byte in _OPENS_CHARACTER_SET:
            self._until_final(_LOWEST_CHARACTER_SET_FINAL)
        else:
            self._character(byte)  # Discard a key that was pressed with Alt.
        return Key.UNKNOWN

    def _after_two_escapes(self) -> Key:
        """Some terminals send Alt+Up as ESC ESC [ A. Otherwise, the first ESC was the Esc key."""
        byte = self._byte(_ESCAPE_WAIT)
        if byte is not None and byte in _OPENS_KEY:
            self._key_sequence(byte)
            return Key.UNKNOWN
        if byte is not None:
            self._unread(byte)
        self._unread(_ESC)
        return Key.ESCAPE

    def _skip_string(self) -> None:
        """Skip a string from the terminal, which comes all at once and has an end.

        Alt+Shift+X begins in the same way, but has no end. The keys typed after it are kept.
        """
        data = self._until(_STRING_ENDS, _ESCAPE_WAIT)
        if not data.endswith(_STRING_ENDS):
            for byte in reversed(data):
                self._unread(byte)

    def _key_sequence(self, opening: int) -> Event | Click:
        """Read the rest of a sequence that began with ESC [ or ESC O."""
        sequence = chr(opening) + self._until_final(_LOWEST_KEY_FINAL)
        if sequence == _START_OF_PASTE:
            data = self._until((_END_OF_PASTE,), _PASTE_WAIT).removesuffix(_END_OF_PASTE)
            return Paste(self._decoder.decode(data, final=True))
        if report := _MOUSE_REPORT.fullmatch(sequence):
            return _mouse_event(int(report["button"]), int(report["column"]), int(report["row"]))
        if sequence == _OLD_MOUSE_REPORT:
            return self._old_mouse_event()
        if sequence == _LINUX_FUNCTION_KEY:
            self._byte()  # Discard the byte that says which of the five keys it is.
        return _SEQUENCES.get(sequence, Key.UNKNOWN)

    def _old_mouse_event(self) -> Key | Click:
        """Read the three bytes that follow ESC [ M."""
        button = self._old_mouse_number()
        column = self._old_mouse_number()
        row = self._old_mouse_number()
        if button is None or column is None or row is None:  # The report was cut off.
            return Key.UNKNOWN
        return _mouse_event(button, column, row)

    def _old_mouse_number(self) -> int | None:
        byte = self._byte()
        return None if byte is None else byte - _OLD_MOUSE_OFFSET

    def _until(self, ends: tuple[bytes, ...], wait: int) -> bytes:
        """Read up to and including one of the ends, or until no more bytes come."""
        data = bytearray()
        while not data.endswith(ends):
            byte = self._byte(wait)
            if byte is None:
                break
            data.append(byte)
        return bytes(data)

    def _until_final(self, lowest_final: int) -> str:
        """Read up to and including the final byte of a sequence."""
        text = ""
        while (byte := self._byte()) is not None:
            if byte < _LOWEST_PRINTABLE:  # The sequence was cut off, and this is another key.
                self._unread(byte)
                break
            text += chr(byte)
            is_rxvt_key = text.endswith("$") and len(text) <= _LONGEST_RXVT_KEY
            if byte >= lowest_final or is_rxvt_key:
                break
        return text


def _mouse_event(button: int, column: int, row: int) -> Key | Click:
    if button == _LEFT_BUTTON:
        return Click(row - 1, column - 1)  # The terminal counts from 1.
    return _WHEEL_BUTTONS.get(button, Key.UNKNOWN)
