"""`python -m hangwords`."""

import os
import sys

from hangwords.cli import main

if __name__ == "__main__":
    # `python -m` puts the current folder first on the path, where a stray yaml.py or random.py
    # would be run in place of the real one. No library is imported until `main` is called.
    if sys.path and sys.path[0] == os.getcwd():  # noqa: PTH109 (pathlib must not be imported yet)
        del sys.path[0]
    sys.exit(main())
