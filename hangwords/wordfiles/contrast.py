"""Tell whether two sets of texts are unlike each other, as words and their translations are.

It counts a few plain signs on each side, such as English words or accents, and asks whether the
counts differ by more than chance would explain.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt

from hangwords.coach.lexicon import lexicon
from hangwords.language.characters import script
from hangwords.wordfiles.table import nearly_all

_Sign = Callable[[str], bool]

# A difference must be this many standard errors. Five texts a side are then just enough, and two
# halves of one list differ so in a sign about once in 400 lists.
_BEYOND_CHANCE = 3
_LEAST_DIFFERENCE = 0.4  # In the share of texts that have a sign.
_FEWEST_FOR_A_CLEAN_SPLIT = 3  # Texts a side.
_FEWEST_THAT_KEEP_CHANGING = 12
_ENGLISH_OPENERS = ("to", "the", "a", "an")


def are_in_two_languages(texts: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the two sides differ in their script, their English, their accents or their endings.

    The sides must be equally long.
    """
    if len(texts) < _FEWEST_FOR_A_CLEAN_SPLIT:
        return False
    first_script = _script_of(texts[0])
    strong_signs: list[_Sign] = [lambda text: _script_of(text) == first_script, _is_english]
    for sign in strong_signs:
        if set(map(sign, texts)).isdisjoint(map(sign, others)):
            return True
    signs = [*strong_signs, str.isascii, _ends_in_a_or_o]
    return any(differ_in(sign, texts, others) for sign in signs)


def keep_changing(texts: Sequence[str]) -> bool:
    """Whether nearly every text is in another script or language than the one before it.

    This still holds where one line of a pair is missing, after which the two sides swap.
    """
    if len(texts) < _FEWEST_THAT_KEEP_CHANGING:
        return False
    kinds = [(_script_of(text), _is_english(text)) for text in texts]
    return nearly_all(kind != next_kind for kind, next_kind in pairwise(kinds))


def differ_in(sign: _Sign, texts: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the sign is clearly commoner on one of two equally long sides, which have texts."""
    size = len(texts)
    share = sum(map(sign, texts)) / size
    other_share = sum(map(sign, others)) / size
    difference = abs(share - other_share)
    if difference < _LEAST_DIFFERENCE:
        return False
    overall = (share + other_share) / 2
    standard_error = sqrt(2 * overall * (1 - overall) / size)
    return difference >= _BEYOND_CHANCE * standard_error


def _is_english(text: str) -> bool:
    """Whether it is like `cat` or `the cat`. `le chat` is not, though `chat` is English."""
    words = text.lower().split()
    if len(words) > 1 and words[0] in _ENGLISH_OPENERS:
        del words[0]
    return all(word in lexicon() for word in words)


def _ends_in_a_or_o(text: str) -> bool:
    """Most Spanish, Italian and Portuguese words do, and few French, German or Dutch ones."""
    return text.lower().endswith(("a", "o"))


def _script_of(text: str) -> str | None:
    """The script of the text's first letter."""
    for char in text:
        if char.isalpha():
            return script(char)
    return None
