"""Which words an assignment asks. Hand-ins name them, so that must never change."""

from hangwords.core.level import DEFAULT_CHANCES
from hangwords.learning.items import for_item, items_of, items_to_ask
from hangwords.storage.classwork import Assignment
from hangwords.storage.record import AskedWord
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.puzzle import Puzzle


def entries_of(assignment: Assignment) -> dict[AskedWord, Puzzle]:
    """Everything that the assignment asks, in the order of its list."""
    pool = assignment.words.as_pool()
    entries: dict[AskedWord, Puzzle] = {}
    if assignment.has_spelling:
        items = items_to_ask(pool, assignment.direction)
    else:
        items = items_of(pool, assignment.direction)
    for item in items:
        entry = for_item(puzzle_for(pool, item.key, DEFAULT_CHANCES, lists=()), pool, item)
        entries.setdefault(AskedWord.of(entry), entry)
    return entries
