"""How Mastermind's replies are shown."""

from hangwords.coach.codes import CodeAdvice
from hangwords.games.coaching import Advice
from hangwords.games.mastermind import CodeReply
from hangwords.games.moves import Reply
from hangwords.language.translation import tr
from hangwords.ui.boards.mastermind.pegs import feedback_spans, peg_span
from hangwords.ui.drawing.document import Line
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.advice import explain_code


class CodeNarrator(Narrator):
    shares_a_line_per_guess = True

    def sentence(self, reply: Reply) -> str:
        if not isinstance(reply, CodeReply):
            return super().sentence(reply)
        black, white = reply.feedback
        return tr("{code}: Black {black}, White {white}", code=reply.code, black=black, white=white)

    def explain(self, advice: Advice) -> str:
        assert isinstance(advice, CodeAdvice)
        return explain_code(advice)

    def sign(self, guess: Reply) -> str:
        assert isinstance(guess, CodeReply)
        return f"{guess.feedback.black}/{guess.feedback.white} "

    def squares(self, guess: Reply) -> str:
        assert isinstance(guess, CodeReply)
        black, white = guess.feedback
        return "🟩" * black + "🟨" * white + "⬛" * (len(guess.code) - black - white)

    def move_in_review(self, guess: Reply) -> Line:
        assert isinstance(guess, CodeReply)
        return [peg_span(peg) for peg in guess.code.pegs]

    def board_in_review(self, guess: Reply) -> Line:
        assert isinstance(guess, CodeReply)
        return feedback_spans(guess.feedback, len(guess.code), gap="")
