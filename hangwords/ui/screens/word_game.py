"""The panel that both word games use: a picture, the word and the letters."""

from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.play.match import Secret
from hangwords.play.session import Session
from hangwords.play.word_match import CLUE, WordMatch
from hangwords.ui.art import PICTURES, Picture
from hangwords.ui.canvas import RIGHT, Canvas, Span
from hangwords.ui.keys import Key
from hangwords.ui.screen import BODY, Step, draw_status
from hangwords.ui.screens.game import GameScreen
from hangwords.ui.text import labelled, shorten, width
from hangwords.ui.themes import Style

_DIVIDER, _PANE = 26, 29
PANE_WIDTH = RIGHT + 1 - _PANE
_MAX_PIPS = 10

Block = list[list[Span]]  # Lines that belong together.


class WordScreen(GameScreen):
    moves = f"Type a letter or the whole word, {CLUE} for the clue"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.match, WordMatch)
        self.match = session.match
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
        limited = self.match.chances_left is not None
        goal = "before the picture is finished" if limited else "with as few misses as you can"
        return Span(f"Find the word {goal}.", Style.FAINT)

    def press(self, key: Key | str) -> Step:
        if self._spelling and (key is Key.ESCAPE or (key is Key.ENTER and not self.entry.strip())):
            self._spell_out(False)
            return None
        return super().press(key)

    def on_key(self, key: Key | str) -> Step:
        if key is Key.ENTER:
            line = self.entry
            self._spell_out(not self._spelling)
            return self.submit(line) if line else None
        if self._spelling:
            return self.edit(key)
        return self.submit(key) if isinstance(key, str) else None

    def _spell_out(self, whole_word: bool) -> None:
        self._spelling, self.entry = whole_word, ""
        self.prompt = "Type the whole word:" if whole_word else "Guess a letter:"

    def losing_picture(self) -> Picture:
        return PICTURES[self.arcade.settings.art]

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

    def draw_body(self, canvas: Canvas) -> None:
        left, right = self.counters()
        draw_status(canvas, Span(left, Style.TITLE))
        canvas.centre(1, Span(self._remaining(), Style.STRONG), *self._pips())
        canvas.write_right(1, Span(right, Style.TITLE))
        canvas.divide(_DIVIDER, BODY)
        misses, chances = self.match.word.misses, self.match.puzzle.chances or DEFAULT_CHANCES
        self.losing_picture().draw(canvas, BODY.start + 1, 3, min(misses, chances), chances)
        for row, spans in zip(BODY, self._pane(), strict=False):
            canvas.write(row, _PANE, *spans)

    def _pane(self) -> Block:
        """The blocks with air between them, for as long as there is room for it."""
        disguised, gap = self.disguised()
        word = _block("Secret Word: ", disguised, Style.TITLE, 8, gap)
        blocks = [
            _block("Category: ", self._category(), Style.TEXT, 1),
            word + _block("Actual Word: ", self._actual(), Style.TEXT, 2),
            self._clue(),
            self._letters(),
            _block("Missed: ", self.missed(), Style.BAD, 2),
            _block("Solved: ", self._solved(), Style.GOOD, 2),
        ]
        blocks = [block for block in blocks if block]
        spare = len(BODY) - sum(map(len, blocks))
        lines: Block = [[]] if spare >= len(blocks) else []
        for index, block in enumerate(blocks):
            lines += block + [[]] * (index < spare)
        return lines

    def _clue(self) -> Block:
        if self.match.clue:
            return _block("Clue: ", self.match.clue, Style.STRONG, 2)
        hint = f"press {CLUE} to see it" if self.match.puzzle.hint else ""
        return _block("Clue: ", hint, Style.FAINT, 1)

    def _letters(self) -> Block:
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
        most = PANE_WIDTH // max((width(span.text) for span in spans), default=1)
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
        return self.match.puzzle.without_secret(self.match.puzzle.category or "")

    def _actual(self) -> str:
        return self.match.secrets[-1].text if self.arcade.debug else ""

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
    return f"{secret.text} - {secret.clue}" if secret.clue else secret.text


def _block(label: str, text: str, style: Style, most: int, gap: str = " ") -> Block:
    """Text after its label, on at most so many lines. Nothing if there is no text."""
    lines = [line[len(label) :] for line in labelled(label, text, PANE_WIDTH, gap)] if text else []
    if len(lines) > most:
        lines[most - 1 :] = [shorten(gap.join(lines[most - 1 :]), PANE_WIDTH - len(label))]
    margins = [label, *[" " * len(label)] * most]
    return [[Span(margin), Span(line, style)] for margin, line in zip(margins, lines, strict=False)]
