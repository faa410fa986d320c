"""Everything that one of the game's own lists can do and another plugin's list cannot.

None of it is public, so it may change without breaking a plugin.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.words.model import Word, WordList


class Privileges(NamedTuple):
    """The defaults are those of an ordinary list."""

    # The list stands at the top of menus and of `hangwords words`.
    comes_first: bool = False
    # A file or an earlier list with the same name is used in its place, and that is no fault.
    gives_way: bool = False
    # The list loads so fast that the menu may load it just to show its categories.
    is_quick_to_load: bool = False
    # It is called in place of `load`, with the language that the player has chosen for clues.
    load_with_clues_in: Callable[[str], Iterable[Word]] | None = None


@dataclass(frozen=True, kw_only=True)
class PrivilegedList(WordList):
    privileges: Privileges
