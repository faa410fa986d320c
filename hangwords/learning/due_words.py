"""The words that a player should practise, as their lists have them now.

A card keeps the puzzle that was last played. Since then, a teacher may have corrected the word or
changed its clue. No card is deleted for that, so a word that returns to its list is due again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hangwords.config.settings import Settings
from hangwords.config.sources import ReadOptions, Source, file_of
from hangwords.errors import HangwordsError
from hangwords.language.translation import plural
from hangwords.learning.items import for_item, items_of
from hangwords.learning.pairing import pair_with_items
from hangwords.learning.schedule import due_subjects, end_of_day, known_to_be_gone, remember_gone
from hangwords.storage.store import Store
from hangwords.words.clean import CleanList
from hangwords.words.library import Library
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Direction, Puzzle, Subject

_Lists = tuple[str | Source, ...]


@dataclass(frozen=True)
class DueWords:
    store: Store
    library: Library
    player: str
    now: datetime

    def count(self) -> int:
        """How many words wait for Practice. It opens no list."""
        due = due_subjects(self.store, self.player, self.now)
        return len([subject for subject in due if subject.direction is Direction.FORWARD])

    def from_their_lists(self) -> list[Puzzle]:
        """The due words with their present clues, and without those that have left their list.

        Those that are due in another direction are left out, since only a lesson can ask them.
        """
        current = self._refresh_and_note_gone(self._as_last_played())
        return [puzzle for puzzle in current if puzzle.direction is Direction.FORWARD]

    def update_count_for(self, lists: Sequence[str | Source]) -> None:
        """Note which due words have left these lists, so that `count` leaves them out."""
        located = tuple(self.library.locate_source(source) for source in lists)
        from_these_lists = [puzzle for puzzle in self._as_last_played() if puzzle.lists == located]
        self._refresh_and_note_gone(from_these_lists)

    def from_list_in_use(self, pool: WordPool, settings: Settings) -> list[Puzzle]:
        """The due words that the pool of these settings has, wherever they were missed."""
        lists = tuple(self.library.locate_source(source) for source in settings.words)
        due = set(self._as_last_played())
        last_asked = pair_with_items(pool, self._every_card())
        puzzles = []
        for item in items_of(pool, "forward"):
            if last_asked.get(item) in due:
                puzzle = for_item(puzzle_for(pool, item.key, None, lists), pool, item)
                puzzle = replace(puzzle, options=settings.reading)
                puzzles.append(puzzle.with_card_of(last_asked[item]))
        return puzzles

    def _every_card(self) -> list[Puzzle]:
        """A card that is not due still keeps its item from being given to another card."""
        return [card.puzzle for card in self.store.cards(self.player)]

    def _as_last_played(self) -> list[Puzzle]:
        """The due words as their cards hold them."""
        cards = self.store.cards(self.player, due_by=end_of_day(self.now))
        return [card.puzzle for card in cards]

    def _refresh_and_note_gone(self, stored: Sequence[Puzzle]) -> list[Puzzle]:
        """Return the puzzles as their lists have them now, and store which words are gone."""
        by_origin: dict[tuple[_Lists, ReadOptions | None], list[Puzzle]] = {}
        for puzzle in stored:
            by_origin.setdefault((puzzle.lists or (), puzzle.options), []).append(puzzle)
        current: list[Puzzle] = []
        every_card = self._every_card() if by_origin else []
        for (lists, options), puzzles in by_origin.items():
            current += self._looked_up_in(lists, options, puzzles, every_card)
        # Words that were noted earlier stay noted, unless they have just been found again.
        may_be_gone = known_to_be_gone(self.store, self.player) | _subjects_of(stored)
        found = {puzzle.earlier_subject or puzzle.subject for puzzle in current}
        self._note_as_gone(may_be_gone - found)
        return current

    def _looked_up_in(
        self,
        lists: _Lists,
        options: ReadOptions | None,
        puzzles: Sequence[Puzzle],
        every_card: Sequence[Puzzle],
    ) -> list[Puzzle]:
        """Look up puzzles that all came from these lists.

        If a list cannot be read, a word that is not found may be in that one, and so it is kept.
        """
        pool, is_complete = self._open_readable_lists(lists, options)
        if pool is None:
            return list(puzzles)
        item_of = {card: item for item, card in pair_with_items(pool, every_card).items()}
        current = []
        for puzzle in puzzles:
            if item := item_of.get(puzzle):
                fresh = for_item(puzzle_for(pool, item.key, puzzle.chances, lists), pool, item)
                current.append(replace(fresh, options=options).with_card_of(puzzle))
            elif not is_complete:
                current.append(puzzle)
        return current

    def _open_readable_lists(
        self, lists: _Lists, options: ReadOptions | None
    ) -> tuple[WordPool | None, bool]:
        """The words of those lists that can be read, if any can, and whether all could."""
        opened: list[CleanList] = []
        is_complete = True
        for source in lists:
            try:
                pool = self.library.pool([source], options)
            except HangwordsError:
                is_complete = False
                continue
            opened += pool.lists
            if pool.unread:  # It is a folder, with a file that cannot be read.
                is_complete = False
        if not opened:  # An imported word has no list at all.
            return None, False
        locations = [file_of(source) for source in lists] if is_complete else []
        return WordPool(opened, locations=locations), is_complete

    def _note_as_gone(self, gone: set[Subject]) -> None:
        """Remember these as the missing words, and tell the player how many are newly missing."""
        before = known_to_be_gone(self.store, self.player)
        if gone != before:
            remember_gone(self.store, self.player, gone)
        if newly_gone := {subject.word for subject in gone - before}:
            self.library.notify(
                plural(
                    len(newly_gone),
                    "{n} word is no longer in its list, so you need not practise it.",
                    "{n} words are no longer in their lists, so you need not practise them.",
                )
            )


def _subjects_of(puzzles: Sequence[Puzzle]) -> set[Subject]:
    return {puzzle.subject for puzzle in puzzles}
