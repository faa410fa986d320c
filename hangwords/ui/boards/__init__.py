"""The table of boards. A new game adds its board to this folder, and one line to the table."""

from hangwords.play.session import Session
from hangwords.storage.class_store import ClassStore
from hangwords.storage.record import TRIAL
from hangwords.ui.boards.board import Board
from hangwords.ui.boards.classic import ClassicBoard
from hangwords.ui.boards.lesson.assigned import AssignedBoard, TrialBoard
from hangwords.ui.boards.lesson.board import LessonBoard
from hangwords.ui.boards.levels import LevelsBoard
from hangwords.ui.boards.mastermind.board import MastermindBoard
from hangwords.ui.boards.survival import SurvivalBoard
from hangwords.ui.boards.thread.board import ThreadBoard
from hangwords.ui.narrator import Narrator
from hangwords.ui.screen import Screen
from hangwords.ui.services import Services

_IN_MENU_ORDER: list[type[Board]] = [
    LevelsBoard,
    ClassicBoard,
    MastermindBoard,
    LessonBoard,
    SurvivalBoard,
    ThreadBoard,
]

BOARDS = {board.plays.name: board for board in _IN_MENU_ORDER}


def screen_for(services: Services, session: Session) -> Screen:
    """The game's board, or its result if it is over."""
    record = session.record
    board: Board
    if record.mode == TRIAL:
        board = TrialBoard(services, session)
    elif assignment := ClassStore(services.store).assignment_of(record):
        board = AssignedBoard(services, session, assignment)
    else:
        board = BOARDS[record.game](services, session)
    return board.game_over() if session.match.is_over else board


def narrator_of(game: str) -> Narrator:
    """The game's narrator. A history may also hold games from a newer Hangwords."""
    return BOARDS[game].narrator if game in BOARDS else Narrator()
