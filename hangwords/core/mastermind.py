"""Mastermind."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.wording import figure, tr

LIMITS = {"pegs": (2, 8), "colors": (2, 10), "guesses": (1, 20)}
MAX_CODES = 1_000_000


class Peg(Enum):
    """A colour. Its value is the letter that the player types."""

    RED = "R"
    GREEN = "G"
    BLUE = "B"
    YELLOW = "Y"
    PURPLE = "P"
    ORANGE = "O"
    CYAN = "C"
    SILVER = "S"
    TEAL = "T"
    MAGENTA = "M"


class Feedback(NamedTuple):
    """Black: right colour and place. White: right colour, wrong place."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"Black {self.black}, White {self.white}"


@dataclass(frozen=True)
class Code:
    """A row of pegs: a secret or a guess."""

    pegs: tuple[Peg, ...]

    def __init__(self, pegs: Iterable[Peg]) -> None:
        """Pre: none. Post: the code holds these pegs, in order."""
        object.__setattr__(self, "pegs", tuple(pegs))

    @classmethod
    def parse(cls, text: str) -> "Code":
        """Pre: `text` is first letters of colours, in any case. Post: returns their code."""
        return _parse(text, Peg)

    def feedback(self, guess: "Code") -> Feedback:
        """Pre: the guess is as long as this code. Post: returns its marks, one at most a peg."""
        if len(guess) != len(self):
            raise HangwordsError(
                tr(
                    "A guess needs {needed} colours, and that has {given}.",
                    needed=len(self),
                    given=len(guess),
                )
            )
        black = sum(mine is theirs for mine, theirs in zip(self.pegs, guess.pegs, strict=True))
        shared = (Counter(self.pegs) & Counter(guess.pegs)).total()
        return Feedback(black, shared - black)

    def __len__(self) -> int:
        return len(self.pegs)

    def __repr__(self) -> str:
        return f"Code.parse('{self}')"

    def __str__(self) -> str:
        return "".join(peg.value for peg in self.pegs)


class _Size(NamedTuple):
    pegs: int
    colors: int
    guesses: int


class DifficultyLevel(_Size):
    """The size of a board."""

    __slots__ = ()

    def __init__(self, pegs: int, colors: int, guesses: int) -> None:
        """Pre: the sizes are within the limits, or HangwordsError says which is not. Post: none."""
        for name, (low, high) in LIMITS.items():
            if not low <= getattr(self, name) <= high:
                raise HangwordsError(f"A board has {low} to {high} {name}.")
        if self.codes > MAX_CODES:
            raise HangwordsError(
                tr(
                    "{pegs} pegs in {colors} colours make {codes} codes; "
                    "the most is {most}. Use fewer pegs or colours.",
                    pegs=self.pegs,
                    colors=self.colors,
                    codes=figure(self.codes),
                    most=figure(MAX_CODES),
                )
            )

    @classmethod
    def named(cls, name: str) -> "DifficultyLevel":
        """Pre: `name` is rookie, pro, expert or genius, in any case. Post: returns that preset."""
        if name.lower() not in PRESETS:
            raise HangwordsError(
                f"There is no difficulty '{name}'. Choose {', '.join(PRESETS)}."
                + did_you_mean(name, PRESETS)
            )
        return PRESETS[name.lower()]

    @property
    def name(self) -> str:
        presets = (name.title() for name, preset in PRESETS.items() if preset == self)
        return next(presets, f"Custom {self.pegs}x{self.colors}/{self.guesses}")

    @property
    def palette(self) -> tuple[Peg, ...]:
        """The colours in play."""
        return tuple(Peg)[: self.colors]

    @property
    def codes(self) -> int:
        """How many different codes there are."""
        return int(self.colors**self.pegs)

    def pegs_in(self, text: str) -> tuple[Peg, ...]:
        """Pre: `text` is first letters of colours in play. Post: returns their pegs."""
        return _parse(text, self.palette).pegs

    def parse(self, text: str) -> Code:
        """Pre: `text` spells a code that fits this board. Post: returns that code."""
        code = _parse(text, self.palette)
        if len(code) != self.pegs:
            raise HangwordsError(
                tr(
                    "A code needs {needed} colours, and that has {given}.",
                    needed=self.pegs,
                    given=len(code),
                )
            )
        return code


PRESETS = {
    "rookie": DifficultyLevel(4, 6, 12),
    "pro": DifficultyLevel(4, 8, 12),
    "expert": DifficultyLevel(5, 8, 10),
    "genius": DifficultyLevel(6, 8, 10),
}


class GameBoard:
    """A secret code, and the guesses made at it."""

    def __init__(self, secret: Code, difficulty: DifficultyLevel = PRESETS["rookie"]) -> None:
        """Pre: the secret fits the difficulty. Post: every guess remains."""
        self._secret = difficulty.parse(str(secret))
        self._difficulty = difficulty
        self._rows: dict[Code, Feedback] = {}

    @property
    def secret(self) -> Code:
        return self._secret

    @property
    def difficulty(self) -> DifficultyLevel:
        return self._difficulty

    @property
    def rows(self) -> tuple[tuple[Code, Feedback], ...]:
        """Each guess with its marks, in order."""
        return tuple(self._rows.items())

    @property
    def guesses_remaining(self) -> int:
        return self._difficulty.guesses - len(self._rows)

    @property
    def won(self) -> bool:
        return self._secret in self._rows

    @property
    def is_over(self) -> bool:
        return self.won or self.guesses_remaining == 0

    @property
    def points(self) -> int:
        return self.guesses_remaining + 1 if self.won else 0

    def guess(self, code: Code) -> Feedback:
        """Play a guess, and return its marks.

        Pre: the game is not over, and the code is new and fits the board; otherwise
        HangwordsError says why, at no cost. Post: one guess fewer remains.
        """
        if self.is_over:
            raise HangwordsError("This game is over.")
        self._difficulty.parse(str(code))
        if code in self._rows:
            raise HangwordsError(tr("You already tried {code}.", code=code))
        self._rows[code] = self._secret.feedback(code)
        return self._rows[code]


def _parse(text: str, palette: Iterable[Peg]) -> Code:
    pegs = {peg.value: peg for peg in palette}
    letters = "".join(text.replace(",", " ").upper().split())
    for letter in letters:
        if letter not in pegs:
            raise HangwordsError(
                tr(
                    "{letter} is not a colour in play. Use {letters}.",
                    letter=letter,
                    letters=" ".join(pegs),
                )
            )
    return Code(pegs[letter] for letter in letters)
