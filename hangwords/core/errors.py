"""The error that a player is meant to read."""

import difflib
from collections.abc import Iterable

from hangwords.core.wording import tr


class HangwordsError(ValueError):
    """Bad input. The message names the cause and the fix, and is shown without a traceback."""


class NothingToPlayError(HangwordsError):
    """There is no saved game, or no word to practise. Nobody has made a mistake."""


class Terminated(KeyboardInterrupt):
    """The system asked us to stop, or the terminal has gone. It unwinds as Ctrl-C does."""


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = 0.7) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    by_lower = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(name.lower(), by_lower, n=1, cutoff=cutoff)
    return " " + tr("Did you mean '{name}'?", name=by_lower[nearest[0]]) if nearest else ""
