"""Start Hangwords in Wine's console, which delivers no keys until it has been peeked at once."""

import ctypes
import sys
from ctypes import wintypes
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = wintypes.HANDLE
keyboard = wintypes.HANDLE(kernel.GetStdHandle(-10))
kernel.PeekConsoleInputW(
    keyboard, ctypes.create_string_buffer(32), 1, ctypes.byref(wintypes.DWORD())
)

from hangwords.cli import main  # noqa: E402

sys.exit(main())
