"""How many misses a word is likely to cost."""

from collections import Counter
from collections.abc import Callable, Sequence

from hangwords.core.letters import COMMON_FIRST, FIRST_RULES, Alphabet, tiles

_SAMPLE = 200


def hardness_in(words: Sequence[str], language: str | None) -> Callable[[str], float]:
    """A measure for the words of one list, made from a small sample of it.

    Picture a player who guesses the list's commonest letters first. A word's hardness is how
    often they have missed by the time they find each of its letters, on average. So short words
    with rare letters are the hard ones.
    """
    alphabet = Alphabet(language, rules=FIRST_RULES)  # Other rules would change what seeds deal.

    def letters(word: str) -> set[str]:
        return {key for tile in tiles(word) for key in alphabet.keys(tile)}

    sample = words[:: len(words) // _SAMPLE + 1]
    weight = Counter(key for word in sample for key in letters(word))
    if weight.keys() & COMMON_FIRST:  # A few words say little about a language; English helps.
        weight.update({key: 26 - rank for rank, key in enumerate(COMMON_FIRST)})
    order = sorted(weight, key=lambda key: (-weight[key], key))

    def hardness(word: str) -> float:
        own = letters(word)
        misses = total = 0
        for key in (*order, *own.difference(order)):
            if key in own:
                total += misses
            else:
                misses += 1
        return total / len(own)

    return hardness
