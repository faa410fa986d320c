"""The lists that come with the game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hangwords import Word, WordList, hookimpl

_LISTS = {
    "english": ("en", "Everyday English, with clues"),
    "spanish": ("es", "Palabras en español, con pistas"),
    "french": ("fr", "Mots français, avec indices"),
    "german": ("de", "Deutsche Wörter, mit Hinweisen"),
}


@hookimpl
def hangwords_word_lists() -> list[WordList]:
    return [
        WordList(name, partial(_load, name), language, title)
        for name, (language, title) in _LISTS.items()
    ]


def _load(name: str) -> Iterator[Word]:
    path = Path(__file__).parent.parent / "lists" / f"{name}.tsv"
    _header, *rows = path.read_text(encoding="utf-8").splitlines()
    return (Word(*row.split("\t")) for row in rows)
