"""Everyday things in many languages, as Unicode CLDR names them. tools/cldr.py writes the table."""

from collections.abc import Iterator

from hangwords import Word
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import Alphabet
from hangwords.core.wording import spoken, tr
from hangwords.words.languages import language_code
from hangwords.words.providers.builtin import FOLDER

LANGUAGE_OF = {f"things-{code}": code for code in LANGUAGE_NAMES}


def load(language: str, clue_language: str | None = None, pictures: bool = False) -> Iterator[Word]:
    """A clue that would be the word itself is the picture, or without `pictures` nothing."""
    text = (FOLDER / "things.tsv").read_text(encoding="utf-8")
    header, *rows = (line.split("\t") for line in text.splitlines())
    own, other = header.index(language), header.index(_offered(clue_language or spoken()))
    spelling = Alphabet().spelling
    for row in rows:
        picture, category, word, name = row[0], row[1], row[own], row[other]
        if word:
            tells = not name or spelling(word) in spelling(name)
            yield Word(word, (picture if pictures else None) if tells else name, category)


def _offered(language: str) -> str:
    code = language_code(language)
    if code not in LANGUAGE_NAMES:
        codes = " ".join(LANGUAGE_NAMES)
        raise HangwordsError(
            tr("There are no clues in '{name}'. Choose from: {names}.", name=language, names=codes)
        )
    return str(code)
