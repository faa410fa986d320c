"""The command line: its entry point, and how each kind of ending is reported."""

import contextlib
import io
import os
import signal
import sys
import threading
from pathlib import Path

from hangwords.cli.options import Options
from hangwords.cli.output import warn
from hangwords.cli.parser import parse_arguments
from hangwords.cli.wiring import run_command
from hangwords.core.errors import HangwordsError, NothingToPlayError, Terminated
from hangwords.core.wording import tr

OK, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def main() -> int:
    """Run a command and return its exit status."""
    status = _run()
    if threading.active_count() > 1:
        os._exit(status)  # A plugin's thread would keep the process alive. All is saved by now.
    return status


def _run() -> int:
    """No error leaves as a traceback."""
    options = Options()
    try:
        _prepare_process()
        options = parse_arguments(sys.argv[1:])
        run_command(options)
        sys.stdout.flush()
    except NothingToPlayError as nothing:
        print(nothing)
    except HangwordsError as error:
        warn(str(error))
        return BAD_INPUT
    except Terminated:
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        return OK
    except OSError as error:
        warn(tr("The system refused: {why}.", why=error))
        return FAILED
    except Exception as error:
        _report_bug(error, options.debug)
        return FAILED
    finally:
        _drop_unwritable_output()
    return OK


def _prepare_process() -> None:
    def terminate(*_: object) -> None:
        raise Terminated

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, terminate)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before we started.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (open until exit)
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe has no encoding of its own, and only UTF-8 loses no letter.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _report_bug(error: Exception, debug: bool) -> None:
    if debug:
        sys.excepthook(type(error), error, error.__traceback__)
    warn(
        tr(
            "Sorry, that is a bug in Hangwords ({kind}: {why}). `hangwords resume` "
            "continues your game; --debug shows details for a report.",
            kind=type(error).__name__,
            why=error,
        )
    )


def _drop_unwritable_output() -> None:
    """Python would try to write it again at exit, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
