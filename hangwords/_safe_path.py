"""`python -m hangwords` puts the current folder on the path. No code may be loaded from there."""

import os
import sys

# While -m imports a package, argv[0] is "-m", and only orig_argv has the package's name.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)].removeprefix("-m") == "hangwords":
    sys.path[:1] = [first for first in sys.path[:1] if first != os.getcwd()]  # noqa: PTH109
