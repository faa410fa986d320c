"""Everyday things in many languages, from Unicode CLDR.

tools/cldr.py writes things.tsv. It has a row for each thing and a column for each language's
code, and also the columns "picture" (an emoji) and "category".
"""

import csv
from collections.abc import Iterator

from hangwords import Word
from hangwords.errors import HangwordsError
from hangwords.language.alphabet import Alphabet
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.codes import language_code
from hangwords.language.translation import spoken, tr
from hangwords.words.providers.builtin import FOLDER

LANGUAGE_OF = {f"things-{code}": code for code in LANGUAGE_NAMES}  # By the name of the list.


def load(language: str, clue_language: str | None = None, pictures: bool = False) -> Iterator[Word]:
    """The things in one language, with clues in another, by default that of the interface.

    A clue that is missing, or would give the word away, is replaced by the thing's picture.
    Without `pictures`, such a word has no clue.
    """
    clue_column = _clue_column(clue_language or spoken())
    spelling = Alphabet().spelling
    for row in _rows():
        word = _without_qualifier(row[language])
        if not word:
            continue
        clue = row[clue_column]
        if not clue or spelling(word) in spelling(clue):
            clue = row["picture"] if pictures else ""
        yield Word(word, clue or None, row["category"])


def _without_qualifier(name: str) -> str:
    """Turn "(red) apple" into "apple". A name with no qualifier is returned whole.

    Most languages call this thing a red apple, so the qualifier helps when English is the clue.
    """
    if ") " not in name:
        return name
    _qualifier, word = name.rsplit(") ", 1)
    return word


def _rows() -> Iterator[dict[str, str]]:
    lines = (FOLDER / "things.tsv").read_text(encoding="utf-8").splitlines()
    return csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def _clue_column(language: str) -> str:
    """The table's column for a language, which is given by its name or its code."""
    code = language_code(language)
    if code is None or code not in LANGUAGE_NAMES:
        codes = " ".join(LANGUAGE_NAMES)
        raise HangwordsError(
            tr(
                "This list has no clues in the language '{name}'. Choose one of these languages: "
                "{names}.",
                name=language,
                names=codes,
            )
        )
    return code
