"""Two ways to run the real program in a process of its own, with text as its input.

Most of a short run is spent importing. So `Forker` keeps a Python that has imported Hangwords and
has never run it, and each run is a copy of that. A copy cannot show a fault in the order of
imports, and it has the same hash seed as every other copy.
"""

import gc
import importlib.metadata
import json
import os
import pkgutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import chardet

import hangwords
from hangwords.cli import main

PATIENCE = 120  # Seconds.


def run_in_new_python(arguments, typed, env=None, **options):
    """Return the exit status, the output and the errors. The options are `subprocess.run`'s."""
    done = subprocess.run(
        [sys.executable, "-m", "hangwords", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=PATIENCE,
        check=False,
        **options,
    )
    return done.returncode, done.stdout, done.stderr


class Forker(subprocess.Popen):
    def __init__(self):
        super().__init__(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parent.parent,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, arguments, typed):
        """Return the exit status, the output and the errors. One run must end before the next."""
        with TemporaryDirectory() as folder:
            files = [Path(folder, name) for name in ("input", "output", "errors")]
            files[0].write_text(typed, "utf-8")
            request = [arguments, dict(os.environ), str(Path.cwd()), list(map(str, files))]
            print(json.dumps(request), file=self.stdin, flush=True)
            status = int(self.stdout.readline())
            return status, files[1].read_text("utf-8"), files[2].read_text("utf-8")


def _serve():
    """Answer each line that asks for a run with a line that gives its exit status."""
    for module in pkgutil.walk_packages(hangwords.__path__, "hangwords."):
        importlib.import_module(module.name)
    for plugin in importlib.metadata.entry_points(group="hangwords"):
        plugin.load()
    chardet.detect("año".encode())  # It loads its tables when it is first called.
    gc.freeze()  # Or each copy would search all of that for garbage as it ends.
    for request in os.fdopen(os.dup(0)):  # The program needs a sys.stdin that was never read.
        if os.fork() == 0:
            _become_the_program(*json.loads(request))
        print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)


def _become_the_program(arguments, environment, folder, files):
    signal.alarm(PATIENCE)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for descriptor, path in enumerate(files):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), descriptor)
    sys.argv = ["hangwords", *arguments]
    sys.exit(main())


if __name__ == "__main__":
    _serve()
