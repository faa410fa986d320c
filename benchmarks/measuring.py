"""Run a real program, and measure its time and its memory."""

import os
import select
import struct
import subprocess
import sys
import termios
import tty
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fcntl import ioctl
from pathlib import Path
from time import perf_counter

_ROWS = 24
_COLUMNS = 80
_READ_SIZE = 65536  # Bytes.
_QUIET_TIME = 0.01  # A program that writes nothing for this many seconds has finished drawing.

# This script runs the command in its arguments, and prints that command's peak memory.
_PRINT_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], input="", capture_output=True, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _environment(home: Path) -> dict[str, str]:
    """The variables that lead the game to `home`, a folder that must be called "hangwords".

    Setting HANGWORDS_HOME would be simpler, but it would skip the search for the player's folders,
    and so make the game start faster than it does for a player.
    """
    return {
        **os.environ,
        "XDG_CONFIG_HOME": str(home.parent),
        "XDG_DATA_HOME": str(home.parent),
        "HANGWORDS_HOME": "",
        "TERM": "xterm-256color",
    }


class Program:
    """A program that runs in a pseudo-terminal."""

    def __init__(self, command: Sequence[str], home: Path) -> None:
        self._our_end, its_end = os.openpty()
        ioctl(its_end, termios.TIOCSWINSZ, struct.pack("HHHH", _ROWS, _COLUMNS, 0, 0))
        tty.setcbreak(its_end)
        environment = _environment(home)
        self._launched_at = perf_counter()
        self._process = subprocess.Popen(
            command, stdin=its_end, stdout=its_end, env=environment, cwd=home
        )
        os.close(its_end)

    def seconds_from_launch(self, until: bytes) -> float:
        """Wait until the program has written the text, and return the time since its launch."""
        self.wait_for(until)
        return perf_counter() - self._launched_at

    def seconds_from_key(self, key: bytes, until: bytes) -> float:
        """Press a key, and return how long the program takes to write the text."""
        self._discard_output()
        pressed_at = perf_counter()
        os.write(self._our_end, key)
        self.wait_for(until)
        return perf_counter() - pressed_at

    def wait_for(self, text: bytes) -> None:
        output = b""
        while text not in output:
            output += os.read(self._our_end, _READ_SIZE)

    def _discard_output(self) -> None:
        """Read the rest of the current screen, so that it is not mistaken for the next one."""
        while True:
            readable, _, _ = select.select([self._our_end], [], [], _QUIET_TIME)
            if not readable:
                return
            os.read(self._our_end, _READ_SIZE)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._our_end)


@contextmanager
def running(command: Sequence[str], home: Path) -> Iterator[Program]:
    """Start a program in a pseudo-terminal, and kill it at the end of the `with` block."""
    program = Program(command, home)
    try:
        yield program
    finally:
        program.close()


def output_of(command: Sequence[str], home: Path) -> str:
    environment = _environment(home)
    finished = subprocess.run(command, capture_output=True, text=True, check=True, env=environment)
    return finished.stdout


def seconds_to_finish(command: Sequence[str], home: Path) -> float:
    started_at = perf_counter()
    output_of(command, home)
    return perf_counter() - started_at


def peak_memory(command: Sequence[str], home: Path) -> str:
    """Run a command with no input, and return the most memory that it used, as in "77 MB".

    A child process starts with its parent's peak, and this process is large. So the command is
    run from a small process in between.
    """
    peak = int(output_of([sys.executable, "-c", _PRINT_PEAK_MEMORY, *command], home))
    # macOS counts in bytes, and Linux in kilobytes.
    units_per_megabyte = 1_000_000 if sys.platform == "darwin" else 1_000
    return f"{peak / units_per_megabyte:.0f} MB"
