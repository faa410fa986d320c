"""Each game's board."""

from typing import Any

from hangwords.play.session import Session
from hangwords.ui.screens.board import Board
from hangwords.ui.screens.classic import ClassicBoard
from hangwords.ui.screens.levels import LevelsBoard
from hangwords.ui.screens.mastermind import MastermindBoard
from hangwords.ui.services import Services

BOARDS: dict[str, type[Board[Any]]] = {
    board.plays.name: board for board in (LevelsBoard, ClassicBoard, MastermindBoard)
}


def board_for(services: Services, session: Session) -> Board[Any]:
    return BOARDS[session.record.game](services, session)
