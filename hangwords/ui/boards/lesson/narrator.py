"""How a lesson's own replies are worded."""

from itertools import groupby

from hangwords.core.slips import Slip
from hangwords.games.lesson.difference import Correction
from hangwords.games.moves import Reply
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.characters import tiles
from hangwords.language.translation import phrase, tr
from hangwords.ui.boards.word_narrator import WordNarrator
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.themes import Style

_SENTENCES = {
    Answer.MISSPELT: phrase("Nearly! Look at the spelling: {text}"),
    Answer.ARTICLE_MISSING: phrase("Nearly! The whole answer is: {text}"),
    Answer.SKIPPED: phrase("You skipped this word: {text}"),
    Answer.NOT_COPIED: phrase("That is not the same. Copy the word, or skip again to go on."),
    Answer.LETTERS_SHOWN: phrase("Now you can guess letters. The word will not count as known."),
    Slip.NOT_A_NUMBER: phrase("Type this answer in digits. You did not lose a guess."),
    Answer.CLAIMED: phrase("Your answer '{text}' now counts as right."),
    Answer.NOTHING_TO_CLAIM: phrase("There is no mark that you can change now."),
    Answer.MAY_SOUND_THE_SAME: phrase("'{text}' is another word of the list. Try again."),
    Answer.WORD_SHOWN: phrase("You looked at the word."),
}


class LessonNarrator(WordNarrator):
    def sentence(self, reply: Reply) -> str:
        if not isinstance(reply, WordReply) or reply.answer not in _SENTENCES:
            return super().sentence(reply)
        text = _with_brackets(reply) if isinstance(reply, Correction) else reply.text
        return tr(_SENTENCES[reply.answer], text=text)

    def message(self, reply: Reply) -> Span:
        """An answer that is nearly right is neither green nor red."""
        if isinstance(reply, Correction):
            return Span(self.sentence(reply), Style.TITLE)
        return super().message(reply)

    def spelling(self, guess: Reply) -> str:
        assert isinstance(guess, WordReply)
        if guess.answer is Answer.SKIPPED:
            return tr("I don't know")
        if guess.answer is Answer.CLAIMED:
            return tr("I was right")
        if isinstance(guess, Correction):
            return guess.move or ""
        return super().spelling(guess)


def marked_tiles(reply: Correction) -> list[tuple[str, bool]]:
    """Each tile of the right answer, and whether it was typed wrong."""
    return [(tile, place in reply.wrong_places) for place, tile in enumerate(tiles(reply.text))]


def _with_brackets(reply: Correction) -> str:
    """As in caf[é], since colours cannot be heard."""
    text = ""
    for is_wrong, run in groupby(marked_tiles(reply), key=lambda marked: marked[1]):
        letters = "".join(tile for tile, _ in run)
        text += f"[{letters}]" if is_wrong else letters
    return text
