"""Random choices that one seed makes the same on every machine and Python version."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A stream of choices made with SHA-256, since `random` may change between Python versions."""

    def __init__(self, seed: str) -> None:
        # A seed may hold a file name that is not valid Unicode.
        self._seed = seed.encode("utf-8", "surrogatepass")
        self._rolls = 0

    def below(self, limit: int) -> int:
        """A random whole number from 0 to `limit - 1`."""
        self._rolls += 1
        digest = sha256(f"{self._rolls}:".encode() + self._seed).digest()
        return int.from_bytes(digest, "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        """One of the items, at random."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order. No position is picked twice.

        This is a Fisher-Yates shuffle that stops early: each step swaps a random later item into
        the next position. The swaps are only noted, so that a large sequence is never copied.
        """
        # For each position that a swap has changed, the index of the item that is there now.
        index_at: dict[int, int] = {}
        picked = []
        for position in range(min(count, len(items))):
            chosen_position = position + self.below(len(items) - position)
            chosen_index = index_at.get(chosen_position, chosen_position)
            picked.append(items[chosen_index])
            index_at[chosen_position] = index_at.get(position, position)
        return picked
