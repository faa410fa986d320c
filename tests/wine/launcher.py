"""Start Hangwords in Wine's console, which delivers no keys until it has been peeked at once.

Nor does that console pass on a terminal's mouse reports. So a file named `click`, which holds a
column and a row, becomes the console events that Windows would give for a click there.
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


def pass_on_clicks(file=Path("click")):
    while True:
        time.sleep(0.05)
        if file.exists():
            column, row = map(int, file.read_text().split())
            file.unlink()
            for buttons in (1, 0):
                record = struct.pack("<H2xhhIII", 2, column, row, buttons, 0, 0)
                kernel.WriteConsoleInputW(keyboard, record, 1, ctypes.byref(wintypes.DWORD()))


threading.Thread(target=pass_on_clicks, daemon=True).start()

from hangwords.cli import main  # noqa: E402

sys.exit(main())
