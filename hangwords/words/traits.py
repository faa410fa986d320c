"""What can be seen of an entry without knowing its language."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from hangwords.core.letters import script, unplayable
from hangwords.words.table import nearly_all

LONG_PHRASE = 3  # Words. Few entries have so many, and few clues have fewer.
_OPENS_A_CLUE = re.compile(r"(?i:to|the|an?) |[A-Z][a-zß-ÿ'-]+ [a-z]")
_LONGEST_PARTICLE = 3  # Letters. A title leaves `of` and `the` without a capital.


class Trait(Enum):
    CAPITAL = auto()
    ALL_CAPITALS = auto()
    PHRASE = auto()
    LONG_PHRASE = auto()
    DIGIT = auto()
    CLOSING_MARK = auto()
    LATIN = auto()
    NOT_LATIN = auto()


SCRIPTS = {Trait.LATIN, Trait.NOT_LATIN}


def traits_of(text: str) -> set[Trait]:
    text = text.strip()
    words = len(text.split())
    has_letters = any(map(str.isalpha, text))
    present = {
        Trait.CAPITAL: text[:1].isupper(),
        Trait.ALL_CAPITALS: text.isupper(),
        Trait.PHRASE: words > 1,
        Trait.LONG_PHRASE: words >= LONG_PHRASE,
        Trait.DIGIT: any(map(str.isdigit, text)),
        Trait.CLOSING_MARK: text.endswith((".", ":", "!", "。", "：")),
        Trait.LATIN: has_letters and is_latin(text),
        Trait.NOT_LATIN: has_letters and not is_latin(text),
    }
    return {trait for trait, is_present in present.items() if is_present}


def is_surely_a_clue(text: str) -> bool:
    """Whether it is a sentence, or begins like `to swim`. A name or a title is not."""
    words = text.split()
    if text.endswith(".") or re.match("(to|the|an?) ", text):
        return True
    if len(words) < LONG_PHRASE:
        return False
    in_lower_case = [word for word in words[1:] if not word[0].isupper()]
    return words[-1] in in_lower_case or any(len(w) > _LONGEST_PARTICLE for w in in_lower_case)


def may_be_a_clue(text: str) -> bool:
    """As `It purrs` may, though `Black hole` and `The Lion King` look the same."""
    is_long = len(text.split()) >= LONG_PHRASE
    return is_long or is_surely_a_clue(text) or bool(_OPENS_A_CLUE.match(text))


def is_latin(text: str) -> bool:
    """Whether all of its letters are. `n. 灯笼` is not, though it begins so."""
    return text.isascii() or all(script(char) == "LATIN" for char in text if char.isalpha())


def are_lone_words(cells: Sequence[str]) -> bool:
    """Whether they could all be entries of one list: single words, in one script, each once."""
    texts = [cell.strip() for cell in cells]
    if len(set(map(is_latin, texts))) != 1:
        return False
    seen: set[str] = set()
    are_new_words = []
    for text in texts:
        are_new_words.append(not (text in seen or re.search(r"[\s\d]", text) or unplayable(text)))
        seen.add(text)
    return nearly_all(are_new_words)
