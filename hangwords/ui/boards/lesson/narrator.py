"""How a lesson's own replies are worded."""

from difflib import SequenceMatcher

from hangwords.core.characters import tiles
from hangwords.core.wording import phrase, tr
from hangwords.games.moves import Reply
from hangwords.games.word_moves import Answer, WordReply
from hangwords.ui.word_narrator import WordNarrator

CORRECTIONS = (Answer.ACCENT_WRONG, Answer.ARTICLE_MISSING)
_SENTENCES = {
    Answer.ACCENT_WRONG: phrase("Right! But look at the spelling: {text}"),
    Answer.ARTICLE_MISSING: phrase("Nearly! The whole answer is: {text}"),
    Answer.SKIPPED: phrase("You skipped this word: {text}"),
    Answer.NOT_COPIED: phrase("That is not the same. Copy the word, or skip again to go on."),
    Answer.LETTERS_SHOWN: phrase("Now you can guess letters. The word will not count as known."),
}


class LessonNarrator(WordNarrator):
    def sentence(self, reply: Reply) -> str:
        if not isinstance(reply, WordReply) or reply.answer not in _SENTENCES:
            return super().sentence(reply)
        text = reply.text
        if reply.answer is Answer.ACCENT_WRONG:  # As in caf[é], since colours cannot be heard.
            text = "".join(f"[{tile}]" if differs else tile for tile, differs in corrected(reply))
        return tr(_SENTENCES[reply.answer], text=text)

    def spelling(self, guess: Reply) -> str:
        assert isinstance(guess, WordReply)
        if guess.answer is Answer.SKIPPED:
            return tr("I don't know")
        if guess.answer in CORRECTIONS:
            return guess.move or ""
        return super().spelling(guess)


def corrected(reply: WordReply) -> list[tuple[str, bool]]:
    """Each tile of the right answer, and whether it is a letter that was not typed so."""
    right = tiles(reply.text)
    typed = tiles((reply.move or "").lower())
    comparison = SequenceMatcher(None, [tile.lower() for tile in right], typed)
    same: list[int] = []
    for block in comparison.get_matching_blocks():
        same += range(block.a, block.a + block.size)
    return [(tile, tile[0].isalpha() and place not in same) for place, tile in enumerate(right)]
