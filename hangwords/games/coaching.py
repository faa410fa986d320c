"""What a game's coach must be able to do."""

from abc import ABC, abstractmethod
from typing import Protocol


class Advice(Protocol):
    """A suggested move. Each coach adds the facts that explain it."""

    @property
    def move(self) -> str:
        """The move to make, or an empty text if the coach has no suggestion."""


class Coach(ABC):
    """A coach follows one match as it is played. It uses only what the player can see."""

    # Whether its score is a fair one to beat. That needs it to know all that the player knows.
    sets_par = False

    @abstractmethod
    def advise(self) -> Advice:
        """Suggest the next move."""

    @abstractmethod
    def possibilities(self) -> int | None:
        """How many secrets fit what the player can see, or None if the coach cannot tell."""

    @abstractmethod
    def rules_out(self, move: str) -> bool:
        """Whether the answers so far already show that this guess is wrong."""

    @property
    def knows_too_few(self) -> bool:
        """Whether its word list is so short that it could not judge a move fairly."""
        return False
