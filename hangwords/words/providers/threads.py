"""The built-in puzzles of Thread. Each is a category, whose name is the link between its words.

The rows of threads.tsv are the daily puzzles in order, and the first was a Thursday's. They fill
whole weeks, so that each puzzle comes back on the day of the week that suits its hardness.
"""

from collections.abc import Iterator

from hangwords import Word
from hangwords.words.providers.builtin import FOLDER

NAME = "threads"
LANGUAGE = "en"


def words_by_link() -> dict[str, list[Word]]:
    """Each puzzle's five words, and then an entry for the link itself.

    That entry's clue is the explanation, and its alternatives are the link's other names.
    """
    _header, *rows = (FOLDER / "threads.tsv").read_text(encoding="utf-8").splitlines()
    puzzles = {}
    for row in rows:
        link, texts, other_names, explanation, _kind = row.split("\t")
        alternatives = other_names.split("; ") if other_names else []
        words = [Word(text, category=link) for text in texts.split()]
        puzzles[link] = [*words, Word(link, explanation, link, alternatives=alternatives)]
    return puzzles


def load() -> Iterator[Word]:
    for words in words_by_link().values():
        yield from words
