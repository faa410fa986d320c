"""Keeps a plugin's code away from the player's terminal and folder."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO


@contextlib.contextmanager
def at_arms_length() -> Iterator[None]:
    """Discard output, from C code and child processes too, and keep the player's input."""
    streams = sys.stdin, sys.stdout, sys.stderr
    _flush(streams[1:])
    with contextlib.ExitStack() as afterwards:
        with contextlib.suppress(FileNotFoundError):  # The folder may have been removed.
            afterwards.callback(os.chdir, Path.cwd())  # Relative paths must keep their meaning.
        nowhere = afterwards.enter_context(Path(os.devnull).open("wb"))
        for descriptor in (1, 2):
            copy = os.dup(descriptor)
            afterwards.callback(os.close, copy)
            afterwards.callback(os.dup2, copy, descriptor)
            os.dup2(nowhere.fileno(), descriptor)
        # A plugin may keep these, as logging does, so they must outlive this call.
        sys.stdin, sys.stdout, sys.stderr = (
            io.TextIOWrapper(io.BytesIO(), "utf-8", "replace") for _ in streams
        )
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            _flush(streams[1:])


def _flush(streams: Iterable[TextIO]) -> None:
    for stream in streams:
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
