"""A lesson: every word is asked, and those that were not known come back once."""

from collections.abc import Sequence

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.wording import phrase
from hangwords.games.match import DrawWords
from hangwords.games.puzzle import Puzzle, WordSetup
from hangwords.games.word_match import Round, WordMatch


class LessonMatch(WordMatch):
    name = "lesson"
    title = phrase("Lesson")
    options = ("words", "category", "chances")
    is_won_or_lost = False
    gives_clues = True

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        puzzles = draw([LevelRules(settings.chances)] * settings.lesson_size)
        return WordSetup.new(puzzles, settings.strict_accents)

    @property
    def first_askings(self) -> Sequence[Round]:
        return self.rounds[: len(self.puzzles)]

    @property
    def to_revise(self) -> list[Puzzle]:
        return [each.puzzle for each in self.first_askings if not self.is_known(each)]

    def is_known(self, asked: Round) -> bool:
        """More misses than this, and typing a to z would pass for knowing."""
        return asked.is_solved and asked.word.misses <= 1

    def after_guess(self) -> None:
        to_come = [*self.puzzles, *self.to_revise][len(self.rounds) :]
        if self.round.is_over and to_come:
            self.begin_round(to_come[0])
            self.round.clues_asked += len(self.rounds) > len(self.puzzles)  # Its next clue, if any.

    @property
    def won(self) -> bool:
        """A lesson is won by coming to its end."""
        return self.round.is_over

    @property
    def points(self) -> int:
        return sum(map(self.is_known, self.first_askings))

    def cased(self, text: str) -> str:
        return text
