"""The setup of a word game."""

import re
from dataclasses import dataclass

from hangwords.core.letters import Alphabet, tiles
from hangwords.core.secret_word import SecretWord
from hangwords.core.sources import ReadOptions


@dataclass(frozen=True)
class Puzzle:
    text: str
    chances: int | None
    hint: str | None = None
    category: str | None = None
    language: str | None = None
    lists: tuple[str, ...] | None = None  # Where it came from, so that the coach can look there.
    options: ReadOptions | None = None  # How those lists were read.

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


@dataclass(frozen=True)
class WordSetup:
    puzzles: tuple[Puzzle, ...]
    strict: bool = False  # Whether accents must be typed.

    def secret(self, puzzle: Puzzle) -> SecretWord:
        return SecretWord(puzzle.text, language=puzzle.language, strict=self.strict)


@dataclass(frozen=True)
class Encounter:
    """How a player did on one word."""

    puzzle: Puzzle
    struggled: bool
