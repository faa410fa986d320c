"""All that a front end needs in order to run games. The command line builds it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hangwords.config.files import Config, Folders
from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError
from hangwords.play.match import Match
from hangwords.play.preferences import Preferences
from hangwords.storage.database import Database
from hangwords.storage.record import Record
from hangwords.storage.store import Store

if TYPE_CHECKING:
    from hangwords.play.word_coach import WordCoach
    from hangwords.words.library import Library


class Arcade:
    """Words and the coach are imported when first used, so that the menu opens without them."""

    def __init__(
        self,
        games: Iterable[type[Match]],
        folders: Folders,
        config: Config,
        flags: Mapping[str, Any],
        clock: Callable[[], datetime],
        new_seed: Callable[[], str],
    ) -> None:
        """`flags` are the options given on the command line. `clock` gives the local time."""
        self.games = {game.name: game for game in games}
        self.folders = folders
        self.config = config
        self.clock = clock
        self.new_seed = new_seed
        self.debug = bool(flags.get("debug"))
        self.reading_options = {
            name: flags[name] for name in ("language", "encoding", "column") if name in flags
        }
        self.store = Store(Database(folders.database, self.notify))
        self.preferences = Preferences(config, self.store, flags)
        self.show_loading: Callable[[], None] = lambda: None  # A front end puts its own here.
        self.daily_results: dict[str, list[str]] = {}  # By game; printed again on the way out.
        self._notices: list[str] = []
        self._others_plugins = not flags.get("no_plugins")

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def player(self) -> str:
        return self.preferences.player

    @property
    def dealing_options(self) -> dict[str, str]:
        """How the words in use are read: as when they were chosen, unless a flag says otherwise."""
        return {**self.settings.reading, **self.reading_options}

    @cached_property
    def library(self) -> Library:
        from hangwords.words.library import Library, Shelves

        plugins = self.folders.plugins if self._others_plugins else None
        shelves = Shelves(self.folders.words, plugins, self.config.path.parent)
        plugin_settings = self.config.settings.plugins
        return Library(shelves, plugin_settings, self.notify, lambda: self.show_loading())

    @cached_property
    def coach(self) -> WordCoach:
        from hangwords.play.word_coach import WordCoach

        return WordCoach(self)

    def title_of(self, game: str) -> str:
        return self.games[game].title if game in self.games else game

    def match_for(self, record: Record) -> Match:
        """The record's game as it was dealt, before any move."""
        try:
            return self.games[record.game](record.setup)
        except (LookupError, TypeError, ValueError) as error:
            raise HangwordsError(
                "That game cannot be opened: it is damaged, or from a newer Hangwords."
            ) from error

    def notify(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices
