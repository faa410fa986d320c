"""The command line. This module has only the entry point, so that it is reached at once."""

import gc

INTERRUPTED = 130  # The exit status that shells report for a program that Ctrl-C has stopped.

# Python looks for garbage after every 700 new objects. A word list makes a great many objects and
# almost no garbage, so looking less often loads a table of 100,000 rows in about 18% less time.
OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> int:
    """Run the `hangwords` command and return its exit status."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        # This import is most of the launch. Here, Ctrl-C during it prints no traceback.
        from hangwords.cli.program import run  # noqa: PLC0415

        return run()
    except KeyboardInterrupt:
        return INTERRUPTED
