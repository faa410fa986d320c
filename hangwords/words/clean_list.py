"""A list as a table that a teacher can hand out, and that reads back the same with no options."""

import html
from collections.abc import Iterator
from itertools import zip_longest

from hangwords.formats.markup import tidy
from hangwords.words.our_tables import CLEAN_LIST, NEXT_ALTERNATIVE
from hangwords.words.pool import WordPool


def clean_list(pool: WordPool) -> Iterator[list[str]]:
    """The header, and then the rows. A word with several clues or categories has a row for each."""
    knows_clue_language = any(pool.languages(key).clue for key in pool.texts)
    columns = len(CLEAN_LIST) if knows_clue_language else CLEAN_LIST.index("clue_language")
    yield CLEAN_LIST[:columns]
    for key in pool.texts:
        word = pool.word(key)
        note = word.note or ""
        alternatives = NEXT_ALTERNATIVE.join(word.alternatives)
        languages = [code or "" for code in pool.languages(key)]
        clues = pool.clues(key) or [""]  # A word with no clue still gets its row.
        for clue, category in zip_longest(clues, pool.categories_of(key), fillvalue=""):
            cells = [word.text, clue, category, note, alternatives, *languages]
            yield [escaped(cell) for cell in cells[:columns]]


def escaped(cell: str) -> str:
    """Escape text such as `<b>`, which would be removed as markup when the table is read back."""
    if tidy(cell) == cell:
        return cell
    return html.escape(cell)
