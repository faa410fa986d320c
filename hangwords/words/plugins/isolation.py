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
    with surroundings_restored():
        # C code and child processes write to the descriptors.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDOUT_DESCRIPTOR)
            os.dup2(nowhere.fileno(), STDERR_DESCRIPTOR)
        # These are never closed, because a plugin may keep one for later, as `logging` does.
        sys.stdin = _stream_in_memory()
        sys.stdout = _stream_in_memory()
        sys.stderr = _stream_in_memory()
        yield


@contextlib.contextmanager
def surroundings_restored() -> Iterator[None]:
    """Put the current folder, the standard streams and their descriptors back after a block."""
    _flush_output()
    with (
        _current_folder_restored(),
        _descriptor_restored(STDOUT_DESCRIPTOR),
        _descriptor_restored(STDERR_DESCRIPTOR),
        _streams_restored(),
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
def _descriptor_restored(descriptor: int) -> Iterator[None]:
    original = os.dup(descriptor)
    try:
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)


@contextlib.contextmanager
def _streams_restored() -> Iterator[None]:
    originals = (sys.stdin, sys.stdout, sys.stderr)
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
