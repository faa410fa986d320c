"""`python -m hangwords`."""

import os
import sys

# -m puts the current folder first on the path, and no code may be loaded from there.
if sys.path and sys.path[0] in ("", os.getcwd()):  # noqa: PTH109 (pathlib is not loaded yet)
    del sys.path[0]

from hangwords.cli import main

sys.exit(main())
