"""A lesson shows a translation whole, even if it is like the word. An example gets its gap."""

import re

from hangwords.learning.marking import small_words
from hangwords.words.puzzle import Puzzle
from hangwords.words.spoilers import blanked

# One clue may hold both, as `hotel - We sleep at the hotel.` does. The group keeps the marks.
_BETWEEN_PIECES = re.compile(r"([;()]|: | [-–—] )")
_BETWEEN_TRANSLATIONS = re.compile("[,/]")
_ONE_WORD = re.compile(r"[぀-ヿ一-鿿]|[^\s぀-ヿ一-鿿]+")  # With no spaces, each sign counts as one.


def shown_clue(clue: str, puzzle: Puzzle) -> str:
    """`hotel` stays as it is for `el hotel`, but `El hotel es caro` becomes `... es caro`."""
    answers = [puzzle.text, *puzzle.alternatives]
    shown = ""
    for piece in _BETWEEN_PIECES.split(clue):
        shown += blanked(piece, answers) if _is_sentence(piece.strip(), puzzle) else piece
    return shown


def _is_sentence(text: str, puzzle: Puzzle) -> bool:
    """Whether it is longer than the answer. A translation may add a word: `hot chocolate`."""
    is_translation = puzzle.clue_language not in (None, puzzle.language)
    looks_like_a_sentence = text[:1].isupper() or text.endswith((".", "!", "?"))
    may_add_a_word = is_translation and not looks_like_a_sentence
    most_words = _count_words(puzzle.text) + (1 if may_add_a_word else 0)
    return any(_count_words(part) > most_words for part in _BETWEEN_TRANSLATIONS.split(text))


def _count_words(text: str) -> int:
    """An article or an English `to` does not count."""
    text = text.strip()
    rest = small_words.without_article(text, None) or small_words.without_marker(text, "en") or text
    return len(_ONE_WORD.findall(rest))
