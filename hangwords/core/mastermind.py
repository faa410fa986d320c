"""The rules of Mastermind: codes of coloured pegs, the marks for a guess, and the board."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hangwords.errors import HangwordsError, did_you_mean
from hangwords.language.translation import figure, tr

# The smallest and largest value of each of a board's sizes.
LIMITS = {"pegs": (2, 8), "colors": (2, 10), "guesses": (1, 20)}
MAX_CODES = 1_000_000  # The most different codes that a board may have.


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
    """The marks that a guess earns."""

    black: int  # Pegs of the right colour in the right place.
    white: int  # Pegs of the right colour in the wrong place.

    def __str__(self) -> str:
        return f"Black {self.black}, White {self.white}"


@dataclass(frozen=True)
class Code:
    """A row of pegs: a secret or a guess."""

    pegs: tuple[Peg, ...]

    def __init__(self, pegs: Iterable[Peg]) -> None:
        """Make a code.

        Pre: none.
        Post: the code holds these pegs, in order.
        """
        object.__setattr__(self, "pegs", tuple(pegs))  # A frozen dataclass refuses plain `=`.

    @classmethod
    def parse(cls, text: str) -> "Code":
        """Read a code from text such as "RGBY" or "r, g, b, y".

        Pre: `text` holds the first letters of colours, in upper or lower case.
        Post: returns the code with those colours.
        """
        return _parse(text, Peg)

    def feedback(self, guess: "Code") -> Feedback:
        """Mark a guess against this code.

        Pre: the guess is as long as this code.
        Post: returns the marks. No peg earns more than one.
        """
        if len(guess) != len(self):
            raise HangwordsError(
                tr(
                    "A guess needs {needed} colours, but yours has {given}.",
                    needed=len(self),
                    given=len(guess),
                )
            )
        black = 0
        for secret_peg, guessed_peg in zip(self.pegs, guess.pegs, strict=True):
            if secret_peg is guessed_peg:
                black += 1
        # `&` keeps the smaller count of each colour: RRGB and RRRG share two reds and a green.
        shared_pegs = Counter(self.pegs) & Counter(guess.pegs)
        return Feedback(black, white=shared_pegs.total() - black)

    def __len__(self) -> int:
        return len(self.pegs)

    def __repr__(self) -> str:
        return f"Code.parse('{self}')"

    def __str__(self) -> str:
        return "".join(peg.value for peg in self.pegs)


class _Size(NamedTuple):
    """The fields of DifficultyLevel. A NamedTuple cannot have `__init__`, but its subclass can."""

    pegs: int
    colors: int
    guesses: int


class DifficultyLevel(_Size):
    """The size of a board."""

    __slots__ = ()  # No attribute can be added, as with any other tuple.

    def __init__(self, pegs: int, colors: int, guesses: int) -> None:
        """Check the sizes, which the tuple has stored already.

        Pre: the sizes are within the limits. Otherwise HangwordsError says which is not.
        Post: the board has these sizes.
        """
        for name, size in self._asdict().items():
            low, high = LIMITS[name]
            if not low <= size <= high:
                raise HangwordsError(f"A board has {low} to {high} {name}.")
        if self.codes > MAX_CODES:
            raise HangwordsError(
                tr(
                    "{pegs} pegs and {colors} colours make {codes} possible codes, but the limit "
                    "is {most}. Use fewer pegs or colours.",
                    pegs=self.pegs,
                    colors=self.colors,
                    codes=figure(self.codes),
                    most=figure(MAX_CODES),
                )
            )

    @classmethod
    def named(cls, name: str) -> "DifficultyLevel":
        """Look up a preset by its name.

        Pre: `name` is rookie, pro, expert or genius, in upper or lower case.
        Post: returns that preset.
        """
        if name.lower() not in PRESETS:
            raise HangwordsError(
                f"There is no difficulty '{name}'. Choose {', '.join(PRESETS)}."
                + did_you_mean(name, PRESETS)
            )
        return PRESETS[name.lower()]

    @property
    def name(self) -> str:
        """The preset's name, such as "Rookie", or else the sizes, as in "Custom 5x6/10"."""
        for name, preset in PRESETS.items():
            if preset == self:
                return name.title()
        return f"Custom {self.pegs}x{self.colors}/{self.guesses}"

    @property
    def palette(self) -> tuple[Peg, ...]:
        """The colours in play."""
        return tuple(Peg)[: self.colors]

    @property
    def codes(self) -> int:
        """How many different codes there are."""
        return int(self.colors**self.pegs)

    def pegs_in(self, text: str) -> tuple[Peg, ...]:
        """Read any number of pegs, such as those of a guess that is half typed.

        Pre: `text` holds the first letters of colours in play.
        Post: returns the pegs of those colours.
        """
        return _parse(text, self.palette).pegs

    def parse(self, text: str) -> Code:
        """Read a whole code for this board.

        Pre: `text` holds one letter for each peg, and each is a colour in play.
        Post: returns that code.
        """
        code = _parse(text, self.palette)
        if len(code) != self.pegs:
            raise HangwordsError(
                tr(
                    "A code needs {needed} colours, but yours has {given}.",
                    needed=self.pegs,
                    given=len(code),
                )
            )
        return code


PRESETS = {
    "rookie": DifficultyLevel(pegs=4, colors=6, guesses=12),
    "pro": DifficultyLevel(pegs=4, colors=8, guesses=12),
    "expert": DifficultyLevel(pegs=5, colors=8, guesses=10),
    "genius": DifficultyLevel(pegs=6, colors=8, guesses=10),
}


class GameBoard:
    """A secret code, and the guesses made at it."""

    def __init__(self, secret: Code, difficulty: DifficultyLevel = PRESETS["rookie"]) -> None:
        """Start a game.

        Pre: the secret has the length and the colours that the difficulty allows.
        Post: every guess remains.
        """
        self._secret = difficulty.parse(str(secret))  # Raises if the secret does not fit.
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
        """A win scores one point, and one more for each guess that is left."""
        return self.guesses_remaining + 1 if self.won else 0

    def guess(self, code: Code) -> Feedback:
        """Play a guess, and return its marks.

        Pre: the game is not over, and the code is new and fits the board. Otherwise
        HangwordsError says why, and no guess is used up.
        Post: one guess fewer remains.
        """
        if self.is_over:
            raise HangwordsError("This game is over.")
        self._difficulty.parse(str(code))  # Raises if the code does not fit.
        if code in self._rows:
            raise HangwordsError(tr("You already tried {code}.", code=code))
        self._rows[code] = self._secret.feedback(code)
        return self._rows[code]


def _parse(text: str, palette: Iterable[Peg]) -> Code:
    """Read a code of any length in these colours. Spaces and commas are ignored."""
    peg_by_letter = {peg.value: peg for peg in palette}
    letters = "".join(text.replace(",", " ").upper().split())
    for letter in letters:
        if letter not in peg_by_letter:
            raise HangwordsError(
                tr(
                    "{letter} is not a colour in this game. Use these letters: {letters}.",
                    letter=letter,
                    letters=" ".join(peg_by_letter),
                )
            )
    return Code(peg_by_letter[letter] for letter in letters)
