"""The table of games. A new game adds its rules to this folder, and one line to the table below."""

from hangwords.games.classic import ClassicMatch
from hangwords.games.lesson.match import LessonMatch
from hangwords.games.levels import LevelsMatch
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match
from hangwords.games.survival import SurvivalMatch
from hangwords.games.thread.match import ThreadMatch
from hangwords.language.translation import tr

_ALL: list[type[Match]] = [
    LevelsMatch,
    ClassicMatch,
    MastermindMatch,
    LessonMatch,
    SurvivalMatch,
    ThreadMatch,
]

GAMES = {game.name: game for game in _ALL}
DAILY_GAMES = [game.name for game in _ALL if game.has_daily]
DEFAULT_GAME = LevelsMatch.name
ASSIGNED_GAME: type[Match] = LessonMatch  # The game in which an assignment is taken.
MAIN_DAILY = ThreadMatch.name  # The daily puzzle that the main menu leads with.


def title_of(game: str) -> str:
    """The game's translated title. A game from a newer Hangwords is shown by its stored name."""
    return tr(GAMES[game].title) if game in GAMES else game
