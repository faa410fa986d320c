"""Requests to the terminal that curses has no function for, sent as raw escape codes."""

import base64
import contextlib
import os
import sys

_WINDOWS = sys.platform == "win32"
_STANDARD_OUTPUT = 1

# Terminal modes, by their numbers. Those with a ? are xterm's, and the other is from ECMA-48.
_BRACKETED_PASTE = "?2004"
_MOUSE_BUTTONS = "?1000"
_MOUSE_IN_DECIMAL = "?1006"  # Without it, a report cannot name a column past 223.
_REORDERING = "8"


def report_pastes(wanted: bool) -> None:
    """Have the terminal mark the start and the end of pasted text."""
    _set_mode(_BRACKETED_PASTE, wanted)


def report_mouse(wanted: bool) -> None:
    if not _WINDOWS:
        _send(mouse_codes(wanted))


def mouse_codes(wanted: bool) -> str:
    return _mode_code(_MOUSE_BUTTONS, wanted) + _mode_code(_MOUSE_IN_DECIMAL, wanted)


def allow_reordering(allowed: bool) -> None:
    """Say whether the terminal may turn right-to-left text round. A canvas has done so already."""
    _set_mode(_REORDERING, allowed)


def copy_to_clipboard(text: str) -> None:
    """Ask the terminal to put text on the clipboard (OSC 52). Not all terminals do."""
    if not _would_print_clipboard_request():
        encoded = base64.b64encode(text.encode("utf-8", "replace")).decode()
        _send(f"\x1b]52;c;{encoded}\x07")


def _would_print_clipboard_request() -> bool:
    """The old Windows console and the Linux console would show the request as text."""
    if _WINDOWS:
        return not os.environ.get("WT_SESSION")  # Only the newer Windows Terminal sets this.
    return os.environ.get("TERM") == "linux"


def _set_mode(mode: str, on: bool) -> None:
    """Switch a mode on or off. On Windows, these modes are left alone."""
    if not _WINDOWS:
        _send(_mode_code(mode, on))


def _mode_code(mode: str, on: bool) -> str:
    return f"\x1b[{mode}h" if on else f"\x1b[{mode}l"


def _send(codes: str) -> None:
    with contextlib.suppress(OSError):  # The terminal may have been closed.
        os.write(_STANDARD_OUTPUT, codes.encode())
