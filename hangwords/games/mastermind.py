"""Mastermind: crack a code of coloured pegs."""

from collections.abc import Sequence
from dataclasses import dataclass

from hangwords.coach.codes import CodeAdvice, advise_code, count_codes
from hangwords.core.mastermind import PRESETS, Code, DifficultyLevel, Feedback, GameBoard
from hangwords.errors import HangwordsError
from hangwords.games.coaching import Coach
from hangwords.games.dealer import Dealer
from hangwords.games.match import Match, Secret
from hangwords.games.moves import Mark, Refusal, Reply
from hangwords.language.characters import printable
from hangwords.language.translation import phrase, tr
from hangwords.words.library import Library

# These ids are stored, so they stay as they are even if the presets change.
_VARIANTS = {
    DifficultyLevel(pegs=4, colors=6, guesses=12): "Rookie",
    DifficultyLevel(pegs=4, colors=8, guesses=12): "Pro",
    DifficultyLevel(pegs=5, colors=8, guesses=10): "Expert",
    DifficultyLevel(pegs=6, colors=8, guesses=10): "Genius",
}
_PRESET_NAMES = {
    PRESETS["rookie"]: phrase("Rookie"),
    PRESETS["pro"]: phrase("Pro"),
    PRESETS["expert"]: phrase("Expert"),
    PRESETS["genius"]: phrase("Genius"),
}


@dataclass(frozen=True)
class CodeSetup:
    code: str
    colors: int
    guesses: int


@dataclass(frozen=True)
class CodeReply(Reply):
    code: Code
    feedback: Feedback


class CodeCoach(Coach):
    sets_par = True

    def __init__(self, board: GameBoard) -> None:
        self._board = board

    def advise(self) -> CodeAdvice:
        return advise_code(self._board.difficulty, self._board.rows)

    def possibilities(self) -> int:
        return count_codes(self._board.difficulty, self._board.rows)

    def rules_out(self, move: str) -> bool:
        """A code cannot be the secret if it would have given an earlier guess other marks."""
        code = Code.parse(move)
        return any(code.feedback(guess) != feedback for guess, feedback in self._board.rows)


class MastermindMatch(Match):
    """A move is a code, such as BRYP. It is played on the public class `GameBoard`."""

    name = "mastermind"
    code_letter = "m"
    setup: CodeSetup
    setup_type = CodeSetup

    def __init__(self, setup: CodeSetup) -> None:
        super().__init__(setup)
        secret = Code.parse(setup.code)
        self.board = GameBoard(secret, DifficultyLevel(len(secret), setup.colors, setup.guesses))

    @classmethod
    def deal(cls, dealer: Dealer) -> Match:
        size = dealer.settings.difficulty
        code = Code(dealer.dice.choice(size.palette) for _ in range(size.pegs))
        return cls(CodeSetup(str(code), size.colors, size.guesses))

    def answer(self, move: str) -> Reply:
        try:
            guess = self.board.difficulty.parse(printable(move))
            feedback = self.board.guess(guess)
        except HangwordsError as error:
            return Refusal(str(error))
        mark = Mark.HIT if self.won else Mark.GRADED
        return CodeReply(guess, feedback, move=str(guess), mark=mark, solved=self.won)

    def coach(self, library: Library) -> CodeCoach:
        return CodeCoach(self.board)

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

    @property
    def variant_name(self) -> str:
        return difficulty_name(self.board.difficulty)

    def pack(self) -> list[str]:
        return [self.setup.code.lower(), str(self.setup.colors), str(self.setup.guesses)]

    @classmethod
    def unpack(cls, fields: Sequence[str], library: Library) -> Match:
        code, colors, guesses = fields
        return cls(CodeSetup(code.upper(), int(colors), int(guesses)))


def difficulty_name(size: DifficultyLevel) -> str:
    """The translated name of a board size, such as "Rookie" or "Custom 5x7/10"."""
    if size in _PRESET_NAMES:
        return tr(_PRESET_NAMES[size])
    return tr(
        "Custom {pegs}x{colors}/{guesses}", pegs=size.pegs, colors=size.colors, guesses=size.guesses
    )
