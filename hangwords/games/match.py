"""What every game must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.games.puzzle import Puzzle

Setup = TypeVar("Setup")
DrawWords = Callable[[Sequence[LevelRules]], Sequence[Puzzle]]  # One for each level.


@dataclass(frozen=True, kw_only=True)
class Reply:
    """The answer to a move. Each game adds its own facts, and the interface words them."""

    move: str | None = None  # As it is recorded. None if nothing changed.
    mark: str = ""  # How the guess went, without giving it away. Empty if it was no guess.
    solved: bool = False


@dataclass(frozen=True)
class Refusal(Reply):
    """The move breaks a rule, and costs nothing."""

    reason: str


class Secret(NamedTuple):
    text: str
    clue: str | None = None
    note: str | None = None


class Match(ABC, Generic[Setup]):
    """One game in play.

    The same setup and moves must always give the same state: saves, history, reviews and
    challenge codes all rest on that. A setup is a frozen dataclass, and is stored for good.
    """

    name: ClassVar[str]  # As typed and stored.
    code_letter: ClassVar[str] = ""  # Names the game in a challenge code, if it has codes.
    title: ClassVar[str]
    options: ClassVar[tuple[str, ...]] = ()  # The options of `play` that shape its deal.
    is_won_or_lost: ClassVar[bool] = True  # Or else only its points count.
    setup_type: ClassVar[type]

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.replies: list[Reply] = []  # To the moves that changed something.
        self.given_up = False

    def give_up(self) -> None:
        self.given_up = not self.is_decided

    @property
    def is_over(self) -> bool:
        return self.given_up or self.is_decided

    def as_meant(self, typed: str) -> str:
        """The move for what a player types now. Stored moves never pass through here."""
        return typed

    def play(self, move: str) -> Reply:
        reply = self.answer(move)
        if reply.move:
            self.replies.append(reply)
        return reply

    @classmethod
    @abstractmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> Setup: ...

    @abstractmethod
    def answer(self, move: str) -> Reply:
        """Apply a move to a game that is not over."""

    @abstractmethod
    def pack(self) -> list[str]:
        """The setup as a few short lower-case texts, for a challenge code."""

    @classmethod
    @abstractmethod
    def unpack(cls, fields: Sequence[str]) -> Setup:
        """The inverse of `pack`. Raises ValueError for fields that it never writes."""

    @property
    @abstractmethod
    def is_decided(self) -> bool:
        """Whether the rules have ended it."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def points(self) -> int: ...

    @property
    @abstractmethod
    def secrets(self) -> list[Secret]:
        """Those reached so far."""

    @property
    def misses(self) -> int:
        return sum(bool(reply.mark) and not reply.solved for reply in self.replies)

    @property
    def variant(self) -> str:
        """Scores compare only within one variant. It is a stored id: never shown or reworded."""
        return ""

    @property
    def fingerprint(self) -> str:
        """Equal for two deals if having played one gives the other away."""
        return "\n".join([self.name, *self.pack()])
