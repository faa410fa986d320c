"""The lists that come with the game."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from hangwords import Word, WordList, hookimpl

FOLDER = Path(__file__).parent.parent / "lists"
_LISTS = {
    "english": ("en", "Everyday English, with clues"),
    "spanish": ("es", "Palabras en español, con pistas"),
    "french": ("fr", "Mots français, avec indices"),
    "german": ("de", "Deutsche Wörter, mit Hinweisen"),
}


@hookimpl(tryfirst=True)  # So that these names are ours: seeds and the daily puzzle rest on them.
def hangwords_word_lists() -> list[WordList]:
    return [
        WordList(name, partial(_load, name), language, title)
        for name, (language, title) in _LISTS.items()
    ]


@cache
def categories_of(name: str) -> list[str]:
    """Of one of these lists. Any other might be slow to load, and has none until it is chosen."""
    return (
        list(dict.fromkeys(word.category or "" for word in _load(name))) if name in _LISTS else []
    )


def _load(name: str) -> Iterator[Word]:
    _header, *rows = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return (Word(*row.split("\t")) for row in rows)
