"""The words that a player should practise, as their lists have them now.

A card keeps the puzzle that was last played. Since then, a teacher may have corrected the word or
changed its clue. No card is deleted for that, so a word that returns to its list is due again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hangwords.config.settings import LevelRules
from hangwords.core.errors import HangwordsError
from hangwords.core.sources import ReadOptions, Source
from hangwords.core.wording import plural
from hangwords.games.puzzle import Puzzle
from hangwords.play.dealer import Dealer, puzzle_for
from hangwords.play.memory import end_of_day
from hangwords.storage.store import Store
from hangwords.words.library import Library
from hangwords.words.pool import WordPool

_Word = tuple[str | None, str]  # A language and a text, which together name a card.
_Origin = tuple[tuple[str | Source, ...], ReadOptions | None]  # Lists, and how they were read.


@dataclass(frozen=True)
class DueWords:
    store: Store
    library: Library
    player: str
    now: datetime

    def count(self) -> int:
        """For screens that must be quick. It opens no list, and trusts the last look at them."""
        return len(set(map(_word_of, self._as_last_played())) - self._known_to_be_gone())

    def from_their_lists(self) -> list[Puzzle]:
        """Without the words that have left their list."""
        return self._looked_up(self._as_last_played())

    def update_count_for(self, lists: Sequence[str | Source]) -> None:
        """Look only at the words of these lists, which a lesson has to open anyway."""
        located = tuple(map(self.library.fix, lists))
        self._looked_up([puzzle for puzzle in self._as_last_played() if puzzle.lists == located])

    def from_list_in_use(self, dealer: Dealer) -> list[Puzzle]:
        """Only those that the dealer's list and category have, wherever they were missed."""
        pool, due = dealer.pool(), set(map(_word_of, self._as_last_played()))
        texts = {text for _, text in due}
        return [
            dealer.puzzle(pool, key, LevelRules())
            for key, text in pool.texts.items()
            if text in texts and (pool.language(key), text) in due
        ]

    def _as_last_played(self) -> list[Puzzle]:
        cards = self.store.cards(self.player, due_by=end_of_day(self.now))
        return [card.puzzle for card in cards]

    def _looked_up(self, stored: Sequence[Puzzle]) -> list[Puzzle]:
        by_origin: dict[_Origin, list[Puzzle]] = {}
        for puzzle in stored:
            by_origin.setdefault((puzzle.lists or (), puzzle.options), []).append(puzzle)
        current: list[Puzzle] = []
        for origin, puzzles in by_origin.items():
            current += self._from_origin(origin, puzzles)
        in_doubt = self._known_to_be_gone() | set(map(_word_of, stored))
        self._note_as_gone(in_doubt - set(map(_word_of, current)))
        return current

    def _from_origin(self, origin: _Origin, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        """While any of the lists is out of reach, a word that is not found stays as it was."""
        sources, options = origin
        pools: list[WordPool] = []
        is_all_in_reach = bool(sources)  # An imported word has no list at all.
        for source in sources:
            try:
                pools.append(self.library.pool([source], options))
            except HangwordsError:
                is_all_in_reach = False
        if not pools:
            return list(puzzles)
        if any(pool.unread for pool in pools):
            is_all_in_reach = False
        pool = WordPool([each for pool in pools for each in pool.lists], None, None)
        texts = {puzzle.text for puzzle in puzzles}
        keys = {text: key for key, text in pool.texts.items() if text in texts}
        current = []
        for puzzle in puzzles:
            if puzzle.text in keys:
                fresh = puzzle_for(pool, keys[puzzle.text], puzzle.chances, sources)
                # It keeps its language, or playing it would make a new card and leave this one due.
                current.append(replace(fresh, language=puzzle.language, options=options))
            elif not is_all_in_reach:
                current.append(puzzle)
        return current

    def _known_to_be_gone(self) -> set[_Word]:
        return self.store.recall(self._name_of_note, set[_Word]) or set()

    def _note_as_gone(self, gone: set[_Word]) -> None:
        before = self._known_to_be_gone()
        if gone != before:
            self.store.remember(self._name_of_note, gone)
        if newly_gone := len(gone - before):
            self.library.notify(
                plural(
                    newly_gone,
                    "{n} word is no longer in its list, so you need not practise it.",
                    "{n} words are no longer in their lists, so you need not practise them.",
                )
            )

    @property
    def _name_of_note(self) -> str:
        return f"gone from their lists {self.player!a}"


def _word_of(puzzle: Puzzle) -> _Word:
    return puzzle.language, puzzle.text
