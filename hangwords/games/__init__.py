"""The table of games. A new game adds its rules to this folder, and an entry to the table.

An entry holds what the menus and the command line must know before a game is opened. The game's
rules are imported only then.
"""

from collections.abc import Collection
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple, cast

from hangwords.config.settings import Settings
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.translation import phrase, tr

if TYPE_CHECKING:
    from hangwords.games.match import Match

_FULL_LISTS = ("spanish", "french", "german")
_FULL_LISTS_AND_THINGS = (*_FULL_LISTS, *(f"things-{code}" for code in LANGUAGE_NAMES))


class GameEntry(NamedTuple):
    title: str  # What players call the game.
    match_class: str  # Where its subclass of `Match` is, as "module:class".
    options: tuple[str, ...] = ()  # The options of `hangwords play` that it obeys.
    has_daily: bool = False
    lists_with_a_daily: Collection[str] = ()  # Each has a puzzle of its own, beside the usual one.

    @property
    def rules(self) -> "type[Match]":
        return cast("type[Match]", resolve_name(self.match_class))

    def daily_list(self, settings: Settings) -> str:
        """The list that today's puzzle comes from, or "" for the usual puzzle.

        A player gets a list's own puzzle while that list alone is in use.
        """
        first, *others = settings.words
        if not others and isinstance(first, str) and first.lower() in self.lists_with_a_daily:
            return first.lower()
        return ""


# A game's name is typed in `hangwords play NAME`, and stored with each game.
GAMES = {
    "levels": GameEntry(
        phrase("Three levels"),
        "hangwords.games.levels:LevelsMatch",
        options=("words", "category", "chances", "levels"),
        has_daily=True,
        lists_with_a_daily=_FULL_LISTS_AND_THINGS,
    ),
    "classic": GameEntry(
        phrase("Classic hangman"),
        "hangwords.games.classic:ClassicMatch",
        options=("words", "category", "chances"),
        has_daily=True,
        lists_with_a_daily=_FULL_LISTS_AND_THINGS,
    ),
    "mastermind": GameEntry(
        phrase("Mastermind"),
        "hangwords.games.mastermind:MastermindMatch",
        options=("difficulty",),
        has_daily=True,
    ),
    "lesson": GameEntry(
        phrase("Lesson"),
        "hangwords.games.lesson.match:LessonMatch",
        options=("words", "category", "chances", "direction"),
    ),
    "survival": GameEntry(
        phrase("Survival"), "hangwords.games.survival:SurvivalMatch", options=("words", "category")
    ),
    "thread": GameEntry(
        phrase("Thread"),
        "hangwords.games.thread.match:ThreadMatch",
        options=("words", "category"),
        has_daily=True,
        # The categories of a list of things are not in its own language, so they make no links.
        lists_with_a_daily=_FULL_LISTS,
    ),
}

DAILY_GAMES = [name for name, game in GAMES.items() if game.has_daily]
DEFAULT_GAME = "levels"
ASSIGNED_GAME = "lesson"  # The game in which an assignment is taken.
MAIN_DAILY = "thread"  # The daily puzzle that the main menu leads with.


def title_of(game: str) -> str:
    """The game's translated title. A game from a newer Hangwords is shown by its stored name."""
    return tr(GAMES[game].title) if game in GAMES else game
