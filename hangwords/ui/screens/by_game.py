"""Each game's board."""

from typing import Any

from hangwords.play.session import Session
from hangwords.ui.screen import Screen
from hangwords.ui.screens.board import Board
from hangwords.ui.screens.classic import ClassicBoard
from hangwords.ui.screens.lesson import LessonBoard
from hangwords.ui.screens.levels import LevelsBoard
from hangwords.ui.screens.mastermind import MastermindBoard
from hangwords.ui.screens.survival import SurvivalBoard
from hangwords.ui.services import Services

BOARDS: dict[str, type[Board[Any]]] = {
    board.plays.name: board
    for board in (LevelsBoard, ClassicBoard, MastermindBoard, LessonBoard, SurvivalBoard)
}


def screen_for(services: Services, session: Session) -> Screen:
    """The game's board, or its result if it is over."""
    board = BOARDS[session.record.game](services, session)
    return board.game_over() if session.match.is_over else board
