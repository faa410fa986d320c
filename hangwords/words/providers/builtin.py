"""The four main lists that come with the game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hangwords import Word, WordList, hookimpl
from hangwords.language.translation import phrase
from hangwords.words.plugins.privileges import PrivilegedList, Privileges

FOLDER = Path(__file__).parent.parent / "lists"

# The language and the title of each main list, by its name.
MAIN_LISTS = {
    "english": ("en", phrase("Everyday English, with clues")),
    "spanish": ("es", "Palabras en español, con pistas"),
    "french": ("fr", "Mots français, avec indices"),
    "german": ("de", "Deutsche Wörter, mit Hinweisen"),
}


# Of two lists with one name, the first offered is kept. So `tryfirst` stops another plugin from
# replacing these lists, which would change the words of every seed and of the daily puzzle.
@hookimpl(tryfirst=True)
def hangwords_word_lists() -> list[WordList]:
    privileges = Privileges(comes_first=True, is_quick_to_load=True)
    return [
        PrivilegedList(name, partial(load, name), language, title, privileges=privileges)
        for name, (language, title) in MAIN_LISTS.items()
    ]


def load(name: str) -> Iterator[Word]:
    """The words of one of the files in FOLDER, such as english.tsv for the name "english"."""
    _header, *rows = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    for row in rows:
        text, clue, category = row.split("\t")
        yield Word(text, clue, category)
