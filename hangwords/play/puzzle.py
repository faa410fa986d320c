"""One secret word as a setup holds it."""

import re
from typing import NamedTuple

from hangwords.core.letters import Alphabet, tiles


class Puzzle(NamedTuple):
    text: str
    chances: int | None
    hint: str | None = None
    category: str | None = None
    language: str | None = None
    lists: list[str] | None = None  # Where it came from, so that the coach can look there.
    options: dict[str, str] | None = None  # How those lists were read.

    @property
    def key(self) -> str:
        return Alphabet(self.language).lower(self.text)

    def without_secret(self, text: str) -> str:
        """A clue or category with the word blanked, in any spelling that would pass as a guess."""
        parts = tiles(text)
        spelt = [Alphabet().spelling(tile) or " " for tile in parts]
        tile_at = [index for index, piece in enumerate(spelt) for _ in piece]
        pieces = "".join(Alphabet().spelling(tile) or " " for tile in tiles(self.text)).split()
        word = " *".join(map(re.escape, pieces))
        # A short word is inside many others by chance.
        found = re.finditer(word if len(self.text) > 3 else rf"\b{word}\b", "".join(spelt))
        for match in reversed(list(found)):
            parts[tile_at[match.start()] : tile_at[match.end() - 1] + 1] = ["..."]
        return "".join(parts)
