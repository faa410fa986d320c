"""A lesson's board. It adds speech to the answers, and the keys and cards for spelling."""

from hangwords.games.round import Round
from hangwords.language.characters import tiles
from hangwords.language.translation import phrase, tr
from hangwords.play.session import Session
from hangwords.ui.boards.board import GIVE_UP_KEY, Board
from hangwords.ui.boards.lesson.answer_board import AnswerBoard
from hangwords.ui.boards.lesson.card import Flashcard
from hangwords.ui.boards.lesson.dictation import Dictation
from hangwords.ui.drawing.canvas import Region, Span
from hangwords.ui.drawing.frame import Hint
from hangwords.ui.drawing.themes import Style
from hangwords.ui.drawing.tiles import Tile
from hangwords.ui.events import Event, Key, Paste
from hangwords.ui.screen import Field, Step
from hangwords.ui.services import Services

_OTHER_WAY_KEY = "*"
_AGAIN, _LOOK, _LISTEN = "/again", "/look", "/listen"
# A card with no clue has one of these in its place.
_LOUDSPEAKER = "((( o )))"
_COVER = "[ ? ]"


class LessonBoard(AnswerBoard):
    rules = (
        phrase(
            "Read the clue, and type the word. It counts as known only if your first answer is "
            "right, with its accents and its article. If it is not, or if you need letters, you "
            "get the word again at the end. Words that you know come back on other days, less "
            "and less often. The menu calls a word 'due' when it is time to practise it again."
        ),
        phrase(
            "In spelling, you hear the word and type it. If you cannot hear it, you look at the "
            "word, cover it, and type it from memory."
        ),
    )
    how_to_type = phrase(
        "Type the answer. For help, type one letter. Type /skip if you do not know it, or /menu "
        "to save and leave."
    )
    commands = phrase(
        "Commands: /skip (I don't know), /letters, /right (I was right), /again (say it again), "
        "/give-up, /help, /menu, /quit."
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        self.dictation = Dictation(services, session, self.match)

    def enter(self) -> None:
        self._follow()

    def leave(self) -> Step:
        self.dictation.hush()
        return super().leave()

    def _follow(self) -> None:
        self.dictation.follow(is_next_word_up=self.finished_round is None)
        is_on_show = self.dictation.is_on_show
        self.prompt = tr("Press Enter to cover the word.") if is_on_show else tr("Your answer:")

    @property
    def _is_spelling(self) -> bool:
        """Whether the panel has a word to spell that is not yet over."""
        return self.finished_round is None and self.dictation.is_spelling

    # The panel

    def instruction(self) -> str:
        if not self.dictation.is_spelling:
            return super().instruction()
        if self.dictation.is_by_ear:
            return tr("Listen, and type the word.")
        return tr("Type the word from memory.")

    def card(self, word_round: Round, caption: str, answer: list[Tile]) -> Flashcard:
        card = super().card(word_round, caption, answer)
        if self.dictation.is_on_show:  # The word comes first, since notices may hide the rest.
            clues = [clue for clue in (card.clue, *card.more_clues) if clue]
            return card._replace(clue=word_round.puzzle.text, more_clues=clues)
        if card.clue or not (self._is_spelling and self.dictation.is_unanswered):
            return card
        return card._replace(clue=_LOUDSPEAKER if self.dictation.is_by_ear else _COVER)

    def draw_body(self, body: Region) -> None:
        if self.dictation.is_on_show:
            word = [Tile(tile, Style.GOOD) for tile in tiles(self.match.puzzle.text)]
            self.card(self.match.round, tr("Look at the word, and remember it."), word).draw(body)
        else:
            super().draw_body(body)

    def field(self) -> Field | None:
        return None if self.dictation.is_on_show else super().field()

    def letters(self) -> list[list[Span]]:
        return [] if self.dictation.is_on_show else super().letters()

    def aside(self) -> Span:
        return Span("") if self.dictation.is_on_show else super().aside()

    def prompt_line(self, cells: int) -> Span:
        return Span(self.prompt) if self.dictation.is_on_show else super().prompt_line(cells)

    def usual_hints(self) -> list[Hint]:
        dictation = self.dictation
        if not self._is_spelling:
            return super().usual_hints()
        if dictation.is_on_show:
            return [Hint(Key.ENTER, tr("cover it")), *self._other_way(), *Board.game_hints(self)]
        first, *others = [hint for hint in super().usual_hints() if hint.event is not Key.TAB]
        if self.is_touch and dictation.is_unanswered:  # One row of buttons cannot hold them all.
            others = [hint for hint in others if hint.event != GIVE_UP_KEY]
        return [first, *self._again(), *self._other_way(), *others]

    def _again(self) -> list[Hint]:
        if self.dictation.is_by_ear:
            return [Hint(Key.TAB, tr("hear again"))]
        return [Hint(Key.TAB, tr("look again"))] if self.dictation.is_unanswered else []

    def _other_way(self) -> list[Hint]:
        """Inside an answer, its key is typed like any other."""
        dictation = self.dictation
        if self.entry or not (
            self._is_spelling and dictation.is_unanswered and dictation.has_voice
        ):
            return []
        return [Hint(_OTHER_WAY_KEY, tr("I can't hear") if dictation.is_by_ear else tr("listen"))]

    def handle(self, event: Event) -> Step:
        step = None
        if event == _OTHER_WAY_KEY and self._other_way():
            self.obey(_LOOK if self.dictation.is_by_ear else _LISTEN)
        elif self.dictation.is_on_show and not self._works_while_looking(event):
            self._look_until(event)
        else:
            step = super().handle(event)
        self._follow()
        return step

    def _works_while_looking(self, event: Event) -> bool:
        return event is not Key.ENTER and any(event == hint.event for hint in self.hints())

    def _look_until(self, event: Event) -> None:
        """Nothing can be typed while the word is on show, since it could be copied."""
        self.message = None
        if event is Key.ENTER:
            self.dictation.cover()
        elif isinstance(event, str | Paste):
            self.complain(tr("Cover the word first. Then type it."))

    def on_tab(self) -> Step:
        if not self._is_spelling:
            return super().on_tab()
        if self._again():
            self.obey(_AGAIN)
        return None

    # Commands, and plain mode

    def obey(self, command: str) -> None:
        name = command.strip().lower()
        if name not in (_AGAIN, _LOOK, _LISTEN):
            super().obey(command)
            return
        self.message = None
        if name == _LOOK:
            self.dictation.choose_way(pupil_can_hear=False)
        elif name == _LISTEN and self.dictation.has_voice:
            self.dictation.choose_way(pupil_can_hear=True)
        elif name == _LISTEN or not self.dictation.again():
            self.complain(tr("There is no word that the game can say now."))
        if self.dictation.is_on_show:
            self.entry = ""  # Or the word could be copied a letter at a time.

    def submit(self, line: str) -> Step:
        was_on_show = self.dictation.is_on_show
        step = None
        if was_on_show and not line.strip().startswith("/"):
            self._look_until(Paste(line) if line.strip() else Key.ENTER)
        else:
            step = super().submit(line)
        self._follow()
        self.covers_earlier_lines = was_on_show and not self.dictation.is_on_show
        return step

    def status(self) -> list[str]:
        dictation = self.dictation
        lines = super().status()
        if dictation.is_on_show:
            lines.append(tr("Look at the word: {fact}", fact=self.match.puzzle.text))
            if dictation.has_voice:
                lines.append(tr("To hear the words instead, type /listen."))
        elif dictation.is_unanswered and dictation.is_by_ear:
            advice = tr("Type /again to hear it again, or /look if you cannot hear it.")
            lines.append(f"{self.instruction()} {advice}")
        elif dictation.is_unanswered:
            lines.append(f"{self.instruction()} {tr('Type /again to see it again.')}")
        return lines
