"""The setup of a thread: its five words, and then the link as a sixth."""

from dataclasses import dataclass

from hangwords.core.level import MAX_CHANCES
from hangwords.games.word_setup import WordSetup
from hangwords.language.earlier_rules import SECOND_RULES

_LIVES = 12
_LIVES_IN_ORDER = 7


@dataclass(frozen=True)
class ThreadSetup(WordSetup):
    lives: int = _LIVES_IN_ORDER  # What games that were stored without a number had.

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.lives <= MAX_CHANCES:
            raise ValueError(self.lives)

    @property
    def is_in_order(self) -> bool:
        """Whether it has the earlier rules, under which the words came one after another."""
        return self.rules <= SECOND_RULES

    @property
    def usual_lives(self) -> int:
        """Codes and rankings name any other number, so these two must never change."""
        return _LIVES_IN_ORDER if self.is_in_order else _LIVES
