"""How a game's replies are shown: in a message, in a shared result, and in a review."""

from collections.abc import Sequence

from hangwords.games.coaching import Advice
from hangwords.games.match import Match
from hangwords.games.moves import Mark, Refusal, Reply
from hangwords.language.translation import tr
from hangwords.play.review import JudgedMove
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Line
from hangwords.ui.drawing.themes import Style


class Narrator:
    """Each game's board has a subclass. Most need to override only `sentence`."""

    shares_a_line_per_guess = False  # Otherwise a shared result has a line for each secret.
    has_review = True

    def sentence(self, reply: Reply) -> str:
        """The reply in words. A subclass words its own replies, and leaves refusals to this."""
        if isinstance(reply, Refusal):
            return " ".join([reply.reason, tr("You did not lose a guess.")])
        return reply.move or ""

    def message(self, reply: Reply) -> Span:
        """The reply's sentence, in the colour that says how the move went."""
        if reply.mark is Mark.HIT:
            return Span(self.sentence(reply), Style.GOOD)
        if reply.mark is Mark.MISS:
            return Span(self.sentence(reply), Style.BAD)
        return Span(self.sentence(reply), Style.STRONG)

    def explain(self, advice: Advice) -> str:
        """The advice of the game's coach in words."""
        return advice.move

    def sign(self, guess: Reply) -> str:
        """How a guess went, in plain text that does not give the secret away."""
        return "+" if guess.mark is Mark.HIT else "-"

    def shared_signs(self, match: Match) -> str:
        """A finished game as one line of plain text."""
        signs = ""
        for reply in match.replies:
            if reply.mark is not None:  # The move was a guess.
                signs += self.sign(reply)
            if reply.solved:
                signs += " "
        return signs.strip()

    def squares(self, guess: Reply) -> str:
        """How a guess went, in coloured squares that do not give the secret away."""
        return "🟩" if guess.mark is Mark.HIT else "🟥"

    def shared_rows(self, match: Match) -> list[str] | None:
        """The rows of squares for a finished game, if they are not simply its guesses in order."""
        return None

    def key_moves(self, moves: Sequence[JudgedMove], is_lost: bool) -> dict[int, str]:
        """A sentence on each of the few moves that mattered most, by their numbers from 1."""
        return {}

    def spelling(self, guess: Reply) -> str:
        """What was guessed, written as the coach writes its own moves."""
        return guess.move or ""

    def move_in_review(self, guess: Reply) -> Line:
        """What was guessed, for a review's column of moves."""
        style = Style.GOOD if guess.mark is Mark.HIT else Style.BAD
        return [Span(f"{self.sign(guess)} {self.spelling(guess)}", style)]

    def board_in_review(self, guess: Reply) -> Line:
        """What the board showed after a guess."""
        return [Span(self.sentence(guess))]
