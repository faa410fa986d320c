"""Mastermind, as moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from hangwords.config.settings import Settings
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import printable
from hangwords.core.mastermind import Code, DifficultyLevel, Feedback, GameBoard
from hangwords.core.wording import phrase
from hangwords.games.match import DrawWords, Match, Refusal, Reply, Secret

# Stored, so they stay as they are whatever the presets come to be called.
_VARIANTS = {(4, 6, 12): "Rookie", (4, 8, 12): "Pro", (5, 8, 10): "Expert", (6, 8, 10): "Genius"}


@dataclass(frozen=True)
class CodeSetup:
    code: str
    colors: int
    guesses: int


@dataclass(frozen=True)
class CodeReply(Reply):
    marks: Feedback


class MastermindMatch(Match[CodeSetup]):
    """A move is a code, such as BRYP."""

    name, code_letter = "mastermind", "m"
    title = phrase("Mastermind")
    options = ("difficulty",)
    setup_type = CodeSetup

    def __init__(self, setup: CodeSetup) -> None:
        super().__init__(setup)
        secret = Code.parse(setup.code)
        self.board = GameBoard(secret, DifficultyLevel(len(secret), setup.colors, setup.guesses))

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> CodeSetup:
        size = settings.difficulty
        code = Code(dice.choice(size.palette) for _ in range(size.pegs))
        return CodeSetup(str(code), size.colors, size.guesses)

    def pack(self) -> list[str]:
        return [self.setup.code.lower(), str(self.setup.colors), str(self.setup.guesses)]

    @classmethod
    def unpack(cls, fields: Sequence[str]) -> CodeSetup:
        code, colors, guesses = fields
        return CodeSetup(code.upper(), int(colors), int(guesses))

    def answer(self, move: str) -> Reply:
        try:
            guess = self.board.difficulty.parse(printable(move))
            marks = self.board.guess(guess)
        except HangwordsError as error:
            return Refusal(str(error))
        mark = f"{marks.black}/{marks.white} "
        return CodeReply(marks, move=str(guess), mark=mark, solved=self.won)

    @property
    def is_decided(self) -> bool:
        return self.board.is_over

    @property
    def won(self) -> bool:
        return self.board.won

    @property
    def points(self) -> int:
        return self.board.points

    @property
    def secrets(self) -> list[Secret]:
        return [Secret(str(self.board.secret))]

    @property
    def variant(self) -> str:
        size = self.board.difficulty
        return _VARIANTS.get(size, f"Custom {size.pegs}x{size.colors}/{size.guesses}")
