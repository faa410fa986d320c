"""How the replies of the word games are shown."""

from collections.abc import Sequence

from hangwords.coach.letters import LetterAdvice
from hangwords.core.slips import Slip
from hangwords.games.coaching import Advice
from hangwords.games.moves import Reply
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.characters import runs_from_the_right
from hangwords.language.translation import phrase, tr
from hangwords.play.review import JudgedMove
from hangwords.ui.boards.key_moves import key_moves_at_words
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Line
from hangwords.ui.drawing.themes import Style
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.advice import explain_letter

_LONGEST_SPACED_WORD = 12  # Letters. A review shows a longer word without spacing it out.
_SENTENCES = {
    Answer.LETTER_FOUND: phrase("{text} is in the word!"),
    Answer.LETTER_MISSED: phrase("{text} is not in the word!"),
    Answer.WORD_FOUND: phrase("{text} is the word!"),
    Answer.ALTERNATIVE_FOUND: phrase("{text} is right too!"),
    Answer.WORD_MISSED: phrase("{text} is not the word!"),
    Answer.ALREADY_TRIED: phrase("You already tried {text}. You did not lose a guess."),
    Slip.NOT_A_LETTER: phrase("'{text}' is not a letter. You did not lose a guess."),
    Slip.WRONG_LENGTH: phrase("{text} has the wrong number of letters. You did not lose a guess."),
    Slip.OTHER_LETTERS: phrase(
        "{text} does not fit the letters that you can see. You did not lose a guess."
    ),
    Slip.MISSED_LETTER: phrase(
        "{text} has a letter that you have already missed. You did not lose a guess."
    ),
    Slip.OTHER_SCRIPT: phrase(
        "{text} is from another alphabet. Check your keyboard's language. You did not lose a guess."
    ),
    Slip.TWO_LETTERS: phrase(
        "{text} counts as two letters, so try them one at a time. You did not lose a guess."
    ),
    Answer.CLUE: phrase("Clue: {text}"),
    Answer.NO_CLUE: phrase("This word has no clue."),
    Answer.CLUES_TURNED_OFF: phrase("Clues are turned off in Settings."),
    Answer.CLUE_TOO_DEAR: phrase(
        "You cannot have a clue now, because it would cost your last life."
    ),
}


class WordNarrator(Narrator):
    def sentence(self, reply: Reply) -> str:
        if not isinstance(reply, WordReply):
            return super().sentence(reply)
        if reply.answer is Slip.NOT_A_LETTER and not reply.text:
            return tr("That is not a letter. You did not lose a guess.")
        sentences = [tr(_SENTENCES[reply.answer], text=reply.text)]
        if reply.level_passed:
            sentences.append(tr("Level {number} passed.", number=reply.level_passed))
        return " ".join(sentences)

    def explain(self, advice: Advice) -> str:
        assert isinstance(advice, LetterAdvice)
        return explain_letter(advice)

    def key_moves(self, moves: Sequence[JudgedMove], is_lost: bool) -> dict[int, str]:
        return key_moves_at_words(moves, is_lost, self.spelling)

    def spelling(self, guess: Reply) -> str:
        assert isinstance(guess, WordReply)
        return guess.text

    def board_in_review(self, guess: Reply) -> Line:
        """The word after the guess, with the letters that the guess found picked out."""
        assert isinstance(guess, WordReply)
        gap = " " if len(guess.tiles) <= _LONGEST_SPACED_WORD else ""
        board = []
        for before, tile in zip(guess.tiles_before, guess.tiles, strict=True):
            if tile is None:
                board.append(Span("_" + gap, Style.FAINT))
            elif before is None:
                board.append(Span(tile + gap, Style.GOOD))
            else:
                board.append(Span(tile + gap, Style.STRONG))
        if runs_from_the_right("".join(span.text for span in board)):
            board.reverse()
        return board
