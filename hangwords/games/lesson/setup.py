"""A lesson's setup. It is stored as JSON, so no field may be renamed or removed."""

from dataclasses import dataclass, replace

from hangwords.games.word_setup import WordSetup
from hangwords.learning.marking.question import Question

# A stored lesson has the number of the marking that it began with, and keeps its marks.
MARKED_BY_LETTERS = 1
MARKED_AS_TEXT = 2


@dataclass(frozen=True)
class LessonSetup(WordSetup):
    """Its puzzles are what the board shows, and it has a question for each of them."""

    asks_for_numbers = True

    questions: tuple[Question, ...] = ()  # The first lessons were plain hangman, and have none.
    marking: int = MARKED_BY_LETTERS
    is_own: bool = False  # Whether the learner chose it, and so may say "I was right".

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.questions) not in (0, len(self.puzzles)):
            raise ValueError(self.questions)
        if any(puzzle.chances == 0 for puzzle in self.puzzles):
            raise ValueError(self.puzzles)
        if self.marking not in (MARKED_BY_LETTERS, MARKED_AS_TEXT):
            raise ValueError(self.marking)

    def for_export(self) -> WordSetup:
        questions = tuple(replace(each, entry=each.entry.for_export()) for each in self.questions)
        return WordSetup.for_export(replace(self, questions=questions))
