"""Sets of small numbers kept in one integer, so that `&` and `|` work on all members at once."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise


def members(bits: int) -> list[int]:
    """The numbers in a set, lowest first."""
    digits = f"{bits:b}"[::-1]
    found = []
    number = -1
    while (number := digits.find("1", number + 1)) >= 0:
        found.append(number)
    return found


def positions(items: Sequence[str]) -> dict[str, int]:
    """For each different item, the set of the positions at which it stands."""
    # Setting a bit of an integer would copy the whole integer each time.
    found: dict[str, bytearray] = defaultdict(lambda: bytearray(len(items) // 8 + 1))
    for position, item in enumerate(items):
        found[item][position >> 3] |= 1 << (position & 7)
    return {item: int.from_bytes(bits, "little") for item, bits in found.items()}


def in_at_least(sets: Sequence[int], among: int) -> list[int]:
    """Item n is the members of `among` that are in n or more of the sets."""
    found = [among] + [0] * len(sets)
    for seen, bits in enumerate(sets, 1):
        for n in range(seen, 0, -1):
            found[n] |= found[n - 1] & bits
    return found


def in_exactly(sets: Sequence[int], among: int) -> list[int]:
    """Item n is the members of `among` that are in just n of the sets."""
    return [bits ^ more for bits, more in pairwise([*in_at_least(sets, among), 0])]
