"""Answers questions about many words of one length at once."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from hangwords.coach.bitsets import members, positions
from hangwords.core.letters import Alphabet, tiles


class WordIndex:
    """Words with the same number of tiles, held as sets: bit i of each set speaks for word i."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self._words = words
        self._alphabet = alphabet
        self._places = [positions(column) for column in zip(*map(tiles, words), strict=True)]
        self.everything = (1 << len(words)) - 1
        self.holding: dict[str, int] = defaultdict(int)  # By key, the words that have it.
        self._revealed: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for place, by_tile in enumerate(self._places):
            for tile, having in by_tile.items():
                for key in alphabet.keys(tile):
                    self.holding[key] |= having
                    self._revealed[key][place] |= having

    def words(self, among: int) -> list[str]:
        return [self._words[number] for number in members(among)]

    def matching(self, fits: Callable[[int, str], bool]) -> int:
        """The words for which `fits(place, tile)` holds at every place."""
        found = self.everything
        for place, by_tile in enumerate(self._places):
            # A word has one tile at a place, so the sets do not overlap and their sum is a union.
            found &= sum(having for tile, having in by_tile.items() if fits(place, tile))
        return found

    def spelled(self, text: str) -> int:
        """The words for which this whole-word guess is right."""
        spelling = self._alphabet.spelling
        keys = "".join(map(self._alphabet.keys, tiles(text)))
        # Spelling is slow, so only words made of the same keys are spelled.
        alike = self.everything
        for key, having in self.holding.items():
            alike &= having if key in keys else ~having
        wanted = spelling(text)
        return sum(1 << n for n in members(alike) if spelling(self._words[n]) == wanted)

    def reveals(self, key: str, places: Sequence[int], among: int) -> bool:
        """Whether the key would reveal one of these places in any of the words."""
        return any(self._revealed[key].get(place, 0) & among for place in places)

    def split(self, key: str, among: int) -> list[int]:
        """The words of `among` that have the key, grouped by the places that it reveals."""
        parts = [among & self.holding[key]]
        for there in self._revealed[key].values():
            if there & among:
                parts = [half for part in parts for half in (part & there, part & ~there) if half]
        return parts
