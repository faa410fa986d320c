"""The two hooks. An implementation names only the arguments that it wants."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol

import pluggy

from hangwords.words.model import WordList

WORD_LISTS, READ_FILE = "hangwords_word_lists", "hangwords_read_file"

hookimpl = pluggy.HookimplMarker("hangwords")
hookspec = pluggy.HookspecMarker("hangwords")


class Hooks(Protocol):
    """`settings` is the plugin's own section of config.yaml."""

    @hookspec
    def hangwords_word_lists(self, settings: Mapping[str, Any]) -> Iterable[WordList]:
        """Return the lists that this plugin offers by name."""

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
        settings: Mapping[str, Any],
    ) -> WordList | None:
        """Return the list in a file, or None if the file is not this plugin's kind.

        All between `path` and `settings` are the player's options of those names.
        """
