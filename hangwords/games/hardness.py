"""How many misses a word is likely to cost."""

from collections import Counter
from collections.abc import Callable, Sequence

from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import COMMON_FIRST, LATIN
from hangwords.language.characters import tiles

_MAX_SAMPLE_WORDS = 200


def hardness_in(words: Sequence[str], language: str | None) -> Callable[[str], float]:
    """Return a function that measures how hard a word of this list is.

    Picture a player who guesses the list's commonest letters first. A word's hardness is how
    often they have missed by the time they find each of its letters, on average. So short words
    with rare letters are the hard ones.
    """
    alphabet = Alphabet(language)
    guessing_order = commonest_keys_first(words, alphabet)

    def hardness(word: str) -> float:
        word_keys = keys_in(word, alphabet)
        # A key that the sample does not have is guessed last.
        guesses = guessing_order + list(word_keys.difference(guessing_order))
        misses_so_far = 0
        total = 0
        for key in guesses:
            if key in word_keys:
                total += misses_so_far
            else:
                misses_so_far += 1
        return total / len(word_keys)

    return hardness


def commonest_keys_first(words: Sequence[str], alphabet: Alphabet) -> list[str]:
    """The keys in an evenly spread sample of the words, ordered by how many words have each."""
    step = len(words) // _MAX_SAMPLE_WORDS + 1
    weights: Counter[str] = Counter()
    for word in words[::step]:
        weights.update(keys_in(word, alphabet))
    has_latin_letters = any(key in weights for key in LATIN)
    if has_latin_letters:
        # A few words say little about a language, so the order of English counts as well.
        for rank, key in enumerate(COMMON_FIRST):
            weights[key] += len(COMMON_FIRST) - rank
    return sorted(weights, key=lambda key: (-weights[key], key))


def keys_in(word: str, alphabet: Alphabet) -> set[str]:
    """Every key that reveals something in the word."""
    return set("".join([alphabet.keys(tile) for tile in tiles(word)]))
