"""How windows-curses, which decodes input itself, reports special keys and the mouse wheel."""

from hangwords.ui.events import Key

# By the name that curses.keyname gives. An arrow may be reported as a key of the numeric keypad,
# whose rows are A to C and whose columns are 1 to 3.
KEYS_BY_NAME = {
    "KEY_UP": Key.UP,
    "KEY_A2": Key.UP,
    "KEY_DOWN": Key.DOWN,
    "KEY_C2": Key.DOWN,
    "KEY_LEFT": Key.LEFT,
    "KEY_B1": Key.LEFT,
    "KEY_RIGHT": Key.RIGHT,
    "KEY_B3": Key.RIGHT,
    "KEY_PPAGE": Key.PAGE_UP,
    "KEY_A3": Key.PAGE_UP,
    "KEY_NPAGE": Key.PAGE_DOWN,
    "KEY_C3": Key.PAGE_DOWN,
    "KEY_HOME": Key.HOME,
    "KEY_A1": Key.HOME,
    "KEY_END": Key.END,
    "KEY_C1": Key.END,
    "KEY_ENTER": Key.ENTER,
    "PADENTER": Key.ENTER,
    "KEY_BACKSPACE": Key.BACKSPACE,
    "KEY_DC": Key.DELETE,
    "KEY_RESIZE": Key.REPAINT,
}
CTRL_C = "\x03"

# Bits of the mouse mask. The wheel is reported as buttons 4 and 5.
_BUTTON_4_PRESSED = 0x00010000
_BUTTON_5_PRESSED = 0x00200000
_WHEEL_SCROLL = 0x02000000  # PDCurses drops the wheel unless its mask has this too.
WHEEL_MASK = _BUTTON_4_PRESSED | _BUTTON_5_PRESSED | _WHEEL_SCROLL
WHEEL_KEYS = {_BUTTON_4_PRESSED: Key.WHEEL_UP, _BUTTON_5_PRESSED: Key.WHEEL_DOWN}
