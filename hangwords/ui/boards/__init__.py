"""The table of boards. A new game adds its board to this folder, and an entry to the table.

An entry holds the game's item in the menus. The board is imported only when the game is opened.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple, cast

from hangwords.games import ASSIGNED_GAME
from hangwords.language.translation import phrase
from hangwords.play.session import Session
from hangwords.storage.record import TRIAL
from hangwords.ui.screen import Screen
from hangwords.ui.services import Services

if TYPE_CHECKING:
    from hangwords.ui.boards.board import Board
    from hangwords.ui.narrator import Narrator


class BoardEntry(NamedTuple):
    label: str
    about: str  # One line, which the menu shows while the game is selected.
    board_class: str  # Where its subclass of `Board` is, as "module:class".
    shortcut: str = ""  # A letter that starts the game from the main menu.

    @property
    def board(self) -> "type[Board]":
        return cast("type[Board]", resolve_name(self.board_class))


BOARDS = {
    "levels": BoardEntry(
        phrase("Start Game"),
        phrase("Find a secret word on each level, from easy to hard."),
        "hangwords.ui.boards.levels:LevelsBoard",
    ),
    "classic": BoardEntry(
        phrase("Classic Hangman"),
        phrase("Guess one word, alone or with a friend."),
        "hangwords.ui.boards.classic:ClassicBoard",
    ),
    "mastermind": BoardEntry(
        phrase("Mastermind"),
        phrase("Crack a secret code of coloured pegs."),
        "hangwords.ui.boards.mastermind.board:MastermindBoard",
    ),
    "lesson": BoardEntry(
        phrase("Lesson"),
        phrase("Practise the words that need another look today, then learn new ones."),
        "hangwords.ui.boards.lesson.board:LessonBoard",
        shortcut="L",
    ),
    "survival": BoardEntry(
        phrase("Survival"),
        phrase("The words grow harder, and your lives must last. How far can you get?"),
        "hangwords.ui.boards.survival:SurvivalBoard",
        shortcut="V",
    ),
    "thread": BoardEntry(
        phrase("Another Thread"),
        phrase("Five words share a hidden link. How soon can you name it?"),
        "hangwords.ui.boards.thread.board:ThreadBoard",
        shortcut="H",
    ),
}


def screen_for(services: Services, session: Session) -> Screen:
    """The game's board, or its result if it is over."""
    record = session.record
    if record.game == ASSIGNED_GAME and (record.mode == TRIAL or record.assignment_id):
        from hangwords.ui.boards.lesson.assigned import board_for  # noqa: PLC0415 (the classroom)

        board: Board = board_for(services, session)
    else:
        board = BOARDS[record.game].board(services, session)
    return board.game_over() if session.match.is_over else board


def narrator_of(game: str) -> "Narrator":
    return BOARDS[game].board.narrator
