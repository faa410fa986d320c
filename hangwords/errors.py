"""The errors that a player is meant to read."""

import shlex
import sys
from collections.abc import Iterable

from hangwords.language.translation import tr

_MIN_SIMILARITY = 0.7  # On difflib's scale, from 0 (nothing in common) to 1 (the same).


class HangwordsError(ValueError):
    """Bad input. The message names the cause and the fix, and is shown without a traceback."""


class NothingToPlayError(HangwordsError):
    """There is no saved game, or no word to practise. Nobody has made a mistake."""


class Terminated(KeyboardInterrupt):
    """The system asked us to stop, or the terminal has gone. It is handled like Ctrl-C."""


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = _MIN_SIMILARITY) -> str:
    """A sentence that offers the choice most like `name`, or "" if none is similar enough.

    The sentence begins with a space, so that it can be added to the end of a message.
    """
    import difflib  # noqa: PLC0415 (slow, and seldom needed)

    choice_by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(name.lower(), choice_by_lower_case, n=1, cutoff=cutoff)
    if not nearest:
        return ""
    return " " + tr("Did you mean '{name}'?", name=choice_by_lower_case[nearest[0]])


def for_shell(text: str) -> str:
    """The text as one argument of a command that is advised. Windows has only double quotes."""
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
