"""The built-in puzzles of Thread. Each is a category, whose name is the link between its words.

The rows of threads.tsv are the daily puzzles in order, and the first was a Thursday's. They fill
whole weeks, so that each puzzle comes back on the day of the week that suits its hardness.

threads-replaced.tsv keeps the rows that Hangwords 1 had in place of some, after their row numbers.
Codes and links from that version need them.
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
    puzzles = [_entries_in(row) for row in _rows_of("threads.tsv")]
    return {entries[-1].text: entries for entries in puzzles}


def replaced_by_row() -> dict[int, list[Word]]:
    """The entries of each replaced puzzle, by the number of its row, from 1."""
    rows = _rows_of("threads-replaced.tsv")
    return {int(number): _entries_in(row) for number, *row in rows}


def load() -> Iterator[Word]:
    for words in words_by_link().values():
        yield from words


def _rows_of(file_name: str) -> list[list[str]]:
    _header, *rows = (FOLDER / file_name).read_text(encoding="utf-8").splitlines()
    return [row.split("\t") for row in rows]


def _entries_in(row: list[str]) -> list[Word]:
    link, texts, other_names, explanation, _kind = row
    alternatives = other_names.split("; ") if other_names else []
    words = [Word(text, category=link) for text in texts.split()]
    return [*words, Word(link, explanation, link, alternatives=alternatives)]
