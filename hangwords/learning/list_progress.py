"""How far a player has got with each of their word lists."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hangwords.config.sources import ReadOptions, Source, file_of
from hangwords.errors import HangwordsError
from hangwords.learning.items import items_of, items_to_ask
from hangwords.learning.pairing import progress_with
from hangwords.learning.schedule import Standing, standings_of
from hangwords.storage.store import Store
from hangwords.words.library import Library
from hangwords.words.puzzle import Direction, Puzzle

DAYS_AHEAD = 14


class ListProgress(NamedTuple):
    name: str  # It is empty for imported words, whose list is not known.
    direction: Direction
    new: int | None  # None if the list cannot be opened.
    learning: int
    known: int
    due_by_day: tuple[int, ...]  # From today, whose number includes the overdue words.


class _Course(NamedTuple):
    """One list, read in one way and asked in one direction."""

    source: str | Source
    options: ReadOptions | None
    direction: Direction


@dataclass(frozen=True)
class Learning:
    store: Store
    library: Library
    player: str
    now: datetime
    exclude: Sequence[str]

    def with_every_list(self) -> list[ListProgress]:
        """Other games remember only the words that were missed, so it takes a lesson to tell."""
        if not self.store.has_had_a_lesson(self.player):
            return []
        return self.with_lists_of(card.puzzle for card in self.store.cards(self.player))

    def with_lists_of(self, puzzles: Iterable[Puzzle]) -> list[ListProgress]:
        """The progress with each list that these words came from, in their directions."""
        standings = standings_of(self.store.cards(self.player), self.now)
        courses = []
        for puzzle in puzzles:
            courses += _courses_of(puzzle)
        lists = []
        for course in dict.fromkeys(courses):
            try:
                pool = self.library.pool([course.source], course.options, self.exclude)
            except HangwordsError:  # It was moved, or the words were imported.
                met = [standings[puzzle] for puzzle in standings if course in _courses_of(puzzle)]
                lists.append(_summed_up(course, None, met))
                continue
            progress = progress_with(pool, items_of(pool, course.direction.value), standings)
            # Hangman can give a word with no clue a card, but no lesson asks it forward.
            new = set(progress.new).intersection(items_to_ask(pool, course.direction.value))
            lists.append(_summed_up(course, len(new), progress.met.values()))
        # Options that changed nothing give the same line twice.
        return sorted(dict.fromkeys(lists), key=lambda each: (each.name, each.direction))


def _courses_of(puzzle: Puzzle) -> list[_Course]:
    if not puzzle.lists:
        return [_Course("", None, puzzle.direction)]
    return [_Course(source, puzzle.options, puzzle.direction) for source in puzzle.lists]


def _summed_up(course: _Course, new: int | None, met: Collection[Standing]) -> ListProgress:
    due_by_day = [0] * DAYS_AHEAD
    for standing in met:
        if standing.days_left < DAYS_AHEAD:
            due_by_day[max(0, standing.days_left)] += 1
    known = len([standing for standing in met if standing.is_known])
    name = Path(file_of(course.source)).name
    return ListProgress(name, course.direction, new, len(met) - known, known, tuple(due_by_day))
