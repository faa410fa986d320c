"""The names of players who chose none: Guest, and Guest 2, Guest 3 and so on for imported ones."""

import re
from collections.abc import Iterable

DEFAULT_PLAYER = "Guest"

_GUEST_NAME = re.compile(rf"{DEFAULT_PLAYER}( \d+)?", re.IGNORECASE)  # "Guest" or "guest 12".
_FIRST_NUMBER = 2  # This computer's own Guest is the first, and has no number.


def is_guest(name: str) -> bool:
    """Whether the name is Guest, with or without a number, in upper or lower case."""
    return _GUEST_NAME.fullmatch(name) is not None


def is_numbered_guest(name: str) -> bool:
    """Whether the name is one that an import gives, such as Guest 2.

    Case counts here. An import always writes "Guest", so "guest 2" is a name that someone typed.
    """
    return is_guest(name) and name.startswith(f"{DEFAULT_PLAYER} ")


def unused_guest_name(taken: Iterable[str]) -> str:
    """The first of Guest 2, Guest 3 and so on that is not taken."""
    taken_in_any_case = {name.casefold() for name in taken}
    number = _FIRST_NUMBER
    while f"{DEFAULT_PLAYER} {number}".casefold() in taken_in_any_case:
        number += 1
    return f"{DEFAULT_PLAYER} {number}"
