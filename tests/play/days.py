"""The days on which to deal a daily puzzle, to see whether one comes back too soon."""

from tests.support import SOAK

STRIDE = 20


def day_numbers(count):
    """All of so many days in a soak. Otherwise a few, chosen so that some two lie any gap apart.

    Puzzles that go round in a cycle of any length still come twice among those few.
    """
    if SOAK:
        return range(count)
    return sorted({*range(STRIDE), *range(0, count, STRIDE), count - 1})
