"""Sets of small numbers, each set kept as the bits of one integer.

Number n is in the set if bit n is 1. So 0b1101 is the set {0, 2, 3}, and 0 is the empty set.
The coach numbers its words or codes, and can then filter a million of them in one operation:

    a & b            the members of both sets
    a | b            the members of either set
    a & ~b           the members of a that are not in b
    a.bit_count()    how many members a has
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

BitSet = int
EMPTY: BitSet = 0

_BITS_IN_BYTE = 8


def only(number: int) -> BitSet:
    """The set that holds just this number."""
    return 1 << number


def all_below(limit: int) -> BitSet:
    """The set of the numbers from 0 to `limit - 1`. For example, 3 gives 0b111."""
    return (1 << limit) - 1


def members(numbers: BitSet) -> list[int]:
    """The numbers in a set, lowest first. For example, 0b1101 gives [0, 2, 3]."""
    # Searching the binary digits as text is far faster than testing each bit of a huge integer.
    digits_lowest_first = f"{numbers:b}"[::-1]
    listed = []
    number = digits_lowest_first.find("1")
    while number != -1:
        listed.append(number)
        number = digits_lowest_first.find("1", number + 1)
    return listed


def positions(items: Sequence[str]) -> dict[str, BitSet]:
    """For each different item, the set of its positions: "aba" gives a {0, 2} and b {1}."""
    # The sets are built as bytes, since setting a bit of an integer copies the whole integer.
    byte_count = len(items) // _BITS_IN_BYTE + 1
    bytes_of_item: dict[str, bytearray] = defaultdict(lambda: bytearray(byte_count))
    for position, item in enumerate(items):
        bytes_of_item[item][position // _BITS_IN_BYTE] |= 1 << (position % _BITS_IN_BYTE)
    return {item: int.from_bytes(bits, "little") for item, bits in bytes_of_item.items()}


def in_at_least(sets: Sequence[BitSet], among: BitSet) -> list[BitSet]:
    """A list whose item n holds the members of `among` that are in n or more of the sets.

    For the sets {1, 2} and {2, 3}, among {0, 1, 2, 3}, it is [{0, 1, 2, 3}, {1, 2, 3}, {2}].
    """
    at_least = [among] + [EMPTY] * len(sets)
    for sets_so_far, next_set in enumerate(sets, start=1):
        # A member of the next set goes up by one. Counting down stops it from going up twice.
        for count in range(sets_so_far, 0, -1):
            at_least[count] |= at_least[count - 1] & next_set
    return at_least


def in_exactly(sets: Sequence[BitSet], among: BitSet) -> list[BitSet]:
    """A list whose item n holds the members of `among` that are in exactly n of the sets.

    For the sets {1, 2} and {2, 3}, among {0, 1, 2, 3}, it is [{0}, {1, 3}, {2}].
    """
    at_least = in_at_least(sets, among)
    at_least.append(EMPTY)  # Nothing is in more sets than there are.
    return [in_enough & ~in_too_many for in_enough, in_too_many in pairwise(at_least)]
