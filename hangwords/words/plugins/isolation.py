"""Keeps a plugin's code away from the player's terminal and current folder."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path

STDOUT_DESCRIPTOR = 1
STDERR_DESCRIPTOR = 2


@contextlib.contextmanager
def isolated() -> Iterator[None]:
    """Run a block with an empty sys.stdin, discard its output, and undo any change of folder."""
    _flush_output()
    with (
        _current_folder_restored(),
        _descriptor_silenced(STDOUT_DESCRIPTOR),
        _descriptor_silenced(STDERR_DESCRIPTOR),
        _streams_replaced(),
    ):
        yield


@contextlib.contextmanager
def _current_folder_restored() -> Iterator[None]:
    """Return to the current folder afterwards, so that relative paths keep their meaning."""
    try:
        folder = Path.cwd()
    except FileNotFoundError:  # The folder has been removed, so there is nowhere to return to.
        folder = None
    try:
        yield
    finally:
        if folder is not None:
            os.chdir(folder)


@contextlib.contextmanager
def _descriptor_silenced(descriptor: int) -> Iterator[None]:
    """Discard what is written to a file descriptor, as C code and child processes do."""
    with Path(os.devnull).open("wb") as nowhere:
        original = os.dup(descriptor)
        try:
            os.dup2(nowhere.fileno(), descriptor)
            yield
        finally:
            os.dup2(original, descriptor)
            os.close(original)


@contextlib.contextmanager
def _streams_replaced() -> Iterator[None]:
    """Put empty streams in memory in the place of sys.stdin, sys.stdout and sys.stderr."""
    originals = (sys.stdin, sys.stdout, sys.stderr)
    # These are never closed, because a plugin may keep one for later, as `logging` does.
    sys.stdin = _stream_in_memory()
    sys.stdout = _stream_in_memory()
    sys.stderr = _stream_in_memory()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = originals
        # The plugin may have written to the real streams. `isolated` still has their descriptors
        # silenced at this point, so flushing discards that too.
        _flush_output()


def _stream_in_memory() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="replace")


def _flush_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):  # The stream may be broken or closed.
            stream.flush()
