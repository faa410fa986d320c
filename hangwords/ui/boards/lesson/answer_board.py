"""How a lesson is answered. The pupil types under a card, until the word turns into hangman."""

import re
from dataclasses import replace

from hangwords.games.lesson.difference import Correction
from hangwords.games.lesson.match import COMMANDS, I_WAS_RIGHT, LETTERS, SKIP, LessonMatch
from hangwords.games.round import Round
from hangwords.games.word_match import LONGEST_GUESS
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.characters import script_of_word, tiles
from hangwords.language.keyboard import keyboard
from hangwords.language.latin_spelling import can_be_typed_in_latin
from hangwords.language.translation import tr
from hangwords.learning.score import Score
from hangwords.play.session import Session
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.ui.boards.board import GIVE_UP_KEY, Board
from hangwords.ui.boards.ending import Ending
from hangwords.ui.boards.lesson.card import Flashcard
from hangwords.ui.boards.lesson.ending import lesson_ending, still_due
from hangwords.ui.boards.lesson.foreign_keys import foreign_rows, key_label, with_next_accent
from hangwords.ui.boards.lesson.narrator import LessonNarrator, marked_tiles
from hangwords.ui.boards.word_board import WordBoard
from hangwords.ui.boards.word_scene import WordScene, draw_lines
from hangwords.ui.boards.word_view import Status, as_plain_lines, with_clue
from hangwords.ui.drawing.canvas import Region, Span
from hangwords.ui.drawing.document import Document
from hangwords.ui.drawing.frame import Hint
from hangwords.ui.drawing.keyboard import Keyboard
from hangwords.ui.drawing.text import shorten
from hangwords.ui.drawing.themes import Style
from hangwords.ui.drawing.tiles import Tile
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.learning import progress_report
from hangwords.ui.screen import Field, Step, line_of_typing
from hangwords.ui.services import Services
from hangwords.words.puzzle import Grade, Puzzle

_SKIP_KEY = "?"
_CLAIM_KEY = "="
_LONGEST_ANSWER_IN_A_HINT = 12  # Cells.
_MISSING_SPACE = "_"  # A tile that is a space cannot be seen.
_SIMPLY_RIGHT = (Answer.WORD_FOUND, Answer.ALTERNATIVE_FOUND)


class AnswerBoard(WordBoard):
    match: LessonMatch
    plays = LessonMatch
    narrator = LessonNarrator()

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        # A player who has chosen no name has none to show.
        self.pupil = "" if session.record.player == DEFAULT_PLAYER else session.record.player
        if self.pupil:
            self.title = f"{self.pupil}: {self.title}"
        self._foreign_keys = Keyboard(foreign_rows(self.match), key_label)

    # What the board shows

    def status_bar_of(self, word_round: Round) -> Status:
        match = self.match
        number = match.attempt_of(word_round).place + 1  # A word that comes back keeps its number.
        if match.is_repeat(word_round):
            place = tr("Word {number} of {all}, again", number=number, all=len(match.puzzles))
            score = ""
        else:
            place = tr("Word {number} of {all}", number=number, all=len(match.puzzles))
            score = tr("Right: {count}", count=match.points)
        return Status(place, self.chances_of(word_round), score)

    def was_found(self, finished_round: Round) -> bool:
        return finished_round.is_solved and not self.match.attempt_of(finished_round).is_skipped

    def reward(self, finished_round: Round) -> str:
        if self.match.is_repeat(finished_round) or self.match.is_over:
            return ""
        if self.match.grade_of(finished_round) is Grade.KNOWN:
            return tr("You know this one.")
        return tr("You will get this word again at the end.")

    def keyboard_for(self, puzzle: Puzzle) -> Keyboard:
        """The word in play has its own alphabet, which may have digits."""
        return Keyboard(keyboard(self.match.word.alphabet, puzzle.text, puzzle.decoys), key_label)

    def ending(self) -> Ending:
        entries = [question.entry for question in self.match.questions]
        lists = self.services.launcher.learning().with_lists_of(entries)
        return self.ending_with(
            Score.of(self.match.encounters), progress_report(lists), still_due(lists)
        )

    def ending_with(self, score: Score, progress: Document, remark: str) -> Ending:
        ending = lesson_ending(self.match, score, progress, remark)
        plain_lines = [*self._name_lines(), *ending.plain_lines]
        return ending._replace(title=self.title, plain_lines=plain_lines)

    def _name_lines(self) -> list[str]:
        """Plain mode has no title in which to keep the name in view."""
        return [tr("Player: {name}", name=self.pupil)] if self.pupil else []

    @property
    def _is_under_card(self) -> bool:
        """Whether keys type an answer under the card."""
        return self.finished_round is None and not self.match.is_hangman(self.match.round)

    @property
    def _is_skipped(self) -> bool:
        return self.match.attempt_of(self.match.round).is_skipped

    @property
    def _round_to_claim(self) -> Round | None:
        """Inside an answer, the key for "I was right" is typed like any other."""
        return None if self.entry else self.match.disputable_round

    @property
    def _to_copy(self) -> str:
        """A word in kanji comes with its reading, which can be typed on any keyboard."""
        word, reading = self.match.puzzle.text, self.match.latin_answer
        return f"{word} ({reading})" if reading and not can_be_typed_in_latin(word) else word

    @property
    def _typed(self) -> str:
        """The entry, with Latin letters turned into Cyrillic or kana if the word has those."""
        return self.entry if self.entry.startswith("/") else self.match.from_latin(self.entry)

    # The panel

    @property
    def _is_typing(self) -> bool:
        return self._is_under_card or self.is_typing_a_word

    @property
    def _has_every_key(self) -> bool:
        """For a word in Latin letters, the keys are only those that a US keyboard lacks."""
        is_latin = script_of_word(self.match.puzzle.text) == "LATIN"
        return bool(self._foreign_keys.rows) and not is_latin

    def field(self) -> Field | None:
        if not self._is_typing:
            return None
        return Field(self.prompt, self.entry, is_optional=self._has_every_key)

    def letters(self) -> list[list[Span]]:
        if self._is_under_card and self._has_every_key:
            space = Hint(" ", tr("space")).as_button()
            erase = Hint(Key.BACKSPACE, tr("erase")).as_button()
            return [*self._foreign_keys.buttons(tried={}), [space, erase]]
        if self._is_typing:
            return self._foreign_keys.buttons(tried={})
        if self.finished_round and not self.match.is_hangman(self.finished_round):
            return []
        return super().letters()

    def scene(self) -> WordScene:
        return replace(super().scene(), on_clue=None)  # Here, the key of a clue skips the word.

    def draw_body(self, body: Region) -> None:
        reply = self.last_reply
        if self._is_under_card:
            below = self._card_in_play().draw(body)
            if self._foreign_keys.rows and not self.is_touch:
                self._foreign_keys.draw(below, tried={})
        elif self.finished_round and isinstance(reply, Correction):
            answer = [_marked(tile, is_wrong) for tile, is_wrong in marked_tiles(reply)]
            caption = tr("You typed: {text}", text=reply.move)
            below = self.card(self.finished_round, caption, answer).draw(body)
            draw_lines(below.middle(height=2), Span(self.reward(self.finished_round), Style.STRONG))
        else:
            super().draw_body(body)

    def _card_in_play(self) -> Flashcard:
        match = self.match
        if self._is_skipped:
            answer = [Tile(tile, Style.GOOD) for tile in tiles(self._to_copy)]
            return self.card(match.round, tr("Copy the answer once."), answer)
        caption = self.instruction()
        if self.services.debug:
            caption = tr("Actual Word: {fact}", fact=match.puzzle.text)
        if self.is_touch and self._typed == self.entry:  # The field shows it.
            return self.card(match.round, caption, answer=[])
        answer = [Tile(tile) for tile in tiles(self._typed[-LONGEST_GUESS:])]
        return self.card(match.round, caption, [*answer, Tile("_", Style.FAINT)])

    def instruction(self) -> str:
        if self.match.question_of(self.match.round).entry.is_reverse:
            return tr("What does this mean?")
        if self.match.has_article:
            return tr("Type the word, with its article.")
        return tr("Type the word.")

    def card(self, word_round: Round, caption: str, answer: list[Tile]) -> Flashcard:
        view = self.view_of(word_round)
        more = [clue for clue in self.match.clues_of(word_round) if clue != view.clue]
        if view.topic:
            more.append(tr("Category: {fact}", fact=view.topic))
        clue = tr("Clue: {clue}", clue=view.clue) if view.clue else ""
        status = view.status._replace(chances=None)  # Only the first answer counts.
        return Flashcard(status, caption, clue, more, answer)

    def game_hints(self) -> list[Hint]:
        disputable = self._round_to_claim
        if disputable is None:
            return self.usual_hints()
        label = tr("I was right")
        if disputable is not (self.finished_round or self.match.round):  # The next word is up.
            answer = self.match.attempt_of(disputable).first_answer
            label += f": {shorten(answer, _LONGEST_ANSWER_IN_A_HINT)}"
        others = self.usual_hints()
        if self.is_touch:  # One row of buttons cannot hold them all.
            others = [hint for hint in others if hint.event != GIVE_UP_KEY]
        return [Hint(_CLAIM_KEY, label), *others]

    def usual_hints(self) -> list[Hint]:
        skip_label = tr("go on") if self._is_skipped else tr("I don't know")
        skip = [] if self.entry else [Hint(_SKIP_KEY, skip_label)]
        if self._is_under_card:
            hints = [Hint(Key.ENTER, tr("answer"))]
            if not self._is_skipped:
                hints.append(Hint(Key.TAB, tr("guess letters") if self.is_touch else tr("letters")))
            return [*hints, *skip, *Board.game_hints(self)]
        if self.finished_round is None and not self.is_typing_a_word:
            return [*skip, *super().game_hints()]
        return super().game_hints()

    def aside(self) -> Span:
        if self.match.latin_answer and self.is_touch and self._is_typing:
            return Span(tr("You can type in Latin letters."), Style.FAINT)
        if self.match.latin_answer and not self.is_touch and self.finished_round is None:
            return Span(tr("You can type in Latin letters. Press Enter when done."), Style.FAINT)
        if not self._is_under_card:
            return super().aside()
        return Span("" if self.is_touch else self._how_to_type_accents(), Style.FAINT)

    def _how_to_type_accents(self) -> str:
        if with_next_accent(self.entry, self._foreign_keys.rows):
            return tr("The Up arrow puts an accent on the last letter.")
        if self._foreign_keys.rows:
            return tr("Click a letter, or pick it with the arrows and Space.")
        return ""

    def prompt_line(self, cells: int) -> Span:
        if self._is_typing:
            return line_of_typing(tr("Your answer:"), self._typed, cells)
        if self.finished_round is None:
            return line_of_typing(tr("Guess a letter:"), "", cells)
        return super().prompt_line(cells)

    def set_typing_a_word(self, is_typing: bool) -> None:
        super().set_typing_a_word(is_typing)
        self.prompt = tr("Your answer:")  # Plain mode takes an answer or a letter at any time.

    def handle(self, event: Event) -> Step:
        if event == _CLAIM_KEY and self._round_to_claim:
            return self._claim()
        if self.finished_round:
            # A pupil may type on at a finished word. A space in that must not begin an answer.
            return None if event == " " else super().handle(event)
        if event == _SKIP_KEY and not self.entry:
            self.set_typing_a_word(False)
            return self._answer(SKIP)
        if event is Key.UP and not (self._foreign_keys.picked or self.keyboard.picked):
            accented = with_next_accent(self.entry, self._foreign_keys.rows)
            if accented:
                self.entry = accented
                return None
        if self._is_under_card:
            return self._type_under_card(event)
        is_latin_letter = isinstance(event, str) and event.isascii() and event.isalpha()
        if is_latin_letter and not self.entry and self.match.latin_answer:
            self.set_typing_a_word(True)  # One letter may need several keys, as zh does.
        return super().handle(event)

    def on_tab(self) -> Step:
        if self._is_under_card and not self._is_skipped:
            self.entry = ""
            self.message = self.narrator.message(self.session.play(LETTERS))
        return None

    def _type_under_card(self, event: Event) -> Step:
        if action := self.common_action(event):
            return action()
        if self._foreign_keys.rows:
            event = self._foreign_keys.follow(event)
        if event is not Key.ENTER:
            self.message = None
            return self.edit(event)
        typed, self.entry = self.entry, ""
        return self._answer(typed) if typed.strip() else None

    def _answer(self, typed: str) -> Step:
        """Play an answer. If it is simply right, the next word comes at once."""
        self.guess(typed)
        reply = self.last_reply
        finished = self.finished_round
        if finished and isinstance(reply, WordReply) and reply.answer in _SIMPLY_RIGHT:
            step = self.go_on()
            if self.match.puzzle is not finished.puzzle:  # A word may come back at once.
                self.message = self._recap(finished)
            return step
        return None

    def _recap(self, finished: Round) -> Span:
        secret = self.match.secret_of(finished)
        # Above a phone's keyboard, the old clue would take the rows of the new one.
        word = secret.text if self.is_touch else with_clue(secret)
        if self.was_found(finished):
            return Span(tr("Solved: {fact}", fact=word), Style.GOOD)
        return Span(tr("The word was {fact}", fact=word), Style.STRONG)

    def _claim(self) -> Step:
        self.set_typing_a_word(False)
        reply = self.session.play(I_WAS_RIGHT)
        step = self.go_on()
        self.message = self.narrator.message(reply)
        return step

    def go_on(self) -> Step:
        self._foreign_keys = Keyboard(foreign_rows(self.match), key_label)
        return super().go_on()

    # Moves, and plain mode

    def is_command(self, line: str) -> bool:
        return super().is_command(line) and line.strip().lower() not in COMMANDS

    def status(self) -> list[str]:
        match = self.match
        view = self.view_of(match.round)
        if not match.is_hangman(match.round):  # The length of the answer is no hint.
            view = replace(view, tiles=(), status=view.status._replace(chances=None))
        is_back_at_once = match.round.number > 1 and match.rounds[-2].puzzle is match.puzzle
        if is_back_at_once and match.attempt_of(match.round).was_seen:
            view = replace(view, last_word=None)  # It would uncover the word.
        lines = [*self._name_lines(), *as_plain_lines(view)]
        if keys := self.numbered_keys():
            listed = ", ".join(f"{number} {key_label(key)}" for number, key in keys.items())
            lines.append(
                tr("You can type these letters as numbers, also inside a word: {fact}", fact=listed)
            )
        if disputable := match.disputable_round:
            answer = match.attempt_of(disputable).first_answer
            lines.append(tr("If your answer '{text}' was right too, type /right.", text=answer))
        if self._is_skipped:
            lines.append(tr("Copy the answer once: {fact}", fact=self._to_copy))
        return lines

    def numbered_keys(self) -> dict[str, str]:
        """Accented letters get numbers too. Where the answer has digits, a number is itself."""
        if re.search(r"\d", "".join(self.match.winning_words())):
            return {}
        keys = list(super().numbered_keys().values())
        if self.match.latin_answer is None:  # Latin letters can type any such word.
            keys += [key for key in "".join(foreign_rows(self.match)) if key not in keys]
        return {str(number): key for number, key in enumerate(keys, 1)}

    def submit(self, line: str) -> Step:
        """A letter's number also works inside a word: `ni1o` is niño."""
        keys = self.numbered_keys()
        return super().submit(re.sub(r"\d+", lambda number: keys.get(number[0], number[0]), line))


def _marked(tile: str, is_wrong: bool) -> Tile:
    if is_wrong:
        return Tile(tile.replace(" ", _MISSING_SPACE), Style.BAD)
    return Tile(tile, Style.GOOD)
