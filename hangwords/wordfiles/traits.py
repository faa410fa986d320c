"""What can be seen of an entry without knowing its language, such as its length and script."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from hangwords.core.playable import unplayable
from hangwords.language.characters import script
from hangwords.wordfiles.table import nearly_all

WORDS_IN_A_LONG_PHRASE = 3  # Or more. Most clues are this long, and most entries are shorter.
MOST_WORDS_IN_A_TERM = 3  # A text with more words is unlikely to be the thing to guess.
SENTENCE_ENDS = (".", "!", "?", "。", "！", "？")
_LONGEST_PARTICLE = 3  # In letters. A title leaves `of` and `the` without a capital.

_ENGLISH_CLUE_OPENINGS = ("to ", "the ", "a ", "an ")
_MAY_OPEN_A_CLUE = re.compile(
    r"(?i:to|the|an?) "  # Those openings with capitals too: `To swim` or `A pet`.
    r"|[A-Z][a-zß-ÿ'-]+ [a-z]"  # A word with a capital, and then one without: `It purrs`.
)
_SPACE_OR_DIGIT = r"[\s\d]"


class Trait(Enum):
    """Something that may set one text apart from others, as a header is from its column."""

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
    """The traits that a text has. `Week 4` has CAPITAL, PHRASE, DIGIT and LATIN."""
    text = text.strip()
    word_count = len(text.split())
    has_letters = any(char.isalpha() for char in text)
    has_trait = {
        Trait.CAPITAL: text[:1].isupper(),
        Trait.ALL_CAPITALS: text.isupper(),
        Trait.PHRASE: word_count > 1,
        Trait.LONG_PHRASE: word_count >= WORDS_IN_A_LONG_PHRASE,
        Trait.DIGIT: any(map(str.isdigit, text)),
        Trait.CLOSING_MARK: text.endswith((".", ":", "!", "。", "：")),
        Trait.LATIN: has_letters and is_latin(text),
        Trait.NOT_LATIN: has_letters and not is_latin(text),
    }
    return {trait for trait, is_present in has_trait.items() if is_present}


def is_surely_a_clue(text: str) -> bool:
    """Whether the text is a sentence (`It lays eggs`), or begins as `to swim` and `a pet` do.

    A name or a title, such as `Lord of the Rings`, is not a clue.
    """
    if text.endswith(".") or text.startswith(_ENGLISH_CLUE_OPENINGS):
        return True
    words = text.split()
    if len(words) < WORDS_IN_A_LONG_PHRASE:
        return False
    # A title would give a capital to its last word, and to every long word.
    if not _is_capitalised(words[-1]):
        return True
    return any(len(word) > _LONGEST_PARTICLE and not _is_capitalised(word) for word in words[1:])


def may_be_a_clue(text: str) -> bool:
    """Whether the text could be a clue, as `It purrs` could.

    Entries such as `Black hole` and `The Lion King` look the same, so they pass too.
    """
    is_long = len(text.split()) >= WORDS_IN_A_LONG_PHRASE
    return is_long or is_surely_a_clue(text) or bool(_MAY_OPEN_A_CLUE.match(text))


def is_latin(text: str) -> bool:
    """Whether all of the text's letters are Latin. `n. 灯笼` is not, though it begins so."""
    return text.isascii() or all(script(char) == "LATIN" for char in text if char.isalpha())


def are_lone_words(cells: Sequence[str]) -> bool:
    """Whether the cells could all be entries of one list, as `cat`, `dog` and `rat` could.

    They must be all Latin or all not, and nearly all must be single words that come only once.
    """
    texts = [cell.strip() for cell in cells]
    latin_texts = [text for text in texts if is_latin(text)]
    if 0 < len(latin_texts) < len(texts):
        return False
    seen: set[str] = set()
    are_new_words = []
    for text in texts:
        are_new_words.append(text not in seen and _is_one_playable_word(text))
        seen.add(text)
    return nearly_all(are_new_words)


def _is_one_playable_word(text: str) -> bool:
    return not re.search(_SPACE_OR_DIGIT, text) and not unplayable(text)


def _is_capitalised(word: str) -> bool:
    return word[0].isupper()
