"""A lesson's setup. It is stored as JSON, so no field may be renamed or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from hangwords.games.puzzle import Puzzle, WordSetup

MOST_FORMS = 100  # Of each kind, in one question.
LONGEST_FORM = 120  # Characters.

# A stored lesson has the number of the marking that it began with, and keeps its marks.
MARKED_BY_LETTERS = 1
MARKED_AS_TEXT = 2


@dataclass(frozen=True)
class Question:
    """What is accepted for one word. It is stored, so a later edit of the list changes no grade."""

    entry: Puzzle  # The word as its list has it, whichever way round it is asked.
    right: tuple[str, ...] = ()  # Every answer that the list gives. That on the tiles comes first.
    also_right: tuple[str, ...] = ()  # Such as `go` for `to go`, unless it is another entry.
    without_article: tuple[str, ...] = ()  # Such as `Hund` or `ein Hund` for `der Hund`.
    look_alikes: tuple[str, ...] = ()  # Other entries that could be taken for one of those.
    was_met: bool = False  # Whether the pupil had met the word before this lesson was dealt.
    optional_words: tuple[str, ...] = ()  # Only a lesson that is marked by letters has these.

    def __post_init__(self) -> None:
        """Raises ValueError for so many forms that an edited export could hang its import."""
        accepted = (self.right, self.also_right, self.without_article, self.optional_words)
        for forms in (*accepted, self.look_alikes):
            if len(forms) > MOST_FORMS or any(len(form) > LONGEST_FORM for form in forms):
                raise ValueError(self.entry)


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
        if self.marking not in (MARKED_BY_LETTERS, MARKED_AS_TEXT):
            raise ValueError(self.marking)

    def for_export(self) -> WordSetup:
        questions = tuple(replace(each, entry=each.entry.for_export()) for each in self.questions)
        return WordSetup.for_export(replace(self, questions=questions))


def limited(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text once, as far as a question can hold them."""
    short = [text for text in dict.fromkeys(texts) if len(text) <= LONGEST_FORM]
    return tuple(short[:MOST_FORMS])
