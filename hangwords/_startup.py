"""What must happen before anything else is imported, when this package is run as a program."""

import gc
import os
import sys
from types import TracebackType


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Ctrl-C during the imports leaves no traceback."""
    if kind is not KeyboardInterrupt:
        sys.__excepthook__(kind, error, trace)


# While -m imports a package, argv[0] is "-m", and only orig_argv has the package's name.
_program = sys.orig_argv[-len(sys.argv)] if sys.argv[:1] == ["-m"] else "".join(sys.argv[:1])

if os.path.basename(_program).removeprefix("-m").removesuffix(".exe") == "hangwords":  # noqa: PTH119
    # -m puts the current folder on the path, and no code may be loaded from there.
    if _program != sys.argv[0] and sys.path[:1] == [os.getcwd()]:  # noqa: PTH109
        del sys.path[0]
    sys.excepthook = _report
    gc.set_threshold(200_000)  # Imports and word lists make many objects, and next to no garbage.
