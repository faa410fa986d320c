"""The lists that come with the game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hangwords import Word, WordList, hookimpl
from hangwords.core.wording import phrase

FOLDER = Path(__file__).parent.parent / "lists"
FIRST = {
    "english": ("en", phrase("Everyday English, with clues")),
    "spanish": ("es", "Palabras en español, con pistas"),
    "french": ("fr", "Mots français, avec indices"),
    "german": ("de", "Deutsche Wörter, mit Hinweisen"),
}


@hookimpl(tryfirst=True)  # So that these names are ours: seeds and the daily puzzle rest on them.
def hangwords_word_lists() -> list[WordList]:
    return [
        WordList(name, partial(load, name), language, title)
        for name, (language, title) in FIRST.items()
    ]


def load(name: str) -> Iterator[Word]:
    _header, *rows = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return (Word(*row.split("\t")) for row in rows)
