"""A list as a table that a teacher can hand out, and that reads back the same with no options."""

import html
from collections.abc import Iterator
from itertools import zip_longest

from hangwords.formats.markup import tidy
from hangwords.words.columns import CLEAN_LIST, NEXT_ALTERNATIVE
from hangwords.words.pool import WordPool


def clean_list(pool: WordPool) -> Iterator[list[str]]:
    """A word with several clues or categories has a row for each."""
    yield CLEAN_LIST
    for key in pool.texts:
        word = pool.word(key)
        details = list(zip_longest(pool.clues(key), pool.categories_of(key))) or [(None, None)]
        for clue, category in details:
            others = NEXT_ALTERNATIVE.join(word.alternatives)
            cells = (word.text, clue, category, word.note, others, pool.language(key))
            # Text that would be taken for markup is written as markup.
            yield [c if tidy(c) == c else html.escape(c) for c in (cell or "" for cell in cells)]
