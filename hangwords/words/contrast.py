"""Tell whether two sets of texts are unlike each other, as words and their translations are.

Nothing here knows a language. It counts a few plain signs on each side, and asks whether the
counts differ by more than chance would explain.
"""

from collections.abc import Callable, Sequence
from math import sqrt

from hangwords.coach.lexicon import lexicon
from hangwords.core.characters import script

# A difference must be this many standard errors. Three texts a side are then just enough, and two
# halves of one list differ so in a sign about once in sixty lists.
_BEYOND_CHANCE = 2.4
_LEAST_DIFFERENCE = 0.25  # In the share of texts that have a sign.
_FEWEST_FOR_WEAK_SIGNS = 5  # Berlin, München, Hamburg, Köln, Bremen, Düsseldorf is one language.


def are_in_two_languages(texts: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the two sides differ in their script, their accents, their endings or their English.

    The sides must be equally long.
    """
    signs: list[Callable[[str], bool]] = [_is_english]
    if texts:
        first_script = _script_of(texts[0])
        signs.append(lambda text: _script_of(text) == first_script)
    if len(texts) >= _FEWEST_FOR_WEAK_SIGNS:
        signs += [str.isascii, _ends_in_a_or_o]
    return any(differ_in(sign, texts, others) for sign in signs)


def differ_in(sign: Callable[[str], bool], texts: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the sign is clearly commoner on one of two equally long sides."""
    size = len(texts)
    if size == 0:
        return False
    share = sum(map(sign, texts)) / size
    other_share = sum(map(sign, others)) / size
    difference = abs(share - other_share)
    if difference < _LEAST_DIFFERENCE:
        return False
    overall = (share + other_share) / 2
    standard_error = sqrt(2 * overall * (1 - overall) / size)
    return difference >= _BEYOND_CHANCE * standard_error


def _is_english(text: str) -> bool:
    return all(word in lexicon() for word in text.lower().split() if len(word) > len("an"))


def _ends_in_a_or_o(text: str) -> bool:
    """Most Spanish, Italian and Portuguese words do, and few French, German or Dutch ones."""
    return text.lower().endswith(("a", "o"))


def _script_of(text: str) -> str | None:
    """The script of the text's first letter."""
    for char in text:
        if char.isalpha():
            return script(char)
    return None
