"""One question of a lesson. It is stored as JSON, so no field may be renamed or removed."""

from collections.abc import Iterable
from dataclasses import dataclass

from hangwords.words.puzzle import Puzzle

MOST_FORMS = 100  # Of each kind, in one question.
LONGEST_FORM = 120  # Characters.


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


def limited(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text once, as far as a question can hold them."""
    short = [text for text in dict.fromkeys(texts) if len(text) <= LONGEST_FORM]
    return tuple(short[:MOST_FORMS])
