"""The panel that both word games use: a picture, the word and the letters."""

from typing import TypeVar

from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.games.match import Secret
from hangwords.games.word_match import CLUE, WordMatch
from hangwords.play.session import COACH, Session
from hangwords.ui.art import PICTURES, Picture
from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.screen import BACK, Step, with_status
from hangwords.ui.screens.board import Board
from hangwords.ui.services import Services
from hangwords.ui.text import labelled, shorten, width
from hangwords.ui.themes import Style

W = TypeVar("W", bound=WordMatch)

_MAX_PIPS = 10

Block = list[list[Span]]  # Lines that belong together.


class WordBoard(Board[W]):
    how_to_type = (
        f"Type a letter or the whole word, {CLUE} for the clue, {COACH} for advice "
        f"or {BACK} to save and leave."
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self._spell_out(False)

    def counters(self) -> tuple[str, str]:
        """What stands left and right of the guesses remaining."""
        raise NotImplementedError

    def disguised(self) -> tuple[str, str]:
        """The word as the player sees it, and the gap at which it may wrap."""
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        if self._spelling:
            return [("Enter", "guess"), ("Backspace", "erase"), ("Esc", "back to letters")]
        return [(CLUE, "clue"), ("Enter", "whole word"), ("Tab", "coach"), ("Esc", "menu")]

    def aside(self) -> Span:
        if self.match.chances_left is None:
            return Span("Find the word with as few misses as you can.", Style.FAINT)
        return Span("Find the word before the picture is finished.", Style.FAINT)

    def handle(self, event: Event) -> Step:
        if self._spelling and (
            event is Key.ESCAPE or (event is Key.ENTER and not self.entry.strip())
        ):
            self._spell_out(False)
            return None
        return super().handle(event)

    def on_event(self, event: Event) -> Step:
        if event is Key.ENTER:
            line = self.entry
            self._spell_out(not self._spelling)
            return self.submit(line) if line else None
        if self._spelling:
            return self.edit(event)
        return self.submit(event) if isinstance(event, str) else None

    def _spell_out(self, whole_word: bool) -> None:
        self._spelling, self.entry = whole_word, ""
        self.prompt = "Type the whole word:" if whole_word else "Guess a letter:"

    def losing_picture(self) -> Picture:
        return PICTURES[self.services.preferences.settings.art]

    def summary(self) -> list[str]:
        *solved, last = map(_with_clue, self.match.secrets)
        return [*solved, last] if self.match.won else [f"The word was {last}", *solved]

    def status(self) -> list[str]:
        left, right = self.counters()
        facts = {
            "": "   ".join(filter(None, (left, self._remaining(), right))),
            "Solved: ": self._solved() if not self.match.word.guesses else "",
            "Category: ": self._category(),
            "Secret Word: ": self.disguised()[0],
            "Actual Word: ": self._actual(),
            "Tried: ": self.spaced(list(self.match.word.tried)),
            "Missed: ": self.missed(),
        }
        return [label + fact for label, fact in facts.items() if fact]

    def draw_body(self, body: Region) -> None:
        left, right = self.counters()
        status, body = with_status(body)
        status.write(0, 0, Span(left, Style.TITLE))
        status.centre(0, Span(self._remaining(), Style.STRONG), *self._pips())
        status.right(0, Span(right, Style.TITLE))
        picture, pane = body.divided(25)
        misses, chances = self.match.word.misses, self.match.puzzle.chances or DEFAULT_CHANCES
        self.losing_picture().draw(picture, min(misses, chances), chances)
        pane = pane.columns(2, -1)
        for row, spans in enumerate(self._pane(pane.height, pane.width)):
            pane.write(row, 0, *spans)

    def _pane(self, height: int, cells: int) -> Block:
        """The blocks with air between them, for as long as there is room for it."""
        disguised, gap = self.disguised()
        word = _block(cells, "Secret Word: ", disguised, Style.TITLE, 8, gap)
        blocks = [
            _block(cells, "Category: ", self._category(), Style.TEXT, 1),
            word + _block(cells, "Actual Word: ", self._actual(), Style.TEXT, 2),
            self._clue(cells),
            self._letters(cells),
            _block(cells, "Missed: ", self.missed(), Style.BAD, 2),
            _block(cells, "Solved: ", self._solved(), Style.GOOD, 2),
        ]
        blocks = [block for block in blocks if block]
        spare = height - sum(map(len, blocks))
        lines: Block = [[]] if spare >= len(blocks) else []
        for index, block in enumerate(blocks):
            lines += block + [[]] * (index < spare)
        return lines

    def _clue(self, cells: int) -> Block:
        if self.match.clue:
            return _block(cells, "Clue: ", self.match.clue, Style.STRONG, 2)
        hint = f"press {CLUE} to see it" if self.match.puzzle.hint else ""
        return _block(cells, "Clue: ", hint, Style.FAINT, 1)

    def _letters(self, cells: int) -> Block:
        """The alphabet: [A] was right, and a dot stands where a letter was wrong."""
        word, spans = self.match.word, []
        tried = word.tried
        alphabet = word.alphabet.letters(self.match.puzzle.text)
        for key in [*alphabet, *(key for key in tried if key not in alphabet and tried[key])]:
            letter = self.match.cased(key)
            if key not in tried:
                spans.append(Span(f" {letter} "))
            else:
                spans.append(
                    Span(f"[{letter}]", Style.GOOD) if tried[key] else Span(" . ", Style.BAD)
                )
        most = cells // max((width(span.text) for span in spans), default=1)
        rows = -(-len(spans) // most) or 1
        per_row = -(-len(spans) // rows) or 1
        return [spans[start : start + per_row] for start in range(0, len(spans), per_row)][:3]

    def _remaining(self) -> str:
        left = self.match.chances_left
        return "" if left is None else f"Guesses Remaining: {left}"

    def _pips(self) -> list[Span]:
        left, chances = self.match.chances_left, self.match.puzzle.chances
        if left is None or chances is None or chances > _MAX_PIPS:
            return []
        style = Style.GOOD if left > 2 else Style.BAD
        return [Span(" " + " *" * left, style), Span(" ." * (chances - left), Style.FAINT)]

    def _category(self) -> str:
        return self.match.puzzle.topic or ""

    def _actual(self) -> str:
        return self.match.secrets[-1].text if self.services.debug else ""

    def missed(self) -> str:
        word = self.match.word
        letters = [key for key, right in word.tried.items() if not right]
        return self.spaced([*letters, *word.wrong_words])

    def _solved(self) -> str:
        *solved, _ = self.match.secrets
        return _with_clue(solved[-1]) if solved else ""

    def spaced(self, guesses: list[str]) -> str:
        return self.match.cased(" ".join(guesses))


def _with_clue(secret: Secret) -> str:
    word = f"{secret.text} ({secret.note})" if secret.note else secret.text
    return f"{word} - {secret.clue}" if secret.clue else word


def _block(cells: int, label: str, text: str, style: Style, most: int, gap: str = " ") -> Block:
    """Text after its label, on at most so many lines. Nothing if there is no text."""
    lines = [line[len(label) :] for line in labelled(label, text, cells, gap)] if text else []
    if len(lines) > most:
        lines[most - 1 :] = [shorten(gap.join(lines[most - 1 :]), cells - len(label))]
    margins = [label, *[" " * len(label)] * most]
    return [[Span(margin), Span(line, style)] for margin, line in zip(margins, lines, strict=False)]
