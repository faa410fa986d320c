"""Mastermind, as moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import printable
from hangwords.core.mastermind import Code, DifficultyLevel, GameBoard
from hangwords.play.match import Advice, Match, Reply, Secret, Tone
from hangwords.storage.record import Setup

if TYPE_CHECKING:
    from hangwords.play.dealer import Dealer
    from hangwords.play.word_coach import WordCoach


class MastermindMatch(Match):
    """A move is a code, such as BRYP."""

    name = "mastermind"
    title = "Mastermind"
    options = ("difficulty",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        secret = Code.parse(setup["code"])
        difficulty = DifficultyLevel(len(secret), setup["colors"], setup["guesses"])
        self.board = GameBoard(secret, difficulty)

    @classmethod
    def deal(cls, dealer: Dealer) -> Setup:
        size = dealer.settings.difficulty
        code = Code(dealer.dice.choice(size.palette) for _ in range(size.pegs))
        return {"code": str(code), "colors": size.colors, "guesses": size.guesses}

    def pack(self) -> list[str]:
        return [str(self.setup[key]).lower() for key in ("code", "colors", "guesses")]

    @classmethod
    def unpack(cls, fields: Sequence[str], dealer: Dealer) -> Setup:
        code, colors, guesses = fields
        return {"code": code.upper(), "colors": int(colors), "guesses": int(guesses)}

    def play(self, move: str) -> Reply:
        try:
            guess = self.board.difficulty.parse(printable(move))
            marks = self.board.guess(guess)
        except HangwordsError as error:
            return Reply(f"{error} It costs nothing.")
        tone: Tone = "good" if self.won else "note"
        return Reply(
            f"{guess}: {marks}", tone, str(guess), f"{marks.black}/{marks.white} ", self.won
        )

    @property
    def is_over(self) -> bool:
        return self.board.is_over

    @property
    def won(self) -> bool:
        return self.board.won

    @property
    def points(self) -> int:
        return self.board.points

    @property
    def misses(self) -> int:
        return len(self.board.rows) - self.won

    @property
    def secrets(self) -> list[Secret]:
        return [Secret(str(self.board.secret))]

    @property
    def variant(self) -> str:
        return self.board.difficulty.name

    def advise(self, coach: WordCoach) -> Advice:
        from hangwords.coach.codes import advise_code

        advice = advise_code(self.board.difficulty, self.board.rows)
        return Advice(str(advice.guess), explain_code(advice.guess, advice.remaining, advice.worst))

    def possibilities(self, coach: WordCoach) -> int:
        from hangwords.coach.codes import count_codes

        return count_codes(self.board.difficulty, self.board.rows)

    def rules_out(self, move: str, coach: WordCoach) -> bool:
        code = Code.parse(move)
        return any(code.feedback(guess) != marks for guess, marks in self.board.rows)


def explain_code(guess: Code, remaining: int, worst: int) -> str:
    if remaining == 1:
        return f"{guess} is the only code still possible."
    return f"{guess} leaves at most {worst:,} of the {remaining:,} codes still possible."
