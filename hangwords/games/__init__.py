"""The table of games. Each is pure: a typed setup, moves that are short strings, and replies."""

from typing import Any

from hangwords.core.wording import tr
from hangwords.games.classic import ClassicMatch
from hangwords.games.lesson import LessonMatch
from hangwords.games.levels import LevelsMatch
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match
from hangwords.games.survival import SurvivalMatch

GAMES: dict[str, type[Match[Any]]] = {
    game.name: game
    for game in (LevelsMatch, ClassicMatch, MastermindMatch, LessonMatch, SurvivalMatch)
}
DAILY_GAMES = (LevelsMatch.name, ClassicMatch.name, MastermindMatch.name)
DEFAULT_GAME = LevelsMatch.name


def title_of(game: str) -> str:
    """A history may hold games from a newer Hangwords."""
    return tr(GAMES[game].title) if game in GAMES else game
