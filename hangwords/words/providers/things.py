"""Everyday things in many languages, from Unicode CLDR. tools/cldr.py writes the table.

The English list was released with CLDR's labels, such as "ewe" for the sheep. Its words have been
corrected, but seeds rest on those labels, so the table keeps them in a column of their own.
"""

import csv
from collections.abc import Iterator

from hangwords import Word
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import Alphabet
from hangwords.core.wording import spoken, tr
from hangwords.words.languages import language_code
from hangwords.words.providers.builtin import FOLDER

LANGUAGE_OF = {f"things-{code}": code for code in LANGUAGE_NAMES}
ENGLISH = "things-en"


def load(language: str, clue_language: str | None = None, pictures: bool = False) -> Iterator[Word]:
    """A clue that would be the word itself is the picture, or without `pictures` nothing."""
    other_language = _offered(clue_language or spoken())
    spelling = Alphabet().spelling
    for row in _rows():
        word, clue = _as_a_secret(row[language]), row[other_language]
        if not word or (language == "en" and not row["label"]):
            continue  # One more English word would change what every seed deals.
        if not clue or spelling(word) in spelling(clue):
            clue = row["picture"] if pictures else ""
        yield Word(word, clue or None, row["category"])


def english_labels() -> dict[str, str]:
    """The label that each English word was released as."""
    return {_as_a_secret(row["en"]): row["label"] for row in _rows() if row["label"]}


def _as_a_secret(name: str) -> str:
    """Most languages name the apple a red one, so only a clue says "(red) apple"."""
    return name.rpartition(") ")[2]


def _rows() -> Iterator[dict[str, str]]:
    lines = (FOLDER / "things.tsv").read_text(encoding="utf-8").splitlines()
    return csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def _offered(language: str) -> str:
    code = language_code(language)
    if code not in LANGUAGE_NAMES:
        codes = " ".join(LANGUAGE_NAMES)
        raise HangwordsError(
            tr("There are no clues in '{name}'. Choose from: {names}.", name=language, names=codes)
        )
    return str(code)
