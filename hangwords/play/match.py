"""What every game must be able to do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from hangwords.storage.record import Lesson, Setup

if TYPE_CHECKING:
    from hangwords.play.dealer import Dealer
    from hangwords.play.word_coach import WordCoach

Tone = Literal["good", "bad", "note"]


class Reply(NamedTuple):
    """The answer to a move, in the words that the player reads."""

    text: str
    tone: Tone = "note"
    move: str | None = None  # As it is recorded. None if nothing changed.
    mark: str = ""  # How the guess went, without giving it away. Empty if it was no guess.
    solved: bool = False


class Advice(NamedTuple):
    move: str
    reason: str


class Secret(NamedTuple):
    text: str
    clue: str | None = None


class Match(ABC):
    """One game's rules, driven by moves that are short strings.

    The same setup and moves must always give the same state: saves, history, reviews and
    challenge codes all rest on that. A setup is JSON data, and is stored for good.
    """

    name: ClassVar[str]  # As typed and stored. Challenge codes hold its first letter alone.
    title: ClassVar[str]
    options: ClassVar[tuple[str, ...]]  # The options of `play` that shape its deal.

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @classmethod
    @abstractmethod
    def deal(cls, dealer: Dealer) -> Setup: ...

    @abstractmethod
    def pack(self) -> list[str]:
        """The setup as a few short lower-case texts, for a challenge code."""

    @classmethod
    @abstractmethod
    def unpack(cls, fields: Sequence[str], dealer: Dealer) -> Setup:
        """The inverse of `pack`. Raises ValueError for fields that it never writes."""

    @abstractmethod
    def play(self, move: str) -> Reply: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def points(self) -> int: ...

    @property
    @abstractmethod
    def misses(self) -> int: ...

    @property
    @abstractmethod
    def secrets(self) -> list[Secret]:
        """Those reached so far."""

    @abstractmethod
    def advise(self, coach: WordCoach) -> Advice:
        """The best next move, from what the player can see."""

    @abstractmethod
    def possibilities(self, coach: WordCoach) -> int | None:
        """How many secrets fit what the player can see. None if there is no telling."""

    @abstractmethod
    def rules_out(self, move: str, coach: WordCoach) -> bool:
        """Whether the feedback so far already shows that this guess is wrong."""

    @property
    def variant(self) -> str:
        """Scores compare only within one variant."""
        return ""

    @property
    def fingerprint(self) -> str:
        """Equal for two deals if having played one gives the other away."""
        return "\n".join([self.name, *self.pack()])

    def lessons(self) -> list[Lesson]:
        """How each word reached has gone."""
        return []
