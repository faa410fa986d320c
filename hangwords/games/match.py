"""What every game must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from hangwords.config.settings import Choices, Settings
from hangwords.games import title_of
from hangwords.games.coaching import Coach
from hangwords.games.dealer import Dealer
from hangwords.games.moves import Reply
from hangwords.words.library import Library
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Encounter, Puzzle


class Secret(NamedTuple):
    """A word or code that the player had to find, as it is shown after the game."""

    text: str
    clue: str | None = None
    note: str | None = None


class Match(ABC):
    """One game in play. Each game's rules are a subclass.

    A match is its setup plus its moves. The setup is a frozen dataclass that holds the secrets
    and the rules, and it is stored for good. The same setup and moves must always give the same
    state, because saved games, the history, reviews and challenge codes are all replayed.
    """

    name: ClassVar[str]  # Its name in the table of games.
    setup_type: ClassVar[type[object]]
    code_letter: ClassVar[str] = ""  # It names the game in a challenge code. "" means no codes.
    daily_has_code: ClassVar[bool] = True  # Whether its daily's result shows a challenge code.
    has_practice: ClassVar[bool] = False  # Whether it can be played on the words that are due.
    is_won_or_lost: ClassVar[bool] = True  # If not, it has only a score, and no win rate.
    # A game for study sets no best score, and can be handed to a teacher before it is finished.
    is_study: ClassVar[bool] = False

    def __init__(self, setup: object) -> None:
        self.setup = setup
        self.replies: list[Reply] = []  # The replies to the moves that changed something.
        self.given_up = False

    # Dealing

    @classmethod
    def choices_from_flags(cls, flags: Choices) -> Choices:
        """The settings that the flags override when `hangwords play` names this game."""
        return flags

    @classmethod
    @abstractmethod
    def deal(cls, dealer: Dealer) -> "Match":
        """A new game under the dealer's settings. All chance must come from the dealer's dice."""

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> "Match":
        """The day's puzzle. The dealer has the default settings, and dice seeded by the date."""
        return cls.deal(dealer)

    @classmethod
    def replaced_daily(cls, puzzle_number: int) -> "Match | None":
        """The usual puzzle that Hangwords 1 had on that day, if the day now has another."""
        return None

    @classmethod
    def deal_practice(cls, dealer: Dealer, due: Sequence[Puzzle]) -> "Match":
        """A game of words that are due. Only a game with `has_practice` needs to provide it."""
        raise NotImplementedError

    @classmethod
    def deal_assigned(cls, pool: WordPool, entries: Sequence[Puzzle], strict: bool) -> "Match":
        """A game of these entries of a teacher's list. Only a game for study provides it."""
        raise NotImplementedError

    # Playing

    @abstractmethod
    def answer(self, move: str) -> Reply:
        """Apply a move to a game that is not over, and say how it went."""

    def play(self, move: str) -> Reply:
        """Answer a move, and keep the reply if the move changed something."""
        reply = self.answer(move)
        if reply.move:
            self.replies.append(reply)
        return reply

    # Only what is being typed goes through the next two, so stored moves always replay the same.

    def objection_to(self, typed: str, settings: Settings) -> Reply | None:
        """The reply to a move that is turned down, as when today's settings forbid it."""
        return None

    def as_meant(self, typed: str) -> str:
        """The move that a player means by what they have typed."""
        return typed

    def automatic_move(self, settings: Settings) -> str | None:
        """A move that the settings make for the player at this point, if there is one."""
        return None

    def give_up(self) -> None:
        """End the game early. One that the rules have already ended does not count as given up."""
        self.given_up = not self.is_decided

    def coach(self, library: Library) -> Coach | None:
        """A coach that follows this match, or None if the game has no coach."""
        return None

    # How it stands

    @property
    @abstractmethod
    def is_decided(self) -> bool:
        """Whether the rules have ended the game."""

    @property
    def is_over(self) -> bool:
        return self.given_up or self.is_decided

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def points(self) -> int: ...

    @property
    @abstractmethod
    def secrets(self) -> list[Secret]:
        """The secrets that the player has reached so far."""

    @classmethod
    def in_one_line(cls, secrets: Sequence[str], labels: Sequence[str] = ()) -> str:
        """A finished game's secrets and labels for a list of results, which may cut off the end."""
        return " ".join([*labels, ", ".join(secrets)])

    @property
    def misses(self) -> int:
        """How many guesses were wrong. By default, that is each one that found no secret."""
        guesses = [reply for reply in self.replies if reply.mark is not None]
        return len([guess for guess in guesses if not guess.solved])

    @property
    def encounters(self) -> list[Encounter]:
        """How the player did on each word so far, for lessons, practice and the class report."""
        return []

    @property
    def lets_player_change_marks(self) -> bool:
        """If so, the game cannot be part of an assignment."""
        return False

    # Ranking

    @property
    def variant(self) -> str:
        """An id for the rules in force, since scores are compared only under the same rules.

        It is stored with each game, so it must never be reworded. The usual rules have "".
        """
        return ""

    @property
    def variant_name(self) -> str:
        """The variant as a player reads it, in their language."""
        return self.variant

    @property
    def shown_title(self) -> str:
        """The translated title of this match, which may depend on its rules."""
        return title_of(self.name)

    @property
    def fingerprint(self) -> str:
        """A text that is equal for two matches if playing one gives the other away."""
        return "\n".join([self.name, *self.pack()])

    # Passing it on

    @property
    def code_version(self) -> int:
        """The oldest version of challenge codes that can hold this game."""
        return 1

    @abstractmethod
    def pack(self) -> list[str]:
        """The setup as a few short lower-case texts, for a challenge code."""

    @classmethod
    @abstractmethod
    def unpack(cls, fields: Sequence[str], library: Library) -> "Match":
        """The match whose setup `pack` wrote. Raises ValueError for fields that it never writes."""

    def setup_for_export(self) -> object:
        """The setup as another computer can use it. Raises ValueError if it is impossible."""
        return self.setup
