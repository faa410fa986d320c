"""Words with their clues, drawn as flashcards."""

from collections.abc import Sequence

from hangwords.language.translation import tr
from hangwords.ui.drawing.canvas import Span, side_by_side
from hangwords.ui.drawing.document import Line
from hangwords.ui.drawing.text import pad, shorten, wrap
from hangwords.ui.drawing.themes import Style
from hangwords.words.model import Word

_NARROWEST_CARD = 18  # Cells. With less room, each card is one line.
_WIDEST_CARD = 30
_BORDER = len("│  │")
_GAP = 1
_MOST_LINES_OF_CLUE = 2


def card_as_text(word: Word) -> str:
    """A card on one line."""
    if word.hint:
        return tr("{word} (clue: {clue})", word=word.text, clue=word.hint)
    return tr("{word} (no clue)", word=word.text)


def cards_side_by_side(words: Sequence[Word], cells: int) -> list[Line]:
    """The cards as lines that are no wider than `cells`."""
    card_width = min(_WIDEST_CARD, (cells + _GAP) // len(words) - _GAP)
    if card_width < _NARROWEST_CARD:
        return [[Span(shorten(card_as_text(word), cells), Style.STRONG)] for word in words]
    room = card_width - _BORDER
    clues = [_clue_lines(word, room) for word in words]
    height = max(len(lines) for lines in clues)
    cards = []
    for word, clue in zip(words, clues, strict=True):
        face = [Span(word.text, Style.STRONG), *clue, *[Span("")] * (height - len(clue))]
        cards.append(_framed(face, room))
    return [side_by_side(row, _GAP) for row in zip(*cards, strict=True)]


def _clue_lines(word: Word, room: int) -> list[Span]:
    if not word.hint:
        return [Span(tr("no clue"), Style.FAINT)]
    lines = wrap(word.hint, room)
    last = _MOST_LINES_OF_CLUE - 1
    lines[last:] = [" ".join(lines[last:])]  # What does not fit is cut off when it is framed.
    return [Span(line) for line in lines if line]


def _framed(face: Sequence[Span], room: int) -> list[Line]:
    rule = "─" * (room + len("  "))
    lines = [[Span(f"┌{rule}┐", Style.FRAME)]]
    for span in face:
        text = span._replace(text=pad(shorten(span.text, room), room))
        lines.append([Span("│ ", Style.FRAME), text, Span(" │", Style.FRAME)])
    return [*lines, [Span(f"└{rule}┘", Style.FRAME)]]
