"""Random choices that one seed makes the same on every machine and Python version."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A stream of choices from SHA-256. `random` promises no such stability for its methods."""

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode("utf-8", "surrogatepass")
        self._rolls = 0

    def below(self, limit: int) -> int:
        self._rolls += 1
        digest = sha256(b"%d:%b" % (self._rolls, self._seed)).digest()
        return int.from_bytes(digest, "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` items from different places, without copying a large sequence."""
        moved: dict[int, int] = {}  # A Fisher-Yates shuffle that stores only its swaps.
        picked = []
        for start in range(min(count, len(items))):
            place = start + self.below(len(items) - start)
            picked.append(items[moved.get(place, place)])
            moved[place] = moved.get(start, start)
        return picked
