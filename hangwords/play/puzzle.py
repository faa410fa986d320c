"""One secret word as a setup holds it."""

import re
from typing import NamedTuple

from hangwords.core.letters import Alphabet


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
        """A clue or category with the word blanked, for lists that give it away."""
        word = re.escape(self.text)
        return re.sub(word if len(self.text) > 3 else rf"\b{word}\b", "...", text, flags=re.I)
