"""Runs the program in this process, and turns each kind of ending into an exit status."""

import contextlib
import io
import os
import signal
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import Literal, NoReturn, TextIO

from hangwords.cli import INTERRUPTED
from hangwords.cli.commands import run_command
from hangwords.cli.options import Options
from hangwords.cli.output import warn
from hangwords.cli.parser import parse_arguments
from hangwords.errors import HangwordsError, NothingToPlayError, Terminated
from hangwords.language.translation import tr

OK = 0
FAILED = 1
BAD_INPUT = 2


def run() -> int:
    """Run the command in sys.argv and return its exit status."""
    status = _run_and_report_errors()
    if threading.active_count() > 1:
        os._exit(status)  # A plugin's or a voice's thread could hold it up. All is saved by now.
    return status


def _run_and_report_errors() -> int:
    """Run the command. Any error becomes a short message and a status, and not a traceback."""
    options = Options()  # The defaults serve if the arguments are never parsed.
    try:
        _handle_stop_signals()
        _prepare_streams()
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
        warn(
            tr(
                "Hangwords had to stop, because the computer reported this problem: {why}.",
                why=error,
            )
        )
        return FAILED
    except Exception as error:
        _report_bug(error, options.debug)
        return FAILED
    finally:
        _drop_unwritable_output()
    return OK


def _handle_stop_signals() -> None:
    """Have a request to stop, or the loss of the terminal, unwind the program as Ctrl-C does."""
    stop_signals = [signal.SIGTERM]
    if hasattr(signal, "SIGHUP"):  # Windows has none.
        stop_signals.append(signal.SIGHUP)
    for stop_signal in stop_signals:
        if signal.getsignal(stop_signal) != signal.SIG_IGN:  # `nohup` has it ignored on purpose.
            signal.signal(stop_signal, _raise_terminated)


def _raise_terminated(_signal_number: int, _frame: FrameType | None) -> NoReturn:
    raise Terminated


def _prepare_streams() -> None:
    sys.stdin = _usable_stream(sys.stdin, "r")
    sys.stdout = _usable_stream(sys.stdout, "w")
    sys.stderr = _usable_stream(sys.stderr, "w")


def _usable_stream(stream: TextIO | None, mode: Literal["r", "w"]) -> TextIO:
    """Return a standard stream that is open, and that no character can make fail."""
    if stream is None:  # It was closed before the program started.
        return Path(os.devnull).open(mode)
    if isinstance(stream, io.TextIOWrapper):
        if stream.isatty():
            stream.reconfigure(errors="replace")
        else:  # A pipe has no encoding of its own, and only UTF-8 loses no letter.
            stream.reconfigure(encoding="utf-8", errors="replace")
    return stream


def _report_bug(error: Exception, debug: bool) -> None:
    if debug:
        sys.excepthook(type(error), error, error.__traceback__)
    warn(
        tr(
            "Sorry, Hangwords stopped because of a bug ({kind}: {why}). To continue your game, "
            "run `hangwords resume`. To see details for a bug report, add --debug to your "
            "command.",
            kind=type(error).__name__,
            why=error,
        )
    )


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would try again at exit and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                nowhere = os.open(os.devnull, os.O_WRONLY)
                os.dup2(nowhere, stream.fileno())
