"""The two hooks. An implementation names only the arguments that it wants."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

import pluggy

from hangwords.words.model import WordList

WORD_LISTS = "hangwords_word_lists"
READ_FILE = "hangwords_read_file"
HOOK_NAMES = (WORD_LISTS, READ_FILE)

hookimpl = pluggy.HookimplMarker("hangwords")
hookspec = pluggy.HookspecMarker("hangwords")


class Hooks(Protocol):
    """In both hooks, `settings` is the plugin's own section of config.yaml.

    Both are `firstresult`, because the host calls one function at a time and so gets one answer.
    """

    @hookspec(firstresult=True)
    def hangwords_word_lists(self, settings: Mapping[str, object]) -> Iterable[WordList]:
        """Return the lists that this plugin offers by name. Every plugin is asked."""

    @hookspec(firstresult=True)
    def hangwords_read_file(
        self,
        path: Path,
        column: str | None,
        encoding: str | None,
        language: str | None,
        clue_column: str | None,
        layout: str | None,
        separator: str | None,
        settings: Mapping[str, object],
    ) -> WordList | None:
        """Return the list in a file, or None if the file is not this plugin's kind.

        Plugins are asked until one returns a list. The arguments between `path` and `settings`
        are the player's options of the same names, such as --column.
        """
