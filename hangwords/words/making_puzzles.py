"""Turn one word of a pool into a puzzle."""

from itertools import islice

from hangwords.config.sources import Source
from hangwords.dice import Dice
from hangwords.language.decoys import DECOYS
from hangwords.language.earlier_rules import NEWEST_RULES, alphabet_for
from hangwords.language.keyboard import is_on_keyboard
from hangwords.words.keys import Key, lower_case
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle

_WORDS_FOR_DECOYS = 1_000  # Decoys are taken from this many words at the start of a list.


def puzzle_for(
    pool: WordPool, key: Key, chances: int | None, lists: tuple[str | Source, ...]
) -> Puzzle:
    """One word of a pool, with all that a game needs to go on without its list."""
    word = pool.word(key)
    return Puzzle(
        word.text,
        chances,
        word.hint,
        word.category,
        pool.language(key),
        lists,
        more_hints=tuple(pool.clues(key)[1:]),  # The first clue is `word.hint`.
        note=word.note,
        alternatives=tuple(word.alternatives),
        decoys=_decoys_for(pool, key),
        clue_language=pool.languages(key).clue,
    )


def _decoys_for(pool: WordPool, key: Key) -> str:
    """Letters of other words in the list, for a word whose letters no keyboard has.

    The keys on the screen mix them with the word's own, which would otherwise give it away.
    """
    alphabet = alphabet_for(NEWEST_RULES, pool.language(key), strict=True)
    if is_on_keyboard(alphabet, pool.texts[key]):
        return ""
    first_keys = list(islice(pool.texts, _WORDS_FOR_DECOYS))
    letters = ""
    for other in Dice(lower_case(key)).sample(first_keys, DECOYS):
        letters += "".join(alphabet.keys(char) for char in lower_case(other))
    without_repeats = "".join(dict.fromkeys(letters))
    return without_repeats[:DECOYS]
