"""The board that the word games share: what it says, and what keys do on it."""

from functools import partial
from typing import TypeVar

from hangwords.core.keyboard import keyboard
from hangwords.core.wording import phrase, plural, tr
from hangwords.games.match import Reply, Secret
from hangwords.games.word_match import CLUE, Answer, Round, WordMatch, WordReply
from hangwords.play.review import par
from hangwords.play.session import Session
from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key, Paste
from hangwords.ui.reports.games import par_remark, rounds_table
from hangwords.ui.screen import Replace, Step
from hangwords.ui.screens.board import Board, told
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.services import Services
from hangwords.ui.text import width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.art import PICTURES, TROPHY
from hangwords.ui.widgets.frame import Hint, draw_status
from hangwords.ui.widgets.keyboard import Keyboard
from hangwords.ui.widgets.word_scene import WordScene, draw_word_ending, hearts

W = TypeVar("W", bound=WordMatch)

_MOVE_SECONDS, _LAST_WORD_SECONDS = 0.3, 1.0
_LONGEST_CLUE_ON_BOARD = 80


class WordBoard(Board[W]):
    hidden = "_"
    clue_offer = phrase("Clue: press ? to see it")
    has_free_clues = True
    how_to_type = phrase(
        "Type a letter or the whole word, ? for the clue, /coach for advice "
        "or /menu to save and leave."
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self._finished: Round | None = None  # A word that stays on the panel until Enter.
        self._before: tuple[str | None, ...] = ()  # The tiles before the last move.
        self._spell_out(False)
        self._lay_out_keys()
        self._offer_clue()

    def counters(self, shown: Round) -> tuple[str, str]:
        """What stands left and right of the guesses remaining."""
        raise NotImplementedError

    def disguised(self) -> str:
        """The word as plain mode shows it."""
        return " ".join(self.match.cased(tile or "_") for tile in self.match.word.shown)

    def reward(self, finished: Round) -> str:
        """What a word has earned."""
        return ""

    def remaining(self, shown: Round) -> list[Span]:
        left, chances = shown.chances_left, shown.puzzle.chances
        if left is None or chances is None:
            return []
        return [
            Span(tr("Guesses Remaining: {left}", left=left), Style.STRONG),
            *hearts(left, chances),
        ]

    def peril(self, shown: Round) -> tuple[int, int]:
        """Misses, out of so many. With no limit on chances, the picture is never finished."""
        chances = shown.puzzle.chances
        return (shown.word.misses, chances) if chances else (min(shown.word.misses, 7), 8)

    def play(self, move: str) -> Reply:
        if move.strip() == CLUE and not self._takes_clues:
            self.message = Span(tr("Clues are turned off in Settings."), Style.STRONG)
            return Reply()
        reply = super().play(move)
        self._offer_clue()
        return reply

    @property
    def _takes_clues(self) -> bool:
        return self.match.gives_clues or self.services.preferences.settings.clues != "never"

    def _offer_clue(self) -> None:
        is_wanted = self.has_free_clues and self.services.preferences.settings.clues == "always"
        if is_wanted and not (self.match.is_over or self.match.round.clues_asked):
            self.session.play(CLUE)

    # The panel

    def hints(self) -> list[Hint]:
        leave = Hint(Key.ESCAPE, tr("menu"))
        if self._finished:
            return [Hint(Key.ENTER, tr("go on")), leave]
        if self._spelling:
            erase = Hint(Key.BACKSPACE, tr("erase"))
            return [Hint(Key.ENTER, tr("guess")), erase, Hint(Key.ESCAPE, tr("letters"))]
        whole = (
            Hint(" ", tr("guess")) if self._keyboard.picked else Hint(Key.ENTER, tr("whole word"))
        )
        clue = [Hint(CLUE, tr("clue"))] if self._takes_clues and not self.match.gives_clues else []
        return [*clue, whole, *super().hints()]

    def aside(self) -> Span:
        guesses = [reply for reply in self.match.replies if reply.mark]
        if guesses and self.match.word.guesses:
            return told(guesses[-1])
        return Span(tr("Type a letter, or pick one with the arrows and Space."), Style.FAINT)

    def prompt_line(self, cells: int) -> Span:
        if self._finished:
            return Span("" if self.match.is_over else tr("Press Enter for the next word."))
        return super().prompt_line(cells)

    def draw_body(self, body: Region) -> None:
        shown = self._finished or self.match.round
        left, right = self.counters(shown)
        stage = draw_status(
            body, Span(left, Style.TITLE), self.remaining(shown), Span(right, Style.TITLE)
        )
        scene = WordScene(
            shown,
            self.match.cased,
            self.hidden,
            PICTURES[self.services.preferences.settings.art],
            self.peril(shown),
            self._before if self.is_moving else None,
            self.age,
        )
        if self._finished:
            scene.draw_finished(stage, self.reward(shown))
        else:
            scene.draw(
                stage, self._keyboard, self._actual(), tr(self.clue_offer) * self._takes_clues
            )

    def handle(self, event: Event) -> Step:
        if self._finished and event is not Key.ESCAPE:
            return self._go_on() if event in (Key.ENTER, " ") else None
        if self._spelling and (
            event is Key.ESCAPE or (event is Key.ENTER and not self.entry.strip())
        ):
            self._spell_out(False)
            return None
        return super().handle(event)

    def on_event(self, event: Event) -> Step:
        self._keyboard.move(event)
        if event == " " and self._keyboard.picked:
            event = self._keyboard.picked
        elif isinstance(event, str):
            self._keyboard.hide_cursor()
        if event is Key.ENTER:
            line = self.entry
            self._spell_out(not self._spelling)
            return self._guess(line) if line else None
        if isinstance(event, Paste) and not self._spelling:  # A paste is never a run of guesses.
            self._spell_out(True)
        if self._spelling:
            return self.edit(event)
        return self._guess(event) if isinstance(event, str) and event != " " else None

    def tick(self, seconds: float) -> Step:
        super().tick(seconds)
        return self._go_on() if self.match.is_over and not self.is_moving else None

    def _guess(self, move: str) -> Step:
        """Unlike `submit`, it lingers on a word that is over."""
        played, before = self.match.round, self.match.word.shown
        reply = self.play(move)
        is_clue = isinstance(reply, WordReply) and reply.answer is Answer.CLUE
        if is_clue and width(played.clue or "") <= _LONGEST_CLUE_ON_BOARD:
            self.message = None
        if reply.mark:
            self._before = before
            self.animate(_LAST_WORD_SECONDS if self.match.is_over else _MOVE_SECONDS)
        if self.match.is_over or self.match.round is not played:
            self._finished = played
        return None

    def _go_on(self) -> Step:
        if self.match.is_over:
            return Replace(self.game_over())
        self._finished = self.message = None
        self.animate(0)
        self._lay_out_keys()
        return None

    def _spell_out(self, whole_word: bool) -> None:
        self._spelling, self.entry = whole_word, ""
        self.prompt = tr("Type the whole word:") if whole_word else tr("Guess a letter:")

    def _lay_out_keys(self) -> None:
        self._keyboard = Keyboard(self._keys(), self.match.cased)

    def _keys(self) -> list[str]:
        puzzle = self.match.puzzle
        return keyboard(self.match.word.alphabet, puzzle.text, puzzle.decoys)

    # Plain mode

    def submit(self, line: str) -> Step:
        return super().submit(self._numbered_keys().get(line.strip(), line))

    def status(self) -> list[str]:
        match = self.match
        left, right = self.counters(match.round)
        remaining = "".join(span.text for span in self.remaining(match.round)[:1])
        last = "".join(map(with_clue, [] if match.word.guesses else match.secrets[-2:-1]))
        solved = bool(last) and match.rounds[-2].is_solved
        is_standing = match.gives_clues or self.services.preferences.settings.clues == "always"
        numbered = (f"{n} {match.cased(key)}" for n, key in self._numbered_keys().items())
        facts = {
            phrase("Solved: {fact}"): last if solved else "",
            phrase("The word was {fact}"): "" if solved else last,
            phrase("Category: {fact}"): match.puzzle.topic and tr(match.puzzle.topic),
            phrase("Clue: {fact}"): match.round.clue if is_standing else "",
            phrase("Secret Word: {fact}"): self.disguised(),
            phrase("Actual Word: {fact}"): self._actual(),
            phrase("Tried: {fact}"): match.cased(" ".join(match.word.tried)),
            phrase("Missed: {fact}"): self.missed(),
            phrase("Type a number for its letter: {fact}"): ", ".join(numbered),
        }
        counters = "   ".join(filter(None, (left, remaining, right)))
        return [counters, *(tr(form, fact=fact) for form, fact in facts.items() if fact)]

    def missed(self) -> str:
        word = self.match.word
        letters = [key for key, right in word.tried.items() if not right]
        return self.match.cased(" ".join([*letters, *word.wrong_words]))

    def _numbered_keys(self) -> dict[str, str]:
        """The letters that a US keyboard lacks."""
        keys = (key for row in self._keys() for key in row if not key.isascii())
        return {str(number): key for number, key in enumerate(keys, 1)}

    def _actual(self) -> str:
        return self.match.secrets[-1].text if self.services.debug else ""

    # The end

    def summary(self) -> list[str]:
        *solved, last = map(with_clue, self.match.secrets)
        return (
            [*solved, last] if self.match.won else [tr("The word was {word}", word=last), *solved]
        )

    def ending(self) -> Ending:
        picture = TROPHY if self.match.won else PICTURES[self.services.preferences.settings.art]
        coachs = par(self.session.record, self.services.library, quickly=True)
        missed = None if self.match.won else self.match.secrets[-1].text
        table = rounds_table(self.match, coachs if isinstance(coachs, WordMatch) else None)
        remark = par_remark(self.match.points, coachs)
        if clues := self.session.record.clues:
            remark = " ".join([plural(clues, "{n} clue used.", "{n} clues used."), remark]).strip()
        return Ending(self.summary(), [table], partial(draw_word_ending, picture, missed), remark)


def with_clue(secret: Secret) -> str:
    word = f"{secret.text} ({secret.note})" if secret.note else secret.text
    return f"{word} - {secret.clue}" if secret.clue else word
