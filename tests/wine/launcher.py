"""Start Hangwords in Wine's console, which delivers no keys until it has been peeked at once.

Nor does that console pass on a terminal's mouse reports. So each line of a file named `mouse`,
which holds a column, a row, the buttons and the flags, becomes one of Windows' mouse events.
"""

import ctypes
import struct
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = wintypes.HANDLE
keyboard = wintypes.HANDLE(kernel.GetStdHandle(-10))
kernel.PeekConsoleInputW(
    keyboard, ctypes.create_string_buffer(32), 1, ctypes.byref(wintypes.DWORD())
)


def pass_on_the_mouse(file=Path("mouse")):
    while True:
        time.sleep(0.05)
        if file.exists():
            events = file.read_text().splitlines()
            file.unlink()
            for event in events:
                column, row, buttons, flags = map(int, event.split())
                record = struct.pack("<H2xhhIII", 2, column, row, buttons, 0, flags)
                kernel.WriteConsoleInputW(keyboard, record, 1, ctypes.byref(wintypes.DWORD()))


threading.Thread(target=pass_on_the_mouse, daemon=True).start()

from hangwords.cli import main  # noqa: E402

sys.exit(main())
