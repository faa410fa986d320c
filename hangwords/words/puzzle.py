"""A word that has been dealt, and how a player did on it.

A puzzle is stored as JSON, so no field may be renamed or removed.
"""

import re
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from hangwords.config.sources import ReadOptions, Source, file_of
from hangwords.core.level import MAX_CHANCES
from hangwords.core.playable import can_be_an_answer, unplayable
from hangwords.language.alphabet import Alphabet
from hangwords.words.spoilers import blanked

MAX_CLUES = 10  # For one word.
_LIST_NAME = re.compile(r"[\w -]+")  # Such as "english-hard". A path has a slash or a dot.


class Direction(str, Enum):
    """How a lesson asks a word. The values stand in reports, and a lesson asks in their order."""

    FORWARD = "forward"  # The clue is shown, and the word is typed. So it is in every other game.
    REVERSE = "reverse"  # The word is shown, and its clue is typed.
    SPELL = "spell"  # The word is heard, or seen and covered, and then it is typed.

    @classmethod
    def of(cls, is_reverse: bool, is_spelling: bool) -> "Direction":
        """Stored values hold a direction as these two flags."""
        if is_reverse:
            return cls.REVERSE
        return cls.SPELL if is_spelling else cls.FORWARD


class Subject(NamedTuple):
    """What a player's card is filed under. Each card has its own days for review."""

    language: str
    word: str  # In lower case, and without the notation that a list may write around it.
    clue: str
    is_reverse: bool
    is_spelling: bool = False

    @property
    def direction(self) -> Direction:
        return Direction.of(self.is_reverse, self.is_spelling)


@dataclass(frozen=True)
class Puzzle:
    """One word that has been dealt, with all that is needed to play it without its list."""

    text: str
    chances: int | None  # None is no limit.
    hint: str | None = None
    category: str | None = None
    language: str | None = None
    lists: tuple[str | Source, ...] | None = None  # Where it came from, for the coach.
    options: ReadOptions | None = None  # How those lists were read.
    more_hints: tuple[str, ...] = ()
    note: str | None = None
    alternatives: tuple[str, ...] = ()  # Other answers that win as a whole-word guess.
    # If no keyboard has the word's letters, the keys on the screen mix them with these others.
    decoys: str = ""
    # A list may have `el banco` twice, as bank and as bench. The second has the number 2, which
    # tells the two apart within one game.
    meaning: int = 1
    is_reverse: bool = False  # These two give its `direction`.
    is_spelling: bool = False
    clue_language: str | None = None
    # What the player's card was filed under when this was dealt, if the list has changed since.
    earlier_subject: Subject | None = None

    def __post_init__(self) -> None:
        """Raises ValueError for impossible numbers, which a damaged or imported game may hold."""
        if not 1 <= self.meaning <= MAX_CLUES:
            raise ValueError(self.meaning)
        if self.chances is not None and not 0 <= self.chances <= MAX_CHANCES:
            raise ValueError(self.chances)
        if self.is_reverse and self.is_spelling:
            raise ValueError("It has two directions.")

    @property
    def direction(self) -> Direction:
        return Direction.of(self.is_reverse, self.is_spelling)

    @property
    def key(self) -> str:
        """The word in lower case."""
        return Alphabet(self.language).lower(self.text)

    @property
    def subject(self) -> Subject:
        from hangwords.words.model import entry_in  # noqa: PLC0415 (the menu needs no lists)

        # An older version kept `jdm. helfen` whole, where a list now gives `helfen`.
        word = Alphabet(self.language).lower(entry_in(self.text).text)
        return Subject(
            self.language or "", word, self.hint or "", self.is_reverse, self.is_spelling
        )

    def with_card_of(self, last_asked: "Puzzle | None") -> "Puzzle":
        """The puzzle, so that playing it goes on with the card that holds `last_asked`."""
        if last_asked is None or last_asked.subject == self.subject:
            return self
        return replace(self, earlier_subject=last_asked.subject)

    @property
    def clues(self) -> list[str]:
        """The hints in the order in which they are given, with the word itself blanked out."""
        if not self.hint:
            return []
        answers = [self.text, *self.alternatives]
        return [blanked(hint, answers) for hint in (self.hint, *self.more_hints)]

    @property
    def topic(self) -> str | None:
        """The category, unless it would give the word away."""
        if not self.category:
            return None
        is_spoiler = blanked(self.category, [self.text], inside_words=False) != self.category
        return None if is_spoiler else self.category

    def for_export(self, may_be_a_number: bool = False) -> "Puzzle":
        """The puzzle without the paths of its lists, which mean nothing on another computer.

        Raises ValueError for a puzzle that no list could have given.
        """
        is_a_wanted_number = may_be_a_number and can_be_an_answer(self.text)
        if unplayable(self.text, allow_one_letter=True) and not is_a_wanted_number:
            raise ValueError(self.text)
        texts = [self.hint, self.language, self.clue_language, *(self.earlier_subject or ())]
        if not all(_is_unicode(str(text)) for text in texts):
            raise ValueError(self.text)
        named = [source for source in self.lists or () if _LIST_NAME.fullmatch(file_of(source))]
        return replace(self, lists=tuple(named) or None)


class Grade(Enum):
    """How well a player knew a word. The values are stored, and stand in reports."""

    KNOWN = "known"
    NEARLY = "nearly"
    MISSED = "missed"


class Way(Enum):
    """How a player was given a word to spell. The values are stored, and stand in reports."""

    HEARD = "heard"
    SEEN = "seen"


@dataclass(frozen=True)
class Encounter:
    """How a player did on one word."""

    puzzle: Puzzle
    grade: Grade | None  # None if the word has not been answered.
    wrong_answers: tuple[str, ...] = ()  # What was typed for it in a lesson.
    is_settled: bool = True  # If not, the word is still in play, and its grade may yet fall.
    was_met: bool = False  # Whether the player had met the word when its lesson was dealt.
    is_claimed: bool = False  # Whether it is known because the learner said "I was right".
    first_answer: str = ""  # In a lesson. It is empty if the learner began by asking for help.
    way: Way | None = None  # Only a spelling that has been answered has one.


def _is_unicode(text: str) -> bool:
    """Whether the text is valid Unicode. JSON can hold half a surrogate pair; SQLite cannot."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
