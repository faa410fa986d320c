"""The table of games. The menus, the command line and the reports all follow it."""

from hangwords.play.session import Session
from hangwords.ui.screens.classic import ClassicScreen
from hangwords.ui.screens.game import GameScreen
from hangwords.ui.screens.levels import LevelsScreen
from hangwords.ui.screens.mastermind import MastermindScreen

_SCREENS: list[type[GameScreen]] = [LevelsScreen, ClassicScreen, MastermindScreen]

GAMES = {screen.plays.name: screen for screen in _SCREENS}
DEFAULT_GAME = LevelsScreen.plays.name


def screen_for(session: Session) -> GameScreen:
    return GAMES[session.record.game](session)
